#pragma once

#include <bit>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "render/links/land.h"

namespace soi::ambient::links {

/// Open ground costs this many times as much to cross as a road.
inline constexpr float kOpenGroundCost = 1.7F;

struct Waypoint;

struct Stretch {
  Waypoint* to = nullptr;
  float cost = 0.0F;  ///< At least its length.
};

/// A point in the middle of a road, off the corner of something solid, or in the open.
struct Waypoint {
  glm::vec2 point{0.0F};
  bool on_road = false;
  bool has_stretches = false;
  std::vector<Stretch> stretches{};

  // WaySearch's notes, which hold while `search` is its number.
  std::uint64_t search = 0;
  float cost = 0.0F;
  bool settled = false;
  const Waypoint* came_from = nullptr;
};

/// The waypoints of a Land, and the clear stretches between near ones. Both are worked out when
/// first asked for, and pointers to them hold until the next forget().
class WayGraph {
 public:
  /// No stretch is longer, so it ends in the same square or the next.
  static constexpr float kLongestStretch = Land::kSquare;

  /// `land` outlives it.
  explicit WayGraph(const Land& land) : land_(&land) {}

  /// Call it for each shape that is added to the land or taken from it.
  void forget(const Footprint& shape);

  [[nodiscard]] const std::vector<Stretch>& stretches_from(Waypoint& waypoint);
  [[nodiscard]] const std::vector<Stretch>& stretches_from(glm::vec2 door);

  /// Of a straight walk over open ground. Nothing if it is blocked.
  [[nodiscard]] std::optional<float> cost_of(glm::vec2 from, glm::vec2 to,
                                             bool by_road = false) const;

  [[nodiscard]] const Land& land() const { return *land_; }

 private:
  struct Square {
    std::vector<Waypoint> waypoints{};
    std::unordered_map<std::uint64_t, std::vector<Stretch>> doors{};
  };
  Square& square_at(glm::ivec2 index);
  [[nodiscard]] std::vector<Stretch> find_stretches(glm::vec2 point, bool on_road);

  const Land* land_;
  std::unordered_map<std::uint64_t, Square> squares_;
};

}  // namespace soi::ambient::links
