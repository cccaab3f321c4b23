#include "game/yard_index.h"

#include <algorithm>
#include <array>
#include <glm/geometric.hpp>
#include <limits>
#include <utility>

#include "game/snapshot/layout.h"
#include "game/world_setup.h"

namespace soi::game {
namespace {

constexpr float kYardCell = 4.0F;
constexpr int kYardLevels = 16;
constexpr int kYardMiddleCell = 1 << (kYardLevels - 1);
static_assert(kYardCell * kYardMiddleCell > kCoordinateLimit + layout::kLongestReach);

glm::vec2 drop_point_of(const Building& barracks) {
  return barracks.placement.to_world(layout::kYardDropPoint);
}

std::uint32_t z_order(glm::ivec2 cell) {
  const glm::uvec2 bits(cell + kYardMiddleCell);
  std::uint32_t place = 0;
  for (int bit = 0; bit < kYardLevels; ++bit) {
    place |= ((bits.x >> bit & 1U) | (bits.y >> bit & 1U) << 1U) << (2 * bit);
  }
  return place;
}

}  // namespace

struct YardIndex::Search {
  const std::map<Key, glm::vec2>& drop_points;
  PlayerId owner;
  glm::vec2 point;
  std::pair<float, std::optional<EntityId>> best{std::numeric_limits<float>::infinity(), {}};

  [[nodiscard]] float distance_to(glm::ivec2 corner, int side) const {
    return glm::distance(point, glm::clamp(point, glm::vec2(corner) * kYardCell,
                                           glm::vec2(corner + side) * kYardCell));
  }

  /// The square of `side` cells from `corner`.
  void open(glm::ivec2 corner, int side) {
    constexpr int kFewEnough = 4;
    if (distance_to(corner, side) > best.first) return;
    const Key last{owner, z_order(corner + side - 1), std::numeric_limits<EntityId>::max()};
    auto yard = drop_points.lower_bound({owner, z_order(corner), 0});
    for (int seen = 0; side == 1 || seen <= kFewEnough; ++seen, ++yard) {
      if (yard == drop_points.end() || yard->first > last) return;
      best = std::min(best, {glm::distance(yard->second, point), std::get<2>(yard->first)});
    }
    const int half = side / 2;
    std::array<glm::ivec2, 4> quarters{corner, corner + glm::ivec2(half, 0),
                                       corner + glm::ivec2(0, half), corner + half};
    std::ranges::sort(quarters, {}, [&](glm::ivec2 quarter) { return distance_to(quarter, half); });
    for (const glm::ivec2 quarter : quarters) open(quarter, half);
  }
};

YardIndex::Key YardIndex::key_for(const Building& barracks) {
  return {barracks.owner, z_order(cell_of(drop_point_of(barracks), kYardCell)), barracks.id};
}

void YardIndex::add(const Building& barracks) {
  drop_points_.emplace(key_for(barracks), drop_point_of(barracks));
}

void YardIndex::remove(const Building& barracks) {
  drop_points_.erase(key_for(barracks));
}

std::optional<EntityId> YardIndex::nearest(PlayerId owner, glm::vec2 point) const {
  Search search{drop_points_, owner, point};
  search.open(glm::ivec2(-kYardMiddleCell), 2 * kYardMiddleCell);
  return search.best.second;
}

}  // namespace soi::game
