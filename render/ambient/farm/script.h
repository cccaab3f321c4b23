#pragma once

// Joining beats end to end, so that each starts from the pose in which the last one left off.

#include <array>
#include <cstddef>
#include <glm/geometric.hpp>

#include "render/ambient/core/beat.h"

namespace soi::ambient::farm {

/// A beat on the simulation's clock. `end` may cut it short.
struct TimedBeat {
  double begin = 0.0;
  double end = 0.0;
  Beat beat{};
};

/// A person at one instant.
struct Stance {
  glm::vec2 point{0.0F};
  float yaw = 0.0F;
  float phase = 0.0F;
  Clip clip = Clip::Idle;
  Outfit outfit = Outfit::Plain;
};

/// How one person moves. Lengths are world units, with the person's stature applied.
struct Manner {
  float fade_seconds = 0.35F;
  float turn_seconds = 0.6F;
  float ramp_seconds = 0.25F;
  float breath_seconds = 8.0F;
  float stride = 0.65F;

  /// After this long, a beat on the spot has finished both its cross-fade and its turn.
  [[nodiscard]] float settle_seconds() const { return std::max(fade_seconds, turn_seconds); }

  /// How long a walk from rest to rest takes. It always outlasts its own cross-fade.
  [[nodiscard]] float walk_seconds(float length, float speed) const {
    return std::max({length / speed + ramp_seconds, 2.0F * ramp_seconds, fade_seconds});
  }
};

/// A straight way between two points.
struct Leg {
  glm::vec2 course{0.0F, 1.0F};
  float length = 0.0F;
  float yaw = 0.0F;
};

[[nodiscard]] Leg leg_between(glm::vec2 from, glm::vec2 to);

/// A gait's phase at the start of a walk, so that it starts and stops with the feet nearly
/// together.
[[nodiscard]] inline float opening_phase(float cycles) {
  const float halves = 2.0F * phase_of(static_cast<double>(cycles));
  return 0.25F * (nearest_whole(halves) - halves);
}

[[nodiscard]] inline float closing_phase(float cycles) {
  return phase_of(static_cast<double>(opening_phase(cycles) + cycles));
}

/// Completes `beat` with the place, facing and outfit of `from`, and a cross-fade out of its pose.
[[nodiscard]] inline Beat follow(const Stance& from, const Manner& manner, Beat beat) {
  beat.from = from.point;
  beat.yaw = from.yaw;
  beat.outfit = from.outfit;
  beat.previous_clip = from.clip;
  beat.previous_phase = from.phase;
  beat.fade_seconds = std::min(manner.fade_seconds, beat.seconds);
  beat.turn_seconds = std::min(manner.turn_seconds, beat.seconds);
  return beat;
}

/// A walk from rest to rest, for follow() to complete.
[[nodiscard]] inline Beat walk(const Leg& leg, float seconds, const Manner& manner, Doing doing) {
  const float cycles = leg.length / manner.stride;
  return {.seconds = seconds,
          .course = leg.course,
          .length = leg.length,
          .ramp_in = manner.ramp_seconds,
          .ramp_out = manner.ramp_seconds,
          .phase = opening_phase(cycles),
          .cycles = cycles,
          .clip = Clip::Walk,
          .doing = doing};
}

/// Standing and breathing, for follow() to complete.
[[nodiscard]] inline Beat stand(float seconds, float turn, const Manner& manner, Doing doing) {
  return {
      .seconds = seconds, .turn = turn, .cycles = seconds / manner.breath_seconds, .doing = doing};
}

[[nodiscard]] Stance stance_at(const TimedBeat& timed, double time);

/// The first moment from `time` on at which the beat shows one clip alone. A pose holds two clips
/// at most, so only then can another take over without a snap.
[[nodiscard]] double free_to_leave(const TimedBeat& timed, double time);

/// The rest of a beat on the spot, entered at `time` out of another pose. It ends as `goal` does.
[[nodiscard]] TimedBeat enter(const TimedBeat& goal, double time, const Stance& from,
                              const Manner& manner);

/// A short chain of beats that takes a person off the usual loop.
class Script {
 public:
  /// An empty script, which holds no moment.
  Script() = default;
  Script(const Stance& stance, double begin, const Manner& manner)
      : manner_(manner), stance_(stance), begin_(begin), end_(begin) {}

  void add(const TimedBeat& timed);
  /// Adds a beat that follow() has yet to complete. Returns it, for last touches.
  Beat& then(const Beat& beat);
  void wear(Outfit outfit) { stance_.outfit = outfit; }

  /// Turns to the point and walks there, unless already there.
  void go_to(glm::vec2 point, float speed, Doing doing);
  [[nodiscard]] float seconds_to(glm::vec2 point, float speed) const;

  [[nodiscard]] bool holds(double time) const { return time >= begin_ && time < end_; }
  /// The script must hold `time`.
  [[nodiscard]] const TimedBeat& at(double time) const;

  [[nodiscard]] double begin() const { return begin_; }
  [[nodiscard]] double end() const { return end_; }
  /// The pose at end().
  [[nodiscard]] const Stance& stance() const { return stance_; }

 private:
  std::array<TimedBeat, 8> beats_{};
  std::size_t count_ = 0;
  Manner manner_{};
  Stance stance_{};
  double begin_ = 0.0;
  double end_ = 0.0;
};

}  // namespace soi::ambient::farm
