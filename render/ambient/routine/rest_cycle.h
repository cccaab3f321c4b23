#pragma once

// The schedule of routines that take turns at a building: a run, a rest indoors, and the next run.

#include <array>
#include <span>

#include "render/ambient/routine/run.h"

namespace soi::ambient {

/// A few runs are rolled and timed once, and each lap plays them in an order of its own. So every
/// rest is as long as the routine says, and yet any moment is found directly.
class RestCycle {
 public:
  /// `run` is only worked in. Where the building has none of `routines`, the cycle is empty.
  void roll(std::span<const RoutineId> routines, const Grounds& grounds, const Host& host,
            Run& run);

  [[nodiscard]] bool is_empty() const { return period_ <= 0.0; }
  /// Whether it is the same cycle, but for roundings.
  [[nodiscard]] bool is_like(const RestCycle& other) const {
    return !is_empty() && seed_.value == other.seed_.value &&
           std::abs(period_ - other.period_) < kRoundingOfALap;
  }
  /// The run that `time` falls in, or in the rest before. The cycle is not empty.
  [[nodiscard]] RunPlan plan_at(double time) const;

 private:
  static constexpr std::size_t kRuns = 8;
  struct Entry {
    const Program* program = nullptr;
    float rest = 0.0F;  ///< Before it.
    float seconds = 0.0F;
  };
  [[nodiscard]] RunPlan plan_of(std::size_t entry) const;

  std::array<Entry, kRuns> entries_{};
  Seed seed_{};
  double period_ = 0.0;
  double origin_ = 0.0;
};

}  // namespace soi::ambient
