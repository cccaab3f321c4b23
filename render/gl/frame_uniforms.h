#pragma once

#include <glm/vec3.hpp>

#include "render/gl/light_horizons.h"
#include "render/gl/light_tiles.h"
#include "render/gl/pass.h"
#include "render/gl/shadow_map.h"

namespace soi::render::gl {

/// What the picture fades to at the far plane, as displayed.
[[nodiscard]] glm::vec3 horizon_color(const PassFrame& frame);

/// The uniform block of frame.glsl.
class FrameUniforms {
 public:
  explicit FrameUniforms(Gl& gl);
  ~FrameUniforms();
  FrameUniforms(const FrameUniforms&) = delete;
  FrameUniforms& operator=(const FrameUniforms&) = delete;

  void upload(const PassFrame& frame, const ShadowFit& shadows);

 private:
  Gl& gl_;
  GLuint buffer_ = 0;
  LightTiles light_tiles_;
  LightHorizons light_horizons_;
};

}  // namespace soi::render::gl
