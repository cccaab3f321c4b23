#pragma once

#include <glm/mat4x3.hpp>
#include <glm/vec4.hpp>
#include <limits>

#include "render/ambient/core/knob_sets.h"
#include "soi/ambient/input.h"

namespace soi::ambient::farm {

/// A field style with its nation's rig and knobs: all that a schedule reads besides the field.
struct FieldKit {
  FieldStyle style{};
  Rig rig{};
  CommonKnobs common{};
  FarmKnobs knobs{};
};

/// A moment that never comes, such as the ripening of a crop that still grows.
inline constexpr double kNever = std::numeric_limits<double>::infinity();

[[nodiscard]] inline double ripening_of(const Field& field) {
  return field.growth < 1.0F ? kNever : field.ripe_since;
}

/// A field-local (x, z) as a world (x, z).
[[nodiscard]] inline glm::vec2 to_world(const Field& field, glm::vec2 local) {
  const glm::vec3 point = field.transform * glm::vec4(local.x, 0.0F, local.y, 1.0F);
  return {point.x, point.z};
}

}  // namespace soi::ambient::farm
