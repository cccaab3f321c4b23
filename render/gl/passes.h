#pragma once

#include "render/gl/actor_pass.h"
#include "render/gl/effect_pass.h"
#include "render/gl/frame_uniforms.h"
#include "render/gl/mesh_pass.h"
#include "render/gl/model_pass.h"
#include "render/gl/smoke_pass.h"

namespace soi::render::gl {

/// Draws a plan's meshes, people, models, effects and smoke into whatever framebuffer is bound. The
/// installed Painter and the Arena's Backend each hold one, and draw their own things between its
/// stages. Call reset_state() first, and bind the shadow map and ground_field.glsl's inputs.
class Passes {
 public:
  explicit Passes(Gl& gl);

  /// Uploads the plan, once a frame.
  void prepare(PassFrame& frame);

  /// Binds what the shaders share. Call it before the stages, and again if others have bound
  /// theirs.
  void bind(const PassFrame& frame, const Optics& optics);

  // Each stage takes the state that Pass describes for it.

  void draw_shadows(PassFrame& frame);
  void draw_opaque(PassFrame& frame);
  /// Blended, but they write depth: people, animals, and whatever is solid and fading.
  void draw_figures(PassFrame& frame);
  /// Blended: decals, glows, dust, flames and smoke.
  void draw_effects(PassFrame& frame);

 private:
  void run_solids(void (Pass::*stage)(PassFrame&), PassFrame& frame);

  FrameUniforms uniforms_;
  MeshPass meshes_;
  ActorPass actors_;
  ModelPass models_;
  EffectPass effects_;
  SmokePass smoke_;
};

}  // namespace soi::render::gl
