#include "render/entity/people/farm_worker_props.h"

#include <cmath>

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
  recipe.start_cap = detail != Speck;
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
  // Paler than the standing crop, which it is carried past.
  constexpr glm::vec3 kStalks = rgb(0xe6c874);
  constexpr glm::vec3 kEars = rgb(0xe8c468);
  constexpr glm::vec3 kBand = rgb(0x7a4e22);
  constexpr float kTie = rig::kSheafRadius;
  constexpr float kTop = rig::kSheafLength - rig::kSheafButt;
  // Close up the ears are beads, which stand on a shorter bundle.
  const bool eared = detail <= Middle;
  LoftRecipe recipe = turned_prop(
      Bone::Sheaf,
      {{Speck, 1.3F * kTie, -rig::kSheafButt, kStalks},
       {Far, 0.8F * kTie, -0.04F, kBand},
       {Near, 0.98F * kTie, -0.02F, kBand},
       {Near, 0.98F * kTie, 0.02F, kBand * 0.85F},
       {Far, 0.8F * kTie, 0.04F, kStalks},
       {Far, 1.25F * kTie, 0.5F * kTop, kEars},
       {Speck, (eared ? 1.1F : 1.7F) * kTie, (eared ? 0.62F : 0.85F) * kTop, kEars * 0.9F},
       {Far, 0.4F * kTie, (eared ? 0.68F : 1.0F) * kTop, kEars}},
      sides);
  recipe.sculpt = [eared](const RingPlace& place, LoftPoint& point) {
    if (!eared || (place.row >= 1 && place.row <= 3)) return;
    // Ridges read as stalks.
    const float ridge = place.column % 2 == 0 ? 1.0F : -1.0F;
    point.position += (point.position - place.ring.center) * ridge * 0.1F;
    point.dye.color *= 0.91F + 0.09F * ridge;
  };
  Loft sheaf = make_loft(recipe, detail);
  const int ears = detail == Near ? 15 : 6;
  for (int ear = 0; ear < ears; ++ear) {
    const float share = std::sqrt((static_cast<float>(ear) + 0.5F) / static_cast<float>(ears));
    const glm::vec3 out = sunflower(ear) * share * kTie;
    sheaf.beads.push_back(
        bead(Bone::Sheaf, out + glm::vec3(0.0F, 0.42F * kTop, 0.0F),
             2.3F * out + glm::vec3(0.0F, kTop * (1.08F - 0.22F * share * share), 0.0F),
             detail == Near ? 0.036F : 0.06F, kEars * (ear % 2 == 0 ? 1.06F : 0.94F)));
  }
  return sheaf;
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
