#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "soi/ambient/output.h"

namespace soi::ambient {

/// What one plume remembers of its place among the others.
struct PlumePlace {
  float depth = 0.0F;  ///< Its distance from the eye, give or take kPlumeBacklash.
  std::uint32_t rank = std::numeric_limits<std::uint32_t>::max();
};

/// The eye may move this far to and fro without two plumes changing places.
inline constexpr float kPlumeBacklash = 0.15F;

/// Puts a frame's plumes in order from far to near, starting from the order of the frame before.
class PlumeOrder {
 public:
  /// Call it for each plume, in the order of their list. `place` must stay put until sort().
  void add(PlumePlace& place, EntityId owner, float distance, bool cut);

  /// Reorders `plumes`, and is then ready for the next frame.
  void sort(std::vector<Plume>& plumes);

  /// Drops what was added since the last sort().
  void clear() { added_.clear(); }

 private:
  struct Item {
    EntityId owner = 0;
    PlumePlace* place = nullptr;
    float depth = 0.0F;
    std::uint32_t index = 0;

    bool operator<(const Item& other) const {
      return depth != other.depth ? depth > other.depth : owner < other.owner;
    }
  };

  void mend_order();

  std::vector<Item> added_;
  std::vector<Item> ranked_;
  std::vector<Plume> sorted_;
  std::size_t last_count_ = 0;
};

}  // namespace soi::ambient
