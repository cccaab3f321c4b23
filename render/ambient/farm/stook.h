#pragma once

#include <cstdint>

#include "render/ambient/farm/field_kit.h"

namespace soi::ambient::farm {

struct StookAnchor {
  glm::vec2 point{0.0F};  ///< World (x, z).
  float yaw = 0.0F;
};

[[nodiscard]] StookAnchor farm_activity_stook_anchor(const Field& field, const FieldKit& kit);

/// 0 unless the crop is ripe.
[[nodiscard]] inline std::uint8_t stook_sheaves(const Field& field, const FarmKnobs& knobs) {
  const int sheaves = knobs.stook_sheaves_min + field.harvests;
  return static_cast<std::uint8_t>(field.growth < 1.0F                 ? 0
                                   : sheaves < knobs.stook_sheaves_max ? sheaves
                                                                       : knobs.stook_sheaves_max);
}

}  // namespace soi::ambient::farm
