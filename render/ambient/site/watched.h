#pragma once

// What is kept for one building while it is in view.

#include "render/ambient/core/watchlist.h"
#include "render/ambient/fixtures/plume_order.h"
#include "render/ambient/site/people_planner.h"

namespace soi::ambient {

struct Attendance {
  bool known = false;     ///< The building was in the last frame too.
  bool attended = false;  ///< Its people are posed in this frame.
};

struct HouseMemory {
  Attendance attendance{};
  Fade plume{};
  Fade lamp{};
  Fade light{};
  Fade dressing{};
  Fade firelight{};
  PlumePlace plume_place{};
  float plume_thinning = 0.0F;  ///< The distance fade, which may move no faster than any other.

  // Found by begin_frame(), for submit() and the inspector.
  float fire = 0.0F;
  float flame = 0.0F;
  float working = 0.0F;  ///< See working_share().
  float barred = 0.0F;
  float gathered = 0.0F;
  float parting = 0.0F;  ///< Of its curtain, by a walker.
};

struct HouseCache {
  PeopleRange range{};
  HouseFixtures fixtures{};
  People people{};
};

struct FieldMemory {
  Attendance attendance{};
  Fade stook{};
  double seen_ripe =
      -kMaxTime;  ///< For a host that has no Field::ripe_since. kNever while it grows.
};

struct FieldCache {
  PeopleRange range{};
  Stook stook{};
  GroundCache stook_ground{};
  People people{};
};

using HouseWatchlist = Watchlist<Home, HouseCache, HouseMemory>;
using FieldWatchlist = Watchlist<Field, FieldCache, FieldMemory>;
using WatchedHouse = HouseWatchlist::Entry;
using WatchedField = FieldWatchlist::Entry;

/// What keeps everyone away from an eligible building. It acts at once.
[[nodiscard]] inline Reason closure(const WatchedHouse& house, const FrameContext& frame) {
  if (house.sight != Sight::Visible) return Reason::Fogged;
  return frame.reduced_motion ? Reason::ReducedMotion : Reason::Shown;
}

[[nodiscard]] inline Reason closure(const WatchedField& field, const FrameContext& frame) {
  if (field.sight != Sight::Visible) return Reason::Fogged;
  if (field.building.growth <= 0.0F && !field.cache.people.kit->lives_on_stubble)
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
