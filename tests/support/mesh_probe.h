#pragma once

// Casts rays at what has been submitted for drawing.

#include <cstddef>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec4.hpp>
#include <limits>
#include <utility>

#include "render/draw/mesh.h"

namespace soi::test {

struct RayHit {
  float distance = std::numeric_limits<float>::infinity();
  glm::vec3 point{0.0F};
  bool front = false;       ///< Whether the ray met the triangle's outside.
  render::Vertex vertex{};  ///< One corner of that triangle.

  /// Whether it is the black inside of a room or a vent.
  [[nodiscard]] bool dark() const { return front && vertex.color.a == 0 && vertex.color.r < 40; }
};

/// Every queued instance, as one mesh in world space. Normals stay as they were.
inline render::Mesh flatten(const render::MeshQueue& queue) {
  render::Mesh world;
  for (const render::MeshQueue::Batch& batch : queue.batches()) {
    for (const render::MeshInstance& instance : batch.instances) {
      const auto first = static_cast<std::uint32_t>(world.vertices.size());
      for (render::Vertex vertex : batch.source->mesh().vertices) {
        vertex.position = instance.transform * glm::vec4(vertex.position, 1.0F);
        world.vertices.push_back(vertex);
      }
      for (const std::uint32_t index : batch.source->mesh().indices)
        world.indices.push_back(first + index);
    }
  }
  return world;
}

/// The nearest triangle along a unit direction, whichever way it faces.
inline RayHit cast_ray(const render::Mesh& mesh, glm::vec3 from, glm::vec3 direction) {
  RayHit hit;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    const render::Vertex& corner = mesh.vertices[mesh.indices[i]];
    const glm::vec3 first = mesh.vertices[mesh.indices[i + 1]].position - corner.position;
    const glm::vec3 second = mesh.vertices[mesh.indices[i + 2]].position - corner.position;
    const glm::vec3 p = glm::cross(direction, second);
    const float determinant = glm::dot(first, p);
    if (determinant * determinant < 1e-18F) continue;
    const float u = glm::dot(from - corner.position, p) / determinant;
    if (u < -1e-4F || u > 1.0001F) continue;
    const glm::vec3 q = glm::cross(from - corner.position, first);
    const float v = glm::dot(direction, q) / determinant;
    const float distance = glm::dot(second, q) / determinant;
    if (v < -1e-4F || u + v > 1.0001F || distance < 0.0F || distance >= hit.distance) continue;
    hit = {distance, from + direction * distance, determinant > 0.0F, corner};
  }
  return hit;
}

inline RayHit cast_down(const render::Mesh& mesh, glm::vec3 from) {
  return cast_ray(mesh, from, {0.0F, -1.0F, 0.0F});
}

}  // namespace soi::test
