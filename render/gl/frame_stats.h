#pragma once

#include <cstddef>
#include <optional>

namespace soi::render::gl {

/// What one frame cost. Counts include the shadow map.
struct FrameStats {
  int draw_calls = 0;
  int ambient_draw_calls = 0;
  std::size_t triangles = 0;
  double frame_ms = 0.0;  ///< Through glFinish, unless BackendOptions::finish is off.
  std::optional<double> ambient_gpu_ms{};  ///< With BackendOptions::time_ambient.
};

}  // namespace soi::render::gl
