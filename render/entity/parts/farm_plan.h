#pragma once

// What the nations' farms have in common. Points are farm-local (x, z).

#include <glm/vec2.hpp>

#include "soi/ambient/catalog.h"

namespace soi::render {

/// The crop leaves a headland on the gate's side, and a yard at the rear, where it hides nobody.
inline constexpr glm::vec2 kCropMin{-6.25F, -3.4F};
inline constexpr glm::vec2 kCropMax{5.15F, 5.5F};
inline constexpr float kGateHalfWidth = 0.65F;

/// A field with its headland and stook, and these two lanes.
[[nodiscard]] inline ambient::FieldStyle plan_field(ambient::Lane first, ambient::Lane second) {
  return {.soil_height = 0.06F,
          .lanes = {first, second},
          .lane_half_width = 0.42F,
          .headland = {{kCropMax.x + 0.4F, 5.1F}, {kCropMax.x + 0.4F, 2.7F}},
          .stook = {kCropMax.x + 0.7F, 1.4F}};
}

}  // namespace soi::render
