#include "render/entity/people/town_props.h"

#include <algorithm>
#include <cmath>
#include <glm/trigonometric.hpp>

#include "render/draw/mesh_builder.h"
#include "render/entity/people/prop_shapes.h"

namespace soi::render {
namespace {

constexpr float kLoadFoot = -rig::kPailHeight;
constexpr glm::vec3 kAshHandle = rgb(0xa87a44);
constexpr glm::vec3 kForgedIron = rgb(0x7d838c);

Loft model_water_jar(ActorDetail detail, int sides) {
  using enum ActorDetail;
  constexpr glm::vec3 kClay = rgb(0xc96636);
  constexpr glm::vec3 kSlip = rgb(0x3a2018);
  constexpr float kBelly = rig::kJarRadius;
  Loft jar =
      make_loft(turned_prop(Bone::Pail,
                            {{Speck, 0.45F * kBelly, kLoadFoot, kClay * 0.9F},
                             {Middle, 0.78F * kBelly, kLoadFoot + 0.1F, kClay},
                             {Speck, kBelly, kLoadFoot + 0.24F, detail == Near ? kSlip : kClay},
                             {Near, 0.97F * kBelly, kLoadFoot + 0.29F, kClay},
                             {Far, 0.72F * kBelly, kLoadFoot + 0.37F, kClay},
                             {Far, 0.32F * kBelly, kLoadFoot + 0.42F, kClay},
                             {Speck, 0.48F * kBelly, kLoadFoot + 0.52F, kClay},
                             {Far, 0.34F * kBelly, kLoadFoot + 0.51F, kSlip}},
                            sides),
                detail);
  for (const float x : {-1.0F, 1.0F}) {
    const glm::vec3 bend(0.16F * x, kLoadFoot + 0.47F, 0.0F);
    jar.beads.push_back(bead(Bone::Pail, {0.03F * x, kLoadFoot + 0.48F, 0.0F},
                             bend + glm::vec3(0.02F * x, -0.01F, 0.0F), 0.02F, kClay));
    jar.beads.push_back(bead(Bone::Pail, {0.13F * x, kLoadFoot + 0.3F, 0.0F},
                             bend + glm::vec3(0.0F, 0.02F, 0.0F), 0.02F, kClay));
  }
  return jar;
}

Loft model_fruit_basket(ActorDetail detail, int sides) {
  using enum ActorDetail;
  constexpr glm::vec3 kWicker = rgb(0xc9974e);
  constexpr std::array kFruit{rgb(0xd8382a), rgb(0x7fb238), rgb(0xf29a2b), rgb(0xd8382a),
                              rgb(0x6a3070)};
  constexpr float kRim = rig::kBasketRadius;
  constexpr float kTop = kLoadFoot + rig::kBasketHeight;
  LoftRecipe recipe =
      turned_prop(Bone::Pail,
                  {{Speck, 0.66F * kRim, kLoadFoot, kWicker},
                   {Near, 0.8F * kRim, kLoadFoot + 0.055F, kWicker},
                   {Middle, 0.9F * kRim, kLoadFoot + 0.11F, kWicker},
                   {Near, 0.95F * kRim, kTop - 0.03F, kWicker * 0.7F},
                   {Speck, 1.03F * kRim, kTop, detail == Speck ? kFruit[0] : kWicker},
                   {Far, 0.86F * kRim, kTop, detail <= Middle ? rgb(0x4c7a2a) : kFruit[0]},
                   {Speck, 0.4F * kRim, kTop + (detail <= Middle ? 0.03F : 0.08F), kFruit[2]}},
                  sides);
  recipe.sculpt = [](const RingPlace& place, LoftPoint& point) {
    if (place.row < 3 && (place.column + static_cast<int>(place.row)) % 2 == 0)
      point.dye.color *= 0.8F;
  };
  Loft basket = make_loft(recipe, detail);
  const int count = detail == Near ? 13 : 6;
  const float size = detail == Near ? 0.06F : 0.085F;
  for (int i = 0; i < count; ++i) {
    const float out = std::sqrt(static_cast<float>(i) / static_cast<float>(count));
    const glm::vec3 center =
        sunflower(i) * (0.7F * kRim * out) + glm::vec3(0.0F, kTop + 0.075F - 0.06F * out, 0.0F);
    const glm::vec3 half = (sunflower(i + 3) + glm::vec3(0.0F, 0.6F, 0.0F)) * (0.85F * size);
    basket.beads.push_back(bead(Bone::Pail, center - half, center + half, size,
                                kFruit[static_cast<std::size_t>(i) % kFruit.size()]));
  }
  return basket;
}

Loft model_grain_sack(ActorDetail detail, int sides) {
  using enum ActorDetail;
  constexpr glm::vec3 kSacking = rgb(0xdcc08a);
  constexpr float kFull = rig::kSackRadius;
  LoftRecipe recipe = turned_prop(
      Bone::Pail,
      {{Speck, 0.85F * kFull, kLoadFoot, kSacking},
       {Far, 1.15F * kFull, kLoadFoot + 0.09F, kSacking},
       {Near, 1.12F * kFull, kLoadFoot + 0.24F, rgb(0x8a4a2a)},
       {Middle, 1.08F * kFull, kLoadFoot + 0.29F, kSacking},
       {Speck, 1.05F * kFull, kLoadFoot + 0.44F, kSacking},
       {Middle, 0.7F * kFull, kLoadFoot + 0.55F, kSacking},
       {Far, 0.25F * kFull, kLoadFoot + 0.6F, detail == Near ? rgb(0x5e3418) : kSacking},
       {Near, 0.25F * kFull, kLoadFoot + 0.625F, kSacking},
       {Speck, 0.48F * kFull, kLoadFoot + 0.7F, kSacking * 0.8F}},
      sides);
  recipe.sculpt = [](const RingPlace& place, LoftPoint& point) {
    if (place.row < 5 || place.column % 2 == 0) return;
    point.position = glm::mix(point.position, place.ring.center, 0.25F);
    point.dye.color *= 0.9F;
  };
  return make_loft(recipe, detail);
}

Loft model_horn_lantern(ActorDetail detail, int sides) {
  using enum ActorDetail;
  constexpr glm::vec3 kBronze = rgb(0x5a3d20);
  constexpr glm::vec3 kHorn = rgb(0xffc56a);
  // From afar it is all light, and larger, so that it still fills a pixel.
  const float radius = detail == Speck ? 0.12F : 0.085F;
  LoftRecipe recipe = turned_prop(Bone::Pail,
                                  {{Middle, 1.1F * radius, kLoadFoot, kBronze},
                                   {Speck, radius, kLoadFoot + 0.02F, kHorn},
                                   {Speck, radius, -0.11F, kBronze},
                                   {Middle, 1.15F * radius, -0.105F, kBronze},
                                   {Far, 0.15F * radius, -0.05F, kBronze},
                                   {Speck, 0.12F * radius, 0.0F, kBronze}},
                                  sides);
  recipe.sculpt = [&](const RingPlace& place, LoftPoint& point) {
    const bool bar = detail == Near && place.column % 4 == 2;
    if (place.row == 1 && bar) point.dye.color = kBronze;
    if (place.row == 1 ? !bar : detail >= Far) point.dye = {Swatch::Glow, kHorn};
  };
  return make_loft(recipe, detail);
}

Loft model_smiths_hammer(ActorDetail detail, int sides) {
  using enum ActorDetail;
  constexpr float kHead = rig::kHammerReach;
  const glm::vec2 shaft(detail <= Middle ? 0.019F : 0.026F);
  return make_loft(
      swept_prop(Bone::HandTool, {1.0F, 0.0F, 0.0F},
                 {{Speck, {0.0F, 0.0F, -0.08F}, shaft, kAshHandle},
                  {Speck, {0.0F, 0.0F, kHead - 0.05F}, shaft, kForgedIron},
                  {Far, {0.0F, 0.0F, kHead - 0.049F}, {0.045F, 0.095F}, kForgedIron},
                  {Speck, {0.0F, 0.0F, kHead + 0.045F}, {0.045F, 0.095F}, kForgedIron * 1.3F}},
                 sides),
      detail);
}

Loft model_felling_axe(ActorDetail detail, int sides) {
  using enum ActorDetail;
  constexpr glm::vec3 kBright = rgb(0xb4bac2);
  const glm::vec2 shaft(detail <= Middle ? 0.021F : 0.027F);
  return make_loft(swept_prop(Bone::Pole, {1.0F, 0.0F, 0.0F},
                              {{Speck, {0.0F, 0.0F, -0.82F}, shaft, kAshHandle},
                               {Speck, {0.0F, 0.0F, -0.02F}, shaft, kForgedIron},
                               {Middle, {0.0F, 0.05F, 0.0F}, {0.035F, 0.045F}, kForgedIron},
                               {Far, {0.0F, 0.045F, 0.0F}, {0.035F, 0.05F}, kForgedIron},
                               {Middle, {0.0F, -0.06F, 0.0F}, {0.026F, 0.045F}, kBright},
                               {Speck, {0.0F, -0.19F, 0.0F}, {0.008F, 0.11F}, kBright}},
                              sides),
                   detail);
}

Loft model_drop_spindle(ActorDetail detail, int sides) {
  using enum ActorDetail;
  constexpr glm::vec3 kYarn = rgb(0xf6f0e0);
  constexpr glm::vec3 kWhorl = rgb(0xb5502a);
  constexpr float kTip = rig::kSpindleLength;
  return make_loft(swept_prop(Bone::HandTool, {1.0F, 0.0F, 0.0F},
                              {{Speck, {0.0F, 0.0F, -0.03F}, glm::vec2(0.009F), kAshHandle},
                               {Middle, {0.0F, 0.0F, 0.2F * kTip}, glm::vec2(0.012F), kYarn},
                               {Speck, {0.0F, 0.0F, 0.55F * kTip}, glm::vec2(0.05F), kYarn},
                               {Middle, {0.0F, 0.0F, 0.76F * kTip}, glm::vec2(0.02F), kWhorl},
                               {Far, {0.0F, 0.0F, 0.8F * kTip}, glm::vec2(0.07F), kWhorl},
                               {Middle, {0.0F, 0.0F, 0.88F * kTip}, glm::vec2(0.01F), kAshHandle},
                               {Speck, {0.0F, 0.0F, kTip}, glm::vec2(0.008F), kAshHandle}},
                              sides),
                   detail);
}

Loft model_bakers_peel(ActorDetail detail, int sides) {
  using enum ActorDetail;
  constexpr glm::vec3 kBlade = rgb(0xdcb87e);
  const glm::vec2 shaft(detail <= Middle ? 0.018F : 0.025F);
  Loft peel = make_loft(swept_prop(Bone::Pole, {1.0F, 0.0F, 0.0F},
                                   {{Speck, {0.0F, 0.0F, -1.5F}, shaft, kAshHandle},
                                    {Speck, {0.0F, 0.0F, -0.26F}, shaft, kBlade},
                                    {Far, {0.0F, 0.0F, -0.14F}, {0.16F, 0.014F}, kBlade},
                                    {Speck, {0.0F, 0.0F, 0.12F}, {0.17F, 0.012F}, kBlade},
                                    {Middle, {0.0F, 0.0F, 0.2F}, {0.1F, 0.008F}, kBlade}},
                                   sides),
                        detail);
  for (int wedge = 0; wedge < 6; ++wedge) {
    const float angle =
        glm::radians(60.0F * static_cast<float>(wedge) + (wedge < 3 ? 0.0F : 30.0F));
    const glm::vec3 half = glm::vec3(std::sin(angle), 0.0F, std::cos(angle)) * 0.125F;
    const glm::vec3 center(0.0F, 0.045F, 0.0F);
    peel.beads.push_back(bead(Bone::Pole, center - half, center + half, 0.09F, rgb(0xb8692a)));
  }
  return peel;
}

Loft model_plank(ActorDetail detail, int sides) {
  using enum ActorDetail;
  constexpr glm::vec3 kPine = rgb(0xe3bd7c);
  constexpr float kHalf = rig::kPlankLength / 2.0F;
  LoftRecipe recipe =
      turned_prop(Bone::Sheaf, {{Speck, 1.0F, -kHalf, kPine}, {Speck, 1.0F, kHalf, kPine}}, sides);
  recipe.sculpt = [](const RingPlace& place, LoftPoint& point) {
    const glm::vec2 box = glm::clamp(
        glm::vec2(1.5F * std::sin(place.angle), 5.0F * std::cos(place.angle)), -1.0F, 1.0F);
    point.position = place.ring.center + glm::vec3(0.11F * box.x, 0.0F, 0.024F * box.y);
    point.normal = {0.3F * box.x, 0.0F, box.y};
    if (std::abs(std::cos(place.face_angle)) < 0.3F) point.dye.color *= 0.8F;
    if (place.column % 2 == 1) point.dye.color *= 0.94F;
  };
  return make_loft(recipe, detail);
}

}  // namespace

std::vector<Equipment> town_equipment() {
  return {{"lantern", Socket::Load, model_horn_lantern, Grip::Lantern},
          {"jar", Socket::Load, model_water_jar, Grip::Jar},
          {"basket", Socket::Load, model_fruit_basket, Grip::Basket},
          {"sack", Socket::Load, model_grain_sack, Grip::Sack},
          {"hammer", Socket::Tool, model_smiths_hammer, Grip::Brush},
          {"axe", Socket::Tool, model_felling_axe, Grip::Hoe},
          {"spindle", Socket::Tool, model_drop_spindle},
          {"peel", Socket::Tool, model_bakers_peel},
          {"plank", Socket::Load, model_plank, Grip::Plank}};
}

}  // namespace soi::render
