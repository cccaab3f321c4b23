#pragma once

// A beat is the smallest piece of anyone's motion: one clip, for a while, on the spot or along one
// straight line or arc. Points are world (x, z), and times are simulation seconds.

#include <glm/vec2.hpp>
#include <limits>
#include <optional>
#include <utility>

#include "render/ambient/core/curves.h"
#include "soi/ambient/output.h"

namespace soi::ambient {

/// Points that are nearer than this are one place.
inline constexpr float kSamePlace = 5e-3F;

/// A person at one instant, as the next beat must find them.
struct Pose {
  glm::vec2 point{0.0F};
  float yaw = 0.0F;
  float phase = 0.0F;
  Outfit outfit = Outfit::Plain;
  Clip clip = Clip::Idle;
  Posture posture = Posture::Standing;
  Doing doing = Doing::Stand;
  bool on_porch = false;  ///< On the door's centre line, where the treads are underfoot.
  bool hidden = false;    ///< Indoors, in the middle of a run.
  float altitude = 0.0F;  ///< Of an animal, above the building's ground.
};

/// How far along a walk is at each moment: an even speed between two ramps.
struct WalkProfile {
  float seconds = 1.0F;
  float ramp_in = 0.0F;   ///< Seconds of speeding up from rest; 0 if already under way.
  float ramp_out = 0.0F;  ///< Together with ramp_in, at most `seconds`.

  /// How long the walk would take at its full speed.
  [[nodiscard]] float cruise() const {
    return std::max(seconds - 0.5F * (ramp_in + ramp_out), 1e-6F);
  }

  [[nodiscard]] float share_at(float elapsed) const {
    const float t = std::clamp(elapsed, 0.0F, seconds);
    const auto lost_to_ramp = [](float inside, float ramp) {
      return inside > 0.0F ? 0.5F * inside * inside / std::max(ramp, 1e-6F) : 0.0F;
    };
    return (t - 0.5F * ramp_in + lost_to_ramp(ramp_in - t, ramp_in) -
            lost_to_ramp(t - (seconds - ramp_out), ramp_out)) /
           cruise();
  }

  [[nodiscard]] float time_at(float share) const {
    const float done = saturate(share) * cruise();
    const float left = cruise() - done;
    if (done < 0.5F * ramp_in) return std::sqrt(2.0F * done * ramp_in);
    if (left < 0.5F * ramp_out) return seconds - std::sqrt(2.0F * left * ramp_out);
    return done + 0.5F * ramp_in;
  }
};

struct Beat {
  double begin = 0.0;
  double end = 0.0;  ///< It may cut the beat short.
  float seconds = 1.0F;

  glm::vec2 from{0.0F};
  glm::vec2 course{0.0F, 1.0F};  ///< Direction of travel at the start.
  float length = 0.0F;           ///< Along the path.
  float bend = 0.0F;             ///< Radians by which the path, and the body with it, turns.
  WalkProfile walk{};            ///< Of the whole walk, of which the beat is one stretch.
  float walked_seconds = 0.0F;   ///< Of that walk, when the beat begins.
  float walked_share = 0.0F;
  float stretches_per_walk = 1.0F;  ///< The walk's length against this beat's.

  float yaw = 0.0F;           ///< At the start.
  float turn = 0.0F;          ///< Radians added, eased over the first `turn_seconds`.
  float turn_seconds = 0.0F;  ///< At most `seconds`.

  float phase = 0.0F;           ///< At the start.
  float cycles = 1.0F;          ///< Added over the beat: by distance for a gait, else by time.
  float previous_phase = 0.0F;  ///< Where the outgoing clip stopped.
  float fade_seconds = 0.0F;    ///< At most `seconds`; 0 where the clip simply carries on.

  float altitude = 0.0F;  ///< At the start.
  float climb = 0.0F;

  Outfit outfit = Outfit::Plain;
  Outfit lays = Outfit::Plain;   ///< Left on the ground as the beat ends.
  Outfit lifts = Outfit::Plain;  ///< Taken from it then.
  Clip clip = Clip::Idle;
  Clip previous_clip = Clip::Idle;
  ClipKind kind = ClipKind::Rest;
  Posture posture = Posture::Standing;  ///< At the start.
  Posture ends = Posture::Standing;
  Doing doing = Doing::Stand;
  bool on_porch = false;
  bool ripens = false;  ///< Its clip and tool are those of a growing crop.
  bool hidden = false;
  bool raises_dust = false;

