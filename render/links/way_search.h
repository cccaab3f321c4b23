#pragma once

#include <cstdint>
#include <vector>

#include "render/links/way_graph.h"

namespace soi::ambient::links {

struct Bend {
  glm::vec2 point{0.0F};
  bool on_road = false;
};

/// A* from one start to one goal after another. Each goes on from where the last left off, so all
/// of them together visit no waypoint twice.
class WaySearch {
 public:
  /// `graph` outlives it.
  explicit WaySearch(WayGraph& graph) : graph_(&graph) {}

  /// Call it again after any change to the land. Ways stay within `reach` of the start.
  void start_at(glm::vec2 start, float reach);

  /// The cheapest way from the start to the goal, both included. Empty if there is none.
  [[nodiscard]] std::vector<Bend> way_to(glm::vec2 goal);

  [[nodiscard]] std::uint64_t steps() const { return steps_; }

 private:
  struct Open {
    float estimate = 0.0F;
    Waypoint* waypoint = nullptr;
    bool operator<(const Open& other) const { return estimate > other.estimate; }
  };
  void reach(const Stretch& stretch, const Waypoint* from);
  void aim_at(glm::vec2 goal);

  WayGraph* graph_;
  std::uint64_t number_ = 0;
  std::uint64_t steps_ = 0;
  glm::vec2 start_{0.0F};
  glm::vec2 goal_{0.0F};
  float reach_ = 0.0F;
  std::vector<Open> open_;
};

}  // namespace soi::ambient::links
