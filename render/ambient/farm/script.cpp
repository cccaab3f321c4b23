#include "render/ambient/farm/script.h"

#include <cassert>

namespace soi::ambient::farm {
namespace {

constexpr float kSamePlace = 1e-3F;

}  // namespace

Leg leg_between(glm::vec2 from, glm::vec2 to) {
  const float length = glm::distance(from, to);
  if (length < kSamePlace) return {};
  return {(to - from) / length, length, yaw_of(to - from)};
}

Stance stance_at(const TimedBeat& timed, double time) {
  ActorRequest actor;
  play(timed.beat, static_cast<float>(time - timed.begin), actor);
  return {{actor.position.x, actor.position.z}, actor.yaw, actor.phase, actor.clip, actor.outfit};
}

double free_to_leave(const TimedBeat& timed, double time) {
  const double faded = timed.begin + static_cast<double>(timed.beat.fade_seconds);
  return std::min(std::max(time, faded), timed.end);
}

TimedBeat enter(const TimedBeat& goal, double time, const Stance& from, const Manner& manner) {
  const Beat& whole = goal.beat;
  const float left = std::max(whole.seconds - static_cast<float>(time - goal.begin), 1e-3F);
  const float cycles = whole.cycles * left / whole.seconds;
  Beat rest = follow(from, manner,
                     {.seconds = left,
                      .turn = wrap_angle(whole.yaw + whole.turn - from.yaw),
                      .phase = whole.phase + whole.cycles - cycles,
                      .cycles = cycles,
                      .clip = whole.clip,
                      .doing = whole.doing});
  rest.from = whole.from;
  rest.outfit = whole.outfit;
  return {time, goal.end, rest};
}

void Script::add(const TimedBeat& timed) {
  assert(count_ < beats_.size());
  beats_[count_++] = timed;
  end_ = timed.end;
  stance_ = stance_at(timed, timed.end);
}

Beat& Script::then(const Beat& beat) {
  add({end_, end_ + static_cast<double>(beat.seconds), follow(stance_, manner_, beat)});
  return beats_[count_ - 1].beat;
}

void Script::go_to(glm::vec2 point, float speed, Doing doing) {
  const Leg leg = leg_between(stance_.point, point);
  if (leg.length == 0.0F) return;
  then(stand(manner_.settle_seconds(), wrap_angle(leg.yaw - stance_.yaw), manner_, doing));
  then(walk(leg, manner_.walk_seconds(leg.length, speed), manner_, doing));
}

float Script::seconds_to(glm::vec2 point, float speed) const {
  const float length = leg_between(stance_.point, point).length;
  return length == 0.0F ? 0.0F : manner_.settle_seconds() + manner_.walk_seconds(length, speed);
}

const TimedBeat& Script::at(double time) const {
  std::size_t index = 0;
  while (index + 1 < count_ && time >= beats_[index].end) ++index;
  return beats_[index];
}

}  // namespace soi::ambient::farm
