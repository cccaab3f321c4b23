#include "render/ambient/routine/job.h"

namespace soi::ambient {
namespace {

/// The first end of a whole cycle from `time` on, or the beat's begin if that is still to come.
double next_whole_cycle(const Beat& beat, double time) {
  if (time <= beat.begin) return beat.begin;
  const auto cycle = static_cast<double>(beat.seconds / beat.cycles);
  const double settled = after(beat.begin, std::max(beat.fade_seconds, beat.turn_seconds));
  const std::int64_t cycles = -floor_to_int((beat.begin - std::max(time, settled)) / cycle);
  return beat.begin + cycle * static_cast<double>(cycles);
}

/// When the stroke, the walk or the gesture in hand is done, if that is within this beat.
std::optional<double> natural_break(const Beat& beat, double time) {
  if (beat.kind == ClipKind::Gait) {
    const bool arrives =
        beat.moves() && beat.walked_seconds + beat.seconds >= 0.9999F * beat.walk.seconds;
    return arrives ? std::optional(beat.end) : std::nullopt;
  }
  if (beat.kind == ClipKind::Once) {
    const float phase = phase_along(beat, 1.0F);
    return phase < 1e-3F || phase > 0.999F ? std::optional(beat.end) : std::nullopt;
  }
  if (beat.kind != ClipKind::Stroke) return free_to_leave(beat, time);
  return std::min(next_whole_cycle(beat, std::max(time, beat.begin + kSameMoment)), beat.end);
}

}  // namespace

void Job::roll(const Program* growing, const Program* ripe, const Worker& worker,
               const Grounds& grounds, const Host& host) {
  growing_ = growing;
  ripe_ = ripe;
  first_.roll(growing != nullptr ? *growing : *ripe, worker, grounds, host);
  set_ripening(kNever, grounds, host);
}

void Job::set_ripening(double ripe_since, const Grounds& grounds, const Host& host) {
  leaves_ = settles_ = leaves_off_ = kNever;
  reaps_from_ = growing_ != nullptr ? kNever : -kNever;
  due_ = (ripe_since == kNever ? growing_ : ripe_) != nullptr;
  if (ripe_since == kNever || growing_ == nullptr || ripe_ == nullptr) return;
  if (growing_ == ripe_) return plan_change_of_tool(ripe_since + kLateNews, grounds);
  plan_change_of_job(ripe_since + kLateNews, grounds, host);
}

/// The stroke is broken off at once. The tool is changed in a bout that has time left to use it.
void Job::plan_change_of_tool(double earliest, const Grounds& grounds) {
  const auto ripens = [](const Instruction& step) { return step.ripe_clip.has_value(); };
  if (std::none_of(growing_->steps.begin(), growing_->steps.end(), ripens)) return;
  const MotionStyle& style = first_.style();
  double changes = kNever;
  double leaves_off = kNever;
  for_each_beat(earliest, grounds, [&](const Beat& beat) {
    if (!beat.ripens) return true;
    const double settled = after(beat.begin, std::max(beat.fade_seconds, beat.turn_seconds));
    changes = earliest <= beat.begin ? beat.begin : std::max(earliest, settled);
    const bool too_late =
        changes > beat.begin &&
        after(changes, style.exchange_seconds() + style.settle_seconds()) > beat.end;
    if (too_late && after(changes, style.fade_seconds) < beat.end) leaves_off = changes;
    return too_late;
  });
  leaves_off_ = leaves_off;
  reaps_from_ = changes;
}

void Job::plan_change_of_job(double earliest, const Grounds& grounds, const Host& host) {
  change_.ensure(grounds.store());
  double leaves = kNever;
  for_each_beat(earliest, grounds, [&](const Beat& beat) {
    const std::optional<double> done = natural_break(beat, earliest);
    if (!done) return true;
    leaves = *done;
    change_->left = pose_at(beat, leaves);
    return false;
  });
  change_->loop.roll(*ripe_, worker(), grounds, host);
  change_->loop.start_at(leaves);
  leaves_ = leaves;
  const Beat work = first_work(grounds);
  change_->steepness =
      steepness_along(host, change_->left.point, work.from, 0.0F, grounds.soil().fallback_ground);
  Unheard unheard;
  change_->loop.start_at(change_job(grounds, unheard) - (work.begin - leaves));
  settles_ = first_work(grounds).end;
}

/// Where the second loop's first walk leads.
Beat Job::first_work(const Grounds& grounds) const {
  std::optional<Beat> work;
  bool walked = false;
  bool settled = false;
  BeatVisitor sink([&](const Beat& beat) {
    walked = walked || beat.moves();
    if (settled || beat.kind == ClipKind::Gait || (work && !walked)) return;
    work = beat;
    settled = walked;
  });
  change_->loop.play(change_->loop.origin(), -kNever, grounds, sink);
  return work.value_or(Beat{});
}

double Job::change_job(const Grounds& grounds, BeatSink& sink) const {
  MotionStyle style = change_->loop.style();
  style.top_speed = speed_on_slope(kBriskestWalk, std::min(change_->steepness, kSteepestGround));
  const Beat work = first_work(grounds);
  Mover mover(style, change_->left, leaves_, sink);
  mover.set_doing(work.doing);
  mover.approach(work, {.speed = change_->loop.speed()});
  const double arrives = mover.now();
  if (settles_ != kNever) mover.join(work);
  return arrives;
}

TimeSpan Job::play(double time, const Grounds& grounds, BeatSink& sink) const {
  if (time < leaves_) {
    const TimeSpan pass = first_.play(time, reaps_from_, grounds, sink, leaves_off_);
    return {pass.begin, std::min(pass.end, leaves_)};
  }
  if (time >= settles_) return change_->loop.play(time, -kNever, grounds, sink);
  change_job(grounds, sink);
  return {leaves_, settles_};
}

void Job::find(double time, const Grounds& grounds, Moment& moment) const {
  MomentFinder finder(time, moment);
  const double until = play(time, grounds, finder).end;
  // The sum of a pass's beats may miss its end by a rounding.
  if (moment.beat.end <= time || moment.beat.end > until) moment.beat.end = until;
  moment.routine = loop_at(time).program().id;
}

Reason Job::obstacle(double time, const Grounds& grounds, const Host& host) const {
  // Early enough to fade out before setting off.
  constexpr double kNotice = 2.0;
  if (time >= leaves_ - kNotice && time < settles_) {
    if (change_->steepness > kSteepestGround) return Reason::TooSteep;
    if (host.path_blocked(grounds.id(), change_->left.point, first_work(grounds).from,
                          kBodyRadius)) {
      return Reason::WayBlocked;
    }
  }
  return loop_at(time).obstacle(grounds, host);
}

bool farm_worker_stays_put(const Job& job, const Grounds& grounds, double time, double seconds) {
  bool stays = true;
  job.for_each_beat(time, grounds, [&](const Beat& beat) {
    stays = !beat.moves();
    return stays && beat.end < time + seconds;
  });
  return stays;
}

}  // namespace soi::ambient
