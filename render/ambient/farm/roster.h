#pragma once

// Who works a field. Slots 0 and 1 are the lane workers, and slot 2 is the headland hand.

#include <array>
#include <cstddef>
#include <cstdint>

#include "render/ambient/core/hash.h"
#include "render/ambient/farm/field_kit.h"
#include "render/ambient/farm/script.h"

namespace soi::ambient::farm {

inline constexpr std::size_t kLaneWorkers = 2;
inline constexpr std::size_t kHeadlandSlot = 2;
inline constexpr std::size_t kWorkerSlots = 3;

struct Roster {
  std::array<std::uint8_t, kWorkerSlots> slots{};  ///< The first `count`, rising, always from 0.
  std::uint8_t count = 0;

  [[nodiscard]] bool has(std::size_t slot) const {
    return slot == 0 || (count > 1 && slots[1] == slot) || count == kWorkerSlots;
  }
};

[[nodiscard]] Roster farm_activity_roster(EntityId id, const FarmKnobs& knobs);

/// What one worker is like, wherever the field lies.
struct Person {
  Seed seed{};  ///< The worker's own stream of draws.
  float stature = 1.0F;
  Outfit hat = Outfit::Hat;
  Manner manner{};
};

[[nodiscard]] Person roll_person(EntityId id, std::size_t slot, const FieldKit& kit);

}  // namespace soi::ambient::farm
