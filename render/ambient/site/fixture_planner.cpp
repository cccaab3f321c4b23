#include "render/ambient/site/fixture_planner.h"

#include "render/ambient/core/placement.h"
#include "render/ambient/core/reserve.h"
#include "render/ambient/fixtures/broth.h"
#include "render/ambient/fixtures/cover.h"
#include "render/ambient/fixtures/lanterns.h"
#include "render/ambient/fixtures/stook.h"

namespace soi::ambient {

void FixturePlanner::configure(const Content& content) {
  content_ = &content;
  habits_.clear();
  for (const NationKit& nation : content.nations) {
    habits_.push_back(
        {&nation.knobs.home, cloth_waves(nation.knobs.home), content.catalog.customs});
  }
  most_fires_ = 0;
  for (const HomeStyle& style : content.catalog.home_styles) {
    most_fires_ = std::max(most_fires_, style.fires.size());
  }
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
                       habits_[content_->nation_of(home)]);
}

void FixturePlanner::begin_frame(std::size_t houses, std::size_t fields) {
  const FrameContext& frame = *frame_;
  now_ = frame.time;
  hour_ = frame.day.hour_at(frame.time);
  breeze_ = Breeze::of(frame.wind);
  plume_stretch_ = 1.0F + 0.3F * glm::length(frame.wind);
  limits_ = limits();
  for (FixtureHabits& habits : habits_) {
    habits.light = hearth_light(frame.night, *habits.knobs);
    habits.light.bias = meal_bias(frame.bedtime, *habits.knobs);
  }

  const std::size_t most_plumes = std::min<std::size_t>(houses, frame.budget.plumes);
  const std::size_t most_lights = most_fires_ > 0 ? 2 * houses : houses;
  most_decals_ = houses > 0 ? (2 + most_fires_) * houses + kMostBrothDiscs : 0;
  Output& output = *frame.output;
  reserve_at_least(output.flames, most_fires_ * houses);
  reserve_at_least(output.plumes, most_plumes);
  reserve_at_least(output.lamps, houses);
  reserve_at_least(output.lights, std::min<std::size_t>(most_lights, frame.budget.lights));
  reserve_at_least(output.decals, most_decals_);
  reserve_at_least(output.dressings, houses);
  reserve_at_least(output.stooks, fields);
  plume_order_.begin(most_plumes);
  plumes_.begin(frame.budget.plumes, frame, houses);
  lights_.begin(frame.budget.lights, frame, most_lights);
}

