#pragma once

// The headland hand on a ripe field: bundle, lift, carry to the stook, set down and walk back.

#include "render/ambient/farm/lane.h"

namespace soi::ambient::farm {

enum class TripPart : std::uint8_t {
  Bundle,
  Lift,
  FaceStook,
  Carry,
  SetDown,
  LetGo,
  FaceRow,
  WalkBack,
  Kneel,
};
inline constexpr std::size_t kTripParts = static_cast<std::size_t>(TripPart::Kneel) + 1;
inline constexpr std::size_t kRowEnds = 3;
using TripCycle = Cycle<kRowEnds, kTripParts>;

/// A place on the headland where the hand ties a sheaf.
struct RowEnd {
  glm::vec2 point{0.0F};
  float yaw = 0.0F;    ///< Toward the crop.
  float knots = 1.0F;  ///< Whole cycles of Clip::Bundle.
  Leg to_stook{};
};

/// The hand's rolled trips, in world (x, z). He takes the row ends in turn.
struct HarvestTrips {
  TripCycle cycle{};
  std::array<RowEnd, kRowEnds> row_ends{};
  glm::vec2 drop{0.0F};  ///< Where he stands at the stook.
  float drop_yaw = 0.0F;
  float speed = 0.75F;
  float carry_stride = 0.65F;
  float kneel_seconds = 1.0F;
};

/// `loop` is the hand's own, from farm_activity_lane().
[[nodiscard]] HarvestTrips roll_harvest_trips(const Field& field, const LaneLoop& loop,
                                              const FieldKit& kit);

/// When the hand leaves his weeding for a crop that has ripened, and when his first trip begins.
struct ChangeOfJob {
  double leaves = kNever;
  double begins = kNever;
};

[[nodiscard]] ChangeOfJob change_of_job(const LaneLoop& loop, const HarvestTrips& trips,
                                        double ripe_since);

/// What the hand does at `time`: weeding, walking to his new job, or a part of a trip.
[[nodiscard]] TimedBeat farm_gatherer_beat(const LaneLoop& loop, const HarvestTrips& trips,
                                           const ChangeOfJob& change, double time);

}  // namespace soi::ambient::farm
