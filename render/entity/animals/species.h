#pragma once

// The town's animals, and the parts that they share.

#include <algorithm>

#include "render/creature/animals/anatomy.h"

namespace soi::render::animal {

using enum Level;
using enum Joint;

// beasts.cpp
[[nodiscard]] Species dog();
[[nodiscard]] Species goat();
[[nodiscard]] Species cat();
[[nodiscard]] Species donkey();

// birds.cpp
[[nodiscard]] Species hen();
[[nodiscard]] Species pigeon();
[[nodiscard]] Species crow();

/// A colour that no coat changes.
[[nodiscard]] constexpr Paint plain(glm::vec3 color) {
  return {color, 0.0F};
}
/// The coat, darkened.
[[nodiscard]] constexpr Paint coat(float shade = 1.0F) {
  return {glm::vec3(shade), 1.0F};
}

/// An ellipsoid, which is paired if it lies off the middle.
[[nodiscard]] inline Part blob(Level coarsest, glm::vec3 center, glm::vec3 radii, Joint joint,
                               Paint paint, int sides = 5) {
  const glm::vec3 half(0.0F, 0.0F,
                       std::max(radii.z - 0.5F * std::min(radii.x, radii.y), 0.2F * radii.z));
  const glm::vec2 section = glm::vec2(radii) * 0.92F;
  return {{{coarsest, center - half, section, joint, paint},
           {coarsest, center + half, section, joint, paint}},
          sides,
          center.x != 0.0F};
}

[[nodiscard]] inline Part eyes(glm::vec3 center, float radius, glm::vec3 color = glm::vec3(0.06F)) {
  return blob(Level::Near, center, glm::vec3(radius), Joint::Head, plain(color), 4);
}

}  // namespace soi::render::animal
