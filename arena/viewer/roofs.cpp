#include "arena/viewer/roofs.h"

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>

#include "render/entity/model_library.h"

namespace soi::arena {

Roofs::Roofs(ambient::Catalog catalog, const PlacedStyle& placed) {
  const auto style = std::ranges::find(catalog.home_styles, placed.name, &ambient::HomeStyle::name);
  if (style == catalog.home_styles.end() || style->model) return;
  for (ambient::HomeStyle& any : catalog.home_styles) any.smoke.scale = 0.0F;
  const render::ModelLibrary library(catalog);
  render::MeshQueue queue;
  library.submit({.nation = style->nation,
                  .transform = placed.transform,
                  .style = static_cast<ambient::HomeStyleId>(style - catalog.home_styles.begin())},
                 queue);

  // Steps, sills and whatever stands in the yard are lower.
  constexpr float kLowestRoof = 1.2F;
  for (const render::MeshQueue::Batch& batch : queue.batches()) {
    for (const render::MeshInstance& instance : batch.instances) {
      const render::Mesh& mesh = batch.source->mesh();
      for (std::size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
        const auto corner = [&](std::size_t i) {
          return instance.transform *
                 glm::vec4(mesh.vertices[mesh.indices[first + i]].position, 1.0F);
        };
        const glm::vec3 normal = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        if (normal.y > 0.5F * glm::length(normal) &&
            corner(0).y > placed.transform[3].y + kLowestRoof)
          triangles_.push_back({corner(0), corner(1), corner(2)});
      }
    }
  }
}

std::optional<glm::vec3> Roofs::met_by(glm::vec3 from, glm::vec3 direction) const {
  std::optional<float> nearest;
  for (const auto& [a, b, c] : triangles_) {
    // The shares of two edges, and the way along the ray.
    const glm::vec3 met = glm::inverse(glm::mat3(b - a, c - a, -direction)) * (from - a);
    if (met.x >= 0.0F && met.y >= 0.0F && met.x + met.y <= 1.0F && met.z > 0.0F)
      nearest = std::min(met.z, nearest.value_or(met.z));
  }
  return nearest ? std::optional(from + direction * *nearest) : std::nullopt;
}

}  // namespace soi::arena
