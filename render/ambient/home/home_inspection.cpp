#include "render/ambient/home/home_inspection.h"

#include <string>

#include "render/ambient/core/knob_text.h"
#include "render/ambient/home/spill.h"

namespace soi::ambient {
namespace {

using Intervals = std::vector<Inspection::Interval>;

/// How far ahead the next outing and the next gag are looked for.
constexpr double kHomeHorizon = 86400.0;

std::string in_whole(double value, const char* unit) {
  return std::to_string(floor_to_int(value + 0.5)) + unit;
}

void add_home_traits(const Stage& stage, std::vector<Inspection::Trait>& traits) {
  const Household& house = *stage.house;
  if (house.plume_size > 0.0F) {
    const HearthCharacter& hearth = house.hearth;
    traits.push_back({"Hearth period", in_whole(hearth.cycle.period(), " s")});
    traits.push_back({"Hearth duty", in_whole(100.0F * hearth.duty, "%")});
    traits.push_back({"Hearth strength", in_hundredths(hearth.strength)});
    traits.push_back({"Plume size", in_hundredths(hearth.size) + "x"});
    traits.push_back({"Plume density", in_hundredths(hearth.density) + "x"});
  }
  if (const LampCharacter& lamp = house.lamp; lamp.duty > 0.0F) {
    traits.push_back({"Lamp comes up", "night " + in_hundredths(lamp.lighting.begins) + " to " +
                                           in_hundredths(lamp.lighting.ends())});
    traits.push_back({"Lamp period", in_whole(lamp.cycle.period(), " s")});
    traits.push_back({"Lamp duty", in_whole(100.0F * lamp.duty, "%")});
    traits.push_back({"Lamp flicker", in_hundredths(1.0 / lamp.flicker.period()) + " Hz"});
  } else {
    traits.push_back({"Lamp", "a dark household"});
  }
  for (std::size_t i = 0; i < house.dressing.window_count; ++i) {
    const float degrees = house.shutters.day_angles[i] / kDegree;
    traits.push_back({"Window " + std::to_string(i + 1),
                      degrees > 0.0F ? in_whole(degrees, " degrees, closes at night ") +
                                           in_hundredths(house.shutters.closing[i].begins)
                                     : "closed"});
  }
  if (house.has_cloth) {
    traits.push_back({"Cloth feels", in_whole(100.0F * house.cloth.exposure, "% of the wind")});
    traits.push_back({"Gusts every", in_hundredths(house.cloth.gust.period()) + " s"});
  }
  const WashingCharacter& washing = house.washing;
  traits.push_back(
      {"Washing", washing.count == 0
                      ? "none"
                      : in_whole(washing.count, washing.count == 1 ? " piece" : " pieces") +
                            ", in by night " + in_hundredths(washing.gathering[0].ends())});
  traits.push_back(
      {"Turn outside every", in_whole(doorstep_period(stage.home->id, house.habits->knobs), " s")});
}

/// The first `duty` of each cycle.
Intervals lit_intervals(const HomeQuery& query, const Rhythm& cycle, float duty,
                        const char* label) {
  const double now = query.frame->time;
  if (duty >= 1.0F) return {{now, query.until, label}};
  Intervals intervals;
  const double period = cycle.period();
  const double length = period * static_cast<double>(duty);
  double begin = now - period * static_cast<double>(cycle.phase(now));
  for (; duty > 0.0F && begin <= query.until; begin += period) {
    if (begin + length > now) intervals.push_back({begin, begin + length, label});
  }
  return intervals;
}

void add_path_guides(const Stage& stage, const Outing& outing, const char* name,
                     Inspection& inspection) {
  for (std::size_t i = 0; i < outing.count; ++i) {
    Inspection::Guide guide{i == 0 ? name : "Companion's path"};
    for (const Beat& beat : outing.parts[i].beats()) {
      // The way home is the same way.
      if (beat.length <= 0.0F) break;
      constexpr int kPieces = 10;
      for (int piece = guide.points.empty() ? 0 : 1; piece <= kPieces; ++piece) {
        const glm::vec2 point = point_along(beat, static_cast<float>(piece) / kPieces);
        guide.points.push_back(raised(point, outing.porch.footing(point, *stage.host).height));
      }
    }
    inspection.guides.push_back(std::move(guide));
  }
}

void add_anchor_guides(const Stage& stage, std::vector<Inspection::Guide>& guides) {
  const Household& house = *stage.house;
  const HomeStyle& style = *house.style;
  const auto at = [&](glm::vec3 local) { return world_point(stage.home->transform, local); };
  if (house.plume_size > 0.0F) guides.push_back({"Smoke outlet", {house.outlet}});
  guides.push_back({"Door", {at(style.door.threshold)}});
  guides.push_back({"Lamp", {house.flame}});
  for (std::size_t i = 0; i < house.dressing.window_count; ++i) {
    guides.push_back({"Window " + std::to_string(i + 1), {at(style.windows[i].center)}});
  }
  if (house.has_cloth) guides.push_back({"Cloth", {at(style.cloth.from), at(style.cloth.to)}});
  if (style.washing.drop > 0.0F) {
    guides.push_back({"Washing line", {at(style.washing.from), at(style.washing.to)}});
  }
}

/// The track, the next outing, and the path of the one under way or else the next.
void add_outings(const HomeQuery& query, Inspection& inspection) {
  const Stage& stage = query.stage;
  const EntityId id = stage.home->id;
  const HomeKnobs& knobs = stage.house->habits->knobs;
  const double now = query.frame->time;
  Intervals intervals;
  Outing outing;
  bool has_path = false;
  for (DoorstepPlan plan = doorstep_plan(id, now, knobs);
       plan.turn_begin <= (inspection.next_outing ? query.until : now + kHomeHorizon);
       plan = next_doorstep_plan(id, plan, knobs)) {
    if (plan.seconds <= 0.0F || plan.end() <= now) continue;
    stage_outing(stage, plan, outing);
    if (outing.count == 0 || outing.is_blocked(stage)) continue;
    if (plan.begin <= query.until) {
      const bool company = plan.pair && plan.activity != Doing::Talk;
      intervals.push_back(
          {plan.begin, plan.end(),
           std::string(doing_name(plan.activity)) + (company ? ", in company" : "")});
    }
    if (!has_path) add_path_guides(stage, outing, "Resident's path", inspection);
    has_path = true;
    if (!inspection.next_outing && plan.begin > now) inspection.next_outing = plan.begin;
  }
  inspection.tracks.push_back({"Residents", std::move(intervals)});
}

Intervals spill_intervals(const HomeQuery& query) {
  const EntityId id = query.stage.home->id;
  const GagRules& rules = query.rules;
  const double now = query.frame->time;
  Intervals intervals;
  if (query.spill_begin) {
    intervals.push_back({*query.spill_begin, *query.spill_begin + rules.length, "spill"});
  }
  const auto add = [&](const GagWindow& window, const char* label) {
    const double free = intervals.empty() ? window.opens : intervals.back().end + kDoorRest;
    const auto start =
        first_free_door(id, {std::max(window.opens, free), window.closes, rules.length},
                        query.stage.house->habits->knobs);
    if (start && *start >= now && *start <= query.until) {
      intervals.push_back({*start, *start + rules.length, label});
    }
  };
  if (rules.forced_period > 0.0) {
    const double period = std::max(rules.forced_period, rules.length);
    for (std::int64_t multiple = floor_to_int(now / period);; ++multiple) {
      const double due = period * static_cast<double>(multiple);
      if (due > query.until) return intervals;
      if (!query.spill_begin || due > *query.spill_begin) add({due, due + period}, "forced spill");
    }
  }
  for (double from = now;
       const auto window = gag_window(query.stage.house->seed, rules, from, query.until);) {
    add(*window, "spill");
    from = window->closes + 1.0;
  }
  return intervals;
}

void add_spills(const HomeQuery& query, Inspection& inspection) {
  const Stage& stage = query.stage;
  const double now = query.frame->time;
  inspection.tracks.push_back({"Spill windows"});
  Outing outing;
  stage_spill(stage, now, outing);
  if (outing.count == 0 || outing.is_blocked(stage)) return;
  inspection.tracks.back().intervals = spill_intervals(query);
  add_path_guides(stage, outing, "Spill path", inspection);
  const double free = query.spill_begin ? *query.spill_begin + query.rules.length + kDoorRest : now;
  inspection.next_gag = first_free_door(
      stage.home->id, {free, now + kHomeHorizon, query.rules.length}, stage.house->habits->knobs);
}

}  // namespace

Inspection describe_home(const HomeQuery& query) {
  const Household& house = *query.stage.house;
  const HomeKnobs& knobs = house.habits->knobs;
  const float night = query.frame->night;
  Inspection inspection;
  add_home_traits(query.stage, inspection.traits);
  add_anchor_guides(query.stage, inspection.guides);

  const float burns =
      house.plume_size > 0.0F ? hearth_duty(house.hearth, meal_bias(night, knobs), knobs) : 0.0F;
  const float shines = house.lamp.lighting.done(night) > 0.0F ? house.lamp.duty : 0.0F;
  inspection.tracks.push_back(
      {"Hearth", lit_intervals(query, house.hearth.cycle, burns, "alight")});
  inspection.tracks.push_back({"Lamp", lit_intervals(query, house.lamp.cycle, shines, "lit")});
  if (house.style->door.width > 0.0F) {
    add_outings(query, inspection);
    add_spills(query, inspection);
  }
  return inspection;
}

}  // namespace soi::ambient
