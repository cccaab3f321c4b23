#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "render/gl/constants.h"
#include "render/gl/gl_error.h"

#ifdef _WIN32
#define SOI_GL_CALL __stdcall
#else
#define SOI_GL_CALL
#endif

namespace soi::render::gl {

using GLbitfield = unsigned;
using GLboolean = unsigned char;
using GLchar = char;
using GLenum = unsigned;
using GLfloat = float;
using GLint = int;
using GLint64 = std::int64_t;
using GLintptr = std::ptrdiff_t;
using GLsizei = int;
using GLsizeiptr = std::ptrdiff_t;
using GLubyte = unsigned char;
using GLuint = unsigned;
using GLuint64 = std::uint64_t;

/// The functions of one context. No OpenGL header or library is needed, so a host keeps its own.
struct Gl {
  using Loader = std::function<void (*(const char*))()>;

  /// The context is current. Throws GlError unless it offers desktop OpenGL 3.3 or later.
  explicit Gl(const Loader& load);

  /// For a context that is gone: whatever is destroyed from now on calls nothing.
  void abandon();

// NOLINTNEXTLINE(bugprone-macro-parentheses): these are a type, a name and a list.
#define SOI_GL_FUNCTION(result, name, parameters) result(SOI_GL_CALL* name) parameters = nullptr;
#include "render/gl/functions.inc"
  // Null before OpenGL 4.0.
  SOI_GL_FUNCTION(void, glBlendFuncSeparatei, (GLuint, GLenum, GLenum, GLenum, GLenum))
  SOI_GL_FUNCTION(void, glBlendEquationSeparatei, (GLuint, GLenum, GLenum))
#undef SOI_GL_FUNCTION
  bool is_compatibility = false;
};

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
  kTextureUnitCount = kFirstPassUnit + 3,
};

inline void bind_texture(Gl& gl, GLuint unit, GLenum target, GLuint texture) {
  gl.glActiveTexture(GL_TEXTURE0 + unit);
  gl.glBindTexture(target, texture);
  gl.glActiveTexture(GL_TEXTURE0 + kScratchUnit);
}

}  // namespace soi::render::gl
