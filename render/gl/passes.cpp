#include "render/gl/passes.h"

namespace soi::render::gl {

Passes::Passes(Gl& gl)
    : uniforms_(gl), meshes_(gl), actors_(gl), models_(gl), effects_(gl), smoke_(gl) {}

void Passes::run_solids(void (Pass::*stage)(PassFrame&), PassFrame& frame) {
  for (Pass* pass : std::array<Pass*, 3>{&meshes_, &actors_, &models_}) (pass->*stage)(frame);
}

void Passes::prepare(PassFrame& frame) {
  frame.features.local_lights = !frame.plan.lights.empty();
  run_solids(&Pass::prepare, frame);
  effects_.prepare(frame);
  uniforms_.upload_lights(frame.plan);
}

void Passes::bind(const PassFrame& frame, const Optics& optics) {
  uniforms_.bind(frame.plan, optics);
  meshes_.bind_detail();
}

void Passes::draw_shadows(PassFrame& frame) {
  run_solids(&Pass::draw_shadows, frame);
}

void Passes::draw_opaque(PassFrame& frame) {
  run_solids(&Pass::draw_opaque, frame);
}

void Passes::draw_figures(PassFrame& frame) {
  run_solids(&Pass::draw_blended, frame);
}

void Passes::draw_effects(PassFrame& frame) {
  effects_.draw_blended(frame);
  smoke_.draw_blended(frame);
}

}  // namespace soi::render::gl
