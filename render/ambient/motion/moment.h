#pragma once

// Finding what a person is doing at one time, among the beats of a whole run.

#include <limits>
#include <vector>

#include "render/ambient/motion/beat.h"

namespace soi::ambient {

/// A moment that never comes, such as the ripening of a crop that still grows.
inline constexpr double kNever = std::numeric_limits<double>::infinity();

/// A prop on the ground, as the pose in which a hand meets it.
struct LooseProp {
  double appears = kNever;
  double vanishes = kNever;
  Pose pose{};  ///< With the prop for its outfit.

  [[nodiscard]] bool exists() const { return pose.outfit != Outfit::Plain; }
};

/// One beat, and the props that lie about during it.
struct Moment {
  Beat beat{.begin = kNever};
  LooseProp laid{};     ///< The last that was put down. It fades out by `vanishes`.
  LooseProp awaited{};  ///< The next to be picked up. It fades in from `appears`.
  RoutineId routine = kNoRoutine;
};

/// Keeps the last beat that begins by `time`, or else the first.
class MomentFinder : public BeatSink {
 public:
  /// `moment` is written afresh, and must outlive this.
  MomentFinder(double time, Moment& moment) : time_(time), moment_(&moment) {
    only_about = time;
    moment.laid.pose.outfit = moment.awaited.pose.outfit = Outfit::Plain;
  }

  void take(const Beat& beat) override;

 private:
  double time_;
  Moment* moment_;
  double hands_free_ = kNever;  ///< The first beat's begin, or the end of the last that lifted.
  bool laid_lingers_ = false;
};

/// Beats that are kept, because they depend on what happened and cannot be worked out again.
class Track : public BeatSink {
 public:
  void take(const Beat& beat) override { beats.push_back(beat); }

  [[nodiscard]] double begin() const { return beats.empty() ? kNever : beats.front().begin; }
  [[nodiscard]] double end() const { return beats.empty() ? -kNever : beats.back().end; }
  [[nodiscard]] bool holds(double time) const { return time >= begin() && time < end(); }
  /// The track must hold `time`.
  void find(double time, Moment& moment) const;

  std::vector<Beat> beats;
  RoutineId routine = kNoRoutine;
};

}  // namespace soi::ambient