[[gnu::always_inline]] inline void FixturePlanner::plan_hearth(WatchedHouse& entry) {
  const HouseFixtures& house = entry.cache.fixtures;
  HouseMemory& memory = entry.memory;
  memory.fire =
      house.plume_size > 0.0F
          ? hearth_intensity(house.hearth, now_, house.habits->light.bias, *house.habits->knobs)
          : 0.0F;
  if (house.has_fires && house.fires.hours && house.plume_size > 0.0F) {
    const HomeKnobs& knobs = *house.habits->knobs;
    memory.fire =
        hearth_strength(house.hearth, now_, knobs.smoke_always ? 1.0F : memory.working, knobs);
  }
  if (memory.fire <= 0.0F || !sees_plume(house, memory)) {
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

[[gnu::always_inline]] inline void FixturePlanner::plan_lamp(WatchedHouse& entry) {
  HouseMemory& memory = entry.memory;
  memory.lamp.advance(frame_->within(entry.distance, limits_.house, memory.lamp.held), *frame_);
  const LampState lamp = lamp_state(entry.cache.fixtures.lamp, now_, frame_->night);
  memory.flame = frame_->reduced_motion ? lamp.level : lamp.level * lamp.flicker;
  if (memory.flame <= 0.0F || !sees_light(entry.cache.fixtures, memory)) {
    memory.light = {};
    return;
  }
  lights_.claim({.fade = &memory.light,
                 .owner = entry.building.id,
                 .focus_distance = entry.focus_distance,
                 .in_limits = memory.lamp.held});
}

void FixturePlanner::plan_fires(WatchedHouse& entry) {
  // An open fire with no light round it looks worse than a lamp without one.
  constexpr float kFavour = 0.4F;
  const FireCharacter& fires = entry.cache.fixtures.fires;
  HouseMemory& memory = entry.memory;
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

void FixturePlanner::plan(WatchedHouse& house) {
  HouseMemory& memory = house.memory;
  memory.dressing.advance(frame_->within(house.distance, limits_.dressing, memory.dressing.held),
                          *frame_);
  if (house.sight != Sight::Visible) {
    memory = {.attendance = memory.attendance, .dressing = memory.dressing};
    return;
  }
  plan_lamp(house);
  if (house.cache.fixtures.has_fires) plan_fires(house);
  plan_hearth(house);
  const bool answers = content_->catalog.customs.takes_cover && memory.dressing.opacity > 0.0F;
  memory.barred = answers && !frame_->alarms.empty()
                      ? barred_share(house.building, frame_->alarms, frame_->time)
                      : 0.0F;
  memory.gathered = answers && !frame_->showers.empty()
                        ? gathered_share(house.building.id, frame_->showers, frame_->time)
                        : 0.0F;
}

void FixturePlanner::plan(WatchedField& field) const {
  const FrameContext& frame = *frame_;
  const People& people = field.cache.people;
  Fade& fade = field.memory.stook;
  if (field.building.growth < 1.0F || people.kit->lost.stook) {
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
  field.cache.stook_ground.stand(field.cache.stook,
                                 people.grounds.soil_at(flattened(field.cache.stook.position)),
                                 *frame.host);
  field.cache.stook.sheaves = stook_sheaves(field.building, people.grounds.nation().knobs.farm);
}

void FixturePlanner::settle() {
  frame_->output->stats.plumes_over_budget += plumes_.settle();
  frame_->output->stats.lights_over_budget += lights_.settle();
}

// The long lists are filled in place, or from a cached item. One that is built on the stack a
// member at a time stalls the copy that reads it back.

[[gnu::always_inline]] inline void FixturePlanner::submit_plume(WatchedHouse& entry) {
  const HouseFixtures& house = entry.cache.fixtures;
  const HearthLight& light = house.habits->light;
  HouseMemory& memory = entry.memory;
  Plume& plume = frame_->output->plumes.emplace_back();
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
  plume_order_.add(memory.plume_place, entry.building.id,
                   glm::distance(house.outlet, frame_->camera.eye), frame_->cut);
}

[[gnu::always_inline]] inline void FixturePlanner::submit_lamp(const WatchedHouse& entry) const {
  const HouseFixtures& house = entry.cache.fixtures;
  const HomeKnobs& knobs = *house.habits->knobs;
  const HouseMemory& memory = entry.memory;
  const EntityId id = entry.building.id;
  const float glow = memory.flame * memory.lamp.opacity;
  Output& output = *frame_->output;
  Lamp& lamp = output.lamps.emplace_back();
  lamp.owner = id;
  lamp.position = house.flame;
  lamp.color = house.lamp.color;
  lamp.intensity = glow;
  lamp.transform = house.dressing.transform;
  lamp.style = house.dressing.style;

  for (const Decal& pool : house.pools) {
    if (pool.alpha <= 0.0F) continue;
    output.decals.push_back(pool);
    output.decals.back().alpha = pool.alpha * glow;
  }
  if (memory.light.opacity > 0.0F) {
    output.lights.push_back({id, house.light, knobs.lamp_light_radius, house.lamp.color,
                             memory.flame * memory.light.opacity * knobs.lamp_light_intensity,
                             raised(house.door_facing)});
  }
}

[[gnu::always_inline]] inline void FixturePlanner::submit_dressing(WatchedHouse& entry,
                                                                   float parting) const {
  HouseFixtures& house = entry.cache.fixtures;
  const HomeKnobs& knobs = *house.habits->knobs;
  const bool live = entry.sight == Sight::Visible;
  const float night =
      std::min(live ? frame_->bedtime : entry.building.night_when_seen, knobs.dusk_complete);
  if (night != house.dressed_for) house.dress_for(night);

  std::vector<Dressing>& dressings = frame_->output->dressings;
  dressings.push_back(house.dressing);
  Dressing& dressing = dressings.back();
  dressing.opacity = entry.memory.dressing.opacity;
  dressing.cloth_parting = house.cloth_at_door ? parting : 0.0F;
  if (!live) return;

  if (const HouseMemory& memory = entry.memory; memory.barred > 0.0F || memory.gathered > 0.0F) {
    take_cover(memory.barred, memory.gathered, dressing);
  }

  const float per_degree = kDegree * house.cloth.exposure;
  if (house.has_cloth) {
    swing_cloth(house.cloth, now_,
                Sway::in(breeze_, house.cloth_facing, per_degree * knobs.cloth_swing_degrees),
                house.habits->cloth_waves, dressing);
  }
  if (house.dressing.washing_count > 0) {
    swing_washing(house.washing.sway, now_,
                  Sway::in(breeze_, house.washing_facing, per_degree * knobs.washing_swing_degrees),
                  dressing);
  }
}

void FixturePlanner::submit_fires(const WatchedHouse& entry) const {
  constexpr float kFlickerDepth = 0.12F;
  constexpr float kPoolAlpha = 0.62F;
  constexpr float kLightIntensity = 0.9F;
  constexpr float kOverPaving = 0.035F;
  const FireCharacter& fires = entry.cache.fixtures.fires;
  const HouseMemory& memory = entry.memory;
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
  reserve_at_least(output.decals, most_decals_ + output.actors.capacity());
  light_lanterns(content_->catalog.props, frame_->night, output);
}

void FixturePlanner::submit(WatchedHouse& house, float parting) {
  const HouseMemory& memory = house.memory;
  if (house.cache.fixtures.has_fires && memory.lamp.opacity > 0.0F) submit_fires(house);
  if (memory.plume.opacity > 0.0F && memory.plume_thinning > 0.0F) submit_plume(house);
  if (memory.flame > 0.0F && memory.lamp.opacity > 0.0F) submit_lamp(house);
  if (memory.dressing.opacity > 0.0F && house.cache.fixtures.has_dressing)
    submit_dressing(house, parting);
}

void FixturePlanner::submit(const WatchedField& field) const {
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
