#pragma once

// What a host tells of the town between its buildings: the ways, danger and rain. Each carries its
// times, so that a jump finds everyone where stepping would have left them. Points are world
// (x, z), and times are simulation seconds.

#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <limits>
#include <vector>

namespace soi::ambient {

/// Any value. All 64 bits seed the building's character; its position never does.
using EntityId = std::uint64_t;

inline constexpr double kAlways = -std::numeric_limits<double>::infinity();
inline constexpr double kForGood = std::numeric_limits<double>::infinity();

/// A link past one of these limits is skipped, and counted in Stats::bad_links.
inline constexpr std::size_t kMaxLinkCorners = 56;  ///< Points in a straight line do not count.
inline constexpr float kMaxLinkLength = 120.0F;
inline constexpr std::size_t kMaxLinksFromOneBuilding = 64;

/// A way on which the people of one building walk to another, and back.
struct Link {
  EntityId from = 0;  ///< Whose people they are: a house or other site.
  EntityId to = 0;    ///< A house, site or field.
  /// From the entrance of one to that of the other. Walkers round its corners.
  std::vector<glm::vec2> points{};
  /// At each point, how far to either side a walker's feet may stray. If empty, 0.5 throughout.
  std::vector<float> room{};
  double since = kAlways;  ///< Nobody sets out on it before this.

  /// When it was cut, or `to` fell. Keep passing it for kCutLinkSeconds, while people go home.
  /// To change a way, end its link so and add a new one.
  double until = kForGood;
  /// What cannot be passed from then on, in world units along `points`. Those beyond it go in at
  /// `to`. If only `to` fell, leave it as it is.
  float cut_from = std::numeric_limits<float>::infinity();
  float cut_to = std::numeric_limits<float>::infinity();
  bool operator==(const Link&) const = default;
};
inline constexpr double kCutLinkSeconds = 900.0;

/// Danger that the player can see. Keep passing it for kAftermathSeconds after it ends.
struct Alarm {
  glm::vec2 place{0.0F};
  float radius = 0.0F;
  double since = 0.0;
  double until = kForGood;  ///< It may be set when the end comes, but not to a time already drawn.
  bool operator==(const Alarm&) const = default;
};

/// Rain or snow that is heavy enough to shelter from. It is kept and ended as an Alarm is.
struct Shower {
  double since = 0.0;
  double until = kForGood;
  bool operator==(const Shower&) const = default;
};
inline constexpr double kAftermathSeconds = 600.0;

}  // namespace soi::ambient
