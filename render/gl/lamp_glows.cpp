#include "render/gl/lamp_glows.h"

#include <algorithm>
#include <glm/geometric.hpp>

namespace soi::render::gl {

void append_lamp_glows(const ambient::Lamp& lamp, const ambient::HomeStyle& style,
                       const glm::mat4x3& transform, std::vector<GlowShape>& glows) {
  const auto add = [&](glm::vec3 center, glm::vec3 outward, glm::vec2 size, float alpha) {
    const glm::vec3 across = glm::mat3(transform) * glm::vec3(outward.z, 0.0F, -outward.x);
    const float scale = glm::length(across) / glm::length(glm::vec2(outward.x, outward.z));
    if (!(size.x > 0.0F && size.y > 0.0F && scale > 0.0F)) return;
    glows.push_back({.owner = lamp.owner,
                     .kind = GlowShape::Kind::Pane,
                     .center = transform * glm::vec4(center, 1.0F),
                     .radius = 0.5F * size.x * scale,
                     .height = 0.5F * size.y * glm::length(transform[1]),
                     .color = lamp.color,
                     .alpha = alpha * lamp.intensity,
                     .across = glm::normalize(glm::vec2(across.x, across.z))});
  };
  const ambient::Doorway& door = style.door;
  const float height = 1.05F / glm::length(transform[1]);
  add(door.threshold + glm::vec3(0.0F, 0.5F * height, 0.0F), door.outward, {door.width, height},
      0.7F);
  for (std::size_t i = 0; i < std::min(style.windows.size(), ambient::kMaxWindows); ++i) {
    const ambient::Window& window = style.windows[i];
    add(window.center, window.outward, {window.width, window.height}, 0.85F);
  }
}

}  // namespace soi::render::gl
