#pragma once

// Repeatable randomness over the plane.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/vec2.hpp>
#include <numbers>

namespace soi::game {

/// 0 at `from` and 1 at `to`, eased. The two may come in either order.
[[nodiscard]] inline float ease_between(float from, float to, float value) {
  const float t = std::clamp((value - from) / (to - from), 0.0F, 1.0F);
  return t * t * (3.0F - 2.0F * t);
}

/// std::floor is a library call on the baseline x86-64, and too slow for the loops here.
[[nodiscard]] inline int floor_to_int(float value) {
  const int whole = static_cast<int>(value);
  return whole - static_cast<int>(value < static_cast<float>(whole));
}

[[nodiscard]] inline glm::ivec2 floor_to_int(glm::vec2 point) {
  return {floor_to_int(point.x), floor_to_int(point.y)};
}

/// A repeatable run of draws that belongs to one cell of the plane.
class CellDice {
 public:
  CellDice(glm::ivec2 cell, std::uint32_t stream)
      : state_(stir(stir(static_cast<std::uint32_t>(cell.x) + stream * 0x9e3779b9U) +
                    static_cast<std::uint32_t>(cell.y))) {}

  /// From 0 up to 1.
  float next() {
    state_ += 0x9e3779b9U;
    return static_cast<float>(stir(state_) >> 8U) * 0x1p-24F;
  }
  float between(float from, float to) { return from + (to - from) * next(); }
  glm::vec2 in_square() { return glm::vec2{next(), next()}; }
  glm::vec2 direction() {
    const float angle = next() * (2.0F * std::numbers::pi_v<float>);
    return {std::cos(angle), std::sin(angle)};
  }

 private:
  static std::uint32_t stir(std::uint32_t value) {
    value = (value ^ (value >> 16U)) * 0x7feb352dU;
    value = (value ^ (value >> 15U)) * 0x846ca68bU;
    return value ^ (value >> 16U);
  }
  std::uint32_t state_;
};

/// Octaves are turned against each other, so that their lattices never line up.
[[nodiscard]] inline glm::vec2 askew(glm::vec2 point) {
  return {0.8F * point.x + 0.6F * point.y, 0.8F * point.y - 0.6F * point.x};
}

/// Eases between the values that `at_corner` gives at whole coordinates.
template <typename Corner>
[[nodiscard]] float blend_corners(glm::vec2 point, Corner at_corner) {
  const glm::ivec2 cell = floor_to_int(point);
  const glm::vec2 within = point - glm::vec2(cell);
  const glm::vec2 t = within * within * (3.0F - 2.0F * within);
  const auto row = [&](int y) {
    const float left = at_corner(glm::ivec2(cell.x, y));
    return left + (at_corner(glm::ivec2(cell.x + 1, y)) - left) * t.x;
  };
  const float low = row(cell.y);
  return low + (row(cell.y + 1) - low) * t.y;
}

/// Smooth noise from 0 to 1, with features about one unit across. It never repeats.
[[nodiscard]] inline float value_noise(glm::vec2 point, std::uint32_t stream) {
  return blend_corners(point, [&](glm::ivec2 cell) { return CellDice(cell, stream).next(); });
}

}  // namespace soi::game
