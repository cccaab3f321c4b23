#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "render/gl/object.h"

namespace soi::render::gl {

/// One `layout(location = N) in` of a vertex shader.
struct Attribute {
  enum class Type : std::uint8_t {
    Float,
    UnitByte,  ///< 0-255, read as a float from 0 to 1.
    Byte,      ///< 0-255, read as a uint.
    Short,     ///< 0-65535, read as a uint.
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

  void bind() { gl_.glBindVertexArray(array_.id()); }
  [[nodiscard]] std::size_t index_count() const { return index_count_; }

 private:
  Gl& gl_;
  VertexArray array_{gl_};
  Buffer vertices_{gl_};
  Buffer indices_{gl_};
  std::size_t index_count_ = 0;
};

using Pieces = std::span<const std::span<const std::byte>>;

/// Gives the buffer that is bound to `target` fresh storage, with the pieces one after another.
void stream_pieces(Gl& gl, GLenum target, Pieces pieces);

/// Instance data that is replaced every frame.
class InstanceBuffer {
 public:
  InstanceBuffer(Gl& gl, Layout layout);

  /// Each upload takes fresh storage, so it never waits for draws that still read the last one.
  void upload(std::span<const std::byte> instances);
  void upload(Pieces pieces);

  /// Makes room for transform feedback to write so many instances. What it held may be lost.
  void reserve(std::size_t instances);
  [[nodiscard]] GLuint id() const { return buffer_.id(); }

  /// Feeds the bound Geometry from instance `first` on.
  void attach(std::size_t first);

 private:
  Gl& gl_;
  Layout layout_;
  Buffer buffer_{gl_};
  std::size_t reserved_ = 0;
};

template <typename Container>
[[nodiscard]] std::span<const std::byte> bytes_of(const Container& items) {
  return std::as_bytes(std::span(items));
}

}  // namespace soi::render::gl
