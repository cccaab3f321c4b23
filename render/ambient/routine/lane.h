#pragma once

// Fitting footfalls to a lane. A worker walks out along one side of it and back along the other,
// with a half circle at each end, and so always strides forward and works the nearer row.

#include <array>

#include "render/ambient/routine/grounds.h"
#include "render/ambient/routine/roster.h"

namespace soi::ambient {

/// A loop rolls its steps this many times, and plays those passes in turn. They make one lap.
inline constexpr std::size_t kPassesPerLap = 3;

/// Where one pass of a loop finds the lane, in world (x, z).
struct LaneView {
  float yaw = 0.0F;        ///< Along the lane, the way that the worker is going.
  float crop_side = 1.0F;  ///< 1 or -1: the sign of the turn from there toward the crop.
  glm::vec2 from{0.0F};    ///< Where the pass begins.
  Path path{};             ///< Its few steps.
  float top_speed = kBriskestWalk;
  glm::vec2 row_end{0.0F};
};

/// One worker's rolled way along a lane or the headland.
struct LaneFit {
  glm::vec2 from{0.0F};  ///< The lane's own ends.
  glm::vec2 to{0.0F};
  glm::vec2 middle{0.0F};  ///< Of the worker's way.
  glm::vec2 course{0.0F, 1.0F};
  float yaw = 0.0F;
  float straight = 0.0F;     ///< The length between the two half circles.
  float turn_length = 0.5F;  ///< Of each half circle, with which the way out and back begin.
  float side = 1.0F;         ///< 1 or -1: the sign of the turn toward the nearer row.
  float crop_side = 0.0F;    ///< On the headland, that sign toward the crop on the way out; else 0.
  std::array<float, kPassesPerLap> steps{};    ///< The length of each pass's walk.
  std::array<float, kPassesPerLap> reached{};  ///< From the start of the lap to its end.
  std::int32_t laps_each_way = 1;

  /// How far the way lies to either side of its middle line.
  [[nodiscard]] float half_width() const { return turn_length / kPi; }
  [[nodiscard]] LaneView walk(std::int64_t lap, std::size_t pass) const;
};

/// How a worker walks, which decides how many steps fit.
struct LaneGait {
  float stride = 0.65F;
  float speed = 0.7F;
  float ramp_seconds = 0.25F;
  FloatRange seconds{1.0F, 2.1F};  ///< Of one walk.
};

/// The way of a worker of the roster: on a lane, or for the hand on the headland.
[[nodiscard]] LaneFit farm_activity_lane(const Grounds& grounds, const Worker& worker,
                                         const LaneGait& gait);

/// The lane as a loop that does not walk it sees it. It takes its thirds in turn for row ends.
[[nodiscard]] LaneView view_of_row_end(const LaneFit& lane, Seed worker, std::size_t pass);

/// Where someone stands to reach the stook, coming from the headland.
[[nodiscard]] glm::vec2 stand_by_the_stook(const Grounds& grounds);

}  // namespace soi::ambient
