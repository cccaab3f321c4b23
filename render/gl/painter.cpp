#include <exception>
#include <optional>

#include "render/gl/host_plan.h"
#include "render/gl/residence.h"
#include "render/gl/state.h"
#include "soi/ambient/gl.h"

namespace soi::ambient::gl {
namespace {

namespace ours = render::gl;

using ours::Residence;

void aim(ours::Gl& gl, glm::ivec4 viewport, bool reversed_depth) {
  gl.glViewport(viewport.x, viewport.y, viewport.z, viewport.w);
  gl.glDepthFunc(reversed_depth ? GL_GEQUAL : GL_LEQUAL);
}

}  // namespace

struct Painter::State {
  template <typename Work>
  bool attempt(Work work) {
    error.clear();
    try {
      work();
    } catch (const std::exception& failure) {
      error = failure.what();
    }
    return error.empty();
  }

  /// Between a reset of the GL state and its return.
  template <typename Work>
  bool in_context(Work work) {
    return attempt([&] {
      if (!functions || !residence) throw ours::GlError("cannot draw: no context is attached");
      const ours::SavedState saved(*functions);
      ours::reset_state(*functions);
      work(*residence);
    });
  }

  template <typename Work>
  bool in_frame(Work work) {
    return in_context([&](Residence& here) {
      if (!here.frame) throw ours::GlError("cannot draw: no frame is prepared");
      work(here, *here.frame);
    });
  }

  std::unique_ptr<ours::HostPlan> plan{};  ///< Null if the catalog was refused.
  std::optional<ours::Gl> functions{};
  std::unique_ptr<Residence> residence{};
  Picture picture{};
  std::string error{};
};

Daylight summer_daylight(double hour, const glm::mat4& to_host) {
  const render::Lighting light = render::mediterranean_summer(hour);
  return {.to_sun = glm::normalize(glm::mat3(to_host) * light.to_light),
          .sun = light.primary_color * light.primary_intensity,
          .sky = light.sky_color,
          .ground = light.bounce_color,
          .exposure = light.exposure,
          .moonlit = light.color_loss / render::kMoonColorLoss};
}

Painter::Painter(const Catalog& catalog) : state_(std::make_unique<State>()) {
  configure(catalog);
}

Painter::Painter(Painter&& other) noexcept = default;
Painter& Painter::operator=(Painter&& other) noexcept = default;
Painter::~Painter() = default;

bool Painter::configure(const Catalog& catalog) {
  if (state_->residence) state_->residence->frame.reset();
  state_->plan.reset();
  return state_->attempt([&] { state_->plan = std::make_unique<ours::HostPlan>(catalog); });
}

bool Painter::attach(const Loader& load) {
  // Names of another context must not be deleted in this one.
  context_lost();
  return state_->attempt([&] {
    ours::Gl& gl = state_->functions.emplace(load);
    const ours::SavedState saved(gl);
    ours::reset_state(gl);
    state_->residence = std::make_unique<Residence>(gl);
  });
}

void Painter::detach() {
  state_->residence.reset();
  state_->functions.reset();
}

void Painter::context_lost() {
  if (std::optional<ours::Gl>& gl = state_->functions) gl->abandon();
  detach();
}

bool Painter::prepare(const Output& output, const Frame& frame, const Picture& picture,
                      const Host& host) {
  State& state = *state_;
  return state.in_context([&](Residence& here) {
    here.frame.reset();
    if (!state.plan) throw ours::GlError("cannot draw: configure() refused the catalog");
    state.plan->update(output, frame, picture, host);
    state.picture = picture;
    state.picture.lights = {};
    ours::PassFrame prepared{
        here.gl,
        state.plan->plan(),
        {.linear_output = picture.encoding == Encoding::Linear, .plain_haze = true}};
    here.passes.prepare(prepared);
    here.frame.emplace(prepared);
  });
}

bool Painter::draw_shadows(const ShadowPass& pass) {
  return state_->in_frame([&](Residence& here, ours::PassFrame& frame) {
    if (pass.viewport.z <= 0 || pass.viewport.w <= 0)
      throw ours::GlError("cannot draw: ShadowPass::viewport has no pixels");
    ours::Gl& gl = here.gl;
    ours::Optics optics = state_->plan->optics();
    optics.shadows.world_to_clip = pass.view_projection * state_->plan->to_host();
    here.surroundings.bind({});
    here.passes.bind(frame, optics);
    aim(gl, pass.viewport, pass.reversed_depth);
    ours::write_color(gl, false);
    gl.glDisable(GL_CULL_FACE);
    gl.glEnable(GL_DEPTH_CLAMP);
    gl.glEnable(GL_POLYGON_OFFSET_FILL);
    const float away = pass.reversed_depth ? -1.0F : 1.0F;
    gl.glPolygonOffset(away * pass.slope_bias, away * pass.constant_bias);
    here.passes.draw_shadows(frame);
  });
}

bool Painter::draw(Stage stage) {
  return state_->in_frame([&](Residence& here, ours::PassFrame& frame) {
    ours::Gl& gl = here.gl;
    const Picture& picture = state_->picture;
    here.surroundings.bind(picture.shadows);
    here.passes.bind(frame, state_->plan->optics());
    aim(gl, picture.viewport, picture.reversed_depth);
    const bool mirrored = frame.plan.view.projection[0][0] < 0.0F;
    if (mirrored) gl.glFrontFace(GL_CW);
    if (frame.features.linear_output) gl.glEnable(GL_FRAMEBUFFER_SRGB);
    if (stage != Stage::Translucent) here.passes.draw_opaque(frame);
    ours::begin_blending(gl);
    if (stage != Stage::Translucent) here.passes.draw_figures(frame);
    if (stage != Stage::Solid) here.passes.draw_effects(frame);
  });
}

const std::string& Painter::error() const {
  return state_->error;
}

DrawStats Painter::stats() const {
  if (!state_->residence) return {};
  const std::optional<ours::PassFrame>& frame = state_->residence->frame;
  return frame ? DrawStats{frame->stats.draw_calls, frame->stats.triangles} : DrawStats{};
}

}  // namespace soi::ambient::gl
