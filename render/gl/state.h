#pragma once

#include <array>

#include "render/gl/gl.h"

namespace soi::render::gl {

/// Sets everything that a pass relies on, whatever it was: the state of Pass::draw_opaque(), into
/// the first colour attachment alone. The framebuffer, viewport, depth range and clip control stay.
void reset_state(Gl& gl);

/// Puts back, at the end of its scope, the viewport and all that reset_state() or a pass changes.
class SavedState {
 public:
  explicit SavedState(Gl& gl);
  ~SavedState();
  SavedState(const SavedState&) = delete;
  SavedState& operator=(const SavedState&) = delete;

  static constexpr GLuint kDrawBuffers = 8;

 private:
  struct DrawBuffer {
    GLboolean blends = GL_FALSE;
    std::array<GLboolean, 4> mask{};
    std::array<GLint, 6> blending{};  ///< Four factors and two equations.
  };
  struct Unit {
    std::array<GLint, 3> textures{};
    GLint sampler = 0;
  };
  struct Slot {
    GLint buffer = 0;
    GLint64 start = 0;
    GLint64 size = 0;
  };

  [[nodiscard]] GLint integer(GLenum name) const;
  [[nodiscard]] GLuint name_of(GLenum binding) const;

  Gl& gl_;
  std::array<GLboolean, 32> capabilities_{};
  std::array<DrawBuffer, kDrawBuffers> draw_buffers_{};
  std::array<Unit, kTextureUnitCount> units_{};
  std::array<Slot, 3> slots_{};
  std::array<GLuint, 5> buffers_{};
  std::array<GLint, 7> unpacking_{};
  std::array<GLint, 4> viewport_{};
  std::array<GLint, 2> polygon_mode_{};
  std::array<GLfloat, 2> polygon_offset_{};
  GLuint program_ = name_of(GL_CURRENT_PROGRAM);
  GLuint vertex_array_ = name_of(GL_VERTEX_ARRAY_BINDING);
  GLenum active_texture_ = name_of(GL_ACTIVE_TEXTURE);
  GLenum depth_function_ = name_of(GL_DEPTH_FUNC);
  GLenum culled_face_ = name_of(GL_CULL_FACE_MODE);
  GLenum front_face_ = name_of(GL_FRONT_FACE);
  GLenum provoking_vertex_ = name_of(GL_PROVOKING_VERTEX);
  bool writes_depth_ = integer(GL_DEPTH_WRITEMASK) != 0;
};

}  // namespace soi::render::gl
