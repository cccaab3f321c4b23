#pragma once

// The soup spill: out with a bowl, a fall, a puddle, and a run for home.

#include <vector>

#include "render/ambient/core/gag_slot.h"
#include "render/ambient/home/outing.h"

namespace soi::ambient {

/// When each beat ends, in seconds from the moment the slot is claimed.
struct Spill {
  float carry_ends = 0.0F;
  float trip_ends = 0.0F;
  float lie_ends = 0.0F;
  float rise_ends = 0.0F;
  float linger_ends = 0.0F;
  float ends = 0.0F;

  [[nodiscard]] static Spill of(const HomeKnobs& knobs);
};

/// The spiller has a slot apart from the pair's 0 and 1, being nobody who was out a moment ago.
inline constexpr std::uint8_t kSpillerSlot = 2;

/// The top of the range of the knob broth_discs.
inline constexpr std::size_t kMostBrothDiscs = 12;

[[nodiscard]] GagRules spill_rules(const HomeKnobs& knobs);

void stage_spill(const Stage& stage, double begin, Outing& outing);

/// Appends the puddle of a staged spill as it is at `elapsed` seconds.
void append_broth(const Stage& stage, const Outing& outing, float elapsed, float opacity,
                  std::vector<Decal>& decals);

}  // namespace soi::ambient
