#include "render/ambient/home/lamp.h"

#include <glm/common.hpp>

namespace soi::ambient {

LampCharacter lamp_character(EntityId id, const HomeKnobs& knobs) {
  const Seed seed = Seed::of(id);
  const bool dark = roll(seed, "lamp dark") < knobs.lamp_dark_share;
  const float period = roll(seed, "lamp period", knobs.lamp_period_min, knobs.lamp_period_max);
  return {
      .lighting = DuskChange::over(
          roll(seed, "lamp threshold", knobs.lamp_threshold_min, knobs.lamp_threshold_max),
          roll(seed, "lamp ease", knobs.lamp_ease_min, knobs.lamp_ease_max), knobs.dusk_complete),
      .cycle = {1.0F / period, roll(seed, "lamp offset")},
      .duty = dark ? 0.0F : roll(seed, "lamp duty", knobs.lamp_duty_min, knobs.lamp_duty_max),
      .ramps_per_cycle = period / knobs.lamp_ramp_seconds,
      .flicker = {roll(seed, "lamp flicker", knobs.lamp_flicker_hz_min, knobs.lamp_flicker_hz_max),
                  roll(seed, "lamp flicker offset")},
      .sway = {roll(seed, "lamp sway", knobs.lamp_sway_hz_min, knobs.lamp_sway_hz_max),
               roll(seed, "lamp sway offset")},
      .flicker_depth =
          roll(seed, "lamp depth", knobs.lamp_flicker_depth_min, knobs.lamp_flicker_depth_max),
      .color =
          glm::mix(knobs.lamp_amber_color, knobs.lamp_orange_color, roll(seed, "lamp colour"))};
}

}  // namespace soi::ambient
