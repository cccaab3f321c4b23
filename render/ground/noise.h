#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "game/snapshot/noise.h"

namespace soi::render {

using game::askew;
using game::blend_corners;
using game::CellDice;
using game::ease_between;
using game::floor_to_int;
using game::value_noise;

inline constexpr float kFullTurn = 6.2831853F;

[[nodiscard]] inline std::uint8_t to_byte(float share) {
  return static_cast<std::uint8_t>(std::clamp(share, 0.0F, 1.0F) * 255.99F);
}

/// The place of a cell in a grid stored row by row.
[[nodiscard]] constexpr std::size_t grid_index(int x, int y, int width) {
  return static_cast<std::size_t>(y) * static_cast<std::size_t>(width) +
         static_cast<std::size_t>(x);
}

}  // namespace soi::render
