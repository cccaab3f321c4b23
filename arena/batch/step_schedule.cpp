#include "arena/batch/step_schedule.h"

#include <algorithm>
#include <cmath>

#include "arena/errors.h"
#include "arena/limits.h"

namespace soi::arena {
namespace {

/// 0.7 * 10 must count as 7 steps, whichever way the product was rounded.
double whole_part(double count) {
  return std::floor(count + 1e-6);
}

}  // namespace

StepSchedule::StepSchedule(double start, double duration, double fps,
                           std::optional<double> capture_interval)
    : start_(start), fps_(fps), capture_interval_(capture_interval) {
  const double steps = whole_part(duration * fps) + 1.0;
  if (steps > kMaxSteps) {
    throw InputError("a duration of " + short_number(duration) + " s at " + short_number(fps) +
                     " fps is " + fixed_number(steps, 0) + " steps, and the limit is " +
                     std::to_string(kMaxSteps) +
                     "; lower --duration or --fps, or jump with --start");
  }
  steps_ = static_cast<std::int64_t>(steps);
}

double StepSchedule::time_of(std::int64_t step) const {
  const double time = start_ + static_cast<double>(step) / fps_;
  const double seconds = std::floor(time);
  return (seconds * 1e9 + std::round((time - seconds) * 1e9)) / 1e9;
}

std::int64_t StepSchedule::captures_through(std::int64_t step) const {
  if (step < 0) return 0;
  if (!capture_interval_) return step + 1 >= steps_ ? 1 : 0;
  const double steps_apart = std::max(*capture_interval_ * fps_, 1.0);
  // The slack is a thousandth of a step, for an interval such as 0.33334 that was typed for 1/3.
  return static_cast<std::int64_t>((static_cast<double>(step) + 1e-3) / steps_apart) + 1;
}

std::int64_t StepSchedule::captures() const {
  return captures_through(steps_ - 1);
}

bool StepSchedule::is_capture(std::int64_t step) const {
  return captures_through(step) > captures_through(step - 1);
}

}  // namespace soi::arena
