#pragma once

// A turn outside, laid out on one house's porch as a chain of beats for each person.

#include <array>

#include "render/ambient/home/doorstep.h"
#include "render/ambient/home/household.h"
#include "render/ambient/home/part.h"
#include "render/ambient/home/porch.h"

namespace soi::ambient {

/// The house at which an outing plays.
struct Stage {
  const Home* home = nullptr;
  const Household* house = nullptr;
  const Host* host = nullptr;
};

struct Outing {
  double begin = 0.0;
  Porch porch{};
  /// 0 where the porch rules it out: the ground is out of reach, or the walk too long for the time.
  std::uint8_t count = 0;
  std::array<Part, 2> parts{};
  std::array<glm::vec2, 2> goals{};  ///< The furthest that each person, or what they drop, gets.

  /// Begins anew at that house, with nobody in it. Returns whether one can step off its porch.
  bool reset(const Stage& stage, double time);

  /// Whether a wall or a neighbour stands in anyone's way.
  [[nodiscard]] bool is_blocked(const Stage& stage) const;
};

/// One of the household, standing in the dark behind the door and facing out.
[[nodiscard]] ActorRequest resident_at_door(const Stage& stage, const Porch& porch,
                                            std::size_t member);

/// `plan` is one in which somebody comes out.
void stage_outing(const Stage& stage, const DoorstepPlan& plan, Outing& outing);

}  // namespace soi::ambient
