#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "render/ambient/core/curves.h"

namespace soi::ambient::farm {

/// A few runs of the same parts, each with lengths of its own, that repeat for ever. Any moment is
/// found directly.
template <std::size_t kRuns, std::size_t kParts>
class Cycle {
 public:
  using Lengths = std::array<std::array<float, kParts>, kRuns>;

  struct Place {
    std::int64_t lap = 0;
    std::size_t run = 0;
    std::size_t part = 0;
    double begin = 0.0;
    double end = 0.0;
  };

  Cycle() = default;

  /// In seconds. A part of 0 is passed over, but the last of a run must be longer.
  explicit Cycle(const Lengths& lengths) {
    for (std::size_t i = 0; i < kCount; ++i) {
      starts_[i + 1] = starts_[i] + lengths[i / kParts][i % kParts];
    }
  }

  [[nodiscard]] double period() const { return static_cast<double>(starts_[kCount]); }

  /// Lap 0 begins at `origin`. The bounds are the very numbers that `time` was compared with, so
  /// every time from `begin` up to `end` finds this same place, and a cache of it is exact.
  [[nodiscard]] Place find(double origin, double time) const {
    const auto lap_begin = [&](std::int64_t lap) {
      return origin + period() * static_cast<double>(lap);
    };
    auto lap = static_cast<std::int64_t>((time - origin) / period());
    while (time < lap_begin(lap)) --lap;
    while (time >= lap_begin(lap + 1)) ++lap;
    const double begin = lap_begin(lap);
    const auto start_of = [&](std::size_t i) { return begin + static_cast<double>(starts_[i]); };

    std::size_t run = 0;
    for (std::size_t next = 1; next < kRuns; ++next) run += time >= start_of(next * kParts);
    std::size_t part = 0;
    for (std::size_t next = 1; next < kParts; ++next) part += time >= start_of(run * kParts + next);
    const std::size_t i = run * kParts + part;
    return {lap, run, part, start_of(i), i + 1 < kCount ? start_of(i + 1) : lap_begin(lap + 1)};
  }

 private:
  static constexpr std::size_t kCount = kRuns * kParts;
  std::array<float, kCount + 1> starts_{};
};

}  // namespace soi::ambient::farm
