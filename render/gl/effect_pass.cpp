#include "render/gl/effect_pass.h"

#include <cstddef>
#include <utility>

#include "render/gl/shapes.h"

namespace soi::render::gl {

EffectPass::Layer::Layer(Gl& gl, ProgramSource source, glm::uvec2 cells, bool is_ambient)
    : program(gl, std::move(source)),
      geometry(make_grid(gl, cells)),
      buffer(gl, {sizeof(EffectInstance),
                  {{1, 4, Attribute::Type::Float, offsetof(EffectInstance, center)},
                   {2, 4, Attribute::Type::Float, offsetof(EffectInstance, color)},
                   {3, 3, Attribute::Type::Float, offsetof(EffectInstance, height)},
                   {4, 2, Attribute::Type::Float, offsetof(EffectInstance, lean)}}}),
      ambient(is_ambient) {}

EffectPass::EffectPass(Gl& gl)
    : layers_{Layer(gl, {"disc.vert", "broth.frag"}, {16, 2}, true),
              Layer(gl, {"disc.vert", "lamp_pool.frag"}, {12, 3}, true),
              Layer(gl, {"disc.vert", "glow_disc.frag"}, {24, 5}, false),
              Layer(gl, {"disc.vert", "glow_ring.frag", {"RIM_ONLY"}}, {64, 1}, false),
              Layer(gl, {"glow_aura.vert", "glow_aura.frag"}, {40, 1}, false),
              Layer(gl, {"glow_glint.vert", "glow_glint.frag"}, {1, 1}, false),
              Layer(gl, {"glow_glint.vert", "dust.frag"}, {1, 1}, true),
              Layer(gl, {"flame.vert", "flame.frag"}, {1, 1}, true)},
      panes_(gl) {}

void EffectPass::prepare(PassFrame& frame) {
  gather_effects(frame.plan, instances_);
  for (std::size_t i = 0; i < kEffectCount; ++i) layers_[i].buffer.upload(bytes_of(instances_[i]));
  panes_.prepare(frame);
}

void EffectPass::draw_blended(PassFrame& frame) {
  draw_layers(frame, Effect::Broth, Effect::Glint);
  panes_.draw_blended(frame);
  draw_layers(frame, Effect::Dust, Effect::Flame);
}

void EffectPass::draw_layers(PassFrame& frame, Effect first, Effect last) {
  const ScopedCapability both_sides(frame.gl, GL_CULL_FACE, false);
  const ScopedPremultipliedAlpha premultiplied(frame.gl);
  for (auto i = static_cast<std::size_t>(first); i <= static_cast<std::size_t>(last); ++i) {
    if (instances_[i].empty()) continue;
    Layer& layer = layers_[i];
    // Only the broth is lit, so only it needs a variant for the lamps.
    ShaderFeatures features = frame.features;
    features.local_lights = features.local_lights && static_cast<Effect>(i) == Effect::Broth;
    layer.program.use(features);
    frame.draw({.geometry = &layer.geometry,
                .instances = &layer.buffer,
                .instance_count = instances_[i].size(),
                .ambient = layer.ambient});
  }
}

}  // namespace soi::render::gl
