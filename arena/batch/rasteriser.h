#pragma once

#include <QImage>
#include <optional>

#include "arena/batch/report.h"
#include "render/backend/backend.h"
#include "render/backend/headless_context.h"

namespace soi::arena {

/// A GL context without a display, and the backend on it. Every call may throw GlError.
class Rasteriser {
 public:
  Rasteriser();

  /// Draws the plan, and adds what that took to `cost`.
  [[nodiscard]] QImage draw(const render::FramePlan& plan, DrawingCost& cost);

  /// For a second series of frames. It has a backend of its own, so that neither disturbs what the
  /// other has cached.
  [[nodiscard]] QImage draw_beside(const render::FramePlan& plan);

  /// Adds the driver's name and the time of a flat pass to `cost`.
  void measure_yardstick(glm::ivec2 size, DrawingCost& cost);

 private:
  render::gl::HeadlessContext context_;
  std::optional<render::gl::Backend> backend_;
  std::optional<render::gl::Backend> second_backend_;
};

}  // namespace soi::arena
