#include "render/gl/effect_instances.h"

#include <glm/common.hpp>

namespace soi::render::gl {
namespace {

Effect effect_of(GlowShape::Kind kind) {
  constexpr std::array kEffects{Effect::Disc, Effect::Ring, Effect::Aura, Effect::Glint};
  return kEffects.at(static_cast<std::size_t>(kind));
}

}  // namespace

[[gnu::flatten]] void gather_effects(const FramePlan& plan, EffectInstances& instances) {
  const auto add = [&](Effect effect) -> EffectInstance& {
    return instances[static_cast<std::size_t>(effect)].emplace_back();
  };
  for (std::vector<EffectInstance>& of_one : instances) of_one.clear();

  auto slope = plan.decal_slopes.begin();
  for (const ambient::Decal& decal : plan.ambient->decals) {
    const bool is_broth = decal.kind == ambient::DecalKind::Broth;
    add(is_broth ? Effect::Broth : Effect::Pool) = {
        .center = decal.center,
        .radius = decal.radius,
        .color = decal.color,
        .alpha = decal.alpha,
        .draped = decal.on_ground ? 1.0F : 0.0F,
        .seed = is_broth ? glm::fract(decal.center.x * 1.7F + decal.center.z * 2.3F) : 0.0F,
        .lean = slope != plan.decal_slopes.end() ? *slope++ : glm::vec2(0.0F)};
  }
  for (const ambient::Puff& puff : plan.ambient->puffs) {
    constexpr glm::vec3 kDustColor{0.86F, 0.76F, 0.6F};
    add(Effect::Dust) = {puff.position, puff.radius, kDustColor, puff.alpha};
  }
  for (const ambient::Flame& flame : plan.ambient->flames) {
    add(Effect::Flame) = {.center = flame.position,
                          .radius = flame.size,
                          .alpha = flame.intensity,
                          .height = flame.clock,
                          .seed = flame.seed};
  }
  for (const GlowShape& glow : plan.glows)
    add(effect_of(glow.kind)) = {glow.center, glow.radius, glow.color, glow.alpha, glow.height};
}

}  // namespace soi::render::gl
