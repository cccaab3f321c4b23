#include "render/ambient/home/household.h"

#include "render/ambient/core/screening.h"
#include "render/ambient/home/placement.h"

namespace soi::ambient {
namespace {

/// One pool lies level on the first tread and may not overhang it. The other lies on the ground
/// beyond the last, where the plinth hides its near side.
void place_lamplight(const Home& home, Household& house) {
  const Doorway& door = house.style->door;
  const HomeKnobs& knobs = house.habits->knobs;
  const float radius = knobs.lamp_pool_radius;
  const glm::vec3 threshold = world_point(home.transform, door.threshold);
  const glm::vec3 out = world_direction(home.transform, raised(level_direction(door.outward)));
  const float scale = glm::length(out);
  constexpr float kLightStandoff = 0.15F;
  const float indoors = glm::dot(flattened(threshold - house.flame), house.door_facing);
  house.light = house.flame + raised(house.door_facing) * std::max(indoors + kLightStandoff, 0.0F);

  Decal& street = house.pools[1];
  street = {.owner = home.id,
            .radius = radius,
            .color = house.lamp.color,
            .alpha = knobs.lamp_pool_alpha};
  if (!door.treads.empty() && door.treads[0].reach > 0.0F && door.treads[0].half_width > 0.0F) {
    const Tread& first = door.treads[0];
    const float room = std::min(first.reach, first.half_width) * scale;
    constexpr float kOutShare = 0.12F;
    Decal& level = house.pools[0] = street;
    level.center = threshold + raised(house.door_facing) * (kOutShare * room) +
                   home.transform[1] * (first.height - door.threshold.y);
    level.radius = std::min(radius, (1.0F - kOutShare) * room);
    level.on_ground = false;
    street.alpha *= knobs.lamp_street_share;
  }
  const float treads = door.treads.empty() ? 0.0F : door.treads.back().reach * scale;
  street.center = raised(flattened(threshold) + house.door_facing * (treads + 0.15F * radius),
                         home.transform[3].y);
}

float door_local_radius(const Doorway& door) {
  return glm::length(door.threshold) + (door.treads.empty() ? 0.0F : door.treads.back().reach);
}

}  // namespace

void Household::dress_for(float night) {
  dressed_for = night;
  for (std::size_t i = 0; i < kMaxWindows; ++i) {
    dressing.shutter_angles[i] = shutter_angle(shutters, i, night);
  }
  hang_washing(washing, night, dressing);
}

float doorstep_reach(const HomeKnobs& knobs) {
  return std::max({knobs.spot_out_min, knobs.spot_out_max, knobs.spot_across_min,
                   knobs.spot_across_max, knobs.errand_length_min, knobs.errand_length_max,
                   knobs.spill_distance, knobs.lamp_pool_radius});
}

Household roll_household(const Home& home, const HomeStyle& style, const HomeHabits& habits) {
  const HomeKnobs& knobs = habits.knobs;
  const glm::mat4x3& transform = home.transform;
  const auto facing_of = [&](glm::vec3 from, glm::vec3 to) {
    return facing_of_run(world_direction(transform, to - from));
  };
  Household house{
      .habits = &habits,
      .roam = door_local_radius(style.door) * largest_scale(transform) + doorstep_reach(knobs),
      .outlet = world_point(transform, style.smoke.position),
      .hearth = hearth_character(home.id, knobs),
      .lamp = style.door.width > 0.0F ? lamp_character(home.id, knobs) : LampCharacter{},
      .flame = world_point(transform, style.lamp),
      .has_cloth = style.cloth.drop > 0.0F,
      .cloth = cloth_character(home.id, knobs),
      .cloth_facing = facing_of(style.cloth.from, style.cloth.to),
      .washing_facing = facing_of(style.washing.from, style.washing.to),
      .washing = style.washing.drop > 0.0F ? washing_character(home.id, knobs) : WashingCharacter{},
      .shutters = shutter_character(home.id, knobs),
      .door_facing = level_direction(world_direction(transform, style.door.outward)),
      .style = &style,
      .seed = Seed::of(home.id)};
  house.plume_size =
      std::max(style.smoke.scale, 0.0F) * glm::length(transform[1]) * house.hearth.size;
  house.has_dressing = !style.windows.empty() || house.has_cloth || house.washing.count > 0;
  house.dressing = {
      .owner = home.id,
      .transform = transform,
      .shutter_color = house.shutters.color,
      .style = home.style,
      .window_count = static_cast<std::uint8_t>(std::min(style.windows.size(), kMaxWindows))};
  house.dress_for(0.0F);
  place_lamplight(home, house);
  return house;
}

float home_local_radius(const HomeStyle& style, const HomeKnobs& knobs) {
  const float plume = std::max(style.smoke.scale, 0.0F) * kPlumeRise *
                      std::max(knobs.smoke_size_min, knobs.smoke_size_max);
  float radius = glm::length(style.smoke.position) + plume;
  const auto hold = [&radius](glm::vec3 point, float around) {
    radius = std::max(radius, glm::length(point) + around);
  };
  hold(style.lamp, 0.0F);
  hold(glm::vec3(0.0F), door_local_radius(style.door));
  for (const glm::vec3 end : {style.cloth.from, style.cloth.to}) hold(end, style.cloth.drop);
  for (const glm::vec3 end : {style.washing.from, style.washing.to}) hold(end, style.washing.drop);
  for (const Window& window : style.windows) hold(window.center, window.width + window.height);
  return radius;
}

}  // namespace soi::ambient
