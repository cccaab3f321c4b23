#include "render/ambient/farm/nap.h"

namespace soi::ambient::farm {
namespace {

/// A fright is spoilt by a slow blend.
constexpr float kJoltFadeSeconds = 0.12F;
/// How far behind his feet the middle of a sleeper lies, against the rig's height.
constexpr float kSleeperMiddle = 0.35F;

double after(double time, float seconds) {
  return time + static_cast<double>(seconds);
}

Outfit with_hat_as(Outfit outfit, Outfit hat) {
  const Outfit tool = has(outfit, Outfit::Sickle) ? Outfit::Sickle : Outfit::Hoe;
  return has(outfit, Outfit::Hat | Outfit::HatOverFace) ? tool | hat : tool;
}

std::optional<double> first_lull(const LaneLoop& loop, const NapCast& cast, double from,
                                 double until) {
  const auto length = static_cast<double>(Nap(cast.kit->knobs).ends);
  // Every loop is alike, so a lull that is not in the first whole one never comes.
  until = std::min(until, from + 2.0 * loop.cycle.period());
  for (double time = from; time <= until;) {
    const TimedBeat timed = lane_beat(loop, cast.ripe_since, time);
    const double start = std::max(time, after(timed.begin, loop.manner.settle_seconds()));
    if (timed.beat.doing == Doing::Work && start < timed.end && start <= until &&
        farm_worker_stays_put(loop, start, length)) {
      return start;
    }
    if (timed.end <= time) break;
    time = timed.end;
  }
  return std::nullopt;
}

/// Ends a script on the first spot of the loop that the worker can reach with time to settle in.
void rejoin(Script& script, const LaneLoop& loop, const NapCast& cast, Doing doing) {
  constexpr int kMostTries = 64;
  const Manner& manner = loop.manner;
  const float speed = cast.kit->knobs.nap_return_speed;
  double probe = script.end();
  for (int tries = 0; tries < kMostTries; ++tries) {
    const TimedBeat goal = lane_beat(loop, cast.ripe_since, probe);
    probe = goal.end;
    if (goal.beat.length > 0.0F) continue;
    const double arrives = after(script.end(), script.seconds_to(goal.beat.from, speed));
    const bool waits = arrives < goal.begin;
    const double joins =
        waits ? std::max(goal.begin, after(arrives, manner.fade_seconds)) : arrives;
    if (after(joins, manner.settle_seconds()) > goal.end) {
      probe = std::max(probe, arrives);
      continue;
    }
    script.go_to(goal.beat.from, speed, doing);
    if (waits) {
      script.then(stand(static_cast<float>(joins - script.end()), 0.0F, manner, Doing::Breather));
    }
    script.add(enter(goal, script.end(), script.stance(), manner));
    return;
  }
}

void jolt_up(Script& script, const Nap& nap, Doing doing) {
  script.wear(with_hat_as(script.stance().outfit, Outfit::Hat));
  Beat& jolt = script.then(
      {.seconds = nap.upright - nap.wakes, .clip = Clip::Jolt, .once = true, .doing = doing});
  jolt.fade_seconds = std::min(jolt.fade_seconds, kJoltFadeSeconds);
}

Script sleeper_script(const LaneLoop& loop, const NapCast& cast, double start) {
  const Nap nap(cast.kit->knobs);
  const TimedBeat work = lane_beat(loop, cast.ripe_since, start);
  Script script(stance_at(work, start), start, loop.manner);

  // He lies along the lane, where the wheat does not hide him.
  const float tilt = 0.5F * wrap_angle(2.0F * (script.stance().yaw - loop.straight.yaw));
  script.then({.seconds = nap.asleep,
               .turn = -tilt,
               .clip = Clip::LieDown,
               .once = true,
               .doing = Doing::Nap});

  const float sleep = nap.wakes - nap.asleep;
  script.wear(with_hat_as(script.stance().outfit, Outfit::HatOverFace));
  script.then({.seconds = sleep,
               .cycles = std::max(nearest_whole(sleep / cast.kit->rig[Clip::Sleep].seconds), 1.0F),
               .clip = Clip::Sleep,
               .doing = Doing::Nap});
  jolt_up(script, nap, Doing::Nap);

  const float frantic = nap.calms - nap.upright;
  const float strokes =
      frantic * cast.kit->knobs.nap_frantic_rate * work.beat.cycles / work.beat.seconds;
  script.then({.seconds = frantic,
               .turn = tilt,
               .cycles = static_cast<float>(-floor_to_int(static_cast<double>(-strokes))),
               .clip = work.beat.clip,
               .doing = Doing::Nap});
  rejoin(script, loop, cast, Doing::Step);
  return script;
}

Script coworker_script(const LaneLoop& loop, const NapCast& cast, double start, glm::vec2 sleeper) {
  const FarmKnobs& knobs = cast.kit->knobs;
  const Nap nap(knobs);
  const Manner& manner = loop.manner;
  const double notices = after(start, nap.sets_off);
  const TimedBeat busy = lane_beat(loop, cast.ripe_since, notices);
  const double leaves = free_to_leave(busy, notices);
  Script script(stance_at(busy, leaves), leaves, manner);

  const Leg leg = leg_between(script.stance().point, sleeper);
  const float walking = static_cast<float>(after(start, nap.arrives) - leaves) -
                        manner.settle_seconds() - manner.ramp_seconds;
  const float length =
      std::min(leg.length - knobs.nap_stare_distance, walking * knobs.nap_brisk_speed);
  if (length > 0.5F * manner.stride) {
    script.go_to(script.stance().point + leg.course * length, knobs.nap_brisk_speed, Doing::Stare);
  }
  const float stare =
      std::max(static_cast<float>(after(start, nap.calms) - script.end()), manner.settle_seconds());
  script.then({.seconds = stare,
               .turn = wrap_angle(leg.yaw - script.stance().yaw),
               .cycles = stare / cast.kit->rig[Clip::Stare].seconds,
               .clip = Clip::Stare,
               .doing = Doing::Stare});
  rejoin(script, loop, cast, Doing::Stare);
  return script;
}

Script broken_off(const Script& old, const LaneLoop& loop, const NapCast& cast, double time) {
  if (!old.holds(time)) return {};
  TimedBeat current = old.at(time);
  // Nobody can stop half way up.
  const bool rising = current.beat.clip == Clip::Jolt || current.beat.cycles < 0.0F;
  if (!rising) current.end = free_to_leave(current, time);
  if (current.beat.doing == Doing::Nap || current.beat.doing == Doing::Stare) {
    current.beat.doing = current.beat.length > 0.0F ? Doing::Step : Doing::Breather;
  }
  Script script({}, current.begin, loop.manner);
  script.add(current);

  const Nap nap(cast.kit->knobs);
  const Stance stance = script.stance();
  if (stance.clip == Clip::Sleep) {
    jolt_up(script, nap, Doing::Breather);
  } else if (stance.clip == Clip::LieDown && !rising) {
    script.then({.seconds = std::max(stance.phase * nap.asleep, loop.manner.fade_seconds),
                 .phase = stance.phase,
                 .cycles = -stance.phase,
                 .clip = Clip::LieDown,
                 .once = true,
                 .doing = Doing::Breather});
  }
  rejoin(script, loop, cast, Doing::Step);
  return script;
}

}  // namespace

Nap::Nap(const FarmKnobs& knobs)
    : asleep(knobs.nap_sit_seconds),
      wakes(asleep + knobs.nap_sleep_seconds),
      upright(wakes + knobs.nap_jolt_seconds),
      calms(upright + knobs.nap_frantic_seconds),
      ends(calms + knobs.nap_calm_seconds),
      sets_off(std::min(knobs.nap_notice_seconds, calms)),
      arrives(std::min(sets_off + knobs.nap_approach_seconds, calms)) {}

std::optional<NapStart> first_nap_start(const NapCast& cast, double from, double until) {
  const bool any_hat = has(cast.loops[0].hat | cast.loops[1].hat, Outfit::Hat);
  std::optional<NapStart> first;
  for (std::size_t slot = 0; slot < kLaneWorkers; ++slot) {
    const LaneLoop& loop = cast.loops[slot];
    if (any_hat && !has(loop.hat, Outfit::Hat)) continue;
    const std::optional<double> start = first_lull(loop, cast, from, until);
    if (start && (!first || *start < first->time)) first = NapStart{*start, slot};
  }
  return first;
}

NapScripts nap_scripts(const NapCast& cast, const NapStart& start) {
  NapScripts scripts;
  const std::size_t coworker = 1 - start.sleeper;
  Script& sleeper = scripts[start.sleeper];
  sleeper = sleeper_script(cast.loops[start.sleeper], cast, start.time);
  const TimedBeat& sitting = sleeper.at(start.time);
  const Stance lying = stance_at(sitting, sitting.end);
  const glm::vec2 middle =
      lying.point - heading(lying.yaw) * (kSleeperMiddle * cast.kit->rig.height);
  scripts[coworker] = coworker_script(cast.loops[coworker], cast, start.time, middle);
  return scripts;
}

NapScripts break_off(const NapScripts& scripts, const NapCast& cast, double time) {
  return {broken_off(scripts[0], cast.loops[0], cast, time),
          broken_off(scripts[1], cast.loops[1], cast, time)};
}

}  // namespace soi::ambient::farm
