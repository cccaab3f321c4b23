#include "render/gl/geometry.h"

#include <algorithm>
#include <utility>

namespace soi::render::gl {
namespace {

void point_attributes(Gl& gl, const Layout& layout, std::size_t first, GLuint divisor) {
  using Type = Attribute::Type;
  const auto stride = static_cast<GLsizei>(layout.stride);
  for (const Attribute& attribute : layout.attributes) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes buffer offsets as pointers.
    const auto* offset = reinterpret_cast<const void*>(first * layout.stride + attribute.offset);
    const Type type = attribute.type;
    if (type == Type::Float || type == Type::UnitByte) {
      gl.glVertexAttribPointer(attribute.location, attribute.components,
                               type == Type::Float ? GL_FLOAT : GL_UNSIGNED_BYTE,
                               type == Type::UnitByte, stride, offset);
    } else {
      const GLenum size = type == Type::Uint    ? GL_UNSIGNED_INT
                          : type == Type::Short ? GL_UNSIGNED_SHORT
                                                : GL_UNSIGNED_BYTE;
      gl.glVertexAttribIPointer(attribute.location, attribute.components, size, stride, offset);
    }
    gl.glVertexAttribDivisor(attribute.location, divisor);
    gl.glEnableVertexAttribArray(attribute.location);
  }
}

void fill_buffer(Gl& gl, GLenum target, const Buffer& buffer, std::span<const std::byte> bytes,
                 GLenum usage) {
  gl.glBindBuffer(target, buffer.id());
  gl.glBufferData(target, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), usage);
}

}  // namespace

Geometry::Geometry(Gl& gl, const Layout& layout, std::span<const std::byte> vertices,
                   std::span<const std::uint32_t> indices)
    : gl_(gl), index_count_(indices.size()) {
  bind();
  fill_buffer(gl, GL_ARRAY_BUFFER, vertices_, vertices, GL_STATIC_DRAW);
  fill_buffer(gl, GL_ELEMENT_ARRAY_BUFFER, indices_, std::as_bytes(indices), GL_STATIC_DRAW);
  point_attributes(gl, layout, 0, 0);
  gl.glBindVertexArray(0);
}

void stream_pieces(Gl& gl, GLenum target, Pieces pieces) {
  GLsizeiptr total = 0;
  for (const std::span<const std::byte> piece : pieces) total += std::ssize(piece);
  gl.glBufferData(target, total, nullptr, GL_STREAM_DRAW);
  GLintptr offset = 0;
  for (const std::span<const std::byte> piece : pieces) {
    if (!piece.empty()) gl.glBufferSubData(target, offset, std::ssize(piece), piece.data());
    offset += std::ssize(piece);
  }
}

InstanceBuffer::InstanceBuffer(Gl& gl, Layout layout) : gl_(gl), layout_(std::move(layout)) {}

void InstanceBuffer::upload(std::span<const std::byte> instances) {
  if (!instances.empty()) fill_buffer(gl_, GL_ARRAY_BUFFER, buffer_, instances, GL_STREAM_DRAW);
}

void InstanceBuffer::upload(Pieces pieces) {
  gl_.glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
  stream_pieces(gl_, GL_ARRAY_BUFFER, pieces);
}

void InstanceBuffer::reserve(std::size_t instances) {
  if (instances <= reserved_) return;
  reserved_ = std::max(instances, 2 * reserved_);
  gl_.glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
  gl_.glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(reserved_ * layout_.stride), nullptr,
                   GL_DYNAMIC_COPY);
}

void InstanceBuffer::attach(std::size_t first) {
  gl_.glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
  point_attributes(gl_, layout_, first, 1);
}

}  // namespace soi::render::gl
