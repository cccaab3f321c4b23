#include "render/ambient/routine/loop.h"

namespace soi::ambient {
namespace {

/// The same pose with the clip and the tool of a ripe crop.
Pose on_a_ripe_crop(Pose pose, const Program& program, const Repertoire& repertoire) {
  for (const Instruction& step : program.steps) {
    if (!step.ripe_clip) continue;
    if (step.ripe_hold != Outfit::Plain && has(pose.outfit, step.hold)) {
      pose.outfit = repertoire.exchanged(pose.outfit, step.hold, step.ripe_hold);
    }
    if (&step == &program.steps.back() && pose.clip == repertoire[*step.clip].clip) {
      pose.clip = repertoire[*step.ripe_clip].clip;
    }
  }
  return pose;
}

}  // namespace

void Loop::roll(const Program& program, const Worker& worker, const Grounds& grounds,
                const Host& host) {
  const auto earlier = starts_;
  program_ = &program;
  worker_ = worker;
  style_ = grounds.nation().style_of(worker.seed, program);
  style_.breath = roll_breath(worker.seed, "breath", program);
  const bool carries = !program.posts.empty() && !program.walks_a_lane();
  speed_ = ambient::roll(worker.seed, carries ? Salt("carry pace") : Salt("pace"),
                         program.pace.least, program.pace.most);
  fit_to_lane(grounds);

  Survey survey(grounds, program.walks_a_lane() ? nullptr : &host);
  time_passes(grounds, survey);
  WayList ways = survey.ways();
  float steepness = survey.steepness(grounds.porch());
  if (program.walks_a_lane()) {
    ways = {};
    ways.add({lane().from, lane().to});
    steepness = steepness_along(host, lane().from, lane().to,
                                lane().half_width() + grounds.nation().knobs.farm.lane_offset,
                                grounds.soil().fallback_ground);
  }
  too_steep_ = steepness > kSteepestGround;
  style_.top_speed = speed_on_slope(kBriskestWalk, std::min(steepness, kSteepestGround));
  // Someone who never walks still needs ground that can be stood on.
  if (!program.walks_a_lane()) ways.add({before_[0].point, before_[0].point});
  ways_.keep(ways, grounds.store());
  too_steep_ = too_steep_ || steepness_along(host, before_[0].point, before_[0].point, 0.0F,
                                             grounds.soil().fallback_ground) > kSteepestGround;
  if (std::max({speed_, survey.fastest(), program.steps[0].speed}) > style_.top_speed) {
    speed_ = std::min(speed_, style_.top_speed);
    fit_to_lane(grounds);
    Survey unused(grounds);
    time_passes(grounds, unused);
  }

  if (std::exchange(keeps_time_, false) &&
      std::abs(earlier.back() - lap_seconds()) < kRoundingOfALap)
    starts_ = earlier;

  // Two draws, since one float would leave long rounds with only a coarse choice of offsets.
  const float round = 2.0F * static_cast<float>(lane().laps_each_way);
  const double laps = static_cast<double>(floor_to_int(
                          static_cast<double>(ambient::roll(worker.seed, "lap") * round))) +
                      static_cast<double>(ambient::roll(worker.seed, "offset"));
  origin_ = -laps * lap_seconds() - static_cast<double>(style_.fade_seconds);
}

const LaneFit& Loop::lane() const {
  static const LaneFit kNone;
  return lane_ ? *lane_ : kNone;
}

void Loop::fit_to_lane(const Grounds& grounds) {
  if (program_->posts.empty()) return lane_.reset();
  const Instruction& first = program_->steps[0];
  LaneGait gait{.stride = style_.stride(first.clip.value_or(Clip::Walk)),
                .speed = std::min(first.speed > 0.0F ? first.speed : speed_, style_.top_speed),
                .ramp_seconds = style_.ramp_seconds};
  if (first.seconds) gait.seconds = *first.seconds;
  lane_.ensure(grounds.store()) = farm_activity_lane(grounds, worker_, gait);
}

void Loop::time_passes(const Grounds& grounds, Survey& survey) {
  // Two passes go before, after which nothing is left of how the person first arrived.
  Unheard unheard;
  before_[1] = {.point = grounds.porch().at(0.0F, grounds.fork()),
                .yaw = yaw_of(grounds.porch().outward()),
                .outfit = worker_.hat,
                .doing = program_->doing};
  before_[2] = perform_pass({.index = 1, .span = {0.0}}, kNever, grounds, unheard).pose();
  before_[0] = perform_pass({.index = 2, .span = {0.0}}, kNever, grounds, unheard).pose();
  for (std::size_t i = 0; i < kPassesPerLap; ++i) {
    const Mover mover = perform_pass({.index = i, .span = {starts_[i]}}, kNever, grounds, survey);
    starts_[i + 1] = mover.now();
    if (i + 1 < kPassesPerLap) before_[i + 1] = mover.pose();
  }
}

Loop::Pass Loop::pass_at(double time) const {
  // The bounds are the very numbers that `time` is compared with, so a cache of a beat is exact.
  const auto lap_begin = [&](std::int64_t lap) {
    return origin_ + lap_seconds() * static_cast<double>(lap);
  };
  Pass pass{.lap = floor_to_int((time - origin_) / lap_seconds())};
  while (time < lap_begin(pass.lap)) --pass.lap;
  while (time >= lap_begin(pass.lap + 1)) ++pass.lap;
  const double begin = lap_begin(pass.lap);
  while (pass.index + 1 < kPassesPerLap && time >= begin + starts_[pass.index + 1]) ++pass.index;
  pass.span = {begin + starts_[pass.index], pass.index + 1 < kPassesPerLap
                                                ? begin + starts_[pass.index + 1]
                                                : lap_begin(pass.lap + 1)};
  return pass;
}

LaneView Loop::view_of(const Pass& pass) const {
  return program_->walks_a_lane() ? lane().walk(pass.lap, pass.index)
                                  : view_of_row_end(lane(), worker_.seed, pass.index);
}

LaneView Loop::view_at(double time) const {
  return view_of(pass_at(time));
}

Mover Loop::perform_pass(const Pass& pass, double reaps_from, const Grounds& grounds,
                         BeatSink& sink, double leaves_off) const {
  const LaneView view = view_of(pass);
  Pose pose = before_[pass.index];
  if (reaps_from < pass.span.begin - kSameMoment) {
    pose = on_a_ripe_crop(pose, *program_, *style_.repertoire);
  }
  if (program_->walks_a_lane()) {
    pose.point = view.from;
    pose.yaw = view.path.stretches().front().yaw;
  }
  Mover mover(style_, pose, pass.span.begin, sink);
  const Salt salt = program_->walks_a_lane() ? Salt("bout") : Salt("trip");
  perform({.program = program_,
           .steps = program_->steps,
           .grounds = &grounds,
           .seed = worker_.seed.child(salt, static_cast<std::int64_t>(pass.index)),
           .person = worker_.seed,
           .speed = speed_,
           .lane = &view,
           .reaps_from = reaps_from,
           .leaves_off = leaves_off,
           .seat = worker_.seat},
          mover);
  return mover;
}

TimeSpan Loop::play(double time, double reaps_from, const Grounds& grounds, BeatSink& sink,
                    double leaves_off) const {
  const Pass pass = pass_at(time);
  perform_pass(pass, reaps_from, grounds, sink, leaves_off);
  return pass.span;
}

Reason Loop::obstacle(const Grounds& grounds, const Host& host) const {
  if (too_steep_) return Reason::TooSteep;
  const auto replay = [&](BeatSink& sink) {
    for (std::size_t i = 0; i < kPassesPerLap; ++i) {
      perform_pass({.index = i, .span = {0.0}}, kNever, grounds, sink);
    }
  };
  return ways_.are_blocked(grounds, host, kBodyRadius, replay) ? Reason::WayBlocked : Reason::Shown;
}

}  // namespace soi::ambient
