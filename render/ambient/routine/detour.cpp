#include "render/ambient/routine/detour.h"

namespace soi::ambient {
namespace {

/// How far behind the feet the middle of someone lies who is on their back, against their height.
constexpr float kMiddleWhenLying = 0.35F;

bool is_at_work(const Beat& beat) {
  return beat.kind == ClipKind::Stroke || beat.kind == ClipKind::Loop;
}

bool can_wear_the_props(const Program& program, const Job& job, double time) {
  const Repertoire& repertoire = *job.loop_at(time).style().repertoire;
  return std::all_of(program.steps.begin(), program.steps.end(), [&](const Instruction& step) {
    return step.hold == Outfit::Plain ||
           has(repertoire.exchanged(job.worker().hat, Outfit::Plain, step.hold), step.hold);
  });
}

std::optional<double> first_lull(const Job& job, const Grounds& grounds, double from, double until,
                                 double seconds) {
  // Every lap is alike, so a lull that is not in the first whole one never comes.
  const Loop& loop = job.loop_at(from);
  until = std::min(until, from + 2.0 * loop.lap_seconds());
  std::optional<double> lull;
  job.for_each_beat(from, grounds, [&](const Beat& beat) {
    const double start = std::max(from, after(beat.begin, loop.style().settle_seconds()));
    if (is_at_work(beat) && start < beat.end && start <= until &&
        farm_worker_stays_put(job, grounds, start, seconds)) {
      lull = start;
    }
    return !lull && beat.end <= until;
  });
  return lull;
}

/// Writes one person's track.
class Detourer {
 public:
  Detourer(const DetourCast& cast, std::size_t job, const Host& host, Track& track)
      : program_(*cast.program),
        job_(*cast.jobs[job]),
        grounds_(*cast.grounds),
        host_(host),
        track_(track) {}

  /// Leaves the job from `time` on and plays the cue's steps. Returns false if the way is not free.
  bool perform_steps(Cue cue, double time) {
    Moment busy;
    job_.find(time, grounds_, busy);
    const Beat& work = busy.beat;
    const double leaves = free_to_leave(work, time);
    const Pose pose = pose_at(work, leaves);
    const Loop& loop = job_.loop_at(time);
    const LaneView lane = view_from(loop.view_at(time), pose.yaw);
    cue.program = &program_;
    cue.grounds = &grounds_;
    cue.person = job_.worker().seed;
    cue.speed = loop.speed();
    cue.lane = &lane;
    cue.work = is_at_work(work) ? BrokenOffWork{work.clip, work.seconds / work.cycles, pose.yaw}
                                : BrokenOffWork{.cycle_seconds = 8.0F, .yaw = pose.yaw};
    return within_limits(kFastestRun, leaves, [&](const MotionStyle& style) {
      Mover mover(style, pose, leaves, track_);
      mover.set_doing(cue.is_companion ? pose.doing : program_.doing);
      perform(cue, mover);
      return mover;
    });
  }

  /// Ends the track where the beat in hand allows, from `time` on.
  void break_off(double time) {
    while (track_.beats.back().begin > time) track_.beats.pop_back();
    Beat& beat = track_.beats.back();
    beat.end = free_to_leave(beat, time);
    beat.doing = beat.moves() ? Doing::Step : Doing::Breather;
    pose_ = pose_at(beat, beat.end);
    now_ = beat.end;
  }

  /// Goes to the first place of the job that can be reached with time to settle in.
  void go_back_to_work(const Instruction& step, std::optional<Doing> doing) {
    const Pose pose = pose_;
    const double now = now_;
    const Walk walk{.speed = step.speed > 0.0F ? step.speed : job_.loop_at(now).speed(),
                    .doing = doing};
    within_limits(kBriskestWalk, now, [&](const MotionStyle& style) {
      Mover mover(style, pose, now, track_);
      int tries_left = 4096;
      job_.for_each_beat(now, grounds_, [&](const Beat& goal) {
        return !join_if_in_time(mover, goal, walk) && --tries_left > 0;
      });
      return mover;
    });
  }

  [[nodiscard]] double now() const { return now_; }

 private:
  /// The lane runs both ways, and whoever turns along it takes the nearer.
  static LaneView view_from(LaneView lane, float yaw) {
    if (std::abs(wrap_angle(yaw - lane.yaw)) <= 0.5F * kPi + 0.01F) return lane;
    lane.yaw += kPi;
    lane.crop_side = -lane.crop_side;
    return lane;
  }

  static bool join_if_in_time(Mover& mover, const Beat& goal, const Walk& walk) {
    const MotionStyle& style = mover.style();
    const bool half_done = goal.kind == ClipKind::Once && goal.phase > 0.0F && goal.phase < 1.0F;
    if (goal.kind == ClipKind::Gait || half_done || goal.end <= mover.now()) return false;
    Unheard unheard;
    Mover trial(style, mover.pose(), mover.now(), unheard);
    trial.approach(goal, walk);
    const bool waits = trial.now() < goal.begin;
    const double joins =
        waits ? std::max(goal.begin, after(trial.now(), style.fade_seconds)) : trial.now();
    if (joins > goal.begin && !(goal.loops() && after(joins, style.settle_seconds()) <= goal.end)) {
      return false;
    }
    mover.approach(goal, walk);
    if (waits) {
      mover.set_doing(Doing::Breather);
      mover.rest(static_cast<float>(joins - mover.now()));
    }
    mover.join(goal);
    return true;
  }

