#include "render/ambient/home/shutters.h"

#include <glm/common.hpp>

namespace soi::ambient {
namespace {

float shutter_day_degrees(Seed window, const HomeKnobs& knobs) {
  const float habit = roll(window, "habit");
  if (habit < knobs.shutter_closed_share) return 0.0F;
  if (habit >= knobs.shutter_closed_share + knobs.shutter_ajar_share) {
    return knobs.shutter_open_degrees;
  }
  return roll(window, "ajar", knobs.shutter_ajar_degrees_min, knobs.shutter_ajar_degrees_max);
}

}  // namespace

ShutterCharacter shutter_character(EntityId id, const HomeKnobs& knobs) {
  const Seed seed = Seed::of(id);
  const std::array paints{knobs.shutter_wood_color, knobs.shutter_green_color,
                          knobs.shutter_blue_color, knobs.shutter_red_color};
  ShutterCharacter shutters{.color =
                                glm::mix(paints[roll_index(seed, "shutter paint", paints.size())],
                                         knobs.shutter_wood_color,
                                         knobs.shutter_fading * roll(seed, "shutter fading"))};
  for (std::size_t i = 0; i < kMaxWindows; ++i) {
    const Seed window = seed.child("window", static_cast<std::int64_t>(i));
    shutters.day_angles[i] = kDegree * shutter_day_degrees(window, knobs);
    shutters.closing[i] = DuskChange::over(
        roll(window, "closes", knobs.shutter_threshold_min, knobs.shutter_threshold_max),
        knobs.shutter_ease, knobs.dusk_complete);
  }
  return shutters;
}

}  // namespace soi::ambient
