#pragma once

#include <cstddef>
#include <cstdint>

namespace soi::ambient {

/// Starts to bring this much into the cache, from `offset` bytes past `from`. Any address will do.
/// In a view of thousands, waiting for each record in turn would take longer than the arithmetic.
template <std::size_t kBytes>
[[gnu::always_inline]] inline void prefetch([[maybe_unused]] const void* from,
                                            [[maybe_unused]] std::size_t offset = 0) {
#if defined(__GNUC__) || defined(__clang__)
  constexpr std::size_t kLine = 64;
  const std::uintptr_t address = reinterpret_cast<std::uintptr_t>(from) + offset;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer may not leave its object, as this may.
  __builtin_prefetch(reinterpret_cast<const void*>(address));
  if constexpr (kBytes > 1) {
    constexpr std::size_t kStep = kBytes > kLine ? kLine : kBytes - 1;
    prefetch<kBytes - kStep>(from, offset + kStep);
  }
#endif
}

/// How many items ahead of the one in hand to ask for.
inline constexpr std::size_t kFetchAhead = 6;

}  // namespace soi::ambient
