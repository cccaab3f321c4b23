#include "render/ambient/routine/run.h"

namespace soi::ambient {
namespace {

/// A run may end this much after its time, which is rounding.
constexpr double kOnTime = 1e-3;

/// Outings and gags are played by a household's members; any other routine by its own people.
Seed person_in_run(const Program& program, Seed run, std::size_t part, const Grounds& grounds) {
  const Seed building = Seed::of(grounds.id());
  if (program.when == Trigger::Rest) return person_of_rest(program, building, part);
  const auto members = static_cast<std::size_t>(grounds.nation().knobs.home.household_size);
  std::size_t member = roll_index(run, "member", members);
  if (part > 0) member = (member + 1 + roll_index(run, "other member", members - 1)) % members;
  return building.child("resident", static_cast<std::int64_t>(member));
}

}  // namespace

void Run::cast(std::uint8_t slot, const Grounds& grounds) {
  const Role role = program_->when == Trigger::Rest ? Role::Local : Role::Resident;
  const bool fills_time = parts_.size() > 1 || program_->when == Trigger::Outing;
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    Part& part = parts_[i];
    part.person = person_in_run(*program_, seed_, i, grounds);
    part.style = grounds.nation().style_of(part.person, *program_, i);
    part.style.breath =
        roll_breath(seed_, i == 0 ? Salt("breath") : Salt("other breath"), *program_);
    part.begin = 0.0;
    part.spare_seconds = fills_time ? std::optional(0.0F) : std::nullopt;
    part.goal = grounds.entrance().point;
    part.figure.cast(
        grounds.person(part.person, part.style, role, static_cast<std::uint8_t>(slot + i)));
  }
}

void Run::set_pace(float speed, float top_speed) {
  constexpr float kLeastGap = 0.6F;
  speed_ = std::min(speed, top_speed);
  for (Part& part : parts_) part.style.top_speed = top_speed;
  // The companion comes out first and goes in last, so that the two never meet on the door's
  // centre line, where the lead may be kneeling or sitting.
  parts_[0].begin =
      parts_.size() > 1 ? static_cast<double>(std::max(program_->gap, kLeastGap / speed_)) : 0.0;
}

Account Run::play(std::size_t part, const Grounds& grounds, BeatSink& sink) const {
  const Part& own = parts_[part];
  Mover mover(own.style, pose_at_entrance(grounds, *program_), own.begin, sink);
  return perform({.program = program_,
                  .steps = part == 0 ? program_->steps : program_->companion,
                  .grounds = &grounds,
                  .seed = seed_,
                  .person = own.person,
                  .is_companion = part > 0,
                  .speed = speed_,
                  .spare_seconds = own.spare_seconds,
                  .partners_bouts = part > 0 ? bouts_ : TimeSpan{},
                  .partner = parts_.size() > 1 ? parts_[1 - part].goal : grounds.entrance().point,
                  .lead_scale = parts_[0].style.scale,
                  .seat = static_cast<std::size_t>(seed_.value >> 48U)},
                 mover);
}

Run::Accounts Run::play_through(const Grounds& grounds, BeatSink& sink) {
  Accounts accounts;
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    accounts[i] = play(i, grounds, sink);
    parts_[i].end = accounts[i].end;
    parts_[i].goal = accounts[i].goal.value_or(parts_[i].goal);
    if (i == 0) bouts_ = accounts[0].bouts;
  }
  return accounts;
}

Run::Accounts Run::rehearse(const Grounds& grounds, Survey& survey) {
  const Accounts accounts = play_through(grounds, survey);
  ways_.keep(survey.ways(), grounds.store());
  return accounts;
}

Run::Accounts Run::rehearse(const Grounds& grounds) {
  if (Unheard unheard; is_only_timed_) return play_through(grounds, unheard);
  Survey survey(grounds);
  return rehearse(grounds, survey);
}

double Run::deadline(std::size_t part, double seconds) const {
  return seconds - parts_[part].begin;
}

/// Walks faster where time is short. Returns whether that is enough.
bool Run::hurry_into(double seconds, const Grounds& grounds, Accounts& accounts) {
  constexpr int kMostTries = 3;
  const float top_speed = parts_[0].style.top_speed;
  for (int tries = 0;; ++tries) {
    float needed = 0.0F;
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      const auto late = static_cast<float>(parts_[i].end - deadline(i, seconds));
      if (late <= static_cast<float>(kOnTime)) continue;
      const float walking = accounts[i].walked / speed_ - late;
      if (walking <= 0.0F || speed_ >= top_speed || tries == kMostTries) return false;
      needed = std::max(needed, accounts[i].walked / walking);
    }
    if (needed == 0.0F) return true;
    speed_ = std::min(needed, top_speed);
    accounts = rehearse(grounds);
  }
}

