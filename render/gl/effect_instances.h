#pragma once

#include <array>
#include <vector>

#include "render/draw/frame_plan.h"

namespace soi::render::gl {

/// As shaders/effect_instance.glsl reads it.
struct EffectInstance {
  glm::vec3 center{0.0F};
  float radius = 0.0F;
  glm::vec3 color{1.0F};
  float alpha = 0.0F;
  float height = 0.0F;  ///< Of a flame, its clock.
  float draped = 1.0F;
  float seed = 0.0F;
  glm::vec2 lean{0.0F};  ///< Of a disc, its rise per unit of x and z.
};

/// In drawing order.
enum class Effect : std::uint8_t { Broth, Pool, Disc, Ring, Aura, Glint, Dust, Flame };
inline constexpr std::size_t kEffectCount = static_cast<std::size_t>(Effect::Flame) + 1;

/// By Effect.
using EffectInstances = std::array<std::vector<EffectInstance>, kEffectCount>;

/// Replaces them with the plan's decals, glow shapes, dust and flames. It calls no GL.
void gather_effects(const FramePlan& plan, EffectInstances& instances);

}  // namespace soi::render::gl
