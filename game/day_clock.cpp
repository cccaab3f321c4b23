#include "game/day_clock.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace soi::game {
namespace {

constexpr double kHoursPerDay = 24.0;
constexpr std::size_t kStretchesKept = 16;

}  // namespace

DayClock::DayClock(const DaySetup& setup) : hour_{setup.hour, setup.hour} {
  if (setup.continuous && setup.day_length_seconds > 0.0) {
    hours_per_second_ = kHoursPerDay / setup.day_length_seconds;
  }
  // It begins before time 0, so that a change made at 0 leaves the past as it was.
  stretches_ = std::make_shared<const std::vector<HourStretch>>(
      1, HourStretch{-1.0, setup.hour - hours_per_second_, hours_per_second_});
}

double DayClock::hour_at(double time) const {
  const double hours = hour_.at(time) + std::max(time - hour_.end(), 0.0) * hours_per_second_;
  return hours - kHoursPerDay * std::floor(hours / kHoursPerDay);
}

DayTime DayClock::at(double time) const {
  const auto hour = static_cast<float>(hour_at(time));
  const glm::vec2 night = night_.at(time);
  return {hour < kHoursPerDay ? hour : 0.0F, night.x, night.y};
}

void DayClock::move_hour(double to, double now, double over_seconds) {
  if (!std::isfinite(to)) return;
  const double from = hour_at(now);
  hour_ = {from, from};
  hour_.move(from - to > kHoursPerDay / 2.0 ? to + kHoursPerDay : to, now, over_seconds);

  std::vector<HourStretch> stretches = *stretches_;
  std::erase_if(stretches, [now](const HourStretch& stretch) { return stretch.since >= now; });
  if (hour_.end() > now) stretches.push_back({now, from, (hour_.to - from) / hour_.seconds});
  stretches.push_back({hour_.end(), hour_.to, hours_per_second_});
  while (stretches.size() > kStretchesKept) stretches.erase(stretches.begin());
  stretches_ = std::make_shared<const std::vector<HourStretch>>(std::move(stretches));
}

void DayClock::override_night(double to, double now, double over_seconds) {
  if (std::isfinite(to)) night_.move({0.0, std::clamp(to, 0.0, 1.0)}, now, over_seconds);
}

}  // namespace soi::game