/// Shares the time that is left among the steps that have none of their own.
bool Run::linger_until(double seconds, const Grounds& grounds, Accounts& accounts) {
  constexpr int kMostTries = 3;
  for (int tries = 0; tries < kMostTries; ++tries) {
    bool has_bouts = false;
    for (std::size_t i = 0; i < parts_.size(); ++i) {
      if (accounts[i].fillers == 0) continue;
      Part& part = parts_[i];
      const auto fillers = static_cast<float>(accounts[i].fillers);
      const float more = std::max(static_cast<float>(deadline(i, seconds) - part.end) / fillers,
                                  -part.spare_seconds.value_or(0.0F));
      part.spare_seconds = part.spare_seconds.value_or(0.0F) + more;
      part.end = after(part.end, more * fillers);
      has_bouts = has_bouts || accounts[i].bouts.begin != kNever;
    }
    // More bouts may end facing another way, and so need a turn more or less.
    if (has_bouts) accounts = rehearse(grounds);
    if (this->seconds() <= seconds + kOnTime) return true;
  }
  return false;
}

Reason Run::stage(const RunPlan& plan, std::uint8_t slot, const Grounds& grounds,
                  const Host& host) {
  is_only_timed_ = false;
  return lay_out(plan, slot, grounds, host);
}

double Run::time(const RunPlan& plan, const Grounds& grounds, const Host& host) {
  is_only_timed_ = true;
  lay_out(plan, 0, grounds, host);
  return seconds();
}

Reason Run::lay_out(const RunPlan& plan, std::uint8_t slot, const Grounds& grounds,
                    const Host& host) {
  program_ = plan.program;
  seed_ = plan.seed;
  make_exactly(parts_, plan.pair ? 2 : 1, grounds.store());
  cast(slot, grounds);
  const bool gag = program_->when == Trigger::Gag;
  const float limit = gag ? kFastestRun : kBriskestWalk;
  const float pace = roll(seed_, "pace", program_->pace.least, program_->pace.most);
  set_pace(pace, limit);

  Survey survey(grounds, &host);
  if (is_only_timed_) survey.gather_no_ways();
  Accounts accounts = rehearse(grounds, survey);
  porch_ = grounds.porch();
  if (accounts[0].landing) porch_.land_by(*accounts[0].landing);
  if (survey.is_too_steep()) return Reason::TooSteep;
  const float top_speed = speed_on_slope(limit, survey.steepness(porch_));
  set_pace(pace, top_speed);
  // A pair has only now learnt where the other stands.
  if (gag || plan.pair || std::max(survey.fastest(), pace) > top_speed)
    accounts = rehearse(grounds);

  auto seconds = static_cast<double>(plan.seconds);
  if (program_->when == Trigger::Rest) {
    seconds = std::max(this->seconds(), parts_[0].end + parts_[0].begin);
  } else if (!hurry_into(seconds, grounds, accounts)) {
    return Reason::NoTime;
  }
  if (parts_[0].spare_seconds) {
    if (!linger_until(seconds, grounds, accounts) && program_->when != Trigger::Rest) {
      return Reason::NoTime;
    }
    const bool spills = accounts[0].puddle.spilt != kNever || accounts[1].puddle.spilt != kNever;
    if (spills) accounts = rehearse(grounds);
  }
  puddle_ = accounts[accounts[0].puddle.spilt != kNever ? 0 : 1].puddle;
  return Reason::Shown;
}

Reason Run::obstacle(const Grounds& grounds, const Host& host) const {
  if (!grounds.is_door_free(host)) return Reason::DoorBlocked;
  const bool doorstep = program_->when != Trigger::Rest;
  const float radius = doorstep ? grounds.nation().knobs.home.clearance : kBodyRadius;
  const auto replay = [&](BeatSink& sink) {
    for (std::size_t i = 0; i < parts_.size(); ++i) play(i, grounds, sink);
  };
  // Whoever spills something needs the room to fall after it.
  const bool blocked = ways_.are_blocked(grounds, host, radius, replay) ||
                       (program_->when == Trigger::Gag && puddle_.spilt != kNever &&
                        host.path_blocked(grounds.id(), puddle_.from, puddle_.center, radius));
  return !blocked ? Reason::Shown : doorstep ? Reason::DoorBlocked : Reason::WayBlocked;
}

}  // namespace soi::ambient