  /// Has `write` add beats, again and slower if their slope calls for it.
  template <class Write>
  bool within_limits(float limit, double time, Write write) {
    constexpr int kMostTries = 4;
    MotionStyle style = job_.loop_at(time).style();
    style.top_speed = limit;
    const std::size_t kept = track_.beats.size();
    for (int tries = 1;; ++tries) {
      track_.beats.resize(kept);
      const Mover mover = write(style);
      pose_ = mover.pose();
      now_ = mover.now();
      const auto replay = [&](BeatSink& sink) {
        for (const Beat& beat : std::span(track_.beats).subspan(kept)) sink.take(beat);
      };
      Survey survey(grounds_, &host_);
      replay(survey);
      const float allowed = speed_on_slope(limit, survey.steepness(grounds_.porch()));
      if (survey.fastest() <= 1.001F * allowed || tries == kMostTries) {
        Ways ways;
        ways.keep(survey.ways(), grounds_.store());
        return !survey.is_too_steep() && !ways.are_blocked(grounds_, host_, kBodyRadius, replay);
      }
      style.top_speed = tries + 1 < kMostTries ? allowed : speed_on_slope(limit, kSteepestGround);
    }
  }

  const Program& program_;
  const Job& job_;
  const Grounds& grounds_;
  const Host& host_;
  Track& track_;
  Pose pose_{};
  double now_ = 0.0;
};

/// The middle of the lead, where the gag's first steps leave them.
glm::vec2 middle_of_lead(const Track& track, float height) {
  const auto lying = std::find_if(track.beats.begin(), track.beats.end(),
                                  [](const Beat& beat) { return beat.ends == Posture::OnTheBack; });
  const Beat& beat = lying != track.beats.end() ? *lying : track.beats.back();
  const Pose pose = pose_at(beat, beat.end);
  return pose.point -
         heading(pose.yaw) * (lying != track.beats.end() ? kMiddleWhenLying * height : 0.0F);
}

}  // namespace

std::optional<DetourStart> first_detour_start(const DetourCast& cast, double from, double until,
                                              double seconds) {
  const std::array<bool, 2> dressed{can_wear_the_props(*cast.program, *cast.jobs[0], from),
                                    can_wear_the_props(*cast.program, *cast.jobs[1], from)};
  std::optional<DetourStart> first;
  for (std::size_t i = 0; i < cast.jobs.size(); ++i) {
    if (!dressed[i] && dressed[1 - i]) continue;
    const std::optional<double> start =
        first_lull(*cast.jobs[i], *cast.grounds, from, until, seconds);
    if (start && (!first || *start < first->time)) first = DetourStart{*start, i};
  }
  return first;
}

bool write_detour(const DetourCast& cast, const DetourStart& start, const Host& host,
                  DetourTracks& tracks) {
  const Program& program = *cast.program;
  const std::size_t other = 1 - start.lead;
  const Seed seed = Seed::of(cast.grounds->id()).child(program.salt, floor_to_int(start.time));
  for (Track& track : tracks) track.beats.clear();

  Moment others_work;
  cast.jobs[other]->find(start.time, *cast.grounds, others_work);
  Detourer lead(cast, start.lead, host, tracks[start.lead]);
  const bool free = lead.perform_steps({.steps = program.steps,
                                        .seed = seed,
                                        .partner = pose_at(others_work.beat, start.time).point},
                                       start.time);
  if (!free || tracks[start.lead].beats.empty()) {
    tracks[start.lead].beats.clear();
    return false;
  }

  const double called = std::min(after(start.time, program.gap), lead.now());
  const float height = cast.jobs[start.lead]->loop_at(start.time).style().repertoire->height();
  Cue cue{.steps = program.companion,
          .seed = seed,
          .is_companion = true,
          .fills_until = lead.now(),
          .partner = middle_of_lead(tracks[start.lead], height),
          .called = called};
  Detourer companion(cast, other, host, tracks[other]);
  if (!companion.perform_steps(cue, called)) {
    tracks[other].beats.clear();
    cue.stays_put = true;
    companion.perform_steps(cue, called);
  }
  lead.go_back_to_work(program.steps.back(), program.steps.back().doing);
  companion.go_back_to_work(program.companion.back(), program.companion.back().doing);
  return true;
}

void call_off_detour(const DetourCast& cast, double time, const Host& host, DetourTracks& tracks) {
  for (std::size_t i = 0; i < tracks.size(); ++i) {
    if (!tracks[i].holds(time)) {
      tracks[i].beats.clear();
      continue;
    }
    Detourer person(cast, i, host, tracks[i]);
    person.break_off(time);
    person.go_back_to_work(cast.program->companion.back(), Doing::Step);
  }
}

}  // namespace soi::ambient
