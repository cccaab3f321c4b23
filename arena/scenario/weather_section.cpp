#include "arena/limits.h"
#include "arena/scenario/sections.h"

namespace soi::arena {
namespace {

float read_intensity(const JsonValue& value) {
  static constexpr Names<3> kStrengths{"light", "medium", "heavy"};
  constexpr std::array kIntensities{0.3F, 0.6F, 1.0F};
  const bool is_word = !parse_number(value.text()) && comma_hint(value.text()).empty();
  return is_word ? kIntensities[value.choice(kStrengths)] : value.real(kShares);
}

}  // namespace

game::RainCycle read_rain(const JsonValue& value) {
  static constexpr Names<2> kKinds{"rain", "snow"};
  JsonObject object(value);
  game::RainCycle cycle{.intensity = 0.6F};
  object.read("cycle_duration", {game::kShortestRainCycle, kSeconds.max}, cycle.cycle_seconds);
  object.read("active_duration", kSeconds, cycle.active_seconds);
  object.read("fade_duration", kSeconds, cycle.fade_seconds);
  if (const auto intensity = object.find("intensity")) cycle.intensity = read_intensity(*intensity);
  if (const auto type = object.find("type")) cycle.is_snow = kKinds[type->choice(kKinds)] == "snow";
  const auto enabled = object.find("enabled");
  if (!enabled) object.remark("has no key enabled, so nothing falls but by an event");
  if (!enabled || !enabled->flag()) cycle.intensity = 0.0F;
  object.pass_over_rest();
  return cycle;
}

}  // namespace soi::arena
