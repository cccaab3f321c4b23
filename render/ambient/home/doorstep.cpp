#include "render/ambient/home/doorstep.h"

#include <algorithm>
#include <array>
#include <utility>

#include "render/ambient/core/curves.h"

namespace soi::ambient {
namespace {

Doing roll_doorstep_activity(Seed turn, const HomeKnobs& knobs) {
  const std::array<std::pair<Doing, float>, 6> weights{{{Doing::Stand, knobs.stand_weight},
                                                        {Doing::Sweep, knobs.sweep_weight},
                                                        {Doing::Scrub, knobs.scrub_weight},
                                                        {Doing::Sit, knobs.sit_weight},
                                                        {Doing::Errand, knobs.errand_weight},
                                                        {Doing::Talk, knobs.talk_weight}}};
  float total = 0.0F;
  for (const auto& choice : weights) total += choice.second;
  const float drawn = total * roll(turn, "activity");
  float passed = 0.0F;
  for (const auto& choice : weights) {
    passed += choice.second;
    if (drawn < passed) return choice.first;
  }
  return Doing::Stand;
}

}  // namespace

double doorstep_period(EntityId id, const HomeKnobs& knobs) {
  const float rolled =
      roll(Seed::of(id), "outing period", knobs.outing_period_min, knobs.outing_period_max);
  const float longest = std::max(knobs.outing_seconds_min, knobs.outing_seconds_max);
  return std::max(static_cast<double>(rolled), static_cast<double>(longest) + 2.0 * kDoorRest);
}

DoorstepPlan doorstep_plan(EntityId id, double time, const HomeKnobs& knobs) {
  const Seed house = Seed::of(id);
  const double period = doorstep_period(id, knobs);
  const double offset = period * static_cast<double>(roll(house, "outing offset"));
  const std::int64_t turn = floor_to_int((time + offset) / period);

  DoorstepPlan plan;
  plan.turn_begin = period * static_cast<double>(turn) - offset;
  plan.turn_end = plan.turn_begin + period;
  plan.begin = plan.turn_begin;
  plan.seed = house.child("outing turn", turn);
  if (roll(plan.seed, "comes out") >= knobs.outing_share) return plan;

  plan.activity = roll_doorstep_activity(plan.seed, knobs);
  const bool errand = plan.activity == Doing::Errand;
  plan.pair = plan.activity == Doing::Talk ||
              (!errand && roll(plan.seed, "companion") < knobs.companion_share);
  const auto [shortest, longest] = std::minmax(knobs.outing_seconds_min, knobs.outing_seconds_max);
  const float range = (longest - shortest) * (plan.pair || errand ? knobs.outing_long_share : 1.0F);
  plan.seconds = roll(plan.seed, "seconds", longest - range, longest);
  const double slack = period - static_cast<double>(plan.seconds) - 2.0 * kDoorRest;
  plan.begin += kDoorRest + slack * static_cast<double>(roll(plan.seed, "begins"));
  return plan;
}

std::optional<double> first_free_door(EntityId id, const DoorRequest& request,
                                      const HomeKnobs& knobs) {
  double start = request.earliest;
  if (!(start <= request.latest)) return std::nullopt;
  for (DoorstepPlan plan = doorstep_plan(id, start, knobs); start <= request.latest;
       plan = next_doorstep_plan(id, plan, knobs)) {
    if (plan.seconds > 0.0F && plan.begin < start + request.seconds + kDoorRest) {
      start = std::max(start, plan.end() + kDoorRest);
    }
    if (start <= request.latest && start + request.seconds <= plan.turn_end) return start;
  }
  return std::nullopt;
}

}  // namespace soi::ambient
