#include "render/gl/effect_pass.h"

#include <cstddef>
#include <glm/common.hpp>
#include <utility>

#include "render/gl/shapes.h"

namespace soi::render::gl {

EffectPass::Layer::Layer(Gl& gl, ProgramSource source, glm::uvec2 cells, bool is_ambient)
    : program(gl, std::move(source)),
      geometry(make_grid(gl, cells)),
      buffer(gl, {sizeof(Instance),
                  {{1, 4, Attribute::Type::Float, offsetof(Instance, center)},
                   {2, 4, Attribute::Type::Float, offsetof(Instance, color)},
                   {3, 3, Attribute::Type::Float, offsetof(Instance, height)},
                   {4, 2, Attribute::Type::Float, offsetof(Instance, lean)}}}),
      ambient(is_ambient) {}

EffectPass::EffectPass(Gl& gl)
    : broth_(gl, {"disc.vert", "broth.frag"}, {16, 2}, true),
      pools_(gl, {"disc.vert", "lamp_pool.frag"}, {12, 3}, true),
      discs_(gl, {"disc.vert", "glow_disc.frag"}, {24, 5}, false),
      rings_(gl, {"disc.vert", "glow_ring.frag", {"RIM_ONLY"}}, {64, 1}, false),
      auras_(gl, {"glow_aura.vert", "glow_aura.frag"}, {40, 1}, false),
      glints_(gl, {"glow_glint.vert", "glow_glint.frag"}, {1, 1}, false),
      panes_(gl, {"glow_pane.vert", "glow_pane.frag"}, {1, 1}, true),
      dust_(gl, {"glow_glint.vert", "dust.frag"}, {1, 1}, true),
      flames_(gl, {"flame.vert", "flame.frag"}, {1, 1}, true) {}

EffectPass::Layer& EffectPass::layer_for(GlowShape::Kind kind) {
  switch (kind) {
    case GlowShape::Kind::Ring:
      return rings_;
    case GlowShape::Kind::Aura:
      return auras_;
    case GlowShape::Kind::Glint:
      return glints_;
    case GlowShape::Kind::Pane:
      return panes_;
    case GlowShape::Kind::Disc:
      break;
  }
  return discs_;
}

void EffectPass::prepare(PassFrame& frame) {
  for (Layer* layer : layers()) layer->instances.clear();
  auto slope = frame.plan.decal_slopes.begin();
  for (const ambient::Decal& decal : frame.plan.ambient->decals) {
    Layer& layer = decal.kind == ambient::DecalKind::Broth ? broth_ : pools_;
    layer.instances.push_back({.center = decal.center,
                               .radius = decal.radius,
                               .color = decal.color,
                               .alpha = decal.alpha,
                               .draped = decal.on_ground ? 1.0F : 0.0F,
                               .seed = glm::fract(decal.center.x * 1.7F + decal.center.z * 2.3F)});
    if (slope != frame.plan.decal_slopes.end()) layer.instances.back().lean = *slope++;
  }
  for (const ambient::Puff& puff : frame.plan.ambient->puffs) {
    constexpr glm::vec3 kDustColor{0.86F, 0.76F, 0.6F};
    dust_.instances.push_back({puff.position, puff.radius, kDustColor, puff.alpha});
  }
  for (const ambient::Flame& flame : frame.plan.ambient->flames) {
    flames_.instances.push_back({.center = flame.position,
                                 .radius = flame.size,
                                 .alpha = flame.intensity,
                                 .height = flame.clock,
                                 .seed = flame.seed});
  }
  for (const GlowShape& glow : frame.plan.glows) {
    layer_for(glow.kind).instances.push_back(
        {glow.center, glow.radius, glow.color, glow.alpha, glow.height, 1.0F, 0.0F, glow.across});
  }
}

void EffectPass::draw_blended(PassFrame& frame) {
  const ScopedCapability both_sides(frame.gl, GL_CULL_FACE, false);
  const ScopedPremultipliedAlpha premultiplied(frame.gl);
  for (Layer* layer : layers()) {
    if (layer->instances.empty()) continue;
    layer->buffer.upload(bytes_of(layer->instances));
    // Only the broth is lit, so only it needs a variant for the lamps.
    ShaderFeatures features = frame.features;
    features.local_lights = features.local_lights && layer == &broth_;
    layer->program.use(features);
    frame.draw({.geometry = &layer->geometry,
                .instances = &layer->buffer,
                .instance_count = layer->instances.size(),
                .ambient = layer->ambient});
  }
}

}  // namespace soi::render::gl
