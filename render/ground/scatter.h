#pragma once

#include <cstdint>
#include <vector>

#include "render/draw/mesh.h"
#include "render/ground/height_lattice.h"
#include "render/ground/surroundings.h"

namespace soi::render {

enum class Species : std::uint8_t { Olive, Cypress, Pine, Shrub, Boulder, Tuft, Flowers, Pebble };
inline constexpr std::size_t kSpeciesCount = static_cast<std::size_t>(Species::Pebble) + 1;

/// At scale 1, in world units.
struct SpeciesSize {
  float height = 1.0F;
  float radius = 1.0F;
};
[[nodiscard]] SpeciesSize size_of(Species species);

/// A plant or a stone.
struct Growth {
  MeshInstance instance{};
  float scale = 1.0F;
  /// 0-1. Ground cover thins out with distance, the highest rank first.
  float rank = 0.0F;
  Species species = Species::Olive;

  [[nodiscard]] glm::vec3 position() const { return instance.transform[3]; }
  [[nodiscard]] glm::vec2 point() const { return {position().x, position().z}; }
};

/// Trees, shrubs and boulders in a tile, and those just outside it that shade it. They stand in
/// the same places at every level; the coarsest levels have none.
[[nodiscard]] std::vector<Growth> scatter_woods(const HeightLattice& lattice,
                                                const Surroundings& surroundings);

/// Tufts, flowers and pebbles in a tile of level 0, by rising rank.
[[nodiscard]] std::vector<Growth> scatter_cover(const HeightLattice& lattice,
                                                const Surroundings& surroundings);

}  // namespace soi::render
