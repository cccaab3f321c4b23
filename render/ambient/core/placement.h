#pragma once

// Carrying a style's anchors into the world.

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/mat4x3.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace soi::ambient {

[[nodiscard]] inline glm::vec3 world_direction(const glm::mat4x3& transform, glm::vec3 local) {
  return transform[0] * local.x + transform[1] * local.y + transform[2] * local.z;
}

[[nodiscard]] inline glm::vec3 world_point(const glm::mat4x3& transform, glm::vec3 local) {
  return world_direction(transform, local) + transform[3];
}

/// A level (x, z) at this height.
[[nodiscard]] inline glm::vec3 raised(glm::vec2 level, float height = 0.0F) {
  return {level.x, height, level.y};
}

[[nodiscard]] inline glm::vec2 flattened(glm::vec3 point) {
  return {point.x, point.z};
}

/// The unit (x, z) along a direction, or +Z for one that points straight up or down.
[[nodiscard]] inline glm::vec2 level_direction(glm::vec3 direction) {
  const float length = std::sqrt(direction.x * direction.x + direction.z * direction.z);
  return length > 1e-9F ? flattened(direction) / length : glm::vec2(0.0F, 1.0F);
}

/// How far from `from` to `to`, 0-1, the straight way between them is nearest to a point.
[[nodiscard]] inline float share_along(glm::vec2 from, glm::vec2 to, glm::vec2 point) {
  const glm::vec2 way = to - from;
  return std::clamp(glm::dot(point - from, way) / std::max(glm::dot(way, way), 1e-12F), 0.0F, 1.0F);
}

[[nodiscard]] inline float distance_to_way(glm::vec2 from, glm::vec2 to, glm::vec2 point) {
  return glm::distance(point, from + (to - from) * share_along(from, to, point));
}

/// Where a positive swing takes cloth that hangs from this edge: +Z for an edge along +X.
[[nodiscard]] inline glm::vec2 facing_of_run(glm::vec3 along) {
  const glm::vec2 level = level_direction(along);
  return {-level.y, level.x};
}

}  // namespace soi::ambient
