#pragma once

#include <glm/vec2.hpp>
#include <memory>
#include <vector>

#include "game/ramp.h"
#include "game/snapshot/day_time.h"
#include "game/world_setup.h"

namespace soi::game {

/// The hour and the night override, as functions of time.
class DayClock {
 public:
  explicit DayClock(const DaySetup& setup);

  [[nodiscard]] DayTime at(double time) const;
  void move_hour(double to, double now, double over_seconds);
  void override_night(double to, double now, double over_seconds);

  /// The latest stretches of the hour, oldest first. The list never changes.
  [[nodiscard]] const std::shared_ptr<const std::vector<HourStretch>>& stretches() const {
    return stretches_;
  }

 private:
  [[nodiscard]] double hour_at(double time) const;

  Ramp<double> hour_;
  /// DayTime's measured share and forced night. Moving both evenly moves the night factor evenly
  /// from its measured value, which only drawing knows.
  Ramp<glm::dvec2> night_{{1.0, 0.0}, {1.0, 0.0}};
  double hours_per_second_ = 0.0;
  std::shared_ptr<const std::vector<HourStretch>> stretches_;
};

}  // namespace soi::game
