#pragma once

#include <cstddef>
#include <span>

#include "render/gl/geometry.h"

namespace soi::render::gl {

/// A buffer that shaders read with texelFetch() from a samplerBuffer.
class BufferTexture {
 public:
  /// `format` is that of one texel, such as GL_RGBA32F.
  BufferTexture(Gl& gl, GLenum format);
  ~BufferTexture();
  BufferTexture(const BufferTexture&) = delete;
  BufferTexture& operator=(const BufferTexture&) = delete;

  void upload(std::span<const std::byte> bytes);
  /// For what is replaced every frame.
  void stream(Pieces pieces);

  /// Makes room for transform feedback to write that much. What it held may be lost.
  void reserve(std::size_t bytes);

  void bind(GLuint unit) { bind_texture(gl_, unit, GL_TEXTURE_BUFFER, texture_); }
  [[nodiscard]] GLuint buffer() const { return buffer_; }

 private:
  void allocate(const void* data, std::size_t bytes, GLenum usage);
  void attach_buffer();

  Gl& gl_;
  GLenum format_;
  GLuint buffer_ = 0;
  GLuint texture_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace soi::render::gl
