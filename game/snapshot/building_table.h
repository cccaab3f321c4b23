#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "game/snapshot/building.h"
#include "game/snapshot/shared_map.h"

namespace soi::game {

/// Buildings by id and by place. A copy takes constant time and shares every chunk until one side
/// changes it. Pointers into a table hold until that table is next edited.
class BuildingTable {
 public:
  static constexpr float kChunkSize = 16.0F;

  [[nodiscard]] const Building* find(EntityId id) const;
  [[nodiscard]] std::size_t size() const { return chunk_of_.size(); }

  /// A hash of the whole contents, kept up to date by every edit.
  [[nodiscard]] std::uint64_t digest() const { return digest_; }

  /// No building that has been in the table reaches further than this from its origin.
  [[nodiscard]] float reach() const { return reach_; }
  /// And none is higher than this.
  [[nodiscard]] float height() const { return height_; }

  /// Calls visit(building) for each whose origin is in the area, in an order that depends on the
  /// table's contents alone. Grow the area by reach() to find all that touch it.
  template <typename Visit>
  void for_each_in(const Area& area, Visit&& visit) const {
    const auto visit_chunk = [&](const Chunk& chunk) {
      for (const Building& building : *chunk.get()) {
        if (area.contains(building.position())) visit(building);
      }
    };
    const glm::ivec2 first = cell_of(area.min, kChunkSize);
    const glm::ivec2 last = cell_of(area.max, kChunkSize);
    const std::int64_t squares = std::int64_t{last.x - first.x + 1} * (last.y - first.y + 1);
    if (squares > kAlwaysLookedUp + static_cast<std::int64_t>(chunks_.size())) {
      chunks_.for_each([&](std::uint64_t, const Chunk& chunk) { visit_chunk(chunk); });
      return;
    }
    for (int z = first.y; z <= last.y; ++z) {
      for (int x = first.x; x <= last.x; ++x) {
        if (const Chunk* chunk = chunks_.find(key_of({x, z}))) visit_chunk(*chunk);
      }
    }
  }

  template <typename Visit>
  void for_each(Visit&& visit) const {
    chunks_.for_each([&](std::uint64_t, const Chunk& chunk) {
      for (const Building& building : *chunk.get()) visit(building);
    });
  }

  /// Adds it, or replaces the one with its id. `building` must not be in this table's storage.
  void put(const Building& building);
  void erase(EntityId id);

 private:
  /// Looking up this many squares costs no more than walking a small table.
  static constexpr std::int64_t kAlwaysLookedUp = 256;

  using Chunk = CopyOnWrite<std::vector<Building>>;  ///< Sorted by id, and never empty.
  SharedMap<Chunk> chunks_;
  SharedMap<std::uint64_t> chunk_of_;
  std::uint64_t digest_ = 0;
  float reach_ = layout::kLongestReach;
  float height_ = layout::kBarracksHeight;
};

}  // namespace soi::game
