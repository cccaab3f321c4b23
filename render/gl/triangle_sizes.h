#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "render/draw/mesh.h"

namespace soi::render::gl {

/// Orders a mesh's triangles from small to large, so that those below any size are one range.
class TriangleSizes {
 public:
  TriangleSizes() = default;
  /// Fills `indices` with the mesh's, reordered. Like sizes keep their order, for the vertex cache.
  TriangleSizes(const Mesh& mesh, std::vector<std::uint32_t>& indices);

  /// How many of the first indices belong to triangles no wider than this, and at most eight
  /// times as long.
  [[nodiscard]] std::size_t indices_within(float size) const;

 private:
  static constexpr std::size_t kClasses = 16;

  [[nodiscard]] static std::size_t class_of(float size);

  std::array<std::size_t, kClasses + 1> starts_{};
};

}  // namespace soi::render::gl
