#pragma once

// The one way of walking and turning. Every person's schedule is a chain of beats.

#include <glm/vec2.hpp>

#include "render/ambient/core/curves.h"
#include "soi/ambient/output.h"

namespace soi::ambient {

/// One clip played for a while, on the spot or along a straight line or an arc. World (x, z).
struct Beat {
  float seconds = 1.0F;

  glm::vec2 from{0.0F};
  glm::vec2 course{0.0F, 1.0F};  ///< Unit direction of travel at the start.
  float length = 0.0F;           ///< Along the path.
  float bend = 0.0F;             ///< Radians by which the path, and the body with it, turns.
  float ramp_in = 0.0F;          ///< Seconds of speeding up from rest; 0 if already under way.
  float ramp_out = 0.0F;         ///< Together with ramp_in, at most `seconds`.

  float yaw = 0.0F;           ///< At the start.
  float turn = 0.0F;          ///< Radians added, eased over the first `turn_seconds`.
  float turn_seconds = 0.6F;  ///< At most `seconds`.

  float phase = 0.0F;   ///< At the start.
  float cycles = 1.0F;  ///< Added over the beat: by distance if it has a length, else by time.
  float previous_phase = 0.0F;  ///< Where the outgoing clip stopped.
  float fade_seconds = 0.0F;    ///< At most `seconds`; 0 where the clip simply carries on.
  Clip clip = Clip::Idle;
  Clip previous_clip = Clip::Idle;
  bool once = false;  ///< The phase stops at 0 and 1 rather than wrapping.
  Outfit outfit = Outfit::Plain;
  Doing doing = Doing::Stand;
};

/// The share of its length that a beat has covered, at an even speed between its two ramps.
[[nodiscard]] inline float progress(const Beat& beat, float elapsed) {
  const float t = std::clamp(elapsed, 0.0F, beat.seconds);
  const auto lost_to_ramp = [](float inside, float ramp) {
    return inside > 0.0F ? 0.5F * inside * inside / ramp : 0.0F;
  };
  const float cruise =
      t - 0.5F * beat.ramp_in + lost_to_ramp(beat.ramp_in - t, beat.ramp_in) -
      lost_to_ramp(t - (beat.seconds - beat.ramp_out), std::max(beat.ramp_out, 1e-6F));
  return cruise / std::max(beat.seconds - 0.5F * (beat.ramp_in + beat.ramp_out), 1e-6F);
}

/// Where the path is at this share of its length.
[[nodiscard]] inline glm::vec2 point_along(const Beat& beat, float share) {
  if (std::abs(beat.bend) < 1e-3F) return beat.from + beat.course * (beat.length * share);
  // The chord of an arc turns by half the arc's angle. The series holds up to half a circle.
  const float half = 0.5F * beat.bend * share;
  const float square = half * half;
  const float chord = beat.length * share * (1.0F - square * (1.0F / 6.0F - square / 126.0F));
  const glm::vec2 turn = heading(half);
  const glm::vec2 side{beat.course.y, -beat.course.x};
  return beat.from + (beat.course * turn.y + side * turn.x) * chord;
}

[[nodiscard]] inline float phase_along(const Beat& beat, float share) {
  const float phase = beat.phase + beat.cycles * share;
  return beat.once ? saturate(phase) : phase_of(static_cast<double>(phase));
}

/// Writes the beat's state at `elapsed` seconds: x and z, yaw, clips, outfit and doing.
inline void play(const Beat& beat, float elapsed, ActorRequest& actor) {
  const float share = progress(beat, elapsed);
  const glm::vec2 point = point_along(beat, share);
  actor.position.x = point.x;
  actor.position.z = point.y;
  actor.yaw =
      wrap_angle(beat.yaw + beat.turn * ease_over(elapsed, beat.turn_seconds) + beat.bend * share);
  actor.clip = beat.clip;
  actor.phase = phase_along(beat, share);
  actor.previous_clip = beat.previous_clip;
  actor.previous_phase = beat.previous_phase;
  actor.previous_weight =
      elapsed < beat.fade_seconds ? 1.0F - ease_over(elapsed, beat.fade_seconds) : 0.0F;
  actor.outfit = beat.outfit;
  actor.doing = beat.doing;
}

/// Makes `beat` blend out of the pose in which `previous` ends.
inline void blend_out_interrupted_clip(Beat& beat, const Beat& previous, float fade_seconds) {
  beat.previous_clip = previous.clip;
  beat.previous_phase = phase_along(previous, 1.0F);
  beat.fade_seconds = std::min(fade_seconds, beat.seconds);
}

/// Cycles of a gait that cover this distance, so that the feet stay planted.
[[nodiscard]] inline float gait_cycles(float distance, const Rig& rig, Clip gait, float scale) {
  return distance / (rig[gait].stride * scale);
}

/// The host's ground height, or `fallback` where its answer is not finite.
[[nodiscard]] inline float ground_at(const Host& host, glm::vec2 point, float fallback) {
  const float height = host.ground_height(point);
  return std::abs(height) < 1e9F ? height : fallback;
}

/// ActorRequest::slope at a point whose ground height is known, over about one stride.
[[nodiscard]] inline glm::vec2 slope_at(const Host& host, glm::vec2 point, float height) {
  constexpr float kSpan = 0.25F;
  const auto rise = [&](glm::vec2 step) {
    return std::clamp((ground_at(host, point + step, height) - height) / kSpan, -2.0F, 2.0F);
  };
  return {rise({kSpan, 0.0F}), rise({0.0F, kSpan})};
}

}  // namespace soi::ambient
