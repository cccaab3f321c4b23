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

std::array<glm::vec2, 4> corners_round(const Obstacle& obstacle) {
  const Area area = obstacle.area.grown(kCornerClearance);
  const Placement& place = obstacle.placement;
  return {place.to_world(area.min), place.to_world({area.max.x, area.min.y}),
          place.to_world(area.max), place.to_world({area.min.x, area.max.y})};
}

/// A* over the corners of only those things that get in the way.
class RouteSearch {
 public:
  RouteSearch(Obstacles& obstacles, glm::vec2 goal) : obstacles_(obstacles), goal_(goal) {}

  std::vector<glm::vec2> run(glm::vec2 start) {
    offer({start, 0.0F, 0, std::nullopt});
    std::set<std::uint64_t> tried;
    while (!open_.empty() && tried.size() < kMostCornersTried) {
      const std::size_t index = open_.top().second;
      open_.pop();
      if (!tried
               .insert(std::bit_cast<std::uint64_t>(
                   std::array{stops_[index].point.x, stops_[index].point.y}))
               .second)
        continue;
      const std::optional<Obstacle> obstacle =
          obstacles_.first_in_the_way(stops_[index].point, goal_);
      if (!obstacle) return route_through(index);
      go_round(index, *obstacle);
    }
    return {};
  }

 private:
  struct Stop {
    glm::vec2 point{0.0F};
    float walked = 0.0F;
    std::size_t came_from = 0;
    std::optional<Obstacle> corner_of{};
  };

  void offer(const Stop& stop) {
    const auto [best, is_new] = shortest_.try_emplace(
        std::bit_cast<std::uint64_t>(std::array{stop.point.x, stop.point.y}), stop.walked);
    if (!is_new && best->second <= stop.walked) return;
    best->second = stop.walked;
    open_.emplace(-(stop.walked + kGreed * glm::distance(stop.point, goal_)), stops_.size());
    stops_.push_back(stop);
  }

  void go_round(std::size_t index, const Obstacle& first) {
    const Stop here = stops_[index];
    std::vector<Obstacle> in_the_way{first};
    const auto include = [&](const std::optional<Obstacle>& obstacle) {
      if (obstacle && in_the_way.size() < kMostObstaclesPerCorner &&
          std::find(in_the_way.begin(), in_the_way.end(), *obstacle) == in_the_way.end()) {
        in_the_way.push_back(*obstacle);
      }
    };
    include(here.corner_of);
    for (std::size_t next = 0; next < in_the_way.size(); ++next) {  // NOLINT: it grows as we go
      const Obstacle obstacle = in_the_way[next];
      for (const glm::vec2 corner : corners_round(obstacle)) {
        const std::optional<Obstacle> blocker = obstacles_.first_in_the_way(here.point, corner);
        include(blocker);
        if (!blocker)
          offer({corner, here.walked + glm::distance(here.point, corner), index, obstacle});
      }
    }
  }

  /// Walks back to the start, leaving out the corners that can be cut.
  [[nodiscard]] std::vector<glm::vec2> route_through(std::size_t index) const {
    std::vector<glm::vec2> route{goal_};
    for (; index != 0; index = stops_[index].came_from) {
      const glm::vec2 before = stops_[stops_[index].came_from].point;
      if (obstacles_.first_in_the_way(before, route.back())) {
        route.push_back(stops_[index].point);
      }
    }
    route.push_back(stops_.front().point);
    std::reverse(route.begin(), route.end());
    return route;
  }

  Obstacles& obstacles_;
  glm::vec2 goal_;
  std::vector<Stop> stops_;
  std::map<std::uint64_t, float> shortest_;
  std::priority_queue<std::pair<float, std::size_t>> open_;
};

}  // namespace

std::vector<glm::vec2> find_route(Obstacles& obstacles, glm::vec2 from, glm::vec2 to) {
  obstacles.set_start(from);
  if (obstacles.first_in_the_way(to, to)) return {};
  return RouteSearch(obstacles, to).run(from);
}

}  // namespace soi::game
