#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "game/snapshot/geometry.h"

namespace soi::game {

/// Finds, among rectangles that never change, the few that may hold a point.
class AreaIndex {
 public:
  explicit AreaIndex(std::span<const Area> areas = {});

  /// Their places in the list that was given, in rising order.
  [[nodiscard]] std::span<const std::uint32_t> near(glm::vec2 point) const {
    if (squares_.empty() || !bounds_.contains(point)) return {};
    return squares_[index_of(square_of(point))];
  }

 private:
  [[nodiscard]] glm::ivec2 square_of(glm::vec2 point) const {
    return glm::clamp(cell_of((point - bounds_.min) * squares_per_unit_, 1.0F), 0, side_ - 1);
  }
  [[nodiscard]] std::size_t index_of(glm::ivec2 square) const {
    return static_cast<std::size_t>(square.y) * static_cast<std::size_t>(side_) +
           static_cast<std::size_t>(square.x);
  }

  Area bounds_;
  int side_ = 1;  ///< It has this many squares each way across `bounds_`.
  glm::vec2 squares_per_unit_{0.0F};
  std::vector<std::vector<std::uint32_t>> squares_;
};

}  // namespace soi::game
