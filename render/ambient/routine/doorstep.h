#pragma once

// When somebody of a household comes out, and what for.

#include <optional>
#include <span>

#include "render/ambient/routine/run.h"

namespace soi::ambient {

struct Household {
  EntityId id = 0;
  const NationKit* nation = nullptr;
  std::span<const RoutineId> outings{};  ///< Those of its site that its style has the spots for.
};

/// Seconds from one of the household's chances of an outing to the next.
[[nodiscard]] double doorstep_period(const Household& household);

/// The chance in which `time` falls. It does not depend on the hour: see keep_hours().
[[nodiscard]] RunPlan doorstep_plan(const Household& household, double time);

[[nodiscard]] inline RunPlan next_doorstep_plan(const Household& household, const RunPlan& plan) {
  return doorstep_plan(household, plan.closes + kDoorRest);
}

/// The same plan, or if it begins out of its routine's hours, another routine in the same time.
/// Where none will do, it has no program.
[[nodiscard]] RunPlan keep_hours(const Household& household, RunPlan plan, const DayClock& day);

/// A stretch in which something that needs the door for `seconds` may start.
struct DoorRequest {
  double earliest = 0.0;
  double latest = 0.0;
  double seconds = 0.0;
};

/// The first such start from which nobody is due outside before the end.
[[nodiscard]] std::optional<double> first_free_door(const Household& household,
                                                    const DoorRequest& request);

}  // namespace soi::ambient
