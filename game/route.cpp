#include "game/route.h"

#include <algorithm>
#include <array>
#include <bit>
#include <glm/geometric.hpp>
#include <map>
#include <queue>
#include <set>
#include <utility>

namespace soi::game {
namespace {

constexpr float kCornerClearance = kWalkerClearance + 0.1F;
constexpr std::size_t kMostCornersTried = 6000;
constexpr std::size_t kMostObstaclesPerCorner = 24;
/// Above 1, the search settles for a slightly longer walk and tries far fewer corners.
constexpr float kGreed = 1.2F;

std::array<glm::vec2, 4> corners_round(const Building& building) {
  const Area area = building.grounds().grown(kCornerClearance);
  const Placement& place = building.placement;
  return {place.to_world(area.min), place.to_world({area.max.x, area.min.y}),
          place.to_world(area.max), place.to_world({area.min.x, area.max.y})};
}

/// A* over the corners of only those buildings that get in the way.
class RouteSearch {
 public:
  RouteSearch(const BuildingTable& buildings, glm::vec2 goal)
      : buildings_(buildings), goal_(goal) {}

  std::vector<glm::vec2> run(glm::vec2 start) {
    offer({start, 0.0F, 0, nullptr});
    std::set<std::uint64_t> tried;
    while (!open_.empty() && tried.size() < kMostCornersTried) {
      const std::size_t index = open_.top().second;
      open_.pop();
      if (!tried.insert(std::bit_cast<std::uint64_t>(stops_[index].point)).second) continue;
      const Building* obstacle = first_in_the_way(buildings_, stops_[index].point, goal_);
      if (obstacle == nullptr) return route_through(index);
      go_round(index, *obstacle);
    }
    return {};
  }

 private:
  struct Stop {
    glm::vec2 point{0.0F};
    float walked = 0.0F;
    std::size_t came_from = 0;
    const Building* corner_of = nullptr;
  };

  void offer(const Stop& stop) {
    const auto [best, is_new] =
        shortest_.try_emplace(std::bit_cast<std::uint64_t>(stop.point), stop.walked);
    if (!is_new && best->second <= stop.walked) return;
    best->second = stop.walked;
    open_.emplace(-(stop.walked + kGreed * glm::distance(stop.point, goal_)), stops_.size());
    stops_.push_back(stop);
  }

  void go_round(std::size_t index, const Building& obstacle) {
    const Stop here = stops_[index];
    std::vector<const Building*> obstacles{&obstacle};
    const auto include = [&](const Building* building) {
      if (building != nullptr && obstacles.size() < kMostObstaclesPerCorner &&
          std::find(obstacles.begin(), obstacles.end(), building) == obstacles.end()) {
        obstacles.push_back(building);
      }
    };
    include(here.corner_of);
    for (std::size_t next = 0; next < obstacles.size(); ++next) {  // NOLINT: it grows as we go
      const Building* building = obstacles[next];
      for (const glm::vec2 corner : corners_round(*building)) {
        const Building* blocker = first_in_the_way(buildings_, here.point, corner);
        include(blocker);
        if (blocker != nullptr) continue;
        offer({corner, here.walked + glm::distance(here.point, corner), index, building});
      }
    }
  }

  /// Walks back to the start, leaving out the corners that can be cut.
  [[nodiscard]] std::vector<glm::vec2> route_through(std::size_t index) const {
    std::vector<glm::vec2> route{goal_};
    for (; index != 0; index = stops_[index].came_from) {
      const glm::vec2 before = stops_[stops_[index].came_from].point;
      if (first_in_the_way(buildings_, before, route.back()) != nullptr) {
        route.push_back(stops_[index].point);
      }
    }
    route.push_back(stops_.front().point);
    std::reverse(route.begin(), route.end());
    return route;
  }

  const BuildingTable& buildings_;
  glm::vec2 goal_;
  std::vector<Stop> stops_;
  std::map<std::uint64_t, float> shortest_;
  std::priority_queue<std::pair<float, std::size_t>> open_;
};

}  // namespace

const Building* first_in_the_way(const BuildingTable& buildings, glm::vec2 from, glm::vec2 to,
                                 std::optional<EntityId> except) {
  constexpr float kStretch = 32.0F;
  const float reach = buildings.reach() + 2.0F * kWalkerClearance;
  const int stretches = 1 + static_cast<int>(glm::distance(from, to) / kStretch);
  const auto share = [&](int stretch) {
    return static_cast<float>(stretch) / static_cast<float>(stretches);
  };
  const Building* first = nullptr;
  float first_at = 2.0F;
  for (int stretch = 0; stretch < stretches && first_at > share(stretch); ++stretch) {
    const Area area =
        Area::spanning(glm::mix(from, to, share(stretch)), glm::mix(from, to, share(stretch + 1)));
    buildings.for_each_in(area.grown(reach), [&](const Building& building) {
      if (!building.is_solid() || building.id == except) return;
      const std::optional<float> at = building.met_at(from, to, kWalkerClearance);
      if (at && *at < first_at) {
        first = &building;
        first_at = *at;
      }
    });
  }
  return first;
}

std::vector<glm::vec2> find_route(const BuildingTable& buildings, glm::vec2 from, glm::vec2 to) {
  if (first_in_the_way(buildings, to, to) != nullptr) return {};
  return RouteSearch(buildings, to).run(from);
}

}  // namespace soi::game
