#include "arena/batch/rasteriser.h"

#include <QRegularExpression>
#include <algorithm>

namespace soi::arena {

Rasteriser::Rasteriser() : backend_(std::in_place) {
  // A software driver's timer queries do not tell passes apart, and they slow the frame.
  const QRegularExpression software("llvmpipe|softpipe|SwiftShader");
  if (!software.match(QString::fromStdString(backend_->renderer_name())).hasMatch()) {
    backend_.emplace(render::gl::BackendOptions{.time_ambient = true});
  }
}

QImage Rasteriser::draw(const render::FramePlan& plan, DrawingCost& cost) {
  // A run's first frame builds meshes and compiles shaders, so it is drawn once untimed.
  if (cost.frame_ms.samples() == 0) backend_->draw(plan);
  const render::gl::FrameStats stats = backend_->draw(plan);
  cost.draw_calls = std::max(cost.draw_calls, stats.draw_calls);
  cost.ambient_draw_calls = std::max(cost.ambient_draw_calls, stats.ambient_draw_calls);
  cost.triangles = std::max(cost.triangles, stats.triangles);
  cost.frame_ms.add(stats.frame_ms);
  if (stats.ambient_gpu_ms) cost.ambient_gpu_ms.add(*stats.ambient_gpu_ms);
  return backend_->read_back().convertToFormat(QImage::Format_RGB32);
}

QImage Rasteriser::draw_beside(const render::FramePlan& plan) {
  if (!second_backend_) second_backend_.emplace();
  second_backend_->draw(plan);
  return second_backend_->read_back().convertToFormat(QImage::Format_RGB32);
}

void Rasteriser::measure_yardstick(glm::ivec2 size, DrawingCost& cost) {
  cost.gl_renderer = backend_->renderer_name();
  cost.flat_pass_ms = backend_->flat_pass_ms(size);
}

}  // namespace soi::arena
