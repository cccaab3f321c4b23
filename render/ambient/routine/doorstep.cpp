#include "render/ambient/routine/doorstep.h"

#include <algorithm>

namespace soi::ambient {
namespace {

FloatRange outing_seconds(const Program& program, const HomeKnobs& knobs) {
  const FloatRange range =
      program.seconds.value_or(FloatRange{knobs.outing_seconds_min, knobs.outing_seconds_max});
  return {std::min(range.least, range.most), std::max(range.least, range.most)};
}

void give_outing(RunPlan& plan, const Program& program, const HomeKnobs& knobs) {
  plan.program = &program;
  plan.pair = roll(plan.seed, "companion") < program.company;
  const auto [shortest, longest] = outing_seconds(program, knobs);
  const float share = plan.pair || program.long_outing ? knobs.outing_long_share : 1.0F;
  plan.seconds = roll(plan.seed, "seconds", longest - (longest - shortest) * share, longest);
}

}  // namespace

double doorstep_period(const Household& household) {
  const NationKit& nation = *household.nation;
  const HomeKnobs& knobs = nation.knobs.home;
  const Seed house = Seed::of(household.id);
  float longest = std::max(knobs.outing_seconds_min, knobs.outing_seconds_max);
  for (const RoutineId outing : household.outings) {
    const Program& program = nation.program(outing);
    if (program.seconds && nation.plays(outing, house)) {
      longest = std::max(longest, outing_seconds(program, knobs).most);
    }
  }
  const float rolled =
      roll(house, "outing period", knobs.outing_period_min, knobs.outing_period_max);
  return std::max(static_cast<double>(rolled), static_cast<double>(longest) + 2.0 * kDoorRest);
}

RunPlan doorstep_plan(const Household& household, double time) {
  const NationKit& nation = *household.nation;
  const HomeKnobs& knobs = nation.knobs.home;
  const Seed house = Seed::of(household.id);
  const double period = doorstep_period(household);
  const double offset = period * static_cast<double>(roll(house, "outing offset"));
  const std::int64_t chance = floor_to_int((time + offset) / period);

  RunPlan plan;
  plan.begin = plan.opens = period * static_cast<double>(chance) - offset;
  plan.closes = plan.opens + period;
  plan.seed = house.child("outing turn", chance);
  if (roll(plan.seed, "comes out") >= knobs.outing_share) return plan;

  const Program* program = nation.pick(household.outings, house, roll(plan.seed, "activity"),
                                       [](const Program&) { return true; });
  // With every weight at 0, people still come out, for the plainest thing that there is.
  if (program == nullptr && !household.outings.empty() &&
      nation.plays(household.outings[0], house)) {
    program = &nation.program(household.outings[0]);
  }
  if (program == nullptr) return plan;
  give_outing(plan, *program, knobs);
  const double slack = period - static_cast<double>(plan.seconds) - 2.0 * kDoorRest;
  plan.begin += kDoorRest + slack * static_cast<double>(roll(plan.seed, "begins"));
  return plan;
}

RunPlan keep_hours(const Household& household, RunPlan plan, const DayClock& day) {
  const auto in_hours = [&](const Program& program) { return program.may_start(plan.begin, day); };
  if (plan.program == nullptr || in_hours(*plan.program)) return plan;
  const float seconds = plan.seconds;
  plan.program = household.nation->pick(household.outings, Seed::of(household.id),
                                        roll(plan.seed, "other activity"), in_hours);
  if (plan.program == nullptr) return plan;
  give_outing(plan, *plan.program, household.nation->knobs.home);
  plan.seconds = std::min(plan.seconds, seconds);
  return plan;
}

std::optional<double> first_free_door(const Household& household, const DoorRequest& request) {
  double start = request.earliest;
  if (!(start <= request.latest)) return std::nullopt;
  for (RunPlan plan = doorstep_plan(household, start);;
       plan = next_doorstep_plan(household, plan)) {
    if (plan.seconds > 0.0F && plan.begin < start + request.seconds + kDoorRest) {
      start = std::max(start, plan.end() + kDoorRest);
    }
    if (start > request.latest) return std::nullopt;
    if (start + request.seconds <= plan.closes) return start;
  }
}

}  // namespace soi::ambient
