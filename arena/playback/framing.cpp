#include "arena/playback/framing.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <set>
#include <unordered_map>

#include "arena/limits.h"

namespace soi::arena {
namespace {

/// Towers and gates stand in rings about a town, and would draw the camera off it.
bool is_lived_in(const game::BuildingSpec& spec) {
  return is_home_or_site(spec.type) && spec.site != "defense_tower" && spec.site != "wall_gate";
}

bool has_a_house(std::span<const game::BuildingSpec> buildings) {
  return std::any_of(buildings.begin(), buildings.end(), is_lived_in);
}

/// Points in squares as wide as a group's radius.
class NeighbourGrid {
 public:
  explicit NeighbourGrid(std::span<const glm::vec2> points) {
    for (const glm::vec2 point : points) {
      squares_[game::key_of(game::cell_of(point, kGroupRadius))].push_back(point);
    }
  }

  template <class Visit>
  void for_squares_around(glm::vec2 point, Visit visit) const {
    const glm::ivec2 middle = game::cell_of(point, kGroupRadius);
    for (int i = 0; i < 9; ++i) {
      const auto square = squares_.find(game::key_of(middle + glm::ivec2(i % 3 - 1, i / 3 - 1)));
      if (square != squares_.end()) visit(square->second);
    }
  }

  [[nodiscard]] std::size_t count_in_squares_around(glm::vec2 point) const {
    std::size_t count = 0;
    for_squares_around(point, [&](const auto& square) { count += square.size(); });
    return count;
  }

  void gather_group(glm::vec2 center, std::vector<glm::vec2>& group) const {
    group.clear();
    const game::Circle reach{center, kGroupRadius};
    for_squares_around(center, [&](const auto& square) {
      std::copy_if(square.begin(), square.end(), std::back_inserter(group),
                   [&](glm::vec2 point) { return reach.contains(point); });
    });
  }

 private:
  std::unordered_map<std::uint64_t, std::vector<glm::vec2>> squares_;
};

}  // namespace

std::vector<glm::vec2> largest_group(std::span<const game::BuildingSpec> buildings) {
  const bool houses_only = has_a_house(buildings);
  std::vector<glm::vec2> points;
  for (const game::BuildingSpec& spec : buildings) {
    if (!houses_only || is_lived_in(spec)) points.push_back(spec.position);
  }
  const NeighbourGrid grid(points);

  // Where houses are heaped on top of each other, only some are tried as the middle. Houses that
  // stand apart never have this many neighbours.
  constexpr std::size_t kMostComparisonsEach = 2000;
  std::size_t credit = 0;
  std::vector<glm::vec2> best;
  std::vector<glm::vec2> group;
  for (const glm::vec2 point : points) {
    credit += kMostComparisonsEach;
    const std::size_t nearby = grid.count_in_squares_around(point);
    if (nearby <= best.size() || nearby > credit) continue;
    credit -= nearby;
    grid.gather_group(point, group);
    if (group.size() > best.size()) best.swap(group);
  }
  return best;
}

std::vector<std::vector<game::BuildingSpec>> settlements(
    std::span<const game::BuildingSpec> buildings, std::size_t most) {
  std::vector<game::BuildingSpec> rest;
  std::copy_if(buildings.begin(), buildings.end(), std::back_inserter(rest), is_lived_in);
  std::vector<std::vector<game::BuildingSpec>> found;
  while (!rest.empty() && found.size() < most) {
    std::set<std::pair<float, float>> group;
    for (const glm::vec2 point : largest_group(rest)) group.emplace(point.x, point.y);
    if (group.empty()) break;
    const auto first = std::stable_partition(rest.begin(), rest.end(), [&](const auto& spec) {
      return !group.contains({spec.position.x, spec.position.y});
    });
    found.emplace_back(first, rest.end());
    rest.erase(first, rest.end());
  }
  return found;
}

render::CameraPose frame_town(std::span<const game::BuildingSpec> buildings,
                              const game::Terrain& terrain, float aspect) {
  render::CameraPose pose;
  const std::vector<glm::vec2> group = largest_group(buildings);
  if (group.empty()) return pose;

  // Each building's box has room for the people at its door and the smoke over its roof.
  const float reach = has_a_house(buildings) ? 3.2F : 7.5F;
  constexpr float kHeadroom = 3.6F;
  const float tilt = glm::radians(pose.tilt_deg);
  const glm::vec3 back{0.0F, std::sin(tilt), std::cos(tilt)};
  const glm::vec3 up{0.0F, std::cos(tilt), -std::sin(tilt)};
  const float tan_y = std::tan(glm::radians(pose.fov_y_deg) / 2.0F);
  const glm::vec3 sideways = glm::vec3(1.0F, 0.0F, 0.0F) / (tan_y * aspect);

  // A point is in the picture if it lies no further than the eye along each of these.
  const std::array<glm::vec3, 4> sides{back + sideways, back - sideways, back + up / tan_y,
                                       back - up / tan_y};
  std::array<float, 4> extent{};
  extent.fill(-std::numeric_limits<float>::infinity());
  for (const glm::vec2 point : group) {
    const glm::vec3 foot{point.x, terrain.height(point), point.y};
    for (std::size_t i = 0; i < sides.size(); ++i) {
      const float box = reach * (std::abs(sides[i].x) + std::abs(sides[i].z)) +
                        kHeadroom * std::max(sides[i].y, 0.0F);
      extent[i] = std::max(extent[i], glm::dot(foot, sides[i]) + box);
    }
  }
  const glm::vec3 eye = glm::vec3((extent[0] - extent[1]) / (2.0F * sideways.x), 0.0F, 0.0F) +
                        up * ((extent[2] - extent[3]) * tan_y / 2.0F) +
                        back * (std::max(extent[0] + extent[1], extent[2] + extent[3]) / 2.0F);

  // The focus is where the line of sight meets the ground, onto which the renderer lifts it.
  float above = 0.0F;
  float below = eye.y / back.y;
  for (int round = 0; round < 24; ++round) {
    const float middle = (above + below) / 2.0F;
    const glm::vec3 point = eye - back * middle;
    (point.y > terrain.height({point.x, point.z}) ? above : below) = middle;
  }
  const glm::vec3 focus = eye - back * below;
  pose.distance =
      static_cast<float>(std::clamp<double>(below, kCameraDistances.min, kCameraDistances.max));
  pose.center = {focus.x, 0.0F, focus.z};
  return pose;
}

}  // namespace soi::arena
