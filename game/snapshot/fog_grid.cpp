#include "game/snapshot/fog_grid.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace soi::game {
namespace {

constexpr float kWidestTiledRadius = 128.0F;
constexpr int kTileShift = 5;
constexpr int kTileMask = FogGrid::kTileCells - 1;
static_assert(1 << kTileShift == FogGrid::kTileCells);

/// Whether any circle holds the middle of one of these cells of a row.
bool any_reaches(const CopyOnWrite<std::vector<Circle>>& circles, int z, int first_x, int last_x) {
  const std::vector<Circle>* list = circles.get();
  return list != nullptr && std::any_of(list->begin(), list->end(), [&](const Circle& circle) {
           const int nearest = std::clamp(cell_of(circle.center, 1.0F).x, first_x, last_x);
           return circle.contains(glm::vec2(nearest, z) + 0.5F);
         });
}

/// The bits from `first` to `last` of a tile's row. Either may lie outside it.
std::uint32_t bits_between(int first, int last) {
  first = std::max(first, 0);
  last = std::min(last, kTileMask);
  return first <= last ? (~0U << first) & (~0U >> (kTileMask - last)) : 0U;
}

/// The least and the greatest x of a convex outline between z and z + 1, which it must reach.
glm::vec2 span_in_row(const std::array<glm::vec2, 4>& corners, float z) {
  glm::vec2 span{std::numeric_limits<float>::max(), std::numeric_limits<float>::lowest()};
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const glm::vec2 from = corners[i];
    const glm::vec2 to = corners[(i + 1) % corners.size()];
    if (from.y == to.y || std::max(from.y, to.y) < z || std::min(from.y, to.y) > z + 1.0F) continue;
    for (const float end : {from.y, to.y}) {
      const float share = (std::clamp(end, z, z + 1.0F) - from.y) / (to.y - from.y);
      const float x = from.x + (to.x - from.x) * share;
      span = {std::min(span.x, x), std::max(span.y, x)};
    }
  }
  return span;
}

/// The first and last cell that a span has some length in.
glm::ivec2 cells_spanned(glm::vec2 span) {
  const glm::ivec2 cells = cell_of({span.x, -span.y}, 1.0F);
  return {cells.x, -cells.y - 1};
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
  return bits_between(static_cast<int>(std::ceil(offset.x - half_chord)),
                      static_cast<int>(std::floor(offset.x + half_chord)));
}

}  // namespace

Fog FogGrid::at_cell(glm::ivec2 cell) const {
  return enabled_ ? along_row(cell.y, cell.x, cell.x) : Fog::Visible;
}

Fog FogGrid::over(const Placement& placement, const Area& area) const {
  Fog clearest = at(placement.to_world((area.min + area.max) / 2.0F));
  if (clearest == Fog::Visible) return clearest;
  const std::array corners{
      placement.to_world(area.min), placement.to_world({area.max.x, area.min.y}),
      placement.to_world(area.max), placement.to_world({area.min.x, area.max.y})};
  const auto [top, bottom] = std::minmax({corners[0].y, corners[1].y, corners[2].y, corners[3].y});
  const glm::ivec2 rows = cells_spanned({top, bottom});
  for (int z = rows.x; z <= rows.y && clearest != Fog::Visible; ++z) {
    const glm::ivec2 columns = cells_spanned(span_in_row(corners, static_cast<float>(z)));
    if (columns.x <= columns.y) clearest = std::max(clearest, along_row(z, columns.x, columns.y));
  }
  return clearest;
}

Fog FogGrid::along_row(int z, int first_x, int last_x) const {
  const auto row = static_cast<std::size_t>(z & kTileMask);
  bool explored = false;
  for (int column = first_x >> kTileShift; column <= last_x >> kTileShift; ++column) {
    const auto* tile = tiles_.find(key_of({column, z >> kTileShift}));
    if (tile == nullptr) continue;
    const std::uint32_t bits =
        bits_between(first_x - column * kTileCells, last_x - column * kTileCells);
    if ((tile->get()->visible[row] & bits) != 0) return Fog::Visible;
    explored = explored || (tile->get()->explored[row] & bits) != 0;
  }
  if (any_reaches(wide_visible_, z, first_x, last_x)) return Fog::Visible;
  return explored || any_reaches(wide_explored_, z, first_x, last_x) ? Fog::Explored : Fog::Unseen;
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
