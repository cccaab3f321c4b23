#pragma once

// How each window's shutters stand by day, and when they close.

#include <array>
#include <glm/vec3.hpp>

#include "render/ambient/core/knob_sets.h"
#include "render/ambient/home/rhythm.h"
#include "soi/ambient/input.h"

namespace soi::ambient {

struct ShutterCharacter {
  std::array<float, kMaxWindows> day_angles{};
  std::array<DuskChange, kMaxWindows> closing{};
  glm::vec3 color{1.0F};
};

[[nodiscard]] ShutterCharacter shutter_character(EntityId id, const HomeKnobs& knobs);

/// Of both leaves of that window: 0 is closed, and nearly pi is against the wall.
[[nodiscard]] inline float shutter_angle(const ShutterCharacter& shutters, std::size_t window,
                                         float night) {
  return shutters.day_angles[window] * (1.0F - shutters.closing[window].done(night));
}

}  // namespace soi::ambient
