#pragma once

// The one way to walk, turn, kneel and change what is held. Whatever it is asked, in whatever
// order, the beats that it writes keep G5 and G6:
//
// - Each starts from the place and pose in which the last one ended.
// - Clips blend only on the spot. A walk steps off into its gait before it covers any ground.
// - A walk is as slow as its slope and its bends require.
// - Only someone who stands turns, and no prop changes while a stroke is in the pose.

#include <optional>

#include "render/ambient/motion/beat.h"
#include "render/ambient/motion/path.h"
#include "render/ambient/motion/repertoire.h"

namespace soi::ambient {

/// Nobody exceeds these, in units a second along the slope: ordinarily, and in a gag.
inline constexpr float kBriskestWalk = 1.14F;
inline constexpr float kFastestRun = 3.46F;

/// The level speed that gives `limit` along a slope with this rise per unit.
[[nodiscard]] inline float speed_on_slope(float limit, float steepness) {
  return limit / std::sqrt(1.0F + steepness * steepness);
}

/// How one person moves.
struct MotionStyle {
  const Repertoire* repertoire = nullptr;
  BodyId body = kNationsBody;
  bool animal = false;
  Who who = Who::Anyone;
  float scale = 1.0F;
  float fade_seconds = 0.35F;
  float turn_seconds = 0.6F;
  float ramp_seconds = 0.25F;
  float breath = 1.0F;              ///< Stretches the resting clips.
  float top_speed = kBriskestWalk;  ///< Level, with the slope allowed for.

  /// After this long, a beat on the spot has finished both its blend and its turn.
  [[nodiscard]] float settle_seconds() const { return std::max(fade_seconds, turn_seconds); }
  /// The ground that one cycle of this gait covers.
  [[nodiscard]] float stride(Clip gait) const { return (*repertoire)[gait].stride * scale; }
  /// The most that Mover::exchange() takes.
  [[nodiscard]] float exchange_seconds() const;
};

struct Walk {
  float speed = 0.75F;
  std::optional<float> seconds{};  ///< Of covering the path, in place of `speed`.
  std::optional<Clip> gait{};      ///< Without one, that of what is carried.
  std::optional<Doing> doing{};    ///< From the first step on.
  float fade_seconds = 0.0F;       ///< 0: the usual.
  bool under_way = false;          ///< It starts at full speed, out of sight.
  bool runs_on = false;            ///< It ends at full speed: out of sight, or in a fall.
  bool turns_first = false;        ///< Takes the time for a turn, even where none is needed.
  bool runs = false;               ///< It may be as fast as kFastestRun.
};

struct Action {
  Clip clip = Clip::Idle;
  float seconds = 1.0F;         ///< It may take longer, to finish its blend and its turn.
  float cycles = 1.0F;          ///< Of a clip that loops, in that time.
  float phase = 0.0F;           ///< Of one that does, unless it is already playing.
  std::optional<float> yaw{};   ///< Turned to as it begins.
  Outfit hold = Outfit::Plain;  ///< Taken at the clip's contact, or as a loop begins.
  Outfit drop = Outfit::Plain;  ///< Let go at its contact, or as a loop ends.
  float fade_seconds = 0.0F;    ///< 0: the usual.
  float slide = 0.0F;           ///< Ground covered while coming to a halt.
  bool ripens = false;          ///< See Beat.
  bool raises_dust = false;
};

class Mover {
 public:
  /// `style` and `sink` must outlive this.
  Mover(const MotionStyle& style, const Pose& pose, double time, BeatSink& sink)
      : style_(&style), sink_(&sink), pose_(pose), now_(time) {}

  /// Returns the time at which it leaves the spot.
  double walk(const Path& path, const Walk& walk);
  /// In a straight line, as seen from above.
  void fly(glm::vec2 to, float altitude, Clip wings, float speed);
  /// Gets into the clip's posture first.
  void play(const Action& action);
  void turn_to(float yaw);
  /// Stays as it is, for at least the length of a blend.
  void rest(float seconds) { rest(seconds, 0.0F); }
  void take_posture(Posture posture) { take_posture(posture, std::nullopt); }

  /// Stoops to lay down and pick up what differs. What is worn changes without that.
  void exchange(Outfit outfit, std::optional<float> yaw = {}, std::optional<float> seconds = {});
  /// Changes the outfit with no gesture, once any stroke is out of the pose.
  void wear(Outfit outfit);
  void set_doing(Doing doing) { pose_.doing = doing; }
  /// In the dark of a doorway.
  void set_hidden(bool hidden) { pose_.hidden = hidden; }
  /// For an animal that is found up there, and never walks.
  void perch_at(float altitude) { pose_.altitude = altitude; }

  /// Gets ready for a beat on the spot of some other schedule: its outfit, place and posture.
  void approach(const Beat& goal, const Walk& walk);
  /// Plays what is left of that beat, so as to end just as it does.
  void join(const Beat& goal);

  [[nodiscard]] const Pose& pose() const { return pose_; }
  [[nodiscard]] bool has_said_enough() const { return sink_->has_enough; }
  [[nodiscard]] double now() const { return now_; }
  [[nodiscard]] const MotionStyle& style() const { return *style_; }

 private:
  [[nodiscard]] const Move& move_of(Clip clip) const { return (*style_->repertoire)[clip]; }
  [[nodiscard]] Beat beat_of(const Move& move, float seconds) const;
  [[nodiscard]] float turn_toward(std::optional<float> yaw) const;
  void emit(Beat& beat, float fade_seconds);
  void rest(float seconds, float turn);
  void take_posture(Posture posture, std::optional<float> yaw);
  void play_loop(const Move& move, const Action& action, float fade);
  void play_once(const Move& move, const Action& action, float fade, Outfit outfit_after);
  void step_off(const Move& gait, float phase, float yaw, const Walk& walk);
  void cover(std::span<const Stretch> leg, const Move& gait, float phase,
             const WalkProfile& profile);

  const MotionStyle* style_;
  BeatSink* sink_;
  Pose pose_;
  double now_;
  bool begun_ = false;  ///< The first beat carries no loop on, so that a pass ends alike each time.
};

}  // namespace soi::ambient
