#pragma once

#include <glm/vec2.hpp>

#include "render/gl/geometry.h"

namespace soi::render::gl {

/// A square from -1 to 1, as a vec2 at location 0.
[[nodiscard]] Geometry make_quad(Gl& gl);

/// So many of those squares, as a vec3 whose z counts them from 0.
[[nodiscard]] Geometry make_quads(Gl& gl, std::uint32_t count);

/// The same square cut into cells, for a vertex shader to bend.
[[nodiscard]] Geometry make_grid(Gl& gl, glm::uvec2 cells);

}  // namespace soi::render::gl
