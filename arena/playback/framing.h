#pragma once

#include <span>
#include <vector>

#include "game/snapshot/terrain.h"
#include "game/world_setup.h"
#include "render/draw/view.h"

namespace soi::arena {

inline constexpr float kGroupRadius = 25.0F;

/// The positions of the largest group of houses within kGroupRadius of one of them; of equal
/// groups, the one around the earliest house. Without any house, other buildings count.
[[nodiscard]] std::vector<glm::vec2> largest_group(std::span<const game::BuildingSpec> buildings);

/// The largest group of houses, then the largest of the rest, and so on.
[[nodiscard]] std::vector<std::vector<game::BuildingSpec>> settlements(
    std::span<const game::BuildingSpec> buildings, std::size_t most);

/// The nearest camera, at the usual angles, that has all of that group in a picture of this width
/// over height.
[[nodiscard]] render::CameraPose frame_town(std::span<const game::BuildingSpec> buildings,
                                            const game::Terrain& terrain, float aspect);

}  // namespace soi::arena
