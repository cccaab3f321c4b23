#pragma once

#include <cstdint>
#include <optional>

namespace soi::arena {

/// When a batch run steps, and which of its steps it captures.
class StepSchedule {
 public:
  /// All in seconds, but `fps`. Throws InputError beyond kMaxSteps.
  StepSchedule(double start, double duration, double fps, std::optional<double> capture_interval);

  [[nodiscard]] std::int64_t steps() const { return steps_; }
  [[nodiscard]] std::int64_t captures() const;

  /// Rounded to a nanosecond, so that runs at different rates share their common moments exactly.
  [[nodiscard]] double time_of(std::int64_t step) const;

  /// True for the first step at or after each multiple of the interval, or without one for the
  /// last.
  [[nodiscard]] bool is_capture(std::int64_t step) const;

 private:
  [[nodiscard]] std::int64_t captures_through(std::int64_t step) const;

  double start_;
  double fps_;
  std::optional<double> capture_interval_;
  std::int64_t steps_ = 0;
};

}  // namespace soi::arena
