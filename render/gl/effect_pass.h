#pragma once

#include <array>
#include <vector>

#include "render/gl/pass.h"

namespace soi::render::gl {

/// The decals, glow shapes, dust and flames: one draw for each kind that the frame holds.
class EffectPass final : public Pass {
 public:
  explicit EffectPass(Gl& gl);

  void prepare(PassFrame& frame) override;
  void draw_blended(PassFrame& frame) override;

 private:
  /// As effect_instance.glsl reads it.
  struct Instance {
    glm::vec3 center{0.0F};
    float radius = 0.0F;
    glm::vec3 color{1.0F};
    float alpha = 0.0F;
    float height = 0.0F;  ///< Of a flame, its clock.
    float draped = 1.0F;
    float seed = 0.0F;
    glm::vec2 lean{0.0F};  ///< Of a disc, its rise per unit of x and z. Of a pane, its level axis.
  };
  struct Layer {
    Layer(Gl& gl, ProgramSource source, glm::uvec2 cells, bool is_ambient);

    Program program;
    Geometry geometry;
    InstanceBuffer buffer;
    bool ambient;
    std::vector<Instance> instances{};
  };

  [[nodiscard]] Layer& layer_for(GlowShape::Kind kind);
  /// In drawing order.
  [[nodiscard]] std::array<Layer*, 9> layers() {
    return {&broth_, &pools_, &discs_, &rings_, &auras_, &glints_, &panes_, &dust_, &flames_};
  }

  Layer broth_;
  Layer pools_;
  Layer discs_;
  Layer rings_;
  Layer auras_;
  Layer glints_;
  Layer panes_;
  Layer dust_;
  Layer flames_;
};

}  // namespace soi::render::gl
