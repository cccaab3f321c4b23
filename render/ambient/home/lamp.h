#pragma once

// The oil lamp inside the door.

#include <glm/vec3.hpp>

#include "render/ambient/core/knob_sets.h"
#include "render/ambient/home/rhythm.h"
#include "soi/ambient/input.h"

namespace soi::ambient {

struct LampCharacter {
  DuskChange lighting{};
  Rhythm cycle{};
  float duty = 0.0F;  ///< Share of the cycle for which it burns. 0 in a dark household.
  float ramps_per_cycle = 1.0F;
  Rhythm flicker{};
  Rhythm sway{};
  float flicker_depth = 0.0F;
  glm::vec3 color{1.0F};
};

[[nodiscard]] LampCharacter lamp_character(EntityId id, const HomeKnobs& knobs);

struct LampState {
  float level = 0.0F;    ///< By dusk and bedtime, 0-1.
  float flicker = 1.0F;  ///< Multiplies the level, and is never above 1.
};

[[nodiscard]] inline LampState lamp_state(const LampCharacter& lamp, Instant now, float night) {
  if (night <= lamp.lighting.begins || lamp.duty <= 0.0F) return {};
  constexpr float kQuickShare = 0.4F;
  const float wobble =
      kQuickShare * lamp.flicker.sine(now) + (1.0F - kQuickShare) * lamp.sway.sine(now);
  return {
      lamp.lighting.done(night) * lit_share(lamp.cycle.phase(now), lamp.duty, lamp.ramps_per_cycle),
      1.0F - lamp.flicker_depth * (0.5F + 0.5F * wobble)};
}

}  // namespace soi::ambient
