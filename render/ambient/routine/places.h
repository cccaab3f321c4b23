#pragma once

// Where a step's places are, for one person in one run.

#include <utility>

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

  /// The same for a visitor, whose first walk and last are along the link.
  [[nodiscard]] Path path_of_a_visit(const Instruction& step, const Pose& from, bool first,
                                     bool last);
  /// Where a flight ends, and how high.
  [[nodiscard]] std::pair<glm::vec2, float> landing_place(const Instruction& step);
  /// How high the step's spot is, for an animal whose loop never leaves it.
  [[nodiscard]] std::optional<float> perch(const Instruction& step) const;
  /// The yaw to which someone turns who has come to the step's spot, if they must turn.
  [[nodiscard]] std::optional<float> look(const Instruction& step, const Pose& arrived) const;

  /// The yaw that faces the place, and then turns by `degrees`.
  [[nodiscard]] float yaw(Place place, float degrees, const Pose& from) const;

  /// See Account.
  [[nodiscard]] std::optional<float> landing() const { return landing_; }

 private:
  [[nodiscard]] Stand stand_for(const Instruction& step, const Pose& from);
  [[nodiscard]] const NamedPoint& spot_of(Place place) const;
  [[nodiscard]] Stand at_a_spot(const Instruction& step);
  [[nodiscard]] glm::vec2 scatter(float within);
  [[nodiscard]] Path laps_round(const Instruction& step, const Pose& from);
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
  int scatters_ = 0;
  int lapped_ = 0;  ///< Corners, so that each round of laps goes on from the last.
  std::optional<float> landing_;
};

}  // namespace soi::ambient