  [[nodiscard]] bool moves() const { return length > 0.0F; }
  [[nodiscard]] bool loops() const { return kind < ClipKind::Once; }
  [[nodiscard]] bool flies() const { return length >= kSamePlace && loops(); }
};

/// Whoever wants a person's beats, in order. None are stored unless it stores them.
class BeatSink {
 public:
  virtual ~BeatSink() = default;
  virtual void take(const Beat& /*beat*/) {}

  /// If it is set, the middle of a walk may be left out, but for the beat at this time.
  std::optional<double> only_about{};
  bool has_enough = false;  ///< Then further steps may be left out.
};

/// For a rehearsal, of which only the times and the last pose are wanted.
class Unheard final : public BeatSink {
 public:
  Unheard() { only_about = -std::numeric_limits<double>::infinity(); }
};

template <class Visit>
class BeatVisitor final : public BeatSink {
 public:
  explicit BeatVisitor(Visit visit) : visit_(std::move(visit)) {}
  void take(const Beat& beat) override { visit_(beat); }

 private:
  Visit visit_;
};

/// Two times that are nearer than this were meant to be the same.
inline constexpr double kSameMoment = 1e-3;

/// Two rounds of a schedule whose lengths are nearer than this differ only by where they were
/// timed.
inline constexpr double kRoundingOfALap = 0.05;

[[nodiscard]] inline double after(double time, float seconds) {
  return time + static_cast<double>(seconds);
}

/// Where the path is at this share of its length.
[[nodiscard]] inline glm::vec2 point_along(const Beat& beat, float share) {
  if (beat.bend == 0.0F) return beat.from + beat.course * (beat.length * share);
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
  return beat.kind == ClipKind::Once ? saturate(phase) : phase_of(static_cast<double>(phase));
}

/// A flight climbs early and comes down late, so as to clear the eaves.
[[nodiscard]] inline float altitude_at(const Beat& beat, float elapsed) {
  if (!beat.flies()) return beat.altitude;
  constexpr float kArch = 0.4F;
  const float done = beat.walk.share_at(elapsed);
  const float left = 1.0F - done;
  const float climbed = beat.climb > 0.0F ? 1.0F - left * left * left : done * done * done;
  return beat.altitude + beat.climb * climbed + kArch * beat.length * done * left;
}

/// Writes the beat's state at `elapsed` seconds: x and z, yaw, clips, outfit and doing.
inline void play(const Beat& beat, float elapsed, ActorRequest& actor) {
  const float covered =
      beat.moves()
          ? saturate((beat.walk.share_at(beat.walked_seconds + elapsed) - beat.walked_share) *
                     beat.stretches_per_walk)
          : 0.0F;
  const glm::vec2 point = point_along(beat, covered);
  actor.position.x = point.x;
  actor.position.z = point.y;
  const float turned = beat.turn == 0.0F ? 0.0F : beat.turn * ease_over(elapsed, beat.turn_seconds);
  actor.yaw = wrap_angle(beat.yaw + turned + beat.bend * covered);
  actor.clip = beat.clip;
  actor.phase =
      phase_along(beat, beat.kind == ClipKind::Gait ? covered : saturate(elapsed / beat.seconds));
  actor.previous_clip = beat.previous_clip;
  actor.previous_phase = beat.previous_phase;
  actor.previous_weight =
      elapsed < beat.fade_seconds ? 1.0F - ease_over(elapsed, beat.fade_seconds) : 0.0F;
  actor.outfit = beat.outfit;
  actor.doing = beat.doing;
}

[[nodiscard]] inline Pose pose_at(const Beat& beat, double time) {
  ActorRequest actor;
  play(beat, static_cast<float>(time - beat.begin), actor);
  return {{actor.position.x, actor.position.z},
          actor.yaw,
          actor.phase,
          beat.outfit,
          beat.clip,
          beat.ends,
          beat.doing,
          beat.on_porch,
          beat.hidden,
          altitude_at(beat, static_cast<float>(time - beat.begin))};
}

/// Makes `beat` blend out of this pose.
inline void blend_out_interrupted_clip(Beat& beat, const Pose& pose, float fade_seconds) {
  beat.previous_clip = pose.clip;
  beat.previous_phase = pose.phase;
  beat.fade_seconds = std::min(fade_seconds, beat.seconds);
}

/// The first moment from `time` on at which something else can take over without a snap. A pose
/// holds two clips at most, and nobody can stop half way to their knees.
[[nodiscard]] inline double free_to_leave(const Beat& beat, double time) {
  if (beat.kind == ClipKind::Once) return beat.end;
  return std::min(std::max(time, after(beat.begin, beat.fade_seconds)), beat.end);
}

}  // namespace soi::ambient
