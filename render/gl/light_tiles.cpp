#include "render/gl/light_tiles.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "render/draw/frame_plan.h"

namespace soi::render::gl {
namespace {

/// Whether a cone about `ray`, of this tangent, touches the lit side of the light's sphere.
bool cone_meets_light(glm::vec3 eye, glm::vec3 ray, float tangent, const ambient::Light& light) {
  const glm::vec3 to_light = light.position - eye;
  const float along = glm::dot(to_light, ray);
  if (along < -light.radius) return false;
  const float slack = (along + light.radius) * tangent;
  const glm::vec3 miss = ray * along - to_light;
  const float half_chord_squared =
      (light.radius + slack) * (light.radius + slack) - glm::dot(miss, miss);
  if (half_chord_squared < 0.0F) return false;
  const float furthest_ahead =
      glm::dot(miss, light.facing) +
      std::sqrt(half_chord_squared) * std::abs(glm::dot(ray, light.facing));
  return furthest_ahead >= -slack;
}

}  // namespace

LightMasks cull_lights(const View& view, std::span<const ambient::Light> lights) {
  const glm::vec2 tile = glm::vec2(view.size) / glm::vec2(kLightTileColumns, kLightTileRows);
  const float tangent =
      glm::length(tile) / (static_cast<float>(view.size.y) * view.projection[1][1]);
  LightMasks masks{};
  for (std::size_t row = 0; row < kLightTileRows; ++row) {
    for (std::size_t column = 0; column < kLightTileColumns; ++column) {
      const glm::vec3 ray =
          view.ray_through((glm::vec2(column, kLightTileRows - 1 - row) + 0.5F) * tile);
      unsigned mask = 0;
      for (std::size_t i = 0; i < std::min(lights.size(), kMaxLocalLights); ++i) {
        if (cone_meets_light(view.eye, ray, tangent, lights[i])) mask |= 1U << i;
      }
      masks[row * kLightTileColumns + column] = static_cast<std::uint16_t>(mask);
    }
  }
  return masks;
}

LightTiles::LightTiles(Gl& gl) : gl_(gl) {
  gl_.glBindTexture(GL_TEXTURE_2D, texture_.id());
  gl_.glTexImage2D(GL_TEXTURE_2D, 0, GL_R16UI, kLightTileColumns, kLightTileRows, 0, GL_RED_INTEGER,
                   GL_UNSIGNED_SHORT, nullptr);
  gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void LightTiles::upload(const LightMasks& masks) {
  gl_.glBindTexture(GL_TEXTURE_2D, texture_.id());
  gl_.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, kLightTileColumns, kLightTileRows, GL_RED_INTEGER,
                      GL_UNSIGNED_SHORT, masks.data());
}

}  // namespace soi::render::gl
