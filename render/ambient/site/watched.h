#pragma once

// What is kept for one building while it is in view.

#include "render/ambient/core/watchlist.h"
#include "render/ambient/fixtures/house_fixtures.h"
#include "render/ambient/site/muster.h"

namespace soi::ambient {

/// Whose a building is, and from how far its people could be seen.
struct PeopleRange {
  const SiteKit* kit = nullptr;
  const NationKit* nation = nullptr;
  std::uint64_t signature = 0;     ///< Of the building and its place.
  float roam = 0.0F;               ///< Nobody gets further than this from the origin.
  float heights_per_pixel = 0.0F;  ///< Their height, over the fewest pixels at which any is shown.
  float farthest = -1.0F;
  std::uint16_t most_people = 0;
  std::uint16_t most_locals = 0;  ///< Those of them who are not on an outing or in a gag.

  [[nodiscard]] static PeopleRange of(EntityId id, const glm::mat4x3& transform, const SiteKit& kit,
                                      const NationKit& nation);
  /// Whether anyone at a building this far from the eye could be large enough.
  [[nodiscard]] bool reaches(float distance, const FrameContext& frame) const {
    return distance - roam <=
           std::min(farthest, frame.limit(heights_per_pixel * frame.pixels_at_one_unit));
  }
};

/// What a house's fixtures remember while it is in sight.
struct FixtureMemory {
  Fade plume{};
  Fade lamp{};
  Fade light{};
  Fade firelight{};
  float plume_depth = 0.0F;     ///< See PlumeOrder.
  float plume_thinning = 0.0F;  ///< The distance fade, which may move no faster than any other.

  // Found by begin_frame(), for submit() and the inspector.
  float fire = 0.0F;
  float flame = 0.0F;
  float working = 0.0F;  ///< See working_share().
  float parting = 0.0F;  ///< Of its curtain, by a walker.
};

struct HouseMemory {
  Attendance attendance{};
  Fade dressing{};
  FixtureMemory live{};
};

struct HouseCache {
  PeopleRange range{};
  HouseFixtures fixtures{};
};

struct FieldMemory {
  Attendance attendance{};
  Fade stook{};
  /// For a host that has no Field::ripe_since. kNever while it grows.
  double seen_ripe = -kMaxTime;
};

struct FieldCache {
  PeopleRange range{};
  Stook stook{};
  Soil stook_soil{};
  GroundCache stook_ground{};
};

using HouseWatchlist = Watchlist<Home, HouseCache, HouseMemory>;
using FieldWatchlist = Watchlist<Field, FieldCache, FieldMemory>;
using WatchedHouse = HouseWatchlist::Entry;
using WatchedField = FieldWatchlist::Entry;

template <class Watched>
[[nodiscard]] Grounds grounds_of(const Watched& watched) {
  const PeopleRange& range = watched.cache.range;
  return {watched.building.id, watched.building.transform, range.kit->layout, *range.nation};
}

template <class Watched>
[[nodiscard]] Premises premises_of(const Watched& watched, double ripe_since = kNever) {
  const PeopleRange& range = watched.cache.range;
  return {watched.building.id, &watched.building.transform, range.kit,
          range.nation,        watched.focus_distance,      ripe_since};
}

[[nodiscard]] inline float growth_of(const Home& /*home*/) {
  return 1.0F;
}
[[nodiscard]] inline float growth_of(const Field& field) {
  return field.growth;
}

/// What keeps everyone away from an eligible building. It acts at once.
[[nodiscard]] inline Reason closure(const WatchedHouse& house, const FrameContext& frame) {
  if (house.sight != Sight::Visible) return Reason::Fogged;
  return frame.reduced_motion ? Reason::ReducedMotion : Reason::Shown;
}

[[nodiscard]] inline Reason closure(const WatchedField& field, const FrameContext& frame) {
  if (field.sight != Sight::Visible) return Reason::Fogged;
  if (field.building.growth <= 0.0F && !field.cache.range.kit->lives_on_stubble)
    return Reason::NoCrop;
  if (field.building.has_builder) return Reason::BuilderAtWork;
  return frame.reduced_motion ? Reason::ReducedMotion : Reason::Shown;
}

[[nodiscard]] inline double ripening_of(WatchedHouse& /*house*/, const FrameContext& /*frame*/) {
  return kNever;
}
[[nodiscard]] inline double ripening_of(WatchedField& watched, const FrameContext& frame) {
  const Field& field = watched.building;
  double& seen = watched.memory.seen_ripe;
  // A day ago is long enough, and keeps the schedule's times exact.
  constexpr double kLongAgo = 86400.0;
  if (field.growth < 1.0F) return seen = kNever;
  if (field.has_ripe_since) return field.ripe_since;
  if (seen == kNever && !frame.cut) seen = frame.time;
  if (seen == kNever || seen == -kMaxTime) seen = std::min(frame.time, 0.0) - kLongAgo;
  return seen;
}

}  // namespace soi::ambient
