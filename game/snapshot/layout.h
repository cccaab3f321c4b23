#pragma once

// The figures on which the simulation and the models agree. Points are a building's own (x, z), in
// world units.

#include <glm/vec2.hpp>

#include "game/snapshot/geometry.h"

namespace soi::game::layout {

/// The plinth, and the steps in front of it.
inline constexpr Area kHomeFootprint{{-2.1F, -2.1F}, {2.1F, 2.6F}};
inline constexpr float kHomeHeight = 2.6F;
inline constexpr float kHomeReach = 3.4F;  ///< From its origin to its furthest corner.

inline constexpr float kFarmWidth = 13.6F;
inline constexpr Area kFarmFootprint{{-6.8F, -6.8F}, {6.8F, 6.8F}};
inline constexpr float kFarmHeight = 0.6F;
inline constexpr glm::vec2 kFarmGate{6.8F, 0.0F};

/// The building alone. Its yard lies on +X, and is open on +X and +Z.
inline constexpr Area kBarracksFootprint{{-3.5F, -2.5F}, {3.5F, 2.5F}};
/// With the yard and the braziers: what passers-by keep out of.
inline constexpr Area kBarracksGrounds{{-3.5F, -2.5F}, {7.3F, 3.2F}};
inline constexpr float kBarracksHeight = 3.2F;
inline constexpr glm::vec2 kYardDropPoint{5.5F, 0.0F};

inline constexpr float kWallHeight = 2.4F;  ///< Of a town wall's breastwork.

/// None of these reaches further from its origin. A Design may: see BuildingTable::reach().
inline constexpr float kLongestReach = 9.7F;

}  // namespace soi::game::layout
