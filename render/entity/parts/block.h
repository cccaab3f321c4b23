#pragma once

// The plain building that stands in for a style of which there is no model. Styles are in world
// units here.

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "render/entity/architecture.h"

namespace soi::render {

/// Width, height and depth: the style's `size`, or where that is 0, a square that reaches to the
/// door and is as high as the outlet.
[[nodiscard]] glm::vec3 block_size(const ambient::HomeStyle& style);

/// The level unit vector out of the door, as (x, z).
[[nodiscard]] glm::vec2 way_out(const ambient::Doorway& door);

/// The (x, z) corners that its porch and treads add to the ground that it covers.
[[nodiscard]] std::vector<glm::vec2> doorstep_corners(const ambient::HomeStyle& style);

[[nodiscard]] SolidWall block_walls(const ambient::HomeStyle& style);

void add_block(MeshBuilder& builder, const ambient::HomeStyle& style, Form form);

}  // namespace soi::render
