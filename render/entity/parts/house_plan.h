#pragma once

// What the nations' houses have in common, in world units about the house's origin.

#include <glm/vec3.hpp>

#include "soi/ambient/catalog.h"

namespace soi::render {

inline constexpr float kFloorHeight = 0.24F;
inline constexpr float kHouseHalfWidth = 1.72F;  ///< To the face of a side wall.
inline constexpr float kHouseRear = -1.8F;       ///< The face of the rear wall.

/// The plinth, step, door, lamp and four windows of a house whose front wall is at z = `front`.
[[nodiscard]] ambient::HomeStyle plan_house(float front);

/// A style given in world units as one in house-local units, and back.
[[nodiscard]] ambient::HomeStyle to_house_local(ambient::HomeStyle style);
[[nodiscard]] ambient::HomeStyle to_world_units(ambient::HomeStyle style);

}  // namespace soi::render
