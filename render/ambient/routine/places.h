#pragma once

// Where a step's places are, for one person in one run.

#include "render/ambient/routine/performance.h"

namespace soi::ambient {

/// Keeps what the walks of one run have in common.
class Wayfinder {
 public:
  /// `cue` has grounds. It and `style` must outlive this.
  Wayfinder(const Cue& cue, const MotionStyle& style);

  /// The way to the step's place. `from_inside` and `to_inside` say that it is the run's first
  /// or last.
  [[nodiscard]] Path path(const Instruction& step, const Pose& from, bool from_inside,
                          bool to_inside);

  /// The yaw that faces the place, and then turns by `degrees`.
  [[nodiscard]] float yaw(Place place, float degrees, const Pose& from) const;

  /// See Account.
  [[nodiscard]] std::optional<float> landing() const { return landing_; }

 private:
  [[nodiscard]] Stand stand_for(const Instruction& step, const Pose& from);
  [[nodiscard]] Stand on_centre_line(float out) const;
  [[nodiscard]] Stand in_the_street(PlaceKind kind);
  [[nodiscard]] float distance_ahead(const Instruction& step) const;
  [[nodiscard]] float step_length(bool of_lead) const;

  const Cue* cue_;
  const Grounds* grounds_;
  const MotionStyle* style_;
  float side_;  ///< Of the door, on which this person settles: -1 or 1.
  float fork_;
  int street_visits_ = 0;
  std::optional<float> landing_;
};

}  // namespace soi::ambient
