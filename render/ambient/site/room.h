#pragma once

// How much memory a view needs: as the host has declared it, or else as its buildings suggest.

#include <optional>

#include "render/ambient/core/store.h"
#include "soi/ambient/ambient.h"

namespace soi::ambient {

/// What one frame had in view, as far as that is the same at any hour.
struct ViewCount {
  std::size_t houses = 0;
  std::size_t fields = 0;
  std::size_t fires = 0;
  std::size_t field_hands = 0;  ///< The most that those fields could have.
  std::size_t locals = 0;       ///< The same at the houses, their outings aside.
  std::size_t links = 0;
};

/// Enough for such a view at its busiest, short of a freak. `townsfolk` is their budget.
[[nodiscard]] Capacity likely_capacity(const ViewCount& view, std::uint32_t townsfolk);

void reserve_for(const Capacity& capacity, Store& store);
void reserve_for(const Capacity& capacity, Output& output);

/// Follows the least Capacity that would have held every frame.
class CapacityGauge {
 public:
  /// `listed` is the longest of the frame's own lists of people.
  void note(const ViewCount& view, std::size_t listed, const Output& output);
  [[nodiscard]] Capacity needed(const Store& store) const;

 private:
  Capacity most_{};
};

}  // namespace soi::ambient
