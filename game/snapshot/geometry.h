#pragma once

// Shapes on the ground plane. Points are world (x, z).

#include <cstdint>
#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <optional>

namespace soi::game {

struct Circle {
  glm::vec2 center{0.0F};
  float radius = 0.0F;

  [[nodiscard]] bool contains(glm::vec2 point) const {
    const glm::vec2 offset = point - center;
    return offset.x * offset.x + offset.y * offset.y <= radius * radius;
  }
  [[nodiscard]] bool operator==(const Circle&) const = default;
};

/// A rectangle along the axes, edges included.
struct Area {
  glm::vec2 min{0.0F};
  glm::vec2 max{0.0F};

  [[nodiscard]] static Area around(glm::vec2 center, float reach) {
    return {center - reach, center + reach};
  }
  [[nodiscard]] static Area spanning(glm::vec2 a, glm::vec2 b) {
    return {glm::min(a, b), glm::max(a, b)};
  }
  [[nodiscard]] Area grown(float margin) const { return {min - margin, max + margin}; }
  [[nodiscard]] bool contains(glm::vec2 point) const {
    return point.x >= min.x && point.x <= max.x && point.y >= min.y && point.y <= max.y;
  }

  [[nodiscard]] bool overlaps(const Area& other) const {
    return min.x <= other.max.x && max.x >= other.min.x && min.y <= other.max.y &&
           max.y >= other.min.y;
  }

  /// The share of the way, 0-1, at which a straight walk first touches it.
  [[nodiscard]] std::optional<float> entered_at(glm::vec2 from, glm::vec2 to) const;

  [[nodiscard]] bool operator==(const Area&) const = default;
};

/// Where a building stands and which way it is turned.
struct Placement {
  glm::vec2 position{0.0F};
  glm::vec2 forward{0.0F, 1.0F};  ///< Where local +Z points: (sin, cos) of the rotation about +Y.

  [[nodiscard]] glm::vec2 to_world(glm::vec2 local) const {
    return position + local.x * glm::vec2(forward.y, -forward.x) + local.y * forward;
  }
  [[nodiscard]] glm::vec2 to_local(glm::vec2 world) const {
    const glm::vec2 offset = world - position;
    return {offset.x * forward.y - offset.y * forward.x,
            offset.x * forward.x + offset.y * forward.y};
  }
  [[nodiscard]] bool operator==(const Placement&) const = default;
};

/// The square of a grid that holds the point. A point beyond any world, or not finite, gets a far
/// square that holds nothing.
[[nodiscard]] inline glm::ivec2 cell_of(glm::vec2 point, float cell_size) {
  const auto round_down = [](float value) {
    constexpr float kFar = 1e7F;
    const float bounded = value > -kFar ? (value < kFar ? value : kFar) : -kFar;
    const auto truncated = static_cast<int>(bounded);
    return truncated - static_cast<int>(bounded < static_cast<float>(truncated));
  };
  return {round_down(point.x / cell_size), round_down(point.y / cell_size)};
}

[[nodiscard]] inline std::uint64_t key_of(glm::ivec2 cell) {
  return (std::uint64_t{static_cast<std::uint32_t>(cell.x)} << 32U) |
         static_cast<std::uint32_t>(cell.y);
}

}  // namespace soi::game
