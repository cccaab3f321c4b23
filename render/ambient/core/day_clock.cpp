#include "soi/ambient/day_clock.h"

#include <algorithm>
#include <cmath>

namespace soi::ambient {
namespace {

constexpr double kDayHours = 24.0;

double reading(const DayClock::Setting& setting, double time) {
  return setting.hour + setting.hours_per_second * (time - setting.since);
}

}  // namespace

bool DayClock::set(double time, double hour, double hours_per_second) {
  if (!std::isfinite(time) || !std::isfinite(hour) || !std::isfinite(hours_per_second)) {
    return false;
  }
  while (count_ > 0 && settings_[count_ - 1].since >= time) --count_;
  if (count_ > 0) {
    constexpr double kOneSecond = 1.0 / 3600.0;
    const Setting& last = settings_[count_ - 1];
    if (last.hours_per_second == hours_per_second &&
        std::abs(std::remainder(reading(last, time) - hour, kDayHours)) < kOneSecond) {
      return true;
    }
  }
  if (count_ == kSettingsKept) {
    std::rotate(settings_.begin(), settings_.begin() + 1, settings_.end());
    --count_;
  }
  settings_[count_++] = {time, hour, hours_per_second};
  return true;
}

const DayClock::Setting& DayClock::setting_at(double time) const {
  std::size_t later = count_;
  while (later > 1 && settings_[later - 1].since > time) --later;
  return settings_[std::max<std::size_t>(later, 1) - 1];
}

double DayClock::hour_at(double time) const {
  double hour = std::fmod(reading(setting_at(time), time), kDayHours);
  if (hour < 0.0) hour += kDayHours;
  return hour < kDayHours ? hour : 0.0;
}

}  // namespace soi::ambient
