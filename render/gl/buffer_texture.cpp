#include "render/gl/buffer_texture.h"

#include <algorithm>

namespace soi::render::gl {

BufferTexture::BufferTexture(Gl& gl, GLenum format) : gl_(gl), format_(format) {
  gl_.glGenBuffers(1, &buffer_);
  gl_.glGenTextures(1, &texture_);
}

BufferTexture::~BufferTexture() {
  gl_.glDeleteTextures(1, &texture_);
  gl_.glDeleteBuffers(1, &buffer_);
}

void BufferTexture::upload(std::span<const std::byte> bytes) {
  allocate(bytes.data(), bytes.size(), GL_STATIC_DRAW);
}

void BufferTexture::stream(Pieces pieces) {
  gl_.glBindBuffer(GL_TEXTURE_BUFFER, buffer_);
  stream_pieces(gl_, GL_TEXTURE_BUFFER, pieces);
  attach_buffer();
  capacity_ = 0;
}

void BufferTexture::reserve(std::size_t bytes) {
  if (bytes > capacity_) allocate(nullptr, std::max(bytes, 2 * capacity_), GL_DYNAMIC_COPY);
}

void BufferTexture::allocate(const void* data, std::size_t bytes, GLenum usage) {
  gl_.glBindBuffer(GL_TEXTURE_BUFFER, buffer_);
  gl_.glBufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(bytes), data, usage);
  attach_buffer();
  capacity_ = bytes;
}

void BufferTexture::attach_buffer() {
  gl_.glBindTexture(GL_TEXTURE_BUFFER, texture_);
  gl_.glTexBuffer(GL_TEXTURE_BUFFER, format_, buffer_);
}

}  // namespace soi::render::gl
