#include "render/ambient/home/home_director.h"

#include "render/ambient/core/room.h"
#include "render/ambient/home/placement.h"
#include "render/ambient/home/spill.h"

namespace soi::ambient::detail {

void HomeDirector::configure(const Catalog& catalog, const Tuning& tuning) {
  catalog_ = &catalog;
  town_ = resolve_knobs(tuning).home;
  habits_.clear();
  for (const Nation& nation : catalog.nations) {
    const KnobSet knobs = resolve_knobs(tuning, nation.name);
    habits_.push_back({knobs.home, knobs.common, nation.rig, cloth_waves(knobs.home)});
  }
  bounds_.clear();
  for (const HomeStyle& style : catalog.home_styles) {
    StyleBounds& bounds = bounds_.emplace_back();
    if (!is_usable(style, catalog)) continue;
    const HomeKnobs& knobs = habits_[static_cast<std::size_t>(style.nation)].knobs;
    bounds = {home_local_radius(style, knobs), doorstep_reach(knobs), true};
  }
  residents_.configure(town_);
  watchlist_.invalidate();
}

HomeDirector::Limits HomeDirector::limits() const {
  const float house =
      std::min(town_.max_distance, frame_->reach(town_.storey_height, town_.min_pixels));
  return {house, std::min(house, frame_->reach(town_.storey_height, town_.dressing_pixels))};
}

Household HomeDirector::roll(const Home& home) const {
  const HomeStyle& style = catalog_->home_styles[static_cast<std::size_t>(home.style)];
  return roll_household(home, style, habits_[static_cast<std::size_t>(style.nation)]);
}

float HomeDirector::meal_bias(float night, NationId nation) const {
  const auto index = static_cast<std::size_t>(nation);
  return ambient::meal_bias(night, index < habits_.size() ? habits_[index].knobs : town_);
}

void HomeDirector::begin_frame(std::span<const Home> homes) {
  const FrameContext& frame = *frame_;
  now_ = frame.time;
  breeze_ = Breeze::of(frame.wind);
  plume_stretch_ = 1.0F + 0.3F * glm::length(frame.wind);
  limits_ = limits();
  for (HomeHabits& habits : habits_) habits.light = hearth_light(frame.night, habits.knobs);

  watchlist_.scan(homes, bounds_, limits_.house, frame);
  const std::size_t houses = watchlist_.entries().size();
  const std::size_t most_plumes = std::min<std::size_t>(houses, frame.budget.plumes);
  Output& output = *frame.output;
  make_room(output.plumes, most_plumes);
  make_room(output.lamps, houses);
  make_room(output.lights, std::min<std::size_t>(houses, frame.budget.lights));
  make_room(output.decals, houses > 0 ? 2 * houses + kMostBrothDiscs : 0);
  make_room(output.dressings, houses);
  plume_order_.begin(most_plumes);
  plumes_.begin(frame.budget.plumes, frame, houses);
  lights_.begin(frame.budget.lights, frame, houses);
  residents_.begin_frame(limits_.house, houses);
  for (HomeEntry* entry : watchlist_.entries()) {
    if (entry->stale) {
      entry->cache = roll(entry->building);
      entry->stale = false;
    }
    Seat& dressing = entry->memory.dressing;
    dressing.fade(frame.within(entry->distance, limits_.dressing, dressing.held), frame);
    if (entry->sight != Sight::Visible) {
      entry->memory = {.dressing = dressing};
      entry->cache.party = Household::kNoParty;
      continue;
    }
    plan_hearth(*entry);
    plan_lamp(*entry);
    residents_.plan(*entry);
  }
  residents_.settle(watchlist_);
  output.stats.plumes_over_budget += plumes_.settle();
  output.stats.lights_over_budget += lights_.settle();
}

[[gnu::always_inline]] inline void HomeDirector::plan_hearth(HomeEntry& entry) {
  const Household& house = entry.cache;
  HomeMemory& memory = entry.memory;
  memory.fire =
      house.plume_size > 0.0F
          ? hearth_intensity(house.hearth, now_, house.habits->light.bias, house.habits->knobs)
          : 0.0F;
  if (memory.fire <= 0.0F || !sees_plume(entry)) {
    memory.plume = {};
    return;
  }
  const float thinning = saturate((town_.max_distance - entry.distance) /
                                  (town_.max_distance * town_.plume_thinning_share));
  const float step = memory.plume.opacity > 0.0F ? frame_->fade_step : 1.0F;
  memory.plume_thinning =
      std::clamp(thinning, memory.plume_thinning - step, memory.plume_thinning + step);
  plumes_.claim({.seat = &memory.plume,
                 .owner = entry.building.id,
                 .focus_distance = entry.focus_distance,
                 .in_limits = frame_->within(entry.distance, limits_.house, memory.plume.held)});
}

[[gnu::always_inline]] inline void HomeDirector::plan_lamp(HomeEntry& entry) {
  HomeMemory& memory = entry.memory;
  memory.lamp.fade(frame_->within(entry.distance, limits_.house, memory.lamp.held), *frame_);
  const LampState lamp = lamp_state(entry.cache.lamp, now_, frame_->night);
  memory.flame = frame_->reduced_motion ? lamp.level : lamp.level * lamp.flicker;
  if (memory.flame <= 0.0F || !sees_light(entry)) {
    memory.light = {};
    return;
  }
  lights_.claim({.seat = &memory.light,
                 .owner = entry.building.id,
                 .focus_distance = entry.focus_distance,
                 .in_limits = memory.lamp.held});
}

// The long lists are filled in place, or from a cached item. One that is built on the stack a
// member at a time stalls the copy that reads it back.

void HomeDirector::submit(EntityId id) {
  if (frame_->host == nullptr) return;
  if (HomeEntry* entry = watchlist_.find(id)) submit(*entry);
}

void HomeDirector::submit_all() {
  for (HomeEntry* entry : watchlist_.entries()) submit(*entry);
}

void HomeDirector::submit(HomeEntry& entry) {
  if (entry.submitted) return;
  entry.submitted = true;
  const HomeMemory& memory = entry.memory;
  if (memory.plume.opacity > 0.0F && memory.plume_thinning > 0.0F) submit_plume(entry);
  if (memory.flame > 0.0F && memory.lamp.opacity > 0.0F) submit_lamp(entry);
  const float parting = residents_.submit(entry);
  if (memory.dressing.opacity > 0.0F && entry.cache.has_dressing) submit_dressing(entry, parting);
}

[[gnu::always_inline]] inline void HomeDirector::submit_plume(HomeEntry& entry) {
  const Household& house = entry.cache;
  const HearthLight& light = house.habits->light;
  HomeMemory& memory = entry.memory;
  Plume& plume = frame_->output->plumes.emplace_back();
  plume.owner = entry.building.id;
  plume.position = house.outlet;
  plume.size = house.plume_size;
  plume.color = house.hearth.color * light.tint;
  plume.density = house.hearth.density * light.density;
  plume.drift = frame_->wind * house.hearth.drift;
  plume.clock = kPlumeClockPeriod * house.hearth.rise.phase(now_);
  plume.seed = house.hearth.seed;
  plume.intensity = memory.fire;
  plume.opacity = std::min(memory.plume.opacity, memory.plume_thinning);
  plume_order_.add(memory.plume_place, entry.building.id,
                   glm::distance(house.outlet, frame_->camera.eye), frame_->cut);
}

[[gnu::always_inline]] inline void HomeDirector::submit_lamp(const HomeEntry& entry) const {
  const Household& house = entry.cache;
  const HomeKnobs& knobs = house.habits->knobs;
  const HomeMemory& memory = entry.memory;
  const EntityId id = entry.building.id;
  const float glow = memory.flame * memory.lamp.opacity;
  Output& output = *frame_->output;
  Lamp& lamp = output.lamps.emplace_back();
  lamp.owner = id;
  lamp.position = house.flame;
  lamp.color = house.lamp.color;
  lamp.intensity = glow;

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

[[gnu::always_inline]] inline void HomeDirector::submit_dressing(HomeEntry& entry,
                                                                 float parting) const {
  Household& house = entry.cache;
  const HomeKnobs& knobs = house.habits->knobs;
  const bool live = entry.sight == Sight::Visible;
  const float night =
      std::min(live ? frame_->night : entry.building.night_when_seen, knobs.dusk_complete);
  if (night != house.dressed_for) house.dress_for(night);

  std::vector<Dressing>& dressings = frame_->output->dressings;
  dressings.push_back(house.dressing);
  Dressing& dressing = dressings.back();
  dressing.opacity = entry.memory.dressing.opacity;
  dressing.cloth_parting = parting;
  if (!live) return;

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

void HomeDirector::end_frame() {
  plume_order_.sort(frame_->output->plumes);
}

}  // namespace soi::ambient::detail
