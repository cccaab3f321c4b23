#pragma once

// What the library needs of a camera, from either way of giving one.

#include <array>
#include <optional>

#include "soi/ambient/input.h"

namespace soi::ambient {

struct ViewVolume {
  /// For an orthographic camera, a point a little way back from the focus.
  glm::vec3 eye{0.0F};
  glm::vec3 focus{0.0F};
  std::array<glm::vec3, 4> inward_normals{};  ///< Of its sides.
  std::array<float, 4> eye_depths{};          ///< How far inside each the eye is.
  /// The height on screen of one unit: one unit from the eye, or if it is orthographic anywhere.
  float pixels = 1.0F;
  bool orthographic = false;
};

/// Nothing, if the camera is not finite or out of range.
[[nodiscard]] std::optional<ViewVolume> view_volume_of(const Camera& camera);

}  // namespace soi::ambient
