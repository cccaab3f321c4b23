#pragma once

// Rectangles, segments and grids on the ground plane.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <optional>

#include "soi/ambient/link_maker.h"

namespace soi::ambient::links {

/// A rectangle along the axes.
struct Bounds {
  glm::vec2 min{0.0F};
  glm::vec2 max{0.0F};

  [[nodiscard]] static Bounds spanning(glm::vec2 a, glm::vec2 b) {
    return {glm::min(a, b), glm::max(a, b)};
  }
  [[nodiscard]] Bounds grown(float margin) const { return {min - margin, max + margin}; }
  [[nodiscard]] bool overlaps(const Bounds& other) const {
    return min.x <= other.max.x && max.x >= other.min.x && min.y <= other.max.y &&
           max.y >= other.min.y;
  }
};

[[nodiscard]] inline glm::vec2 own_x(const Footprint& shape) {
  return {shape.forward.y, -shape.forward.x};
}

[[nodiscard]] inline glm::vec2 into(const Footprint& shape, glm::vec2 point) {
  return {glm::dot(point - shape.center, own_x(shape)),
          glm::dot(point - shape.center, shape.forward)};
}

[[nodiscard]] inline glm::vec2 out_of(const Footprint& shape, glm::vec2 local) {
  return shape.center + own_x(shape) * local.x + shape.forward * local.y;
}

[[nodiscard]] inline Bounds bounds_of(const Footprint& shape) {
  const glm::vec2 reach = glm::abs(own_x(shape)) * shape.half_size.x +
                          glm::abs(shape.forward) * shape.half_size.y + shape.radius;
  return {shape.center - reach, shape.center + reach};
}

[[nodiscard]] inline float distance_from_walk(glm::vec2 from, glm::vec2 to, glm::vec2 point) {
  const glm::vec2 along = to - from;
  const float share = glm::dot(point - from, along) / (glm::dot(along, along) + 1e-12F);
  return glm::distance(point, from + along * std::clamp(share, 0.0F, 1.0F));
}

/// The shares of a straight walk at which it enters and leaves a box about the origin.
[[nodiscard]] std::optional<glm::vec2> shares_within(glm::vec2 half_size, glm::vec2 from,
                                                     glm::vec2 to);

[[nodiscard]] bool is_acceptable(const Footprint& shape);
[[nodiscard]] bool is_acceptable(glm::vec2 point);

[[nodiscard]] inline glm::ivec2 square_of(glm::vec2 point, float side) {
  const glm::vec2 scaled = point / side;
  const glm::ivec2 whole(scaled);
  return whole - glm::ivec2(glm::lessThan(scaled, glm::vec2(whole)));
}

[[nodiscard]] inline std::uint64_t key_of(glm::ivec2 square) {
  return (std::uint64_t{static_cast<std::uint32_t>(square.x)} << 32U) |
         static_cast<std::uint32_t>(square.y);
}

template <typename Visit>
void for_each_square(const Bounds& bounds, float side, Visit visit) {
  const glm::ivec2 first = square_of(bounds.min, side);
  const glm::ivec2 last = square_of(bounds.max, side);
  for (int z = first.y; z <= last.y; ++z) {
    for (int x = first.x; x <= last.x; ++x) visit(glm::ivec2(x, z));
  }
}

/// How many equal pieces of at most `longest` make up a length. At least one.
[[nodiscard]] inline int pieces_in(float length, float longest) {
  return 1 + static_cast<int>(length / longest);
}

[[nodiscard]] inline glm::vec2 piece_end(glm::vec2 from, glm::vec2 to, int piece, int pieces) {
  return piece == pieces
             ? to
             : from + (to - from) * (static_cast<float>(piece) / static_cast<float>(pieces));
}

}  // namespace soi::ambient::links
