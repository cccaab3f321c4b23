#include "render/entity/people/farm_worker_props.h"

#include "render/creature/pose_solver.h"
#include "render/draw/mesh_builder.h"
#include "render/entity/people/prop_shapes.h"

namespace soi::render {
namespace {

constexpr glm::vec3 kToolWood = rgb(0x7a4e2a);

Loft model_straw_hat(ActorDetail detail, int sides) {
  using enum ActorDetail;
  // Paler than ripe wheat, and ringed in dark, so that it shows against the crop from above.
  constexpr glm::vec3 kPlait = rgb(0xf3dfa2);
  constexpr float kSkull = rig::kSkullRadius;
  const glm::vec3 band = detail <= Middle ? rgb(0x8a3522) : kPlait;
  LoftRecipe recipe =
      turned_prop(Bone::Hat,
                  {{Middle, 0.7F * kSkull, 0.45F * kSkull, rgb(0xb89a5c)},
                   {Speck, 1.76F * kSkull, 0.25F * kSkull, detail == Near ? rgb(0xb08a48) : kPlait},
                   {Near, 1.65F * kSkull, 0.37F * kSkull, kPlait},
                   {Near, 1.34F * kSkull, 0.5F * kSkull, kPlait * 0.94F},
                   {Speck, 1.02F * kSkull, 0.62F * kSkull, band},
                   {Middle, 0.96F * kSkull, 0.9F * kSkull, kPlait},
                   {Middle, 0.74F * kSkull, 1.28F * kSkull, kPlait * 0.96F},
                   {Speck, (detail <= Middle ? 0.36F : 0.55F) * kSkull, 1.46F * kSkull, kPlait}},
                  sides);
  recipe.sculpt = [](const RingPlace& place, LoftPoint& point) {
    if (place.column % 2 == 1) point.dye.color *= 0.96F;
    if (place.row == 1)
      point.normal = point.position - place.ring.center + glm::vec3(0.0F, 0.5F, 0.0F);
  };
  return make_loft(recipe, detail);
}

Loft model_hat_over_face(ActorDetail detail, int sides) {
  Loft hat = model_straw_hat(detail, sides);
  const BoneFrame tipped = hat_on_head(1.0F);
  for (LoftPoint& point : hat.points) {
    point.position =
        bind_position(Bone::Head) + tipped.point(point.position - bind_position(Bone::Hat));
    point.weights = {Bone::Head};
  }
  return hat;
}

Loft model_wheat_sheaf(ActorDetail detail, int sides) {
  using enum ActorDetail;
  // Paler below and browner above than the standing crop, which it is carried past.
  constexpr glm::vec3 kStalks = rgb(0xf2db98);
  constexpr glm::vec3 kEars = rgb(0xd49b3a);
  constexpr float kTie = rig::kSheafRadius;
  constexpr float kTop = rig::kSheafLength - rig::kSheafButt;
  constexpr std::size_t kFirstEarRow = 4;
  LoftRecipe recipe = turned_prop(Bone::Sheaf,
                                  {{Speck, 1.3F * kTie, -rig::kSheafButt, kStalks},
                                   {Far, 0.8F * kTie, -0.05F, rgb(0x5e3418)},
                                   {Far, 0.8F * kTie, 0.05F, kStalks},
                                   {Far, 1.2F * kTie, 0.45F * kTop, kEars},
                                   {Speck, 1.85F * kTie, 0.76F * kTop, kEars * 0.9F},
                                   {Middle, 1.1F * kTie, 0.62F * kTop, kEars},
                                   {Middle, 1.15F * kTie, 0.92F * kTop, kEars * 0.9F},
                                   {Near, 0.5F * kTie, 0.74F * kTop, kEars},
                                   {Far, 0.4F * kTie, kTop, kEars}},
                                  sides);
  recipe.sculpt = [detail](const RingPlace& place, LoftPoint& point) {
    if (detail > Middle || place.row == 1) return;
    // Ridges read as stalks, and three ragged crowns, one inside the other, as ears.
    const float ridge = place.column % 2 == 0 ? 1.0F : -1.0F;
    const float ragged =
        static_cast<float>((place.column + static_cast<int>(place.row)) * 2 % 3) - 1.0F;
    const bool crown = place.row >= kFirstEarRow && place.row % 2 == 0;
    point.position += (point.position - place.ring.center) * ridge * (crown ? 0.2F : 0.08F);
    if (place.row >= kFirstEarRow)
      point.normal = point.position - glm::vec3(0.0F, 0.5F * kTop, 0.0F);
    if (crown) point.position.y += 0.075F * ridge + 0.03F * ragged;
    point.dye.color *= 0.93F + 0.07F * ridge + 0.03F * ragged;
  };
  return make_loft(recipe, detail);
}

Loft model_iron_hoe(ActorDetail detail, int sides) {
  using enum ActorDetail;
  constexpr glm::vec3 kIron = rgb(0x70757c);
  const glm::vec2 shaft(detail <= Middle ? 0.02F : 0.026F);
  return make_loft(swept_prop(Bone::Pole, {1.0F, 0.0F, 0.0F},
                              {{Speck, {0.0F, 0.0F, -rig::kPoleLength}, shaft, kToolWood},
                               {Speck, {0.0F, 0.0F, -0.07F}, shaft, kIron},
                               {Near, {0.0F, 0.0F, -0.06F}, {0.032F, 0.032F}, kIron},
                               {Middle, {0.0F, -0.005F, 0.0F}, {0.034F, 0.03F}, kIron},
                               {Far, {0.0F, -0.07F, 0.0F}, {0.075F, 0.014F}, kIron},
                               {Near, {0.0F, -0.17F, -0.03F}, {0.1F, 0.01F}, rgb(0xc4c9ce)},
                               {Speck, {0.0F, -0.21F, -0.045F}, {0.1F, 0.005F}, rgb(0xc4c9ce)}},
                              sides),
                   detail);
}

Loft model_iron_sickle(ActorDetail detail, int sides) {
  using enum ActorDetail;
  constexpr glm::vec3 kSteel = rgb(0xcfd6dc);
  return make_loft(swept_prop(Bone::HandTool, {0.0F, 1.0F, 0.0F},
                              {{Far, {0.0F, 0.0F, -0.085F}, {0.02F, 0.02F}, kToolWood},
                               {Speck, {0.0F, 0.0F, 0.11F}, {0.02F, 0.02F}, kSteel},
                               {Near, {-0.02F, 0.0F, 0.14F}, {0.01F, 0.015F}, kSteel},
                               {Middle, {-0.1F, 0.0F, 0.2F}, {0.01F, 0.025F}, kSteel},
                               {Speck, {-0.125F, 0.0F, 0.3F}, {0.01F, 0.031F}, kSteel},
                               {Middle, {-0.085F, 0.0F, 0.4F}, {0.01F, 0.031F}, kSteel},
                               {Far, {0.01F, 0.0F, 0.45F}, {0.009F, 0.027F}, kSteel},
                               {Near, {0.11F, 0.0F, 0.435F}, {0.007F, 0.018F}, kSteel},
                               {Speck, {0.19F, 0.0F, 0.37F}, {0.003F, 0.003F}, kSteel}},
                              sides),
                   detail);
}

}  // namespace

Equipment straw_hat() {
  return {"hat", Socket::Head, model_straw_hat};
}

Equipment straw_hat_over_face() {
  return {"hat_over_face", Socket::Head, model_hat_over_face};
}

Equipment wheat_sheaf() {
  return {"sheaf", Socket::Load, model_wheat_sheaf, Grip::Sheaf};
}

Equipment iron_hoe() {
  return {"hoe", Socket::Tool, model_iron_hoe, Grip::Hoe};
}

Equipment iron_sickle() {
  return {"sickle", Socket::Tool, model_iron_sickle};
}

}  // namespace soi::render
