#pragma once

#include <array>
#include <glm/ext/vector_uint4_sized.hpp>
#include <vector>

#include "render/draw/mesh.h"

namespace soi::render::gl {

inline constexpr int kDetailSize = 256;
inline constexpr float kDetailSpan = 2.0F;  ///< World units in one repeat.

/// Paints the pictures that give each Surface its grain. They repeat without a seam.
class DetailPainter {
 public:
  DetailPainter();

  /// kDetailSize^2 texels in rows of rising v. RGB is half the factor on the albedo, and alpha is
  /// the stains and cracks that wear brings out.
  [[nodiscard]] std::vector<glm::u8vec4> paint(Surface surface) const;

 private:
  std::array<std::vector<float>, 4> noises_;
};

}  // namespace soi::render::gl
