#pragma once

#include <QImage>
#include <glm/vec2.hpp>
#include <memory>
#include <string>

#include "render/gl/frame_stats.h"
#include "render/gl/gl_error.h"

namespace soi::render {
struct FramePlan;
}

namespace soi::render::gl {

struct BackendOptions {
  bool finish = true;         ///< Wait for each frame, so that FrameStats::frame_ms is its cost.
  bool time_ambient = false;  ///< Put timer queries around the ambient draws.
};

/// Draws frame plans with OpenGL 3.3 core. Make, use and destroy it with one context current.
/// Every member may throw GlError.
class Backend {
 public:
  explicit Backend(BackendOptions options = {});
  ~Backend();
  Backend(const Backend&) = delete;
  Backend& operator=(const Backend&) = delete;

  /// Draws into the backend's own target, at plan.view.size. It assumes nothing of the GL state.
  FrameStats draw(const FramePlan& plan);

  /// The last frame drawn.
  [[nodiscard]] QImage read_back();

  /// Stretches the last frame over `framebuffer`, which has one sample a pixel, and leaves that
  /// bound. For a render scale, plan with a smaller view.
  void present(unsigned framebuffer, glm::ivec2 size);

  /// The yardstick for FrameStats::frame_ms: the median time, through glFinish, to clear colour and
  /// depth and cover the picture with one flat quad, at one sample a pixel.
  [[nodiscard]] double flat_pass_ms(glm::ivec2 size);

  /// GL_RENDERER.
  [[nodiscard]] std::string renderer_name() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace soi::render::gl
