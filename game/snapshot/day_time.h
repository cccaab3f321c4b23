#pragma once

namespace soi::game {

/// One reading of the day clock.
struct DayTime {
  float hour = 12.0F;           ///< From 0 up to 24.
  float measured_share = 1.0F;  ///< How much of the measured night factor counts, 0-1.
  float forced_night = 0.0F;    ///< What an override adds to that.

  /// The night factor in force, given the one measured from this hour's light.
  [[nodiscard]] float night(float measured) const {
    return measured * measured_share + forced_night;
  }
};

/// From `since` until the next stretch, the hour moves evenly.
struct HourStretch {
  double since = 0.0;  ///< Simulation seconds.
  double hour = 12.0;  ///< At `since`. It may be 24 or more.
  double hours_per_second = 0.0;
};

}  // namespace soi::game
