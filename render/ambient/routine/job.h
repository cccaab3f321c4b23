#pragma once

// All that someone who stays out does: one loop, or one for each crop and the walk between them.

#include "render/ambient/routine/loop.h"

namespace soi::ambient {

/// A host that draws between its steps may tell of a ripening this much late, so nobody answers
/// one sooner.
inline constexpr double kLateNews = 0.1;

class Job {
 public:
  /// The routines for a growing and a ripe crop. They may be the same, and one may be null.
  void roll(const Program* growing, const Program* ripe, const Worker& worker,
            const Grounds& grounds, const Host& host);
  /// kNever for a crop that still grows, and away from a farm.
  void set_ripening(double ripe_since, const Grounds& grounds, const Host& host);

  /// See Loop::keep_time().
  void keep_time() {
    first_.keep_time();
    if (leaves_ != kNever) change_->loop.keep_time();
  }

  /// Whether the person is there at all, on the present crop.
  [[nodiscard]] bool is_due() const { return due_; }
  [[nodiscard]] const Worker& worker() const { return first_.worker(); }
  [[nodiscard]] const Loop& loop_at(double time) const {
    return time < leaves_ ? first_ : change_->loop;
  }
  /// Shown, TooSteep or WayBlocked.
  [[nodiscard]] Reason obstacle(double time, const Grounds& grounds, const Host& host) const;

  void find(double time, const Grounds& grounds, Moment& moment) const;

  /// Calls `visit` with each beat that ends after `from`, for as long as it returns true.
  template <class Visit>
  void for_each_beat(double from, const Grounds& grounds, Visit visit) const {
    bool more = true;
    while (more) {
      const double until = from < leaves_ ? leaves_ : kNever;
      BeatVisitor sink([&](Beat beat) {
        if (!more || beat.end <= from + 1e-6 || beat.begin >= until) return;
        beat.end = std::min(beat.end, until);
        more = visit(beat);
      });
      from = play(from, grounds, sink).end;
    }
  }

 private:
  /// Gives `sink` the pass, or the change of job, in which `time` falls. Returns when it holds.
  TimeSpan play(double time, const Grounds& grounds, BeatSink& sink) const;
  void plan_change_of_tool(double earliest, const Grounds& grounds);
  void plan_change_of_job(double earliest, const Grounds& grounds, const Host& host);
  [[nodiscard]] Beat first_work(const Grounds& grounds) const;
  /// Returns when the walk to the new work is over.
  double change_job(const Grounds& grounds, BeatSink& sink) const;

  /// To the loop for a ripe crop.
  struct Change {
    Pose left{};
    float steepness = 0.0F;
    Loop loop{};
  };

  double leaves_ = kNever;  ///< The first loop, for the second.
  Loop first_{};
  double settles_ = kNever;     ///< Into the second.
  double reaps_from_ = kNever;  ///< In the first loop.
  double leaves_off_ = kNever;  ///< See Cue.
  bool due_ = true;

  const Program* growing_ = nullptr;
  const Program* ripe_ = nullptr;
  Kept<Change> change_{};
};

/// Whether the job keeps the worker on one spot for the `seconds` after `time`.
[[nodiscard]] bool farm_worker_stays_put(const Job& job, const Grounds& grounds, double time,
                                         double seconds);

}  // namespace soi::ambient
