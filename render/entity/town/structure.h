#pragma once

// The walls, roofs and floors from which each nation puts up a town's buildings.

#include <span>

#include "render/entity/parts/masonry.h"
#include "render/entity/town/blueprint.h"

namespace soi::render {

/// Dressed stone: in courses for walls and floors, and plain for single pieces.
[[nodiscard]] Material coursed_stone(Look look);
[[nodiscard]] Material plain_stone(Look look);

/// A room with its roof: stucco under tiles, or limewash under a terrace.
struct Room {
  Plot plan{};
  float floor = 0.0F;
  float eaves = 1.8F;          ///< The top of a Roman wall, and the deck of a Punic roof.
  bool ridge_along_x = false;  ///< Of a tiled roof.
  bool upstairs = false;       ///< It stands on another, so it has no foundations and no dado.
  int merlons = 0;             ///< On each side of a parapet. Below 0, no corner blocks either.
  std::vector<Opening> openings{};
  std::optional<glm::vec3> vent{};  ///< In a tiled roof whose ridge runs along Z.

  /// The height of a tiled roof's ridge.
  [[nodiscard]] float ridge() const;
};
void add_room(MeshBuilder& builder, const Room& room, Look look, Form form);

/// The style's door and windows.
[[nodiscard]] std::vector<Opening> openings_of(const ambient::HomeStyle& style);

/// The door's treads, in the builder's material.
void add_steps(MeshBuilder& builder, const ambient::Doorway& door, Detail detail);

/// Flagstones over a plot with its corners cut off, low enough to walk onto without a step.
void add_flagstones(MeshBuilder& builder, const Plot& plot, float corner, Look look, Detail detail);

/// A fighting top over walls that end at `deck`: square merlons for Rome, round for Carthage.
void add_battlements(MeshBuilder& builder, const Plot& plan, float deck, Look look, Detail detail);

/// A column with its base and capital, in the builder's material.
void add_pillar(MeshBuilder& builder, glm::vec3 foot, float height, float radius, Detail detail);

/// Tiles or reeds on rafters, falling from `back` at height `heights.x` to the front at
/// `heights.y`, where two posts hold it up. The plan's front is +Z.
void add_lean_to(MeshBuilder& builder, const Plot& plan, glm::vec2 heights, Look look,
                 Detail detail);

}  // namespace soi::render
