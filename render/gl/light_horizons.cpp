#include "render/gl/light_horizons.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <optional>

namespace soi::render::gl {
namespace {

constexpr std::size_t kBearings = 512;

/// The inverse of unblocked_share()'s mapping, in lighting_model.glsl.
glm::vec2 bearing_of_texel(std::size_t texel) {
  const float around = 4.0F * (static_cast<float>(texel) + 0.5F) / kBearings;
  const float x = std::abs(around - 2.0F) - 1.0F;
  return glm::normalize(glm::vec2(x, std::copysign(1.0F - std::abs(x), 2.0F - around)));
}

std::optional<float> distance_to(const LightBlocker& blocker, glm::vec2 from, glm::vec2 bearing) {
  const auto turned = [&](glm::vec2 world) {
    return glm::vec2(world.x * blocker.forward.y - world.y * blocker.forward.x,
                     glm::dot(world, blocker.forward));
  };
  const glm::vec2 to_center = turned(blocker.center - from);
  const glm::vec2 per_unit = 1.0F / turned(bearing);
  const glm::vec2 low = (to_center - blocker.half_size) * per_unit;
  const glm::vec2 high = (to_center + blocker.half_size) * per_unit;
  const float enter = std::max(std::min(low.x, high.x), std::min(low.y, high.y));
  const float leave = std::min(std::max(low.x, high.x), std::max(low.y, high.y));
  return enter > 0.0F && enter <= leave ? std::optional(enter) : std::nullopt;
}

}  // namespace

LightHorizons::LightHorizons(Gl& gl) : gl_(gl), texels_(kBearings * kMaxLocalLights) {
  for (std::size_t texel = 0; texel < kBearings; ++texel)
    bearings_.push_back(bearing_of_texel(texel));
  gl_.glBindTexture(GL_TEXTURE_2D, texture_.id());
  gl_.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, kBearings, kMaxLocalLights, 0, GL_RGBA, GL_FLOAT,
                   nullptr);
  gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

void LightHorizons::upload(std::span<const ambient::Light> lights,
                           std::span<const LightBlocker> blockers) {
  const std::size_t count = std::min(lights.size(), kMaxLocalLights);
  const auto row_of = [&](std::size_t light) {
    return std::span(texels_).subspan(light * kBearings, kBearings);
  };
  for (std::size_t light = 0; light < count; ++light) {
    const float reach = lights[light].radius;
    std::fill_n(row_of(light).begin(), kBearings, glm::vec4(reach, 0.0F, reach, 0.0F));
  }
  for (const LightBlocker& blocker : blockers) {
    if (blocker.light >= count) continue;
    const ambient::Light& light = lights[blocker.light];
    for (std::size_t texel = 0; texel < kBearings; ++texel) {
      const auto distance =
          distance_to(blocker, {light.position.x, light.position.z}, bearings_[texel]);
      if (!distance || *distance >= light.radius) continue;
      const glm::vec2 wall{*distance, (blocker.top - light.position.y) / *distance};
      glm::vec4& horizon = row_of(blocker.light)[texel];
      const bool is_first = horizon.x >= light.radius;
      horizon = {wall.x < horizon.x ? wall : glm::vec2(horizon.x, horizon.y),
                 is_first || wall.y > horizon.w ? wall : glm::vec2(horizon.z, horizon.w)};
    }
  }
  gl_.glBindTexture(GL_TEXTURE_2D, texture_.id());
  gl_.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, kBearings, kMaxLocalLights, GL_RGBA, GL_FLOAT,
                      texels_.data());
}

}  // namespace soi::render::gl
