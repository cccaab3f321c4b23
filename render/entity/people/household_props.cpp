#include "render/entity/people/household_props.h"

#include <cmath>

#include "render/draw/mesh_builder.h"
#include "render/entity/people/prop_shapes.h"

namespace soi::render {
namespace {

Loft model_soup_bowl(ActorDetail detail, int sides) {
  using enum ActorDetail;
  constexpr glm::vec3 kClay = rgb(0x9c4526);
  constexpr glm::vec3 kBroth = rgb(0xea8c30);
  constexpr float kRim = rig::kBowlRadius;
  return make_loft(turned_prop(Bone::Bowl,
                               {{Speck, 0.42F * kRim, -rig::kBowlDepth, kClay * 0.8F},
                                {Middle, 0.8F * kRim, -0.05F, kClay},
                                {Near, 0.97F * kRim, 0.025F, rgb(0x33201a)},
                                {Speck, 1.02F * kRim, 0.06F, detail == Speck ? kBroth : kClay},
                                {Middle, 0.9F * kRim, 0.06F, kClay * 0.8F},
                                {Far, 0.84F * kRim, 0.035F, kBroth},
                                {Middle, 0.7F * kRim, 0.035F, kBroth}},
                               sides),
                   detail);
}

Loft model_water_pail(ActorDetail detail, int sides) {
  using enum ActorDetail;
  constexpr glm::vec3 kStaves = rgb(0x8a5a30);
  constexpr glm::vec3 kHoop = rgb(0x45403c);
  constexpr glm::vec3 kWater = rgb(0x8fc4dc);
  constexpr float kRim = rig::kPailRadius;
  constexpr float kDepth = rig::kPailHeight;
  LoftRecipe recipe = turned_prop(Bone::Pail,
                                  {{Speck, 0.76F * kRim, -kDepth, kStaves},
                                   {Near, 0.81F * kRim, -0.8F * kDepth, kHoop},
                                   {Near, 0.84F * kRim, -0.68F * kDepth, kStaves},
                                   {Middle, 0.93F * kRim, -0.3F * kDepth, kHoop},
                                   {Middle, 0.96F * kRim, -0.18F * kDepth, kStaves},
                                   {Speck, kRim, 0.0F, detail == Speck ? kWater : kStaves},
                                   {Near, 0.88F * kRim, 0.0F, kStaves * 0.7F},
                                   {Far, 0.84F * kRim, -0.1F * kDepth, kWater}},
                                  sides);
  recipe.sculpt = [](const RingPlace& place, LoftPoint& point) {
    if (place.row == 7) point.normal = {0.0F, 1.0F, 0.0F};
    if (place.column / 2 % 2 == 1) point.dye.color *= 0.9F;
  };
  return make_loft(recipe, detail);
}

Loft model_twig_broom(ActorDetail detail, int sides) {
  using enum ActorDetail;
  constexpr glm::vec3 kTwigs = rgb(0xc9993f);
  const glm::vec2 shaft(detail <= Middle ? 0.018F : 0.025F);
  LoftRecipe recipe = swept_prop(Bone::Pole, {1.0F, 0.0F, 0.0F},
                                 {{Speck, {0.0F, 0.0F, -rig::kPoleLength}, shaft, rgb(0x6b4426)},
                                  {Speck, {0.0F, 0.0F, -0.46F}, shaft, kTwigs},
                                  {Middle, {0.0F, 0.0F, -0.44F}, {0.052F, 0.045F}, kTwigs},
                                  {Middle, {0.0F, 0.0F, -0.39F}, {0.046F, 0.04F}, rgb(0x6e2a1c)},
                                  {Middle, {0.0F, 0.0F, -0.35F}, {0.048F, 0.04F}, kTwigs},
                                  {Far, {0.0F, 0.0F, -0.22F}, {0.115F, 0.06F}, kTwigs},
                                  {Speck, {0.0F, 0.0F, 0.0F}, {0.18F, 0.05F}, kTwigs * 0.8F}},
                                 sides);
  recipe.sculpt = [](const RingPlace& place, LoftPoint& point) {
    if (place.column % 2 == 0 || place.row < 4) return;
    point.dye.color *= 0.88F;
    point.position.z -= place.row == 6 ? 0.05F : 0.0F;
  };
  Loft broom = make_loft(recipe, detail);
  // Loose twigs bend back where they meet the ground.
  for (const float x : {0.0F, -0.16F, 0.16F, -0.08F, 0.08F, 0.22F}) {
    broom.beads.push_back(bead(Bone::Pole, {0.3F * x, 0.02F, -0.32F}, {1.25F * x, 0.085F, 0.045F},
                               0.03F, kTwigs * (1.08F - std::abs(x))));
  }
  return broom;
}

Loft model_scrubbing_brush(ActorDetail detail, int sides) {
  using enum ActorDetail;
  constexpr glm::vec3 kBristles = rgb(0xe9cf86);
  constexpr glm::vec3 kBlock = rgb(0x9a6a38);
  constexpr float kUnderside = -0.04F;
  // Close up, the bristles are tufts that splay from under the block.
  const bool tufted = detail == Near;
  LoftRecipe recipe = turned_prop(
      Bone::HandTool,
      {{Speck, tufted ? 0.045F : 0.08F, tufted ? -0.085F : -rig::kBrushDepth, kBristles * 0.85F},
       {Far, 0.05F, kUnderside, kBlock},
       {Middle, 0.066F, kUnderside, kBlock},
       {Speck, 0.066F, -0.012F, kBlock}},
      sides);
  for (Ring& ring : recipe.rings) ring.front *= 1.9F;
  Loft brush = make_loft(recipe, detail);
  for (int tuft = 0; tufted && tuft < 6; ++tuft) {
    const glm::vec3 at(tuft < 3 ? 0.042F : -0.042F, 0.0F,
                       0.078F * static_cast<float>(tuft % 3 - 1));
    brush.beads.push_back(bead(Bone::HandTool, at * 0.8F + glm::vec3(0.0F, -0.015F, 0.0F),
                               at * 1.3F + glm::vec3(0.0F, -rig::kBrushDepth, 0.0F), 0.036F,
                               kBristles));
    brush.beads.back().widest = 0.95F;
  }
  return brush;
}

}  // namespace

std::vector<Equipment> household_props() {
  return {{"brush", Socket::Tool, model_scrubbing_brush, Grip::Brush},
          {"brush", Socket::Load, model_water_pail},
          {"broom", Socket::Tool, model_twig_broom},
          {"bowl", Socket::Load, model_soup_bowl, Grip::Bowl}};
}

}  // namespace soi::render
