#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace soi::ambient {

/// Reserves for the most that the buildings in view could ever add, so that neither dusk nor a gag
/// allocates. It grows by halves at least, so that a panning camera seldom does either.
template <class Item>
void reserve_at_least(std::vector<Item>& items, std::size_t count) {
  if (count > items.capacity()) items.reserve(std::max(count, items.capacity() * 3 / 2));
}

}  // namespace soi::ambient
