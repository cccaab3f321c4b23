#include "render/ambient/home/hearth.h"

#include <glm/common.hpp>

namespace soi::ambient {

HearthCharacter hearth_character(EntityId id, const HomeKnobs& knobs) {
  const Seed seed = Seed::of(id);
  const float period =
      roll(seed, "hearth period", knobs.hearth_period_min, knobs.hearth_period_max);
  const float breath =
      roll(seed, "hearth pulse", knobs.hearth_pulse_seconds_min, knobs.hearth_pulse_seconds_max);
  const float wisp_life =
      roll(seed, "smoke rise", knobs.smoke_wisp_seconds_min, knobs.smoke_wisp_seconds_max);
  return {
      .cycle = {1.0F / period, roll(seed, "hearth offset")},
      .pulse = {1.0F / breath, roll(seed, "hearth pulse offset")},
      .duty = roll(seed, "hearth duty", knobs.hearth_duty_min, knobs.hearth_duty_max),
      .ramps_per_cycle = period / knobs.hearth_ramp_seconds,
      .strength =
          roll(seed, "hearth strength", knobs.hearth_strength_min, knobs.hearth_strength_max),
      .size = roll(seed, "smoke size", knobs.smoke_size_min, knobs.smoke_size_max),
      .rise = {1.0F / (wisp_life * kPlumeClockPeriod), roll(seed, "smoke clock")},
      .color = glm::mix(knobs.smoke_warm_color, knobs.smoke_cool_color, roll(seed, "smoke colour")),
      .density = roll(seed, "smoke density", knobs.smoke_density_min, knobs.smoke_density_max),
      .drift = roll(seed, "smoke drift", knobs.smoke_drift_min, knobs.smoke_drift_max),
      .seed = roll(seed, "smoke seed")};
}

// Straight lines, because the steepest part of a curve would light several hearths at once.
float meal_bias(float night, const HomeKnobs& knobs) {
  const float peak = knobs.meal_twilight;
  if (night > peak) {
    return mix(knobs.meal_bias_twilight, knobs.meal_bias_dark,
               saturate((night - peak) / (1.0F - peak)));
  }
  return mix(knobs.meal_bias_day, knobs.meal_bias_twilight, night > 0.0F ? night / peak : 0.0F);
}

HearthLight hearth_light(float night, const HomeKnobs& knobs) {
  const float dark = saturate(night / knobs.dusk_complete);
  return {.bias = meal_bias(night, knobs),
          .tint = glm::mix(glm::vec3(1.0F), knobs.smoke_night_tint, dark),
          .density = mix(1.0F, knobs.smoke_night_density, dark)};
}

}  // namespace soi::ambient
