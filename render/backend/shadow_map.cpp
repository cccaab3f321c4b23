#include "render/backend/shadow_map.h"

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <limits>

namespace soi::render::gl {

ShadowFit fit_shadows(const View& view, glm::vec3 to_light, glm::vec3 near_focus) {
  const glm::vec3 up = std::abs(to_light.y) < 0.999F ? glm::vec3(0, 1, 0) : glm::vec3(0, 0, -1);
  // The texels turn with the sun, and sweep the ground faster the further it is from their pivot.
  constexpr float kPivotSpacing = 32.0F;
  const glm::vec3 pivot = glm::round(near_focus / kPivotSpacing) * kPivotSpacing;
  const glm::mat4 to_light_space =
      glm::translate(glm::lookAt(glm::vec3(0.0F), -to_light, up), -pivot);

  // Receivers lie in a slab about the focus, and no further off than a shadow can be made out.
  const float reach = 2.6F * view.pose.distance + 12.0F;
  const float floor = view.pose.center.y - 0.5F - 0.06F * view.pose.distance;
  const float ceiling = view.pose.center.y + 4.0F;
  glm::vec3 low{std::numeric_limits<float>::max()};
  glm::vec3 high = -low;
  for (const float x : {0.0F, 0.5F, 1.0F}) {
    for (const float y : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
      const glm::vec3 ray = view.ray_through(glm::vec2(view.size) * glm::vec2(x, y));
      for (const float level : {floor, ceiling}) {
        const float along = std::clamp((view.eye.y - level) / std::max(-ray.y, 1e-4F), 0.0F, reach);
        glm::vec3 point = view.eye + ray * along;
        point.y = std::min(point.y, ceiling);
        const glm::vec3 seen(to_light_space * glm::vec4(point, 1.0F));
        low = glm::min(low, seen);
        high = glm::max(high, seen);
      }
    }
  }

  constexpr float kStepsPerDoubling = 6.0F;
  constexpr float kMarginForEdgeFade = 1.05F;
  const glm::vec2 needed = glm::vec2(high - low) * kMarginForEdgeFade;
  const glm::vec2 extent =
      glm::exp2(glm::ceil(glm::log2(needed) * kStepsPerDoubling) / kStepsPerDoubling);
  const glm::vec2 texel = extent / static_cast<float>(kShadowMapSize);
  const glm::vec2 corner = glm::round((glm::vec2(low + high) - extent) * 0.5F / texel) * texel;
  constexpr float kDepthMargin = 12.0F;
  const glm::mat4 projection =
      glm::ortho(corner.x, corner.x + extent.x, corner.y, corner.y + extent.y,
                 -high.z - kDepthMargin, -low.z + kDepthMargin);
  return {projection * to_light_space, std::max(texel.x, texel.y)};
}

ShadowMap::ShadowMap(Gl& gl) : gl_(gl) {
  gl.glGenTextures(1, &texture_);
  gl.glBindTexture(GL_TEXTURE_2D, texture_);
  gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, kShadowMapSize, kShadowMapSize, 0,
                  GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, nullptr);
  gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
  gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  gl.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_FUNC, GL_LEQUAL);
  gl.glBindTexture(GL_TEXTURE_2D, 0);
  gl.glGenFramebuffers(1, &framebuffer_);
  gl.glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  gl.glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture_, 0);
  gl.glDrawBuffer(GL_NONE);
  gl.glReadBuffer(GL_NONE);
}

ShadowMap::~ShadowMap() {
  gl_.glDeleteFramebuffers(1, &framebuffer_);
  gl_.glDeleteTextures(1, &texture_);
}

void ShadowMap::begin() {
  bind_texture(gl_, kShadowMapUnit, GL_TEXTURE_2D, 0);
  gl_.glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
  gl_.glViewport(0, 0, kShadowMapSize, kShadowMapSize);
  gl_.glClear(GL_DEPTH_BUFFER_BIT);
  // A caster nearer the sun than the map reaches is flattened onto it instead of being lost.
  gl_.glEnable(GL_DEPTH_CLAMP);
  gl_.glDisable(GL_CULL_FACE);
  gl_.glEnable(GL_POLYGON_OFFSET_FILL);
  gl_.glPolygonOffset(1.5F, 2.0F);
}

void ShadowMap::end() {
  gl_.glDisable(GL_DEPTH_CLAMP);
  gl_.glEnable(GL_CULL_FACE);
  gl_.glDisable(GL_POLYGON_OFFSET_FILL);
  bind_texture(gl_, kShadowMapUnit, GL_TEXTURE_2D, texture_);
}

}  // namespace soi::render::gl
