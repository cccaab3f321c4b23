#include "render/backend/backend.h"

#include <QElapsedTimer>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <algorithm>
#include <array>
#include <glm/gtc/color_space.hpp>

#include "render/backend/ground_pass.h"
#include "render/backend/number_pass.h"
#include "render/backend/rain_pass.h"
#include "render/backend/render_target.h"
#include "render/backend/shadow_map.h"
#include "render/gl/passes.h"
#include "render/gl/shapes.h"
#include "render/gl/state.h"

namespace soi::render::gl {
namespace {

Gl current_functions() {
  QOpenGLContext* context = QOpenGLContext::currentContext();
  if (!context) throw GlError("cannot draw: no OpenGL context is current");
  Gl gl([context](const char* name) { return context->getProcAddress(name); });
  reset_state(gl);
  return gl;
}

Optics optics_of(const PassFrame& frame) {
  constexpr glm::vec3 kUnseenColor{0.035F, 0.04F, 0.055F};
  const FramePlan& plan = frame.plan;
  const View& view = plan.view;
  // Haze goes by depth, and is complete where the picture's corners reach the far plane.
  const float corner_cosine =
      glm::dot(view.ray_through({0.0F, 0.0F}), view.ray_through(glm::vec2(view.size) * 0.5F));
  const float haze_end = view.far_plane * corner_cosine;
  const float haze_start = std::min(view.pose.distance, 0.5F * haze_end);
  const glm::vec3 steady_focus = (plan.detail ? plan.detail->now : view).pose.center;
  return {.shadows = fit_shadows(view, plan.lighting.to_light, steady_focus),
          .shadow_map_size = kShadowMapSize,
          .horizon_color = frame.features.fog_of_war
                               ? kUnseenColor
                               : glm::convertLinearToSRGB(plan.lighting.haze_color),
          .haze_start = haze_start,
          .haze_scale = 1.0F / (haze_end - haze_start)};
}

double elapsed_ms(const QElapsedTimer& timer) {
  return static_cast<double>(timer.nsecsElapsed()) * 1e-6;
}

}  // namespace

struct Backend::Parts {
  BackendOptions options{};
  Gl gl = current_functions();
  RenderTarget target{gl};
  ShadowMap shadow_map{gl};
  DrawTimer ambient_timer{gl};
  Passes passes{gl};
  GroundPass ground{gl};
  RainPass rain{gl};
  NumberPass numbers{gl};
};

Backend::Backend(BackendOptions options) : parts_(std::make_unique<Parts>()) {
  parts_->options = options;
}

Backend::~Backend() = default;

FrameStats Backend::draw(const FramePlan& plan) {
  QElapsedTimer timer;
  timer.start();
  Parts& parts = *parts_;
  Gl& gl = parts.gl;
  PassFrame frame{gl, plan};
  if (parts.options.time_ambient) frame.ambient_timer = &parts.ambient_timer;

  gl.glGetError();  // One left by another user of the context is not this frame's.
  reset_state(gl);
  parts.target.resize(plan.view.size);
  parts.passes.prepare(frame);
  parts.ground.prepare(frame);
  const Optics optics = optics_of(frame);
  parts.passes.bind(frame, optics);

  parts.shadow_map.begin();
  parts.passes.draw_shadows(frame);
  parts.shadow_map.end();

  parts.target.begin(optics.horizon_color);
  parts.passes.draw_opaque(frame);
  parts.ground.draw_opaque(frame);  // After what stands on it, so that none is shaded in vain.
  begin_blending(gl);
  parts.passes.draw_figures(frame);
  parts.passes.draw_effects(frame);
  parts.rain.draw_blended(frame);
  parts.numbers.draw_blended(frame);
  reset_state(gl);
  // Qt Quick shares the context, and expects these off.
  gl.glDisable(GL_CULL_FACE);
  gl.glDisable(GL_DEPTH_TEST);
  parts.target.resolve();
  gl.glBindVertexArray(0);

  if (parts.options.finish) gl.glFinish();
  frame.stats.frame_ms = elapsed_ms(timer);
  if (frame.ambient_timer) frame.stats.ambient_gpu_ms = frame.ambient_timer->take_ms();
  if (const GLenum error = gl.glGetError(); error != GL_NO_ERROR) {
    throw GlError(error == GL_OUT_OF_MEMORY
                      ? "cannot draw: OpenGL is out of memory"
                      : "cannot draw: OpenGL error 0x" + QString::number(error, 16).toStdString());
  }
  return frame.stats;
}

QImage Backend::read_back() {
  return parts_->target.read_back();
}

void Backend::present(unsigned framebuffer, glm::ivec2 size) {
  parts_->target.present(framebuffer, size);
}

double Backend::flat_pass_ms(glm::ivec2 size) {
  Gl& gl = parts_->gl;
  reset_state(gl);
  QOpenGLFramebufferObject target(size.x, size.y, QOpenGLFramebufferObject::Depth);
  gl.glDisable(GL_CULL_FACE);
  target.bind();
  gl.glViewport(0, 0, size.x, size.y);
  Program flat(gl, {"screen.vert", "flat.frag"});
  flat.use();
  Geometry quad = make_quad(gl);
  quad.bind();

  std::array<double, 15> times{};
  for (double& time : times) {
    QElapsedTimer timer;
    timer.start();
    gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    gl.glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(quad.index_count()), GL_UNSIGNED_INT,
                      nullptr);
    gl.glFinish();
    time = elapsed_ms(timer);
  }
  std::sort(times.begin(), times.end());
  return times[times.size() / 2];
}

std::string Backend::renderer_name() const {
  return reinterpret_cast<const char*>(parts_->gl.glGetString(GL_RENDERER));
}

}  // namespace soi::render::gl
