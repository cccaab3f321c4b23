#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>

#include "game/snapshot/render_snapshot.h"
#include "render/ground/land_tile.h"

namespace soi::render {

/// The tiles that were used most lately. What it hands out always suits the present snapshot.
class TileCache {
 public:
  static constexpr std::size_t kCapacity = 2 * kMaxGroundTiles;

  void update(game::SnapshotHandle snapshot);

  /// The reference holds until the next call.
  [[nodiscard]] const std::shared_ptr<const LandTile>& tile(GroundTileKey key);

  [[nodiscard]] float height(glm::vec2 point) {
    if (!(std::abs(point.x) + std::abs(point.y) < kBeyondAnyWorld)) return 0.0F;
    const glm::ivec2 cell = floor_to_int(point);
    const glm::ivec2 within{cell.x & (kGroundTileCells - 1), cell.y & (kGroundTileCells - 1)};
    const glm::ivec2 index = cell >> kTileShift;
    Shortcut& shortcut = shortcuts_[grid_index(index.x & 15, index.y & 15, 16)];
    if (shortcut.heights == nullptr || shortcut.index != index) {
      shortcut = {index, tile({index, 0})->heights().data()};
    }
    return triangle_height(shortcut.heights + grid_index(within.x, within.y, kLatticeSide),
                           point - glm::vec2(cell));
  }

  [[nodiscard]] std::size_t size() const { return entries_.size(); }

 private:
  static constexpr int kTileShift = 5;
  static_assert(1 << kTileShift == kGroundTileCells);
  static constexpr float kBeyondAnyWorld = 1e7F;

  struct Entry {
    std::shared_ptr<const LandTile> tile{};
    std::uint64_t used_at = 0;
  };
  struct Shortcut {
    glm::ivec2 index{0};
    const float* heights = nullptr;
  };
  void forget_oldest();

  game::SnapshotHandle snapshot_;
  std::map<std::array<int, 3>, Entry> entries_;
  std::array<Shortcut, 256> shortcuts_{};
  std::vector<Site> sites_;
  std::uint64_t uses_ = 0;
  std::uint64_t updated_at_ =
      0;  ///< An entry used since then has been checked against `snapshot_`.
};

}  // namespace soi::render
