#pragma once

#include <glm/mat4x4.hpp>
#include <glm/vec3.hpp>

#include "render/draw/view.h"
#include "render/gl/frame_uniforms.h"

namespace soi::render::gl {

inline constexpr int kShadowMapSize = 1536;

/// Covers the ground in view. It moves by whole texels and grows in steps, so that shadows hold
/// still while the camera pans.
/// `near_focus` is a point about the camera's focus that does not follow its every shake.
[[nodiscard]] ShadowFit fit_shadows(const View& view, glm::vec3 to_light,
                                    glm::vec3 near_focus = {});

/// The depth of the scene as the sun or moon sees it.
class ShadowMap {
 public:
  explicit ShadowMap(Gl& gl);
  ~ShadowMap();
  ShadowMap(const ShadowMap&) = delete;
  ShadowMap& operator=(const ShadowMap&) = delete;

  void begin();
  /// Binds it for lighting.glsl.
  void end();

 private:
  Gl& gl_;
  GLuint texture_ = 0;
  GLuint framebuffer_ = 0;
};

}  // namespace soi::render::gl
