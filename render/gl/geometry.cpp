#include "render/gl/geometry.h"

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
      gl.glVertexAttribIPointer(attribute.location, attribute.components,
                                type == Type::Uint ? GL_UNSIGNED_INT : GL_UNSIGNED_BYTE, stride,
                                offset);
    }
    gl.glVertexAttribDivisor(attribute.location, divisor);
    gl.glEnableVertexAttribArray(attribute.location);
  }
}

void fill_buffer(QOpenGLBuffer& buffer, std::span<const std::byte> bytes) {
  buffer.create();
  buffer.bind();
  buffer.allocate(bytes.data(), static_cast<int>(bytes.size()));
}

}  // namespace

Geometry::Geometry(Gl& gl, const Layout& layout, std::span<const std::byte> vertices,
                   std::span<const std::uint32_t> indices)
    : index_count_(indices.size()) {
  array_.create();
  array_.bind();
  fill_buffer(vertices_, vertices);
  fill_buffer(indices_, std::as_bytes(indices));
  point_attributes(gl, layout, 0, 0);
  array_.release();
}

InstanceBuffer::InstanceBuffer(Layout layout) : layout_(std::move(layout)) {
  buffer_.setUsagePattern(QOpenGLBuffer::StreamDraw);
}

void InstanceBuffer::upload(std::span<const std::byte> instances) {
  if (!instances.empty()) fill_buffer(buffer_, instances);
}

void InstanceBuffer::attach(Gl& gl, std::size_t first) {
  buffer_.bind();
  point_attributes(gl, layout_, first, 1);
}

}  // namespace soi::render::gl
