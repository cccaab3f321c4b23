#include "render/gl/pass.h"

namespace soi::render::gl {

DrawTimer::~DrawTimer() {
  gl_.glDeleteQueries(static_cast<GLsizei>(queries_.size()), queries_.data());
}

void DrawTimer::begin() {
  if (used_ == queries_.size()) gl_.glGenQueries(1, &queries_.emplace_back());
  gl_.glBeginQuery(GL_TIME_ELAPSED, queries_[used_++]);
}

void DrawTimer::end() {
  gl_.glEndQuery(GL_TIME_ELAPSED);
}

double DrawTimer::take_ms() {
  double total = 0.0;
  for (; used_ > 0; --used_) {
    GLuint64 nanoseconds = 0;
    gl_.glGetQueryObjectui64v(queries_[used_ - 1], GL_QUERY_RESULT, &nanoseconds);
    total += static_cast<double>(nanoseconds) * 1e-6;
  }
  return total;
}

void PassFrame::draw(const DrawCall& call) {
  const std::size_t indices = call.index_count ? call.index_count : call.geometry->index_count();
  if (call.instance_count == 0 || indices == 0) return;
  call.geometry->bind();
  if (call.instances) call.instances->attach(call.first_instance);

  const bool timed = call.ambient && ambient_timer;
  if (timed) ambient_timer->begin();
  // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes buffer offsets as pointers.
  const auto* offset = reinterpret_cast<const void*>(call.first_index * sizeof(std::uint32_t));
  gl.glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(indices), GL_UNSIGNED_INT, offset,
                             static_cast<GLsizei>(call.instance_count));
  if (timed) ambient_timer->end();

  ++stats.draw_calls;
  if (call.ambient) ++stats.ambient_draw_calls;
  stats.triangles += indices / 3 * call.instance_count;
}

void PassFrame::draw_poses(GLuint buffer, std::size_t joints, std::size_t instances) {
  const ScopedCapability no_pixels(gl, GL_RASTERIZER_DISCARD, true);
  gl.glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer);
  if (ambient_timer) ambient_timer->begin();
  gl.glBeginTransformFeedback(GL_POINTS);
  gl.glDrawArraysInstanced(GL_POINTS, 0, static_cast<GLsizei>(joints),
                           static_cast<GLsizei>(instances));
  gl.glEndTransformFeedback();
  if (ambient_timer) ambient_timer->end();
  gl.glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);
  ++stats.draw_calls;
  ++stats.ambient_draw_calls;
}

void blend_straight_alpha(Gl& gl) {
  gl.glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void write_color(Gl& gl, bool on) {
  const GLboolean mask = on ? GL_TRUE : GL_FALSE;
  gl.glColorMaski(0, mask, mask, mask, mask);
}

void begin_blending(Gl& gl) {
  gl.glEnable(GL_BLEND);
  gl.glDepthMask(GL_FALSE);
}

void draw_fading(PassFrame& frame, const DrawCall& call) {
  if (call.instance_count == 0) return;
  Gl& gl = frame.gl;
  write_color(gl, false);
  gl.glDepthMask(GL_TRUE);
  frame.draw(call);
  write_color(gl, true);
  gl.glDepthMask(GL_FALSE);
  frame.draw(call);
}

}  // namespace soi::render::gl
