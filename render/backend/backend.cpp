#include "render/backend/backend.h"

#include <QElapsedTimer>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <algorithm>
#include <array>
#include <vector>

#include "render/backend/ground_pass.h"
#include "render/backend/number_pass.h"
#include "render/backend/rain_pass.h"
#include "render/backend/render_target.h"
#include "render/gl/actor_pass.h"
#include "render/gl/effect_pass.h"
#include "render/gl/frame_uniforms.h"
#include "render/gl/mesh_pass.h"
#include "render/gl/model_pass.h"
#include "render/gl/pass.h"
#include "render/gl/shadow_map.h"
#include "render/gl/shapes.h"
#include "render/gl/smoke_pass.h"

namespace soi::render::gl {
namespace {

// The driver is asked what the context is, and not Qt. Qt 6.9 labels every context that it adopts
// from NVIDIA's EGL as OpenGL ES, and takes no renderable type for one.
std::unique_ptr<Gl> current_functions() {
  QOpenGLContext* context = QOpenGLContext::currentContext();
  if (!context) throw GlError("cannot draw: no OpenGL context is current");
  const std::string version =
      reinterpret_cast<const char*>(context->functions()->glGetString(GL_VERSION));
  auto gl = std::make_unique<Gl>();
  if (version.starts_with("OpenGL ES") || !gl->initializeOpenGLFunctions()) {
    throw GlError("cannot draw: OpenGL 3.3 core is needed, and the driver offers " + version);
  }
  return gl;
}

/// In drawing order. The ground follows what stands on it, so that hidden ground is never shaded.
std::vector<std::unique_ptr<Pass>> make_passes(Gl& gl) {
  std::vector<std::unique_ptr<Pass>> passes;
  passes.push_back(std::make_unique<MeshPass>(gl));
  passes.push_back(std::make_unique<ActorPass>(gl));
  passes.push_back(std::make_unique<ModelPass>(gl));
  passes.push_back(std::make_unique<GroundPass>(gl));
  passes.push_back(std::make_unique<EffectPass>(gl));
  passes.push_back(std::make_unique<SmokePass>(gl));
  passes.push_back(std::make_unique<RainPass>(gl));
  passes.push_back(std::make_unique<NumberPass>(gl));
  return passes;
}

/// Qt Quick shares the context and leaves its own state behind.
void reset_state(Gl& gl) {
  constexpr std::array<GLenum, 7> kOff{GL_BLEND,       GL_CULL_FACE,           GL_DEPTH_TEST,
                                       GL_DITHER,      GL_POLYGON_OFFSET_FILL, GL_SCISSOR_TEST,
                                       GL_STENCIL_TEST};
  for (const GLenum capability : kOff) gl.glDisable(capability);
  gl.glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  gl.glDepthMask(GL_TRUE);
  gl.glDepthFunc(GL_LEQUAL);
  gl.glCullFace(GL_BACK);
  gl.glFrontFace(GL_CCW);
  gl.glBlendEquation(GL_FUNC_ADD);
  blend_straight_alpha(gl);
  gl.glActiveTexture(GL_TEXTURE0 + kScratchUnit);
}

double elapsed_ms(const QElapsedTimer& timer) {
  return static_cast<double>(timer.nsecsElapsed()) * 1e-6;
}

}  // namespace

struct Backend::Parts {
  BackendOptions options{};
  std::unique_ptr<Gl> functions = current_functions();
  Gl& gl = *functions;
  RenderTarget target{gl};
  ShadowMap shadow_map{gl};
  FrameUniforms uniforms{gl};
  DrawTimer ambient_timer{gl};
  std::vector<std::unique_ptr<Pass>> passes = make_passes(gl);

  void run(void (Pass::*stage)(PassFrame&), PassFrame& frame) const {
    for (const auto& pass : passes) (*pass.*stage)(frame);
  }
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
  frame.features.local_lights = !plan.lights.empty();
  if (parts.options.time_ambient) frame.ambient_timer = &parts.ambient_timer;

  gl.glGetError();  // One left by another user of the context is not this frame's.
  reset_state(gl);
  parts.target.resize(plan.view.size);
  parts.run(&Pass::prepare, frame);
  const glm::vec3 steady_focus = (plan.detail ? plan.detail->now : plan.view).pose.center;
  parts.uniforms.upload(frame, fit_shadows(plan.view, plan.lighting.to_light, steady_focus));

  gl.glEnable(GL_DEPTH_TEST);
  parts.shadow_map.begin();
  parts.run(&Pass::draw_shadows, frame);
  parts.shadow_map.end();

  parts.target.begin(horizon_color(frame));
  gl.glEnable(GL_CULL_FACE);
  parts.run(&Pass::draw_opaque, frame);
  gl.glEnable(GL_BLEND);
  gl.glDepthMask(GL_FALSE);
  parts.run(&Pass::draw_blended, frame);
  reset_state(gl);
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
  gl.glEnable(GL_DEPTH_TEST);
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
