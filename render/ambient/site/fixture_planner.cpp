#include "render/ambient/site/fixture_planner.h"

#include "render/ambient/core/append.h"
#include "render/ambient/core/placement.h"

#include "render/ambient/fixtures/cover.h"
#include "render/ambient/fixtures/lanterns.h"
#include "render/ambient/fixtures/stook.h"

namespace soi::ambient {

namespace {

[[gnu::noinline]] void take_cover(const Home& home, const Frame& frame, Dressing& dressing) {
  take_cover(barred_share(home, frame.alarms, frame.time),
             gathered_share(home.id, frame.showers, frame.time), dressing);
}

}  // namespace

void FixturePlanner::configure(const Content& content) {
  content_ = &content;
  habits_.clear();
  for (const NationKit& nation : content.nations) {
    habits_.push_back(
        {&nation.knobs.home, cloth_waves(nation.knobs.home), content.catalog.customs});
  }
}

void FixturePlanner::reserve(std::size_t houses, std::size_t fires) {
  plume_order_.reserve(houses);
  plumes_.reserve(houses);
  lights_.reserve(houses + fires);
}

FixturePlanner::Limits FixturePlanner::limits() const {
  const HomeKnobs& town = content_->town.home;
  const float house = std::min(town.max_distance,
                               frame_->limit(frame_->reach(town.storey_height, town.min_pixels)));
  return {house,
          std::min(house, frame_->limit(frame_->reach(town.storey_height, town.dressing_pixels)))};
}

HouseFixtures FixturePlanner::roll(const Home& home) const {
  return roll_fixtures(home, content_->style_of(home), content_->kit_of(home).lost,
                       habits_[content_->nation_of(home)], frame_->store);
}

void FixturePlanner::begin_frame() {
  const FrameContext& frame = *frame_;
  now_ = frame.time;
  hour_ = frame.day.hour_at(frame.time);
  breeze_ = Breeze::of(frame.wind);
  plume_stretch_ = 1.0F + 0.3F * glm::length(frame.wind);
  limits_ = limits();
  takes_cover_ =
      content_->catalog.customs.takes_cover && !(frame.alarms.empty() && frame.showers.empty());
  for (FixtureHabits& habits : habits_) {
    habits.light = hearth_light(frame.night, *habits.knobs);
    habits.light.bias = meal_bias(frame.bedtime, *habits.knobs);
  }

  plume_order_.begin();
  plumes_.begin(frame.budget.plumes, frame);
  lights_.begin(frame.budget.lights, frame);
}

inline void FixturePlanner::plan_hearth(WatchedHouse& entry) {
  const HouseFixtures& house = entry.cache.fixtures;
  FixtureMemory& memory = entry.memory.live;
  memory.fire =
      house.plume_size > 0.0F
          ? hearth_intensity(house.hearth, now_, house.habits->light.bias, *house.habits->knobs)
          : 0.0F;
  if (house.fires && house.fires->hours && house.plume_size > 0.0F) {
    const HomeKnobs& knobs = *house.habits->knobs;
    memory.fire =
        hearth_strength(house.hearth, now_, knobs.smoke_always ? 1.0F : memory.working, knobs);
  }
  if (memory.fire <= 0.0F || !(entry.wholly_in_view || sees_plume(house, memory))) {
    memory.plume = {};
    return;
  }
  const HomeKnobs& town = content_->town.home;
  const float thinning = saturate((town.max_distance - entry.distance) /
                                  (town.max_distance * town.plume_thinning_share));
  const float step = memory.plume.opacity > 0.0F ? frame_->fade_step : 1.0F;
  memory.plume_thinning =
      std::clamp(thinning, memory.plume_thinning - step, memory.plume_thinning + step);
  plumes_.claim({.fade = &memory.plume,
                 .owner = entry.building.id,
                 .focus_distance = entry.focus_distance,
                 .in_limits = frame_->within(entry.distance, limits_.house, memory.plume.held)});
}

inline void FixturePlanner::plan_lamp(WatchedHouse& entry) {
  FixtureMemory& memory = entry.memory.live;
  memory.lamp.advance(frame_->within(entry.distance, limits_.house, memory.lamp.held), *frame_);
  const LampState lamp = lamp_state(entry.cache.fixtures.lamp, now_, frame_->night);
  memory.flame = frame_->reduced_motion ? lamp.level : lamp.level * lamp.flicker;
  if (memory.flame <= 0.0F || !(entry.wholly_in_view || sees_light(entry.cache.fixtures, memory))) {
    memory.light = {};
    return;
  }
  lights_.claim({.fade = &memory.light,
                 .owner = entry.building.id,
                 .focus_distance = entry.focus_distance,
                 .in_limits = memory.lamp.held});
}

[[gnu::noinline]] void FixturePlanner::plan_fires(WatchedHouse& entry) {
  // An open fire with no light round it looks worse than a lamp without one.
  constexpr float kFavour = 0.4F;
  const FireCharacter& fires = *entry.cache.fixtures.fires;
  FixtureMemory& memory = entry.memory.live;
  memory.working = fires.hours ? working_share(*fires.hours, hour_) : 1.0F;
  if (firelight_share(frame_->night) * brightest_fire(fires, memory.working, frame_->night) <=
          0.0F ||
      !frame_->sees(fires.light, kFireLightRadius, memory.firelight.held)) {
    memory.firelight = {};
    return;
  }
  lights_.claim({.fade = &memory.firelight,
                 .owner = entry.building.id,
                 .focus_distance = kFavour * entry.focus_distance,
                 .slot = 1,
                 .in_limits = memory.lamp.held});
}

[[gnu::flatten]] void FixturePlanner::plan(WatchedHouse& house) {
  HouseMemory& memory = house.memory;
  memory.dressing.advance(frame_->within(house.distance, limits_.dressing, memory.dressing.held),
                          *frame_);
  if (house.sight != Sight::Visible) {
    memory.live = {};
    return;
  }
  plan_lamp(house);
  if (house.cache.fixtures.fires) plan_fires(house);
  plan_hearth(house);
}

[[gnu::flatten]] void FixturePlanner::plan(WatchedField& field) const {
  const FrameContext& frame = *frame_;
  const PeopleRange& range = field.cache.range;
  Fade& fade = field.memory.stook;
  if (field.building.growth < 1.0F || range.kit->lost.stook) {
    fade = {};
    return;
  }
  const float limit = content_->town.farm.stook_distance;
  // It comes out of the fog, or in from the side, whole and together with its field.
  if (!field.memory.attendance.known &&
      frame.within(field.distance + frame.eye_travel, limit, false)) {
    fade = {1.0F, true};
  }
  fade.advance(frame.within(field.distance, limit, fade.held), frame);

  if (frame.cut) field.cache.stook_ground = {};
  field.cache.stook_ground.stand(field.cache.stook, field.cache.stook_soil, *frame.host);
  field.cache.stook.sheaves = stook_sheaves(field.building, range.nation->knobs.farm);
}

void FixturePlanner::settle() {
  frame_->output->stats.plumes_over_budget += plumes_.settle();
  frame_->output->stats.lights_over_budget += lights_.settle();
}

// The long lists are filled in place. An item that is built on the stack a member at a time stalls
// the copy that reads it back.

inline void FixturePlanner::submit_plume(WatchedHouse& entry) {
  const HouseFixtures& house = entry.cache.fixtures;
  const HearthLight& light = house.habits->light;
  FixtureMemory& memory = entry.memory.live;
  Plume& plume = append(frame_->output->plumes, blank_plume_);
  plume.owner = entry.building.id;
  plume.position = house.outlet;
  plume.size = house.plume_size;
  plume.color = house.hearth.color * light.tint;
  plume.density = house.hearth.density * light.density;
  plume.drift = frame_->wind * house.hearth.drift;
  plume.clock = kPlumeClockPeriod * house.hearth.rise.phase(now_);
  plume.seed = house.hearth.seed;
  plume.slenderness = house.hearth.slenderness;
  plume.intensity = memory.fire;
  plume.opacity = std::min(memory.plume.opacity, memory.plume_thinning);
  plume_order_.add(memory.plume_depth, glm::distance(house.outlet, frame_->camera.eye),
                   frame_->cut);
}

inline void FixturePlanner::submit_lamp(const WatchedHouse& entry) const {
  const HouseFixtures& house = entry.cache.fixtures;
  const HomeKnobs& knobs = *house.habits->knobs;
  const FixtureMemory& memory = entry.memory.live;
  const EntityId id = entry.building.id;
  const float glow = memory.flame * memory.lamp.opacity;
  Output& output = *frame_->output;
  Lamp& lamp = append(output.lamps, blank_lamp_);
  lamp.owner = id;
  lamp.position = house.flame;
  lamp.color = house.lamp.color;
  lamp.intensity = glow;
  lamp.transform = entry.building.transform;
  if (entry.building.height_share != 1.0F) lamp.transform = standing_transform(entry.building);
  lamp.style = entry.building.style;

  for (const LampPool& pool : house.pools) {
    if (pool.alpha <= 0.0F) continue;
    Decal& decal = append(output.decals, blank_decal_);
    decal.owner = id;
    decal.center = pool.center;
    decal.radius = pool.radius;
    decal.color = house.lamp.color;
    decal.alpha = pool.alpha * glow;
    decal.on_ground = &pool == &house.pools.back();
  }
  if (memory.light.opacity > 0.0F) {
    output.lights.push_back({id, house.light, knobs.lamp_light_radius, house.lamp.color,
                             memory.flame * memory.light.opacity * knobs.lamp_light_intensity,
                             raised(house.door_facing)});
  }
}

inline void FixturePlanner::submit_dressing(const WatchedHouse& entry, float parting,
                                            std::uint32_t lamp) const {
  const FrameContext& frame = *frame_;
  const Home& home = entry.building;
  const HouseFixtures& house = entry.cache.fixtures;
  const HomeKnobs& knobs = *house.habits->knobs;
  const bool live = entry.sight == Sight::Visible;
  const float night = std::min(live ? frame.bedtime : home.night_when_seen, knobs.dusk_complete);

  Dressing& dressing = append(frame.output->dressings, blank_dressing_);
  dressing.owner = home.id;
  dressing.transform = home.transform;
  if (home.height_share != 1.0F) dressing.transform = standing_transform(home);
  set_shutters(house.shutters, night, dressing);
  dressing.shutter_color = house.shutters.color;
  dressing.cloth_parting = house.cloth_at_door ? parting : 0.0F;
  dressing.opacity = entry.memory.dressing.opacity;
  dressing.style = home.style;
  dressing.window_count = house.window_count;
  dressing.bare_windows = house.bare_windows;
  dressing.bare_cloth = !house.has_cloth;
  dressing.stock = house.has_wares ? 1.0F - house.clearing.done(night) : 0.0F;
  dressing.lamp = lamp;
  hang_washing(house.washing, night, dressing);
  if (!live) return;

  const bool has_washing = dressing.washing_count > 0;
  if (takes_cover_) take_cover(home, frame, dressing);
  const float per_degree = kDegree * house.cloth.exposure;
  if (house.has_cloth) {
    swing_cloth(house.cloth, now_,
                Sway::in(breeze_, house.cloth_facing, per_degree * knobs.cloth_swing_degrees),
                house.habits->cloth_waves, dressing);
  }
  if (has_washing) {
    swing_washing(house.washing.sway, now_,
                  Sway::in(breeze_, house.washing_facing, per_degree * knobs.washing_swing_degrees),
                  dressing);
  }
}

[[gnu::noinline]] void FixturePlanner::submit_fires(const WatchedHouse& entry) const {
  constexpr float kFlickerDepth = 0.12F;
  constexpr float kPoolAlpha = 0.62F;
  constexpr float kLightIntensity = 0.9F;
  constexpr float kOverPaving = 0.035F;
  const FireCharacter& fires = *entry.cache.fixtures.fires;
  const FixtureMemory& memory = entry.memory.live;
  const FrameContext& frame = *frame_;
  const float dark = firelight_share(frame.night);
  const auto wavering = [&](const OpenFire& fire) {
    return frame.reduced_motion ? 1.0F
                                : 1.0F - kFlickerDepth * (0.5F + 0.5F * fire.flicker.sine(now_));
  };
  for (const OpenFire& fire : std::span(fires.fires).first(fires.count)) {
    const float burning = fire.only_after_dark ? fires.kindling.done(frame.night) : memory.working;
    if (burning <= 0.0F) continue;
    Flame& flame = frame.output->flames.emplace_back(fire.flame);
    flame.intensity = burning * wavering(fire) * memory.lamp.opacity;
    flame.clock = frame.reduced_motion
                      ? 0.0F
                      : kPlumeClockPeriod * Rhythm(1.0F / kPlumeClockPeriod, 0.0F).phase(now_);
    if (dark <= 0.0F || fire.pool_radius <= 0.0F) continue;
    frame.output->decals.push_back(
        {.owner = flame.owner,
         .center = raised(flattened(flame.position), entry.building.transform[3].y + kOverPaving),
         .radius = fire.pool_radius,
         .color = kFireColor,
         .alpha = kPoolAlpha * dark * flame.intensity,
         .on_ground = false});
  }
  if (memory.firelight.opacity <= 0.0F) return;
  const float strength =
      dark * brightest_fire(fires, memory.working, frame.night) * wavering(fires.fires[0]);
  frame.output->lights.push_back({entry.building.id, fires.light, kFireLightRadius, kFireColor,
                                  kLightIntensity * strength * memory.firelight.opacity});
}

void FixturePlanner::end_frame() {
  Output& output = *frame_->output;
  plume_order_.sort(output.plumes);

  light_lanterns(content_->catalog.props, frame_->night, output);
}

[[gnu::flatten]] void FixturePlanner::submit(WatchedHouse& house, float parting) {
  const FixtureMemory& memory = house.memory.live;
  if (house.cache.fixtures.fires && memory.lamp.opacity > 0.0F) submit_fires(house);
  if (memory.plume.opacity > 0.0F && memory.plume_thinning > 0.0F) submit_plume(house);
  std::uint32_t lamp = kNoLamp;
  if (memory.flame > 0.0F && memory.lamp.opacity > 0.0F) {
    lamp = static_cast<std::uint32_t>(frame_->output->lamps.size());
    submit_lamp(house);
  }
  if (house.memory.dressing.opacity > 0.0F && house.cache.fixtures.has_dressing)
    submit_dressing(house, parting, lamp);
}

[[gnu::flatten]] void FixturePlanner::submit(const WatchedField& field) const {
  if (const float opacity = field.memory.stook.opacity; opacity > 0.0F) {
    // A field may be known by one corner, with its stook on ground that nobody has seen.
    const auto is_unseen = [&](glm::vec3 at) {
      return frame_->host->sight({at.x, at.z}) == Sight::Unseen;
    };
    if (is_unseen(field.cache.stook.position) && is_unseen(field.building.transform[3])) return;
    frame_->output->stooks.emplace_back(field.cache.stook).opacity = opacity;
  }
}

}  // namespace soi::ambient
