#include "game/snapshot/fog_grid.h"

#include <algorithm>
#include <cmath>

namespace soi::game {
namespace {

constexpr float kWidestTiledRadius = 128.0F;
constexpr int kTileShift = 5;
constexpr int kTileMask = FogGrid::kTileCells - 1;
static_assert(1 << kTileShift == FogGrid::kTileCells);

bool any_contains(const CopyOnWrite<std::vector<Circle>>& circles, glm::vec2 point) {
  const std::vector<Circle>* list = circles.get();
  return list != nullptr && std::any_of(list->begin(), list->end(), [&](const Circle& circle) {
           return circle.contains(point);
         });
}

void add_once(CopyOnWrite<std::vector<Circle>>& circles, const Circle& circle) {
  std::vector<Circle>& list = circles.edit();
  if (std::find(list.begin(), list.end(), circle) == list.end()) list.push_back(circle);
}

/// The bits of one row of a tile, whose first cell has its middle at `start`, that are in a circle.
std::uint32_t row_in_circle(const Circle& circle, glm::vec2 start) {
  const glm::vec2 offset = circle.center - start;
  const float half_chord_squared = circle.radius * circle.radius - offset.y * offset.y;
  if (half_chord_squared < 0.0F) return 0;
  const float half_chord = std::sqrt(half_chord_squared);
  const int first = std::max(static_cast<int>(std::ceil(offset.x - half_chord)), 0);
  const int last = std::min(static_cast<int>(std::floor(offset.x + half_chord)), kTileMask);
  return first <= last ? (~0U << first) & (~0U >> (kTileMask - last)) : 0U;
}

}  // namespace

Fog FogGrid::at_cell(glm::ivec2 cell) const {
  if (!enabled_) return Fog::Visible;
  bool explored = false;
  if (const auto* tile = tiles_.find(key_of(cell >> kTileShift))) {
    const auto row = static_cast<std::size_t>(cell.y & kTileMask);
    const std::uint32_t bit = 1U << (cell.x & kTileMask);
    if ((tile->get()->visible[row] & bit) != 0) return Fog::Visible;
    explored = (tile->get()->explored[row] & bit) != 0;
  }
  const glm::vec2 middle = glm::vec2(cell) + 0.5F;
  if (any_contains(wide_visible_, middle)) return Fog::Visible;
  return explored || any_contains(wide_explored_, middle) ? Fog::Explored : Fog::Unseen;
}

void FogGrid::explore(const Circle& circle) {
  mark(circle, Fog::Explored);
}

void FogGrid::reveal(const Circle& circle) {
  mark(circle, Fog::Visible);
}

void FogGrid::mark(const Circle& circle, Fog level) {
  if (!(circle.radius > 0.0F) || !std::isfinite(circle.center.x + circle.center.y)) return;
  if (circle.radius > kWidestTiledRadius) {
    add_once(wide_explored_, circle);
    if (level == Fog::Visible) add_once(wide_visible_, circle);
    return;
  }
  const glm::ivec2 first = cell_of(circle.center - circle.radius, kTileCells);
  const glm::ivec2 last = cell_of(circle.center + circle.radius, kTileCells);
  for (int z = first.y; z <= last.y; ++z) {
    for (int x = first.x; x <= last.x; ++x) {
      const glm::vec2 start = glm::vec2(x, z) * static_cast<float>(kTileCells) + 0.5F;
      Tile* tile = nullptr;
      for (std::size_t row = 0; row < kTileCells; ++row) {
        const std::uint32_t bits = row_in_circle(circle, start + glm::vec2(0, row));
        if (bits == 0) continue;
        if (tile == nullptr) tile = &tiles_.edit(key_of({x, z})).edit();
        tile->explored[row] |= bits;
        if (level == Fog::Visible) tile->visible[row] |= bits;
      }
    }
  }
}

Area FogGrid::conceal(const Circle& circle) {
  const Area area = Area::around(circle.center, circle.radius);
  if (circle.radius > kWidestTiledRadius) {
    std::erase(wide_visible_.edit(), circle);
    return area.grown(1.0F);
  }
  const glm::ivec2 first = cell_of(area.min, kTileCells);
  const glm::ivec2 last = cell_of(area.max, kTileCells);
  for (int z = first.y; z <= last.y; ++z) {
    for (int x = first.x; x <= last.x; ++x) {
      const std::uint64_t key = key_of({x, z});
      if (tiles_.find(key) != nullptr) tiles_.edit(key).edit().visible = {};
    }
  }
  return {glm::vec2(first * kTileCells), glm::vec2((last + 1) * kTileCells)};
}

}  // namespace soi::game
