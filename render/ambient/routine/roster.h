#pragma once

// Who works a field. Slots 0 and 1 are the lane workers, and slot 2 is the headland hand.

#include <array>
#include <cstddef>
#include <cstdint>

#include "render/ambient/core/knob_sets.h"
#include "render/ambient/routine/program.h"

namespace soi::ambient {

struct Roster {
  std::array<std::uint8_t, kPostCount> slots{};  ///< The first `count`, rising, always from 0.
  std::uint8_t count = 0;

  [[nodiscard]] bool has(std::size_t slot) const {
    return slot == 0 || (count > 1 && slots[1] == slot) || count == kPostCount;
  }
};

[[nodiscard]] Roster farm_activity_roster(EntityId id, const FarmKnobs& knobs);

/// One of the people who stay out at a building.
struct Worker {
  Seed seed{};  ///< Their own stream of draws.
  Outfit hat = Outfit::Plain;
  std::uint8_t slot = 0;  ///< Below kPostCount, a place of the field's roster.
  std::uint8_t seat = 0;  ///< Among a family of spots.
};

[[nodiscard]] Worker roll_worker(EntityId id, std::uint8_t slot, const FarmKnobs& knobs);

}  // namespace soi::ambient
