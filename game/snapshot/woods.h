#pragma once

// Where trees, shrubs and boulders stand. Drawing and walking both ask here, so they agree.

#include <cstddef>
#include <cstdint>
#include <vector>

#include "game/snapshot/noise.h"
#include "game/snapshot/surroundings.h"

namespace soi::game {

enum class Species : std::uint8_t { Olive, Cypress, Pine, Shrub, Boulder, Tuft, Flowers, Pebble };
inline constexpr std::size_t kSpeciesCount = static_cast<std::size_t>(Species::Pebble) + 1;

/// At scale 1, in world units.
struct SpeciesSize {
  float height = 1.0F;
  float radius = 1.0F;
  float solid_radius = 0.0F;  ///< Up to a person's height: a tree's trunk, or all of a shrub.
};
[[nodiscard]] SpeciesSize size_of(Species species);

/// How near a person can come to its middle.
[[nodiscard]] float solid_radius(Species species, float scale);

/// The most that solid_radius() gives for what grows wild, and for a tree that a scenario may
/// plant.
inline constexpr float kWidestWildSolid = 0.65F;
inline constexpr float kWidestSolid = 4.5F;

struct Plant {
  glm::vec2 position{0.0F};
  float scale = 1.0F;
  Species species = Species::Olive;
  CellDice dice;  ///< For its looks.
};

/// The trees, shrubs and boulders in an area, and the planted trees whose trunks reach into it.
/// Wild ones keep clear of buildings and ways. A planted one gives way only to a building's
/// grounds.
[[nodiscard]] std::vector<Plant> woods_in(const Area& area, const Surroundings& surroundings);

}  // namespace soi::game
