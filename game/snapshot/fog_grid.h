#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

#include "game/snapshot/geometry.h"
#include "game/snapshot/shared_map.h"

namespace soi::game {

enum class Fog : std::uint8_t { Unseen, Explored, Visible };

/// The local player's fog of war, in cells one unit across: cell (i, j) starts at x = i, z = j. It
/// stores only the tiles that have been seen, and a copy takes constant time.
class FogGrid {
 public:
  static constexpr int kTileCells = 32;

  /// With fog off, everything is visible.
  explicit FogGrid(bool enabled = false) : enabled_(enabled) {}

  [[nodiscard]] bool enabled() const { return enabled_; }
  [[nodiscard]] Fog at(glm::vec2 point) const {
    return enabled_ ? at_cell(cell_of(point, 1.0F)) : Fog::Visible;
  }
  [[nodiscard]] Fog at_cell(glm::ivec2 cell) const;

  /// The clearest of the cells that a rectangle overlaps. `area` is in the placement's own (x, z).
  /// It takes one look-up for each unit of the rectangle's depth, so keep it to tens of units.
  [[nodiscard]] Fog over(const Placement& placement, const Area& area) const;

  /// Marks the cells whose middles are in the circle. Revealing also explores.
  void explore(const Circle& circle);
  void reveal(const Circle& circle);

  /// Takes back a revealed circle, leaving it explored. That may conceal anything in the area
  /// returned, so the caller then reveals whatever still sees into it.
  Area conceal(const Circle& circle);

 private:
  struct Tile {
    std::array<std::uint32_t, kTileCells> explored{};
    std::array<std::uint32_t, kTileCells> visible{};
  };
  void mark(const Circle& circle, Fog level);
  [[nodiscard]] Fog along_row(int z, int first_x, int last_x) const;

  SharedMap<CopyOnWrite<Tile>> tiles_;
  /// Circles too wide to be worth their tiles are kept as they are.
  CopyOnWrite<std::vector<Circle>> wide_explored_;
  CopyOnWrite<std::vector<Circle>> wide_visible_;
  bool enabled_ = false;
};

}  // namespace soi::game
