#pragma once

#include <glm/vec3.hpp>
#include <optional>

#include "render/draw/shapes.h"
#include "render/entity/parts/detail.h"

namespace soi::render {

/// Two slopes of pan and cover tiles, under a ridge that runs along Z at x = 0.
struct TiledRoof {
  float half_span = 1.0F;  ///< From the ridge to an eave.
  float eave = 1.0F;       ///< Height of the tiles' bed at an eave.
  float ridge = 1.5F;      ///< And at the ridge.
  float rear = -1.0F;
  float front = 1.0F;
  std::optional<glm::vec3> vent{};  ///< A sooty gap for smoke.

  /// The height of the underside, this far to one side of the ridge.
  [[nodiscard]] float underside(float x) const;
};

void add_tiled_roof(MeshBuilder& builder, const TiledRoof& roof, Detail detail, Dice& dice);

/// Closes the roof's ends with the builder's material, above walls that end at height `base`.
void add_gables(MeshBuilder& builder, const TiledRoof& roof, glm::vec2 rear_and_front,
                float half_width, float base);

}  // namespace soi::render
