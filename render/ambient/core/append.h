#pragma once

#include <vector>

#include "render/ambient/core/prefetch.h"

namespace soi::ambient {

/// Adds a copy to one of a frame's long lists, and sends for the room that the next few will take.
template <class Item>
[[gnu::always_inline]] inline Item& append(std::vector<Item>& items, const Item& item) {
  // Past the end of the list it is a hint that nobody needs, which does no harm.
  constexpr std::size_t kAhead = 1024;
  items.push_back(item);
  prefetch<(sizeof(Item) + 63) / 64 * 64 - 63>(&items.back(), kAhead);
  return items.back();
}

}  // namespace soi::ambient
