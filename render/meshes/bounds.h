#pragma once

#include <glm/common.hpp>
#include <limits>

#include "soi/ambient/model.h"

namespace soi::render {

/// Sets Model::bounds and Model::base from the first level.
inline void measure_bounds(ambient::Model& model) {
  const std::vector<ambient::ModelVertex>& vertices = model.levels.front().vertices;
  if (vertices.empty()) return;
  constexpr float kHuge = std::numeric_limits<float>::max();
  const auto box_below = [&](float ceiling) {
    ambient::ModelBox box{glm::vec3(kHuge), glm::vec3(-kHuge)};
    for (const ambient::ModelVertex& vertex : vertices) {
      if (vertex.position.y > ceiling) continue;
      box = {glm::min(box.low, vertex.position), glm::max(box.high, vertex.position)};
    }
    return box;
  };
  model.bounds = box_below(kHuge);
  model.base = box_below(model.bounds.low.y + (model.bounds.high.y - model.bounds.low.y) / 4.0F);
}

}  // namespace soi::render
