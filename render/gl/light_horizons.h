#pragma once

#include <glm/vec4.hpp>
#include <span>
#include <vector>

#include "render/draw/frame_plan.h"
#include "render/gl/object.h"

namespace soi::render::gl {

/// u_light_horizons: what each local light sees of the walls around it, a row for each light and a
/// texel for each bearing. A texel holds the level distance to a wall and the slope of the line to
/// its top, first for the nearest wall and then for the one that hides the most.
class LightHorizons {
 public:
  explicit LightHorizons(Gl& gl);

  void upload(std::span<const ambient::Light> lights, std::span<const LightBlocker> blockers);
  void bind() { bind_texture(gl_, kLightHorizonsUnit, GL_TEXTURE_2D, texture_.id()); }

 private:
  Gl& gl_;
  Texture texture_{gl_};
  std::vector<glm::vec2> bearings_;
  std::vector<glm::vec4> texels_;
};

}  // namespace soi::render::gl
