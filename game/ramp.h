#pragma once

namespace soi::game {

/// A value that moves evenly from one figure to another, and then stays.
template <typename Value>
struct Ramp {
  Value from{};
  Value to{};
  double start = 0.0;
  double seconds = 0.0;

  [[nodiscard]] double end() const { return start + seconds; }
  [[nodiscard]] Value at(double time) const {
    return time >= end() ? to : from + (to - from) * ((time - start) / seconds);
  }
  /// Sets off from wherever it is at `now`.
  void move(Value target, double now, double over_seconds) {
    *this = {at(now), target, now, over_seconds > 0.0 ? over_seconds : 0.0};
  }
};

}  // namespace soi::game
