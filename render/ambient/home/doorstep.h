#pragma once

// When somebody comes out of a house, and what for.

#include <optional>

#include "render/ambient/core/hash.h"
#include "render/ambient/core/knob_sets.h"
#include "soi/ambient/output.h"

namespace soi::ambient {

/// One turn of a household's rhythm. Times are simulation seconds.
struct DoorstepPlan {
  double turn_begin = 0.0;
  double turn_end = 0.0;
  double begin = 0.0;    ///< The first resident leaves the dark of the house.
  float seconds = 0.0F;  ///< Until the last is back in it. 0: nobody comes out in this turn.
  Doing activity = Doing::Stand;
  bool pair = false;
  Seed seed{};  ///< Of this turn.

  [[nodiscard]] double end() const { return begin + static_cast<double>(seconds); }
  [[nodiscard]] bool covers(double time) const { return time >= turn_begin && time < turn_end; }
  [[nodiscard]] bool is_out(double time) const { return time >= begin && time < end(); }
};

/// The door stays shut for at least this long between one person going in and another coming out.
inline constexpr double kDoorRest = 0.5;

/// Seconds from one of the household's turns to the next.
[[nodiscard]] double doorstep_period(EntityId id, const HomeKnobs& knobs);

/// The turn in which `time` falls.
[[nodiscard]] DoorstepPlan doorstep_plan(EntityId id, double time, const HomeKnobs& knobs);

/// The turn after this one.
[[nodiscard]] inline DoorstepPlan next_doorstep_plan(EntityId id, const DoorstepPlan& plan,
                                                     const HomeKnobs& knobs) {
  return doorstep_plan(id, plan.turn_end + kDoorRest, knobs);
}

/// A stretch in which something that needs the door for `seconds` may start.
struct DoorRequest {
  double earliest = 0.0;
  double latest = 0.0;
  double seconds = 0.0;
};

/// The first such start from which nobody is due outside before the end.
[[nodiscard]] std::optional<double> first_free_door(EntityId id, const DoorRequest& request,
                                                    const HomeKnobs& knobs);

}  // namespace soi::ambient
