#pragma once

#include <algorithm>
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
  /// Starts a frame of at most this many plumes.
  void begin(std::size_t most);

  /// Call it for each plume, in the order of their list. `place` must stay put until sort().
  void add(PlumePlace& place, EntityId owner, float distance, bool cut) {
    const float play = cut || place.depth == 0.0F ? 0.0F : kPlumeBacklash;
    place.depth = std::min(std::max(place.depth, distance - play), distance + play);
    // One that was ranked in the last frame goes back to its rank.
    const bool returns = place.rank < ranked_.size() && ranked_[place.rank].place == nullptr;
    Item& item = returns ? ranked_[place.rank] : fresh_.emplace_back();
    item = {owner, &place, place.depth, count_++};
  }

  void sort(std::vector<Plume>& plumes);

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

  std::vector<Item> fresh_;
  std::vector<Item> ranked_;
  std::vector<Plume> sorted_;
  std::uint32_t count_ = 0;
};

}  // namespace soi::ambient
