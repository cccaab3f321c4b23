#pragma once

#include <array>
#include <span>

#include "render/ambient/core/beat.h"
#include "render/ambient/core/knob_sets.h"

namespace soi::ambient {

/// A straight piece of a path, or an arc.
struct Stretch {
  float length = 0.0F;
  float bend = 0.0F;
};

/// One way of covering a path.
struct Gait {
  Clip clip = Clip::Walk;
  float speed = 0.75F;
  float ramp_in = 0.0F;   ///< Seconds of speeding up from rest.
  float ramp_out = 0.0F;  ///< Seconds of slowing to a stop.
  float footfall = 0.0F;  ///< How far along the path one foot is planted right under the body.
};

/// One person's beats from the dark of the doorway and back, each of which starts from the place
/// and pose in which the one before it ends.
class Part {
 public:
  /// Starts afresh, `delay` seconds into the outing. `person` gives the place, yaw, scale, outfit
  /// and doing, and all that never changes. `rig` must outlive this. A walk comes first.
  void start(const ActorRequest& person, float delay, const Rig& rig, const CommonKnobs& knobs);

  void wear(Outfit outfit) { last_.outfit = outfit; }
  /// Sets the cross-fade into the beats that follow.
  void fade_over(float seconds) { fade_seconds_ = seconds; }

  void walk(std::span<const Stretch> path, const Gait& gait);
  /// Turns on the spot, the short way, in settle_seconds().
  void turn_to(float yaw, float breath_seconds);
  /// Plays a looping clip on the spot, at `cycle_seconds` a cycle, from where it left off if it is
  /// already playing.
  void loop(Clip clip, float seconds, float cycle_seconds);
  /// Plays a one-shot clip while sliding to a halt over `slide` units.
  void once(Clip clip, float seconds, float slide = 0.0F);
  void once_backwards(Clip clip, float seconds);

  /// Long enough for a turn and for a cross-fade.
  [[nodiscard]] float settle_seconds() const { return std::max(turn_seconds_, fade_seconds_); }
  /// Of the beats so far.
  [[nodiscard]] float end() const { return end_; }
  [[nodiscard]] float yaw() const { return last_.yaw; }
  [[nodiscard]] std::span<const Beat> beats() const { return {beats_.data(), count_}; }

  [[nodiscard]] bool is_out(float elapsed) const { return elapsed >= delay_ && elapsed < end_; }
  /// The person at `elapsed` seconds into the outing, but for height, slope, shade and opacity.
  [[nodiscard]] ActorRequest at(float elapsed) const;

 private:
  void add(const Beat& next, bool fades);

  /// Two walks of three stretches, two turns, two waits and eight turns of speech.
  std::array<Beat, 18> beats_{};
  std::size_t count_ = 0;
  ActorRequest last_{};  ///< The person, with the place, yaw and outfit at end().
  const Rig* rig_ = nullptr;
  float delay_ = 0.0F;
  float end_ = 0.0F;
  float fade_seconds_ = 0.0F;
  float turn_seconds_ = 0.0F;
};

}  // namespace soi::ambient
