#pragma once

// What the nations' houses have in common, in world units about the house's origin.

#include <glm/vec3.hpp>
#include <vector>

#include "render/entity/parts/masonry.h"
#include "soi/ambient/catalog.h"

namespace soi::render {

inline constexpr float kFloorHeight = 0.24F;
inline constexpr float kDoorHeight = 1.1F;
inline constexpr float kHouseHalfWidth = 1.72F;  ///< To the face of a side wall.
inline constexpr float kHouseRear = -1.8F;       ///< The face of the rear wall.

/// The plinth, step, door, lamp and four windows of a house whose front wall is at z = `front`.
[[nodiscard]] ambient::HomeStyle plan_house(float front);

/// The style with its anchors scaled, alike in x and z. Absurd sizes are cut down.
[[nodiscard]] ambient::HomeStyle rescaled(ambient::HomeStyle style, glm::vec3 scale);

/// A style given in world units as one in house-local units, and back.
[[nodiscard]] ambient::HomeStyle to_house_local(ambient::HomeStyle style);
[[nodiscard]] ambient::HomeStyle to_world_units(ambient::HomeStyle style);

[[nodiscard]] Opening door_opening(const ambient::Doorway& door);

/// The outline of the walls, with the style's door and windows. Its bands are the nation's to add.
[[nodiscard]] Shell house_shell(const ambient::HomeStyle& style, float front);

/// The plinth, and those of the style's treads that stand out from it, in the builder's material.
void add_plinth(MeshBuilder& builder, const ambient::HomeStyle& style, Detail detail);

/// A pole from `floor` up to each end of the washing line that is not at one of `posts`, as (x, z).
void add_washing_poles(MeshBuilder& builder, const ambient::HomeStyle& style,
                       const std::vector<glm::vec2>& posts, float floor);

/// Places for clutter on the plinth, along the side and rear walls.
[[nodiscard]] std::vector<Placement> ledge_places();

}  // namespace soi::render
