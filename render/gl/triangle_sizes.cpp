#include "render/gl/triangle_sizes.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <numeric>

namespace soi::render::gl {

std::size_t TriangleSizes::class_of(float size) {
  constexpr float kSmallestSize = 0.012F;
  constexpr float kClassesPerDoubling = 2.0F;
  if (!(size > kSmallestSize)) return 0;
  const float place = kClassesPerDoubling * std::log2(size / kSmallestSize);
  return static_cast<std::size_t>(std::min(place, static_cast<float>(kClasses - 1)));
}

TriangleSizes::TriangleSizes(const Mesh& mesh, std::vector<std::uint32_t>& indices) {
  std::vector<std::size_t> classes(mesh.indices.size() / 3);
  for (std::size_t triangle = 0; triangle < classes.size(); ++triangle) {
    const auto corner = [&](std::size_t i) {
      return mesh.vertices[mesh.indices[3 * triangle + i]].position;
    };
    const glm::vec3 a = corner(1) - corner(0);
    const glm::vec3 b = corner(2) - corner(0);
    const float length = std::max({glm::length(a), glm::length(b), glm::distance(a, b), 1e-6F});
    const float width = glm::length(glm::cross(a, b)) / length;
    constexpr float kSliverAspect = 8.0F;
    classes[triangle] = class_of(std::max(length / kSliverAspect, width));
    starts_[classes[triangle] + 1] += 3;
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());

  auto next = starts_;
  indices.resize(3 * classes.size());
  for (std::size_t i = 0; i < indices.size(); ++i)
    indices[next[classes[i / 3]]++] = mesh.indices[i];
}

std::size_t TriangleSizes::indices_within(float size) const {
  return starts_[class_of(size)];
}

}  // namespace soi::render::gl
