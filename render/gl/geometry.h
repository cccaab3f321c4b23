#pragma once

#include <QOpenGLBuffer>
#include <QOpenGLVertexArrayObject>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "render/gl/gl.h"

namespace soi::render::gl {

/// One `layout(location = N) in` of a vertex shader.
struct Attribute {
  enum class Type : std::uint8_t {
    Float,
    UnitByte,  ///< 0-255, read as a float from 0 to 1.
    Byte,      ///< 0-255, read as a uint.
    Uint,
  };
  GLuint location = 0;
  GLint components = 4;
  Type type = Type::Float;
  std::size_t offset = 0;
};

/// The layout of one vertex or one instance.
struct Layout {
  std::size_t stride = 0;
  std::vector<Attribute> attributes{};
};

/// Indexed triangles that stay on the GPU.
class Geometry {
 public:
  Geometry(Gl& gl, const Layout& layout, std::span<const std::byte> vertices,
           std::span<const std::uint32_t> indices);

  void bind() { array_.bind(); }
  [[nodiscard]] std::size_t index_count() const { return index_count_; }

 private:
  QOpenGLVertexArrayObject array_;
  QOpenGLBuffer vertices_{QOpenGLBuffer::VertexBuffer};
  QOpenGLBuffer indices_{QOpenGLBuffer::IndexBuffer};
  std::size_t index_count_ = 0;
};

/// Instance data that is replaced every frame.
class InstanceBuffer {
 public:
  explicit InstanceBuffer(Layout layout);

  /// Each upload takes fresh storage, so it never waits for draws that still read the last one.
  void upload(std::span<const std::byte> instances);

  /// Feeds the bound Geometry from instance `first` on.
  void attach(Gl& gl, std::size_t first);

 private:
  Layout layout_;
  QOpenGLBuffer buffer_{QOpenGLBuffer::VertexBuffer};
};

template <typename Container>
[[nodiscard]] std::span<const std::byte> bytes_of(const Container& items) {
  return std::as_bytes(std::span(items));
}

}  // namespace soi::render::gl
