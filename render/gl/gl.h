#pragma once

#include <QOpenGLFunctions_3_3_Core>

#include "render/gl/gl_error.h"

namespace soi::render::gl {

using Gl = QOpenGLFunctions_3_3_Core;

/// Where each sampler's texture is bound. Program connects the shared samplers by name.
enum TextureUnit : GLuint {
  kScratchUnit,        ///< Active between calls, so that creating a texture disturbs no other.
  kShadowMapUnit,      ///< u_shadow_map
  kLightTilesUnit,     ///< u_light_tiles
  kLightHorizonsUnit,  ///< u_light_horizons
  kGroundHeightUnit,   ///< u_ground_height
  kFogUnit,            ///< u_fog
  kDetailUnit,         ///< u_detail
  kFirstPassUnit,      ///< From here up a pass binds what it likes, before each of its stages.
};

inline void bind_texture(Gl& gl, GLuint unit, GLenum target, GLuint texture) {
  gl.glActiveTexture(GL_TEXTURE0 + unit);
  gl.glBindTexture(target, texture);
  gl.glActiveTexture(GL_TEXTURE0 + kScratchUnit);
}

}  // namespace soi::render::gl
