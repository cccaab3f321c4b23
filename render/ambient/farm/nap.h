#pragma once

// The lazy farmer: one lane worker lies down for a sleep, and the other comes over to stare.

#include <optional>

#include "render/ambient/farm/lane.h"

namespace soi::ambient::farm {

/// The beats, in seconds from the moment at which the slot is claimed.
struct Nap {
  explicit Nap(const FarmKnobs& knobs);

  float asleep = 0.0F;
  float wakes = 0.0F;
  float upright = 0.0F;
  float calms = 0.0F;  ///< The frantic work and the stare both end.
  float ends = 0.0F;
  float sets_off = 0.0F;  ///< The coworker.
  float arrives = 0.0F;   ///< At the latest.
};

/// The two lane workers of one field.
struct NapCast {
  const LaneLoop* loops = nullptr;  ///< kLaneWorkers of them.
  double ripe_since = kNever;
  const FieldKit* kit = nullptr;
};

struct NapStart {
  double time = 0.0;
  std::size_t sleeper = 0;
};

/// The first moment from `from` to `until` at which a worker with a hat is at work and will stay
/// put for a whole nap. Where neither has a hat, either will do.
[[nodiscard]] std::optional<NapStart> first_nap_start(const NapCast& cast, double from,
                                                      double until);

using NapScripts = std::array<Script, kLaneWorkers>;

/// Both parts by slot, each up to the moment at which the worker's own loop takes over.
[[nodiscard]] NapScripts nap_scripts(const NapCast& cast, const NapStart& start);

/// What replaces `scripts` when the nap is called off at `time`: each gets up or stops, and goes
/// back to his loop.
[[nodiscard]] NapScripts break_off(const NapScripts& scripts, const NapCast& cast, double time);

/// The stage of the crop that the player sees, from 0. The last is ripe.
[[nodiscard]] inline int crop_stage(float growth, const FarmKnobs& knobs) {
  return static_cast<int>(saturate(growth) * static_cast<float>(knobs.crop_stages - 1));
}

}  // namespace soi::ambient::farm
