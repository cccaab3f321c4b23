#pragma once

#include <glm/vec3.hpp>

#include "render/gl/light_horizons.h"
#include "render/gl/light_tiles.h"
#include "render/gl/pass.h"

namespace soi::render::gl {

/// The part of the world that a shadow map covers.
struct ShadowFit {
  glm::mat4 world_to_clip{1.0F};
  float texel = 0.0F;  ///< The longer side of one texel, in world units.
};

/// What the owner of the framebuffer decides, and a plan does not hold.
struct Optics {
  ShadowFit shadows{};
  int shadow_map_size = 1;
  glm::vec3 horizon_color{0.0F};  ///< As it is written.
  float haze_start = 0.0F;        ///< Depth ahead of the eye.
  float haze_scale = 0.0F;        ///< One over the depth from there at which it is complete.
  float haze_power = 0.0F;        ///< With PLAIN_HAZE: 0 is linear, and 1 and 2 are exponential.
  float output_scale = 1.0F;      ///< With LINEAR_OUTPUT, what exposed light is multiplied by.
  glm::vec2 corner{0.0F};         ///< Of the viewport, in pixels.
};

/// The uniform block of frame.glsl, and the textures of the local lights.
class FrameUniforms {
 public:
  explicit FrameUniforms(Gl& gl) : gl_(gl), buffer_(gl), light_tiles_(gl), light_horizons_(gl) {}

  void upload_lights(const FramePlan& plan);
  void bind(const FramePlan& plan, const Optics& optics);

 private:
  Gl& gl_;
  Buffer buffer_;
  LightTiles light_tiles_;
  LightHorizons light_horizons_;
};

}  // namespace soi::render::gl
