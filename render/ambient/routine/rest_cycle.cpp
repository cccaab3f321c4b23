#include "render/ambient/routine/rest_cycle.h"

#include <numeric>

namespace soi::ambient {

RunPlan RestCycle::plan_of(std::size_t entry) const {
  const Program* program = entries_[entry].program;
  const Seed seed = seed_.child("run", static_cast<std::int64_t>(entry));
  return {.seconds = entries_[entry].seconds,
          .pair = ambient::roll(seed, "companion") < program->company,
          .program = program,
          .seed = seed};
}

void RestCycle::roll(std::span<const RoutineId> routines, const Grounds& grounds, const Host& host,
                     Run& run) {
  const NationKit& nation = grounds.nation();
  const Seed building = Seed::of(grounds.id());
  seed_ = building.child(nation.program(routines[0]).salt, -1);
  period_ = 0.0;
  for (std::size_t i = 0; i < kRuns; ++i) {
    Entry& entry = entries_[i];
    // Spread evenly over the weights, since so few draws would often miss a routine.
    const float draw = (static_cast<float>(i) + 0.999F * ambient::roll(seed_, "routine")) / kRuns;
    entry.program = nation.pick(routines, building, draw, [](const Program&) { return true; });
    if (entry.program == nullptr) return;
    const RunPlan plan = plan_of(i);
    const FloatRange rest = entry.program->rest;
    entry.rest = std::max(ambient::roll(plan.seed, "rest", rest.least, rest.most),
                          static_cast<float>(kDoorRest));
    entry.seconds = static_cast<float>(run.time(plan, grounds, host));
    period_ += static_cast<double>(entry.rest) + static_cast<double>(entry.seconds);
  }
  origin_ = -period_ * static_cast<double>(ambient::roll(seed_, "offset"));
}

RunPlan RestCycle::plan_at(double time) const {
  const auto lap_begin = [&](std::int64_t lap) {
    return origin_ + period_ * static_cast<double>(lap);
  };
  std::int64_t lap = floor_to_int((time - origin_) / period_);
  while (time < lap_begin(lap)) --lap;
  while (time >= lap_begin(lap + 1)) ++lap;

  std::array<std::size_t, kRuns> order{};
  std::iota(order.begin(), order.end(), std::size_t{0});
  const Seed shuffle = seed_.child("lap", lap);
  double opens = lap_begin(lap);
  for (std::size_t i = 0;; ++i) {
    const std::size_t drawn =
        roll_index(shuffle.child("order", static_cast<std::int64_t>(i)), "next", kRuns - i);
    std::swap(order[i], order[i + drawn]);
    const Entry& entry = entries_[order[i]];
    const double begin = after(opens, entry.rest);
    const double closes = i + 1 < kRuns ? after(begin, entry.seconds) : lap_begin(lap + 1);
    if (time < closes) {
      RunPlan plan = plan_of(order[i]);
      plan.opens = opens;
      plan.begin = begin;
      plan.closes = closes;
      return plan;
    }
    opens = closes;
  }
}

}  // namespace soi::ambient
