#include "render/ambient/home/part.h"

#include <cassert>

#include "render/ambient/home/placement.h"

namespace soi::ambient {

void Part::start(const ActorRequest& person, float delay, const Rig& rig,
                 const CommonKnobs& knobs) {
  count_ = 0;
  last_ = person;
  rig_ = &rig;
  delay_ = delay;
  end_ = delay;
  fade_seconds_ = knobs.cross_fade_seconds;
  turn_seconds_ = knobs.turn_seconds;
}

void Part::add(const Beat& next, bool fades) {
  assert(count_ < beats_.size());
  Beat& beat = beats_[count_] = next;
  beat.from = flattened(last_.position);
  beat.yaw = last_.yaw;
  beat.turn_seconds = std::min(turn_seconds_, beat.seconds);
  beat.outfit = last_.outfit;
  beat.doing = last_.doing;
  if (fades && count_ > 0) blend_out_interrupted_clip(beat, beats_[count_ - 1], fade_seconds_);
  if (beat.length > 0.0F) {
    beat.course = heading(beat.yaw);
    last_.position = raised(point_along(beat, 1.0F));
  }
  last_.yaw += beat.turn + beat.bend;
  end_ += beat.seconds;
  ++count_;
}

void Part::walk(std::span<const Stretch> path, const Gait& gait) {
  const auto cycles_of = [&](float length) {
    return gait_cycles(length, *rig_, gait.clip, last_.scale);
  };
  float phase = -cycles_of(gait.footfall);
  for (const Stretch& stretch : path) {
    const bool first = &stretch == &path.front();
    const float cruise = stretch.length / gait.speed;
    const float ramp_in = first ? std::min(gait.ramp_in, cruise) : 0.0F;
    const float ramp_out = &stretch == &path.back() ? std::min(gait.ramp_out, cruise) : 0.0F;
    add({.seconds = cruise + 0.5F * (ramp_in + ramp_out),
         .length = stretch.length,
         .bend = stretch.bend,
         .ramp_in = ramp_in,
         .ramp_out = ramp_out,
         .phase = phase_of(static_cast<double>(phase)),
         .cycles = cycles_of(stretch.length),
         .clip = gait.clip},
        first);
    phase += cycles_of(stretch.length);
  }
}

void Part::turn_to(float yaw, float breath_seconds) {
  const float seconds = settle_seconds();
  add({.seconds = seconds, .turn = wrap_angle(yaw - last_.yaw), .cycles = seconds / breath_seconds},
      true);
}

void Part::loop(Clip clip, float seconds, float cycle_seconds) {
  const Beat& before = beats_[count_ - 1];
  const bool carries_on = clip == before.clip;
  add({.seconds = seconds,
       .phase = carries_on ? phase_along(before, 1.0F) : 0.0F,
       .cycles = seconds / cycle_seconds,
       .clip = clip},
      !carries_on);
}

void Part::once(Clip clip, float seconds, float slide) {
  add({.seconds = seconds,
       .length = slide,
       .ramp_out = slide > 0.0F ? seconds : 0.0F,
       .clip = clip,
       .once = true},
      true);
}

void Part::once_backwards(Clip clip, float seconds) {
  add({.seconds = seconds, .phase = 1.0F, .cycles = -1.0F, .clip = clip, .once = true}, true);
}

ActorRequest Part::at(float elapsed) const {
  float inside = elapsed - delay_;
  std::size_t index = 0;
  for (; index + 1 < count_ && inside >= beats_[index].seconds; ++index) {
    inside -= beats_[index].seconds;
  }
  const Beat& beat = beats_[index];
  ActorRequest actor = last_;
  play(beat, inside, actor);
  // A slide slows the body down, but not its fall.
  if (beat.once && beat.length > 0.0F) actor.phase = saturate(inside / beat.seconds);
  return actor;
}

}  // namespace soi::ambient
