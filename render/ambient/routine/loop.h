#pragma once

// One person playing one routine over and over, in passes that repeat for ever.

#include <array>

#include "render/ambient/routine/performance.h"
#include "render/ambient/routine/surveys.h"
#include "soi/ambient/inspection.h"

namespace soi::ambient {

class Loop {
 public:
  /// `program` must outlive this.
  void roll(const Program& program, const Worker& worker, const Grounds& grounds, const Host& host);

  /// Gives `sink` the beats of the pass in which `time` falls, and returns when that pass is.
  /// See Cue for the other two times.
  TimeSpan play(double time, double reaps_from, const Grounds& grounds, BeatSink& sink,
                double leaves_off = kNever) const;

  /// The lane as that pass has it.
  [[nodiscard]] LaneView view_at(double time) const;
  /// Shown, TooSteep or WayBlocked.
  [[nodiscard]] Reason obstacle(const Grounds& grounds, const Host& host) const;

  /// The next roll() is of the same loop somewhere else, and keeps its times. They would differ by
  /// roundings, which many laps make into a jump.
  void keep_time() { keeps_time_ = true; }
  /// Makes the first pass of the first lap begin then.
  void start_at(double time) { origin_ = time; }

  [[nodiscard]] const Program& program() const { return *program_; }
  [[nodiscard]] const MotionStyle& style() const { return style_; }
  [[nodiscard]] const Worker& worker() const { return worker_; }
  [[nodiscard]] const LaneFit& lane() const;
  [[nodiscard]] float speed() const { return speed_; }
  [[nodiscard]] double origin() const { return origin_; }
  [[nodiscard]] double lap_seconds() const { return starts_.back(); }

 private:
  struct Pass {
    std::int64_t lap = 0;
    std::size_t index = 0;
    TimeSpan span{};
  };

  [[nodiscard]] Pass pass_at(double time) const;
  [[nodiscard]] LaneView view_of(const Pass& pass) const;
  Mover perform_pass(const Pass& pass, double reaps_from, const Grounds& grounds, BeatSink& sink,
                     double leaves_off = kNever) const;
  void fit_to_lane(const Grounds& grounds);
  void time_passes(const Grounds& grounds, Survey& survey);

  Ways ways_{};
  bool too_steep_ = false;
  bool keeps_time_ = false;
  float speed_ = 0.0F;
  const Program* program_ = nullptr;
  double origin_ = 0.0;
  std::array<double, kPassesPerLap + 1> starts_{};
  std::array<Pose, kPassesPerLap>
      before_{};  ///< How each pass finds the person, on a growing crop.
  Worker worker_{};
  MotionStyle style_{};
  Kept<LaneFit> lane_{};
};

}  // namespace soi::ambient
