#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "render/ambient/core/curves.h"

namespace soi::ambient::farm {

/// A fixed run of parts that repeats for ever, in which any moment is found directly.
template <std::size_t kParts>
class Cycle {
 public:
  struct Place {
    std::int64_t lap = 0;
    std::size_t part = 0;
    double begin = 0.0;
    double end = 0.0;
  };

  Cycle() = default;

  /// A part of 0 seconds is passed over, but the last must be longer.
  explicit Cycle(const std::array<float, kParts>& seconds) {
    for (std::size_t part = 0; part < kParts; ++part) {
      starts_[part + 1] = starts_[part] + seconds[part];
    }
  }

  [[nodiscard]] double period() const { return static_cast<double>(starts_[kParts]); }

  /// Lap 0 begins at `origin`. The bounds are the very numbers that `time` was compared with, so
  /// every time from `begin` up to `end` finds this same place, and a cache of it is exact.
  [[nodiscard]] Place find(double origin, double time) const {
    const auto lap_begin = [&](std::int64_t lap) {
      return origin + period() * static_cast<double>(lap);
    };
    std::int64_t lap = floor_to_int((time - origin) / period());
    if (time < lap_begin(lap)) --lap;
    if (time >= lap_begin(lap + 1)) ++lap;
    const double begin = lap_begin(lap);
    const auto start_of = [&](std::size_t part) {
      return begin + static_cast<double>(starts_[part]);
    };
    std::size_t part = 0;
    for (std::size_t next = 1; next < kParts; ++next) {
      part += static_cast<std::size_t>(time >= start_of(next));
    }
    return {lap, part, start_of(part), part + 1 < kParts ? start_of(part + 1) : lap_begin(lap + 1)};
  }

 private:
  std::array<float, kParts + 1> starts_{};
};

}  // namespace soi::ambient::farm
