#pragma once

#include <array>

#include "render/gl/effect_instances.h"
#include "render/gl/pane_pass.h"

namespace soi::render::gl {

/// The decals, glow shapes, panes, dust and flames: one draw for each kind that the frame holds.
class EffectPass final : public Pass {
 public:
  explicit EffectPass(Gl& gl);

  void prepare(PassFrame& frame) override;
  void draw_blended(PassFrame& frame) override;

 private:
  struct Layer {
    Layer(Gl& gl, ProgramSource source, glm::uvec2 cells, bool is_ambient);

    Program program;
    Geometry geometry;
    InstanceBuffer buffer;
    bool ambient;
  };

  void draw_layers(PassFrame& frame, Effect first, Effect last);

  std::array<Layer, kEffectCount> layers_;  ///< By Effect.
  EffectInstances instances_;
  PanePass panes_;
};

}  // namespace soi::render::gl
