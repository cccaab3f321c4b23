#pragma once

#include <cstdint>

namespace soi::test {

/// This thread's use of operator new. Link heap_meter.cpp, which replaces it.
struct HeapUse {
  std::int64_t allocations = 0;
  std::int64_t live_bytes = 0;
};
[[nodiscard]] HeapUse heap_use();

}  // namespace soi::test
