#pragma once

#include <algorithm>
#include <cstdint>
#include <numbers>

namespace soi::render {

inline constexpr float kHalfTurn = std::numbers::pi_v<float>;
inline constexpr float kQuarterTurn = kHalfTurn / 2.0F;

/// How much of a model is built, least first. Shadow has the outlines of Near and stays inside it.
enum class Detail : std::uint8_t { Far, Shadow, Middle, Near };

/// The size of the cells that a wall or floor is cut into, to carry baked light.
[[nodiscard]] constexpr float cell_size(Detail detail) {
  return detail == Detail::Near ? 0.42F : detail == Detail::Middle ? 0.9F : 1e9F;
}

/// `size` close up, and no chamfer where it could not be seen.
[[nodiscard]] constexpr float chamfer(Detail detail, float size) {
  return detail == Detail::Near ? size : 0.0F;
}

/// The sides of a round thing that has `near` of them close up.
[[nodiscard]] constexpr int round_sides(Detail detail, int near) {
  return detail == Detail::Near ? near : std::max(3, near * 3 / 5);
}

/// Calls `visit(index, share)` for `count` things, with shares spread evenly from 0 to 1.
template <class Visit>
void spread_evenly(int count, const Visit& visit) {
  for (int i = 0; i < count; ++i) {
    visit(i, count > 1 ? static_cast<float>(i) / static_cast<float>(count - 1) : 0.5F);
  }
}

}  // namespace soi::render
