#pragma once

#include <cstdint>
#include <vector>

#include "game/snapshot/fog_grid.h"
#include "game/snapshot/woods.h"
#include "render/draw/mesh.h"
#include "render/ground/height_lattice.h"

namespace soi::render {

using game::kSpeciesCount;
using game::Meadow;
using game::Species;
using game::Surroundings;
using game::Way;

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

/// A plant is known, and so drawn, as soon as the ground under any part of its crown is.
[[nodiscard]] inline game::Fog sight_of(const Growth& growth, const game::FogGrid& fog) {
  if (!fog.enabled()) return game::Fog::Visible;
  constexpr float kSquareInCircle = 0.7F;
  const float reach = kSquareInCircle * size_of(growth.species).radius * growth.scale;
  return fog.over({growth.point()}, game::Area::around({}, reach));
}

/// Trees, shrubs and boulders in a tile, and those just outside it that shade it. They stand in
/// the same places at every level; the coarsest levels have none.
[[nodiscard]] std::vector<Growth> scatter_woods(const HeightLattice& lattice,
                                                const Surroundings& surroundings);

/// Tufts, flowers and pebbles in a tile of level 0, by rising rank.
[[nodiscard]] std::vector<Growth> scatter_cover(const HeightLattice& lattice,
                                                const Surroundings& surroundings);

}  // namespace soi::render
