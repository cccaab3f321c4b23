#include "render/gl/shapes.h"

#include <glm/vec3.hpp>

namespace soi::render::gl {

Geometry make_quad(Gl& gl) {
  return make_grid(gl, {1, 1});
}

Geometry make_quads(Gl& gl, std::uint32_t count) {
  std::vector<glm::vec3> corners;
  std::vector<std::uint32_t> indices;
  for (std::uint32_t quad = 0; quad < count; ++quad) {
    corners.insert(corners.end(), {{-1, -1, quad}, {1, -1, quad}, {1, 1, quad}, {-1, 1, quad}});
    for (const std::uint32_t corner : {0U, 1U, 2U, 0U, 2U, 3U})
      indices.push_back(quad * 4 + corner);
  }
  return {gl, {sizeof(glm::vec3), {{.location = 0, .components = 3}}}, bytes_of(corners), indices};
}

Geometry make_grid(Gl& gl, glm::uvec2 cells) {
  std::vector<glm::vec2> points;
  std::vector<std::uint32_t> indices;
  for (std::uint32_t y = 0; y <= cells.y; ++y) {
    for (std::uint32_t x = 0; x <= cells.x; ++x) {
      const auto here = static_cast<std::uint32_t>(points.size());
      const std::uint32_t above = here + cells.x + 1;
      points.push_back(glm::vec2(x, y) / glm::vec2(cells) * 2.0F - 1.0F);
      if (x == cells.x || y == cells.y) continue;
      indices.insert(indices.end(), {here, here + 1, above + 1, here, above + 1, above});
    }
  }
  return {gl, {sizeof(glm::vec2), {{.location = 0, .components = 2}}}, bytes_of(points), indices};
}

}  // namespace soi::render::gl
