#include "render/ambient/site/fixture_inspection.h"

#include "render/ambient/core/knob_text.h"
#include "render/ambient/site/people_inspection.h"

namespace soi::ambient {
namespace {

void add_home_traits(const HouseFixtures& house, std::vector<Inspection::Trait>& traits) {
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
  for (std::size_t i = 0; i < house.window_count; ++i) {
    const float degrees = house.shutters.day_angles[i] / kDegree;
    const float closes = house.shutters.closing[i].begins;
    const std::string at_night =
        closes < kNeverCloses.begins ? "closes at night " + in_hundredths(closes) : "all night";
    traits.push_back({"Window " + std::to_string(i + 1),
                      degrees > 0.0F ? in_whole(degrees, " degrees, ") + at_night : "closed"});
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
}

/// The first `duty` of each cycle.
std::vector<Inspection::Interval> lit_intervals(TimeSpan span, const Rhythm& cycle, float duty,
                                                const char* label) {
  if (duty >= 1.0F) return {{span.begin, span.end, label}};
  std::vector<Inspection::Interval> intervals;
  const double period = cycle.period();
  const double length = period * static_cast<double>(duty);
  double begin = span.begin - period * static_cast<double>(cycle.phase(span.begin));
  for (; duty > 0.0F && begin <= span.end; begin += period) {
    if (begin + length > span.begin) intervals.push_back({begin, begin + length, label});
  }
  return intervals;
}

void add_anchor_guides(const WatchedHouse& watched, const HomeStyle& style,
                       std::vector<Inspection::Guide>& guides) {
  const HouseFixtures& house = watched.cache.fixtures;
  const auto at = [&](glm::vec3 local) { return world_point(watched.building.transform, local); };
  if (house.plume_size > 0.0F) guides.push_back({"Smoke outlet", {house.outlet}});
  guides.push_back({"Door", {at(style.door.threshold)}});
  guides.push_back({"Lamp", {house.flame}});
  for (std::size_t i = 0; i < house.window_count; ++i) {
    guides.push_back({"Window " + std::to_string(i + 1), {at(style.windows[i].center)}});
  }
  if (house.has_cloth) guides.push_back({"Cloth", {at(style.cloth.from), at(style.cloth.to)}});
  if (style.washing.drop > 0.0F) {
    guides.push_back({"Washing line", {at(style.washing.from), at(style.washing.to)}});
  }
  for (const FireAnchor& fire : style.fires) guides.push_back({"Fire", {at(fire.position)}});
  for (const Spot& spot : style.spots) guides.push_back({"Spot " + spot.name, {at(spot.position)}});
}

}  // namespace

void describe_fixtures(const WatchedHouse& watched, const HomeStyle& style,
                       const FrameContext& frame, double until, Inspection& inspection) {
  const HouseFixtures& house = watched.cache.fixtures;
  const HomeKnobs& knobs = *house.habits->knobs;
  add_home_traits(house, inspection.traits);
  add_anchor_guides(watched, style, inspection.guides);
  const float duty =
      house.fires && house.fires->hours
          ? std::ceil(working_share(*house.fires->hours, frame.day.hour_at(frame.time)))
          : hearth_duty(house.hearth, meal_bias(frame.bedtime, knobs), knobs);
  const float burns = house.plume_size > 0.0F ? duty : 0.0F;
  const float shines = house.lamp.lighting.done(frame.night) > 0.0F ? house.lamp.duty : 0.0F;
  inspection.tracks.push_back(
      {"Hearth", lit_intervals({frame.time, until}, house.hearth.cycle, burns, "alight")});
  inspection.tracks.push_back(
      {"Lamp", lit_intervals({frame.time, until}, house.lamp.cycle, shines, "lit")});
}

void describe_fixtures(const WatchedField& field, const Host& host, Inspection& inspection) {
  const Grounds grounds = grounds_of(field);
  const FieldStyle& style = *grounds.layout().field;
  const auto on_soil = [&](glm::vec2 point) {
    return raised(
        point, grounds.soil_at(point).over(ground_at(host, point, grounds.soil().fallback_ground)));
  };
  for (std::size_t post = 0; post < kPostCount; ++post) {
    constexpr int kPieces = 12;
    const Lane& lane = post == kHeadlandSlot ? style.headland : style.lanes[post];
    Inspection::Guide guide{post == kHeadlandSlot ? "Headland"
                                                  : "Lane " + std::to_string(post + 1)};
    for (int i = 0; i <= kPieces; ++i) {
      const float share = static_cast<float>(i) / kPieces;
      guide.points.push_back(on_soil(grounds.to_world(lane.from + (lane.to - lane.from) * share)));
    }
    inspection.guides.push_back(std::move(guide));
  }
  inspection.guides.push_back({"Stook", {on_soil(flattened(field.cache.stook.position))}});
  for (const Spot& spot : style.spots) {
    inspection.guides.push_back(
        {"Spot " + spot.name, {on_soil(grounds.to_world(flattened(spot.position)))}});
  }
}

}  // namespace soi::ambient
