#pragma once

// Whether a field's people may be shown, for the frame and for the inspector alike.

#include "render/ambient/core/frame_context.h"
#include "render/ambient/farm/field_kit.h"
#include "soi/ambient/inspection.h"

namespace soi::ambient::farm {

/// One frame's limits for the people of one rig, as distances from the eye.
struct Limits {
  float height = 0.0F;  ///< Of the rig.
  float farthest = 0.0F;
  float readable = 0.0F;
  float full_detail = 0.0F;
  float whole_roster = 0.0F;
};

[[nodiscard]] inline Limits limits_of(const FieldKit& kit, const FrameContext& frame) {
  const float height = kit.rig.height;
  return {.height = height,
          .farthest = kit.knobs.max_distance,
          .readable = frame.reach(height, kit.knobs.min_pixels),
          .full_detail = frame.reach(height, kit.knobs.full_detail_pixels),
          .whole_roster = frame.reach(height, kit.knobs.whole_roster_pixels)};
}

/// What keeps everyone off an eligible field. It acts at once.
[[nodiscard]] inline Reason field_gate(const Field& field, Sight sight, const FrameContext& frame) {
  if (sight != Sight::Visible) return Reason::Fogged;
  if (field.growth <= 0.0F) return Reason::NoCrop;
  if (field.has_builder) return Reason::BuilderAtWork;
  return frame.reduced_motion ? Reason::ReducedMotion : Reason::Shown;
}

/// How many of a roster, in its order, the budget allows on one field.
[[nodiscard]] inline std::uint32_t places_per_field(const Budget& budget) {
  return budget.workers == 0 ? 0 : budget.workers_per_field;
}

struct Candidate {
  glm::vec3 position{0.0F};
  float distance = 0.0F;     ///< From the eye.
  bool held = false;         ///< Shown in the last frame.
  bool thinned_out = false;  ///< Not the first of a field that is too small to show more.
};

/// What keeps one worker from being shown where he now stands.
[[nodiscard, gnu::always_inline]] inline Reason worker_gate(const Candidate& worker,
                                                            const Limits& limits,
                                                            const FrameContext& frame,
                                                            const Host& host) {
  // Against the height: takes in a body lying down, and the shadow of a sun 25 degrees high.
  constexpr float kRadius = 2.2F;
  const glm::vec3 feet = worker.position;
  if (host.sight({feet.x, feet.z}) != Sight::Visible) return Reason::Fogged;
  if (!frame.within(worker.distance, limits.farthest, worker.held)) return Reason::TooFar;
  if (!frame.sees(feet, kRadius * limits.height, worker.held)) return Reason::OutOfView;
  if (worker.thinned_out || !frame.within(worker.distance, limits.readable, worker.held)) {
    return Reason::TooSmall;
  }
  const bool hidden = host.lens_occluded({feet.x, feet.y + limits.height, feet.z});
  return hidden ? Reason::Occluded : Reason::Shown;
}

/// For every other reason of worker_gate(), a worker fades out.
[[nodiscard]] inline bool acts_at_once(Reason reason) {
  return reason == Reason::Fogged || reason == Reason::OutOfView;
}

}  // namespace soi::ambient::farm
