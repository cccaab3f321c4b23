#include "render/ambient/home/home_director.h"

#include "render/ambient/home/placement.h"

namespace soi::ambient::detail {

void HomeDirector::configure(const Catalog& catalog, const Tuning& tuning) {
  catalog_ = &catalog;
  town_ = resolve_knobs(tuning).home;
  habits_.clear();
  for (const Nation& nation : catalog.nations) {
    const KnobSet knobs = resolve_knobs(tuning, nation.name);
    habits_.push_back({knobs.home, knobs.common, nation.rig});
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
  limits_ = limits();
  for (HomeHabits& habits : habits_) habits.light = hearth_light(frame.night, habits.knobs);

  watchlist_.scan(homes, bounds_, limits_.house, frame);
  plume_order_.clear();
  plumes_.begin(frame.budget.plumes, frame);
  lights_.begin(frame.budget.lights, frame);
  residents_.begin_frame(limits_.house);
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
  frame.output->stats.plumes_over_budget += plumes_.settle();
  frame.output->stats.lights_over_budget += lights_.settle();
}

void HomeDirector::plan_hearth(HomeEntry& entry) {
  const Household& house = entry.cache;
  HomeMemory& memory = entry.memory;
  memory.fire =
      house.plume_size > 0.0F
          ? hearth_intensity(house.hearth, now_, house.habits->light.bias, house.habits->knobs)
          : 0.0F;
  if (memory.fire <= 0.0F) {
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

void HomeDirector::plan_lamp(HomeEntry& entry) {
  HomeMemory& memory = entry.memory;
  memory.lamp.fade(frame_->within(entry.distance, limits_.house, memory.lamp.held), *frame_);
  const LampState lamp = lamp_state(entry.cache.lamp, now_, frame_->night);
  memory.flame = frame_->reduced_motion ? lamp.level : lamp.level * lamp.flicker;
  if (memory.flame <= 0.0F) {
    memory.light = {};
    return;
  }
  lights_.claim({.seat = &memory.light,
                 .owner = entry.building.id,
                 .focus_distance = entry.focus_distance,
                 .in_limits = memory.lamp.held});
}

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
  if (memory.dressing.opacity > 0.0F && entry.cache.has_dressing()) submit_dressing(entry, parting);
}

void HomeDirector::submit_plume(HomeEntry& entry) {
  const Household& house = entry.cache;
  const HearthLight& light = house.habits->light;
  HomeMemory& memory = entry.memory;
  frame_->output->plumes.push_back(
      {.owner = entry.building.id,
       .position = house.outlet,
       .size = house.plume_size,
       .color = house.hearth.color * light.tint,
       .density = house.hearth.density * light.density,
       .drift = frame_->wind * house.hearth.drift,
       .clock = kPlumeClockPeriod * house.hearth.rise.phase(now_),
       .seed = house.hearth.seed,
       .intensity = memory.fire,
       .opacity = std::min(memory.plume.opacity, memory.plume_thinning)});
  plume_order_.add(memory.plume_place, entry.building.id,
                   glm::distance(house.outlet, frame_->camera.eye), frame_->cut);
}

void HomeDirector::submit_lamp(const HomeEntry& entry) const {
  const Household& house = entry.cache;
  const HomeKnobs& knobs = house.habits->knobs;
  const HomeMemory& memory = entry.memory;
  const EntityId id = entry.building.id;
  const glm::vec3 color = house.lamp.color;
  const float glow = memory.flame * memory.lamp.opacity;
  Output& output = *frame_->output;
  output.lamps.push_back({id, house.flame, color, glow});

  float alpha = glow * knobs.lamp_pool_alpha;
  if (const LampPool& pool = house.threshold_pool; pool.radius > 0.0F) {
    output.decals.push_back(
        {id, pool.center, pool.radius, color, alpha, DecalKind::LampPool, false});
    alpha *= knobs.lamp_street_share;
  }
  if (const LampPool& pool = house.street_pool; alpha > 0.0F) {
    output.decals.push_back(
        {id, pool.center, pool.radius, color, alpha, DecalKind::LampPool, true});
  }
  if (memory.light.opacity > 0.0F) {
    output.lights.push_back({id, house.light, knobs.lamp_light_radius, color,
                             memory.flame * memory.light.opacity * knobs.lamp_light_intensity,
                             raised(house.door_facing)});
  }
}

void HomeDirector::submit_dressing(const HomeEntry& entry, float parting) const {
  const Household& house = entry.cache;
  const HomeKnobs& knobs = house.habits->knobs;
  const bool live = entry.sight == Sight::Visible;
  const float night = live ? frame_->night : entry.building.night_when_seen;

  Dressing& dressing = frame_->output->dressings.emplace_back();
  dressing.owner = entry.building.id;
  dressing.transform = entry.building.transform;
  dressing.style = entry.building.style;
  dressing.opacity = entry.memory.dressing.opacity;
  dressing.cloth_parting = parting;
  dressing.window_count = house.window_count;
  dressing.shutter_color = house.shutters.color;
  for (std::size_t i = 0; i < kMaxWindows; ++i) {
    dressing.shutter_angles[i] = shutter_angle(house.shutters, i, night);
  }
  if (house.washing.count > 0) hang_washing(house.washing, night, dressing);
  if (!live) return;

  const float per_degree = kDegree * house.cloth.exposure;
  if (house.has_cloth) {
    swing_cloth(house.cloth, now_,
                Sway::in(breeze_, house.cloth_facing, per_degree * knobs.cloth_swing_degrees),
                knobs, dressing);
  }
  if (dressing.washing_count > 0) {
    swing_washing(house.washing, now_,
                  Sway::in(breeze_, house.washing_facing, per_degree * knobs.washing_swing_degrees),
                  dressing);
  }
}

void HomeDirector::end_frame() {
  plume_order_.sort(frame_->output->plumes);
}

}  // namespace soi::ambient::detail
