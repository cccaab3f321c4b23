#include "game/sky.h"

#include <algorithm>
#include <cmath>

namespace soi::game {

Sky::Sky(const RainCycle& cycle) : cycle_(cycle) {
  const bool falls = cycle.cycle_seconds >= kShortestRainCycle && cycle.active_seconds > 0.0 &&
                     cycle.fade_seconds >= 0.0 && cycle.intensity > 0.0F;
  if (!falls) cycle_ = {.is_snow = cycle.is_snow};
  cycle_.intensity = std::min(cycle_.intensity, 1.0F);
  cycle_.fade_seconds = std::clamp(cycle_.fade_seconds, 1e-6, cycle_.active_seconds / 2.0 + 1e-6);
}

void Sky::move(float intensity, double now, double over_seconds) {
  const double from = at(now).intensity;
  showers_ = showers(now);
  override_ = {from, intensity, now, over_seconds > 0.0 ? over_seconds : 0.0};
  const double share = from == intensity ? 0.0 : (kShelterIntensity - from) / (intensity - from);
  const double crossing = now + override_->seconds * std::clamp(share, 0.0, 1.0);
  const bool will_pour = intensity >= kShelterIntensity;
  if (!showers_.empty() && showers_.back().until > now) {
    showers_.back().until = will_pour ? Spell{}.until : crossing;
  } else if (will_pour) {
    showers_.push_back({crossing});
  }
}

Precipitation Sky::at(double time) const {
  if (override_) return {static_cast<float>(override_->at(time)), cycle_.is_snow};
  const double into = std::fmod(time, cycle_.cycle_seconds);
  const double from_edge = cycle_.active_seconds >= cycle_.cycle_seconds
                               ? cycle_.fade_seconds
                               : std::min(into, cycle_.active_seconds - into);
  const double share = std::clamp(from_edge / cycle_.fade_seconds, 0.0, 1.0);
  return {cycle_.intensity * static_cast<float>(share), cycle_.is_snow};
}

std::vector<Spell> Sky::showers(double time) const {
  std::vector<Spell> spells = showers_;
  if (!override_ && cycle_.intensity >= kShelterIntensity) {
    if (cycle_.active_seconds >= cycle_.cycle_seconds) return {Spell{}};
    const double lag = cycle_.fade_seconds * kShelterIntensity / cycle_.intensity;
    const double latest = std::floor(time / cycle_.cycle_seconds);
    for (int back = 1 + static_cast<int>(kAftermathSeconds / cycle_.cycle_seconds); back >= 0;
         --back) {
      const double start = (latest - back) * cycle_.cycle_seconds;
      if (start >= 0.0) spells.push_back({start + lag, start + cycle_.active_seconds - lag});
    }
  }
  std::erase_if(spells, [time](const Spell& spell) {
    return spell.since > time || spell.until + kAftermathSeconds < time;
  });
  return spells;
}

}  // namespace soi::game
