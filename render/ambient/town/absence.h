#pragma once

// The comings and goings of someone who plays a loop: to work in the morning, home at dusk, and
// indoors for an alarm or rain.
//
// Each person looks at the clock and the sky every few seconds, at moments of their own. A jump
// plays the last minutes of those looks and calls again, and so finds what stepping would have.

#include "render/ambient/routine/job.h"
#include "render/ambient/town/flight.h"

namespace soi::ambient {

/// The longest link on which a field's hands walk to work.
inline constexpr float kLongestCommute = 40.0F;

/// One such person at their building.
struct Post {
  const Job* job = nullptr;
  const Grounds* grounds = nullptr;
  const Network* town = nullptr;
  const Track* detour = nullptr;  ///< Overrides the job wherever it holds.
  float radius = 0.0F;            ///< See Lookout.
};

/// For someone whose hours have kept them away for as long as is remembered: when they next look at
/// the clock. It needs no Job.
[[nodiscard]] std::optional<double> asleep_until(const Program& program, const Worker& worker,
                                                 EntityId building, const Frame& frame);

class Absence {
 public:
  [[nodiscard]] bool is_due(const FrameContext& frame) const {
    return frame.time >= next_ || news_ != frame.news;
  }
  [[nodiscard]] double next_due() const { return next_; }
  /// Brings it up to the frame's time. Returns whether the person's course has changed.
  bool advance(const Post& post, const FrameContext& frame, const Host& host, bool was_seen);

  [[nodiscard]] bool is_at_work(double time) const { return time >= settles_; }
  [[nodiscard]] bool is_away(double time) const {
    return !coming_ && (!leg_ || time >= leg_->end) && !is_at_work(time);
  }
  [[nodiscard]] bool is_coming(double time) const { return coming_ && !is_at_work(time); }
  /// OutOfHours or Sheltering.
  [[nodiscard]] Reason cause() const { return cause_; }

  /// The rest are for someone who is on the way.
  void find(double time, const Post& post, Moment& moment) const;
  [[nodiscard]] float veil(double time) const;
  /// The porch that a beat is on, if it is on one, of the way's and the building's own.
  [[nodiscard]] const Porch& porch_for(const Beat& beat, const Porch& own) const {
    return leg_ ? leg_->porch_for(beat, own) : own;
  }

 private:
  class Scene;

  void look_back(const Post& post, const FrameContext& frame);
  /// Forgets a way that ended before the oldest look that is remembered.
  void forget_old_leg(double time);
  /// Returns the time until which the person cannot leave off, if that is still to come.
  std::optional<double> leave(const Call& call, double time, const Post& post,
                              const FrameContext& frame, const Host& host);
  void come(double time, const Post& post, const FrameContext& frame, const Host& host);
  /// Returns when they are ready for the goal, and with `joins` plays it out.
  double play_coming(const Beat& goal, const Territory& territory, bool joins,
                     BeatSink& sink) const;

  double settles_ = -kNever;  ///< Into the loop.
  double next_ = -kNever;
  std::uint32_t news_ = 0;
  bool coming_ = false;
  Reason cause_ = Reason::OutOfHours;
  std::int64_t look_ = 0;  ///< The next.
  double heeded_ = -kNever;
  double goal_ = 0.0;          ///< A time in the beat of the loop that is joined.
  std::uint64_t commute_ = 0;  ///< The Way::identity of the link that the leg may take, or 0.
  Kept<Flight> leg_{};         ///< On the way to work it has no pose.
};

}  // namespace soi::ambient
