#pragma once

#include <array>
#include <cstddef>
#include <span>

namespace soi::ambient {

/// The hour of the day as a function of Frame::time. A routine reads it once, at the moment when a
/// run starts, so the clock keeps its last few settings: a jump to any time then finds the people
/// who set out before the hour was changed. It starts stopped at noon.
class DayClock {
 public:
  struct Setting {
    double since = 0.0;  ///< Simulation seconds.
    double hour = 12.0;  ///< At `since`. Any number of days may be included.
    double hours_per_second = 0.0;
    bool operator==(const Setting&) const = default;
  };
  static constexpr std::size_t kSettingsKept = 16;

  /// From `time` on, the clock reads `hour` and runs at that rate. Settings at or after `time` are
  /// replaced. One that the clock already agrees with, to a second of the day, changes nothing, so
  /// a host may call this in every frame. Returns false, and ignores it, if a number is not finite.
  bool set(double time, double hour, double hours_per_second = 0.0);

  /// From 0 up to 24. Before the oldest setting that is kept, that one holds.
  [[nodiscard]] double hour_at(double time) const;

  /// Oldest first. It holds until the next call of set().
  [[nodiscard]] std::span<const Setting> settings() const { return {settings_.data(), count_}; }

 private:
  [[nodiscard]] const Setting& setting_at(double time) const;

  std::array<Setting, kSettingsKept> settings_{};
  std::size_t count_ = 0;
};

}  // namespace soi::ambient
