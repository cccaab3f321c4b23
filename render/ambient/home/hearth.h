#pragma once

// When a house's fire burns, and what its smoke is like.

#include <glm/vec3.hpp>

#include "render/ambient/core/knob_sets.h"
#include "render/ambient/home/rhythm.h"
#include "soi/ambient/output.h"

namespace soi::ambient {

struct HearthCharacter {
  Rhythm cycle{};
  Rhythm pulse{};
  float duty = 0.0F;  ///< Share of the cycle for which it burns, before meal-times.
  float ramps_per_cycle = 1.0F;
  float strength = 1.0F;
  float size = 1.0F;
  Rhythm rise{};  ///< One cycle is kPlumeClockPeriod lives of a wisp.
  glm::vec3 color{1.0F};
  float density = 1.0F;
  float drift = 1.0F;
  float seed = 0.0F;
};

[[nodiscard]] HearthCharacter hearth_character(EntityId id, const HomeKnobs& knobs);

/// How far this light stretches the time for which every hearth burns.
[[nodiscard]] float meal_bias(float night, const HomeKnobs& knobs);

/// What the light does to all of a nation's hearths alike.
struct HearthLight {
  float bias = 1.0F;
  glm::vec3 tint{1.0F};
  float density = 1.0F;
};

[[nodiscard]] HearthLight hearth_light(float night, const HomeKnobs& knobs);

/// The share of its cycle for which this hearth burns. From 1 up it never goes out.
[[nodiscard]] inline float hearth_duty(const HearthCharacter& hearth, float bias,
                                       const HomeKnobs& knobs) {
  return knobs.smoke_always ? 1.0F : hearth.duty * bias;
}

/// The fire, 0-1.
[[nodiscard]] inline float hearth_intensity(const HearthCharacter& hearth, Instant now, float bias,
                                            const HomeKnobs& knobs) {
  const float lit =
      lit_share(hearth.cycle.phase(now), hearth_duty(hearth, bias, knobs), hearth.ramps_per_cycle);
  if (lit <= 0.0F) return 0.0F;
  const float breath = 0.5F + 0.5F * hearth.pulse.sine(now);
  return lit * hearth.strength * (1.0F - knobs.hearth_pulse_depth * breath);
}

}  // namespace soi::ambient
