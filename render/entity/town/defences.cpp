// The tower, the gate and the barracks' banner. A map's walls are 2 thick.

#include <cmath>
#include <glm/common.hpp>

#include "render/entity/parts/clutter.h"
#include "render/entity/parts/materials.h"
#include "render/entity/parts/ruin.h"
#include "render/entity/parts/tiled_roof.h"
#include "render/entity/town/furniture.h"
#include "render/entity/town/structure.h"

namespace soi::render {
namespace {

constexpr float kTowerHalf = 1.6F;
constexpr float kTowerDeck = 4.2F;
constexpr float kPassageHalf = 1.45F;
constexpr glm::vec2 kGateHalf{4.1F, 1.55F};
constexpr float kGateDeck = 3.9F;
constexpr float kGateWalk = 3.15F;
constexpr float kGuardFloor = 0.1F;

/// A stone shaft with loopholes, and a painted band under its top.
void add_keep(MeshBuilder& builder, const Plot& plan, float deck, std::vector<Opening> openings,
              Look look, Form form) {
  const Material stone = coursed_stone(look);
  Shell shell{plan.min, plan.max, kGuardFloor, {{0.7F, stone.shaded(0.85F)}}, std::move(openings)};
  add_box(builder.use(stone.shaded(0.85F)), {at_height(plan.min - 0.04F, -2.0F * kFoundationDepth),
                                             at_height(plan.max + 0.04F, kGuardFloor - 0.002F)});
  if (form.ruined) {
    shell.bands.push_back({0.7F * deck, stone});
    return add_ruin(builder, shell, plain_stone(look), form.detail);
  }
  shell.bands.insert(
      shell.bands.end(),
      {{deck - 0.5F, stone}, {deck - 0.34F, materials::kPaint}, {deck - 0.1F, stone}});
  for (int side = 0; side < 4; ++side) {
    const Placement face = shell.face(side);
    const glm::vec3 outward{std::sin(face.yaw), 0.0F, std::cos(face.yaw)};
    const glm::vec3 along{outward.z, 0.0F, -outward.x};
    for (const float x : {-0.95F, 0.95F}) {
      shell.openings.push_back({face.at + along * (x * shell.half_length(side) / kTowerHalf) +
                                    glm::vec3(0.0F, deck - 1.05F, 0.0F),
                                outward,
                                {0.17F, 0.55F}});
    }
  }
  add_shell(builder, shell, form.detail);
  add_surrounds(builder, shell, plain_stone(look).shaded(1.1F), form.detail);
  add_battlements(builder, plan, deck, look, form.detail);
}

void add_lookout_roof(MeshBuilder& builder, glm::vec3 middle, glm::vec2 half, float headroom,
                      Detail detail) {
  const auto placed = builder.place({middle});
  const TiledRoof roof{half.x + 0.3F, headroom, headroom + 0.45F * (half.x + 0.3F), -half.y - 0.25F,
                       half.y + 0.25F};
  builder.use(materials::kTimber);
  for (const float z : {-half.y, half.y}) {
    for (const float x : {-half.x, half.x}) {
      add_box(builder,
              {{x - 0.06F, 0.0F, z - 0.06F}, {x + 0.06F, roof.underside(half.x), z + 0.06F}});
    }
  }
  add_gables(builder, roof, {-half.y, half.y}, half.x, headroom - 0.05F);
  Dice dice(3);
  add_tiled_roof(builder, roof, detail, dice);
}

/// Its braziers, banner and step. A brazier above head height stands on `deck`.
void add_guard_post(MeshBuilder& builder, const ambient::HomeStyle& style, float deck, Look look,
                    Form form) {
  add_steps(builder.use(coursed_stone(look)), style.door, form.detail);
  if (form.ruined) return;
  for (const ambient::FireAnchor& fire : style.fires) {
    add_fire_bowl(builder, fire.position, fire.position.y > deck ? deck : 0.0F, form.detail);
  }
}

void add_tower(MeshBuilder& builder, const ambient::HomeStyle& style, Look look, Form form) {
  add_keep(builder, {glm::vec2(-kTowerHalf), glm::vec2(kTowerHalf)}, kTowerDeck, openings_of(style),
           look, form);
  add_guard_post(builder, style, kTowerDeck, look, form);
  if (form.ruined) return;
  add_banner_staff(builder, style.cloth, {}, form.detail);
  if (look == Look::Roman)
    add_lookout_roof(builder, {0.0F, kTowerDeck, 0.0F}, glm::vec2(1.05F), 1.25F, form.detail);
  if (form.detail == Detail::Far) return;
  const auto by_the_door = builder.place({{-1.05F, 0.0F, kTowerHalf + 0.22F}});
  add_clutter(builder, Clutter::Firewood, form.detail);
}

void add_gate_arch(MeshBuilder& builder, Look look, Detail detail) {
  constexpr float kSpring = 1.5F;
  constexpr float kRise = 1.05F;
  constexpr float kFace = 1.2F;
  const int stones = detail == Detail::Far ? 4 : 11;
  const auto on_arch = [&](int joint, float out, float z) {
    const float angle = kHalfTurn * static_cast<float>(joint) / static_cast<float>(stones);
    return glm::vec3(-(kPassageHalf + out) * std::cos(angle),
                     kSpring + (kRise + out) * std::sin(angle), z);
  };
  for (int stone = 0; stone < stones; ++stone) {
    const glm::vec3 from = on_arch(stone, 0.0F, kFace);
    const glm::vec3 to = on_arch(stone + 1, 0.0F, kFace);
    builder.use(coursed_stone(look)).quad(from, {0.0F, 0.0F, -2.0F * kFace}, to - from);
    for (const float yaw : {0.0F, kHalfTurn}) {
      const auto face = builder.place({.yaw = yaw});
      builder.use(coursed_stone(look))
          .polygon({from, to, {to.x, kGateWalk, kFace}, {from.x, kGateWalk, kFace}});
      if (detail < Detail::Middle) continue;
      const float proud = kFace + 0.02F;
      builder.use(stone % 2 == 0 ? materials::kMarble : materials::kPaint)
          .polygon({on_arch(stone, 0.0F, proud), on_arch(stone + 1, 0.0F, proud),
                    on_arch(stone + 1, 0.3F, proud), on_arch(stone, 0.3F, proud)});
    }
  }
  add_battlements(builder, {{-kPassageHalf - 0.2F, -kFace}, {kPassageHalf + 0.2F, kFace}},
                  kGateWalk, look, detail);
}

// They stand open against the sides of the passage.
void add_gate_leaves(MeshBuilder& builder, Detail detail) {
  for (const float side : {-1.0F, 1.0F}) {
    const auto mirrored = builder.place({.scale = {side, 1.0F, 1.0F}});
    add_box(builder.use(materials::kTimber),
            {{kPassageHalf - 0.09F, 0.03F, 0.1F}, {kPassageHalf, 1.75F, 1.5F}});
    if (detail < Detail::Middle) continue;
    for (const float y : {0.3F, 0.85F, 1.4F}) {
      add_box(builder.use(kIron),
              {{kPassageHalf - 0.1F, y, 0.09F}, {kPassageHalf, y + 0.07F, 1.51F}});
    }
  }
}

void add_gate(MeshBuilder& builder, const ambient::HomeStyle& style, Look look, Form form) {
  add_flagstones(builder, {{-kPassageHalf - 0.1F, -2.0F}, {kPassageHalf + 0.1F, 2.0F}}, 0.3F, look,
                 form.detail);
  add_keep(builder, {-kGateHalf, {-kPassageHalf, kGateHalf.y}}, kGateDeck, {}, look, form);
  add_keep(builder, {{kPassageHalf, -kGateHalf.y}, kGateHalf}, kGateDeck, openings_of(style), look,
           form);
  add_guard_post(builder, style, kGateDeck, look, form);
  if (form.ruined) return;
  add_gate_arch(builder, look, form.detail);
  add_gate_leaves(builder, form.detail);
  add_banner_staff(builder, style.cloth, kGateWalk, form.detail);
  if (look == Look::Punic) return;
  for (const float side : {-1.0F, 1.0F}) {
    add_lookout_roof(builder, {side * (kPassageHalf + kGateHalf.x) / 2.0F, kGateDeck, 0.0F},
                     {0.75F, 0.95F}, 1.05F, form.detail);
  }
}

void add_standard(MeshBuilder& builder, const ambient::HomeStyle& style, Look /*look*/, Form form) {
  if (!form.ruined) add_banner_staff(builder, style.cloth, -0.3F, form.detail);
}

}  // namespace

Blueprint plan_tower(Look look) {
  return {look, add_tower, {glm::vec2(-kTowerHalf), glm::vec2(kTowerHalf), kTowerDeck}};
}

// Only the gatehouse counts as solid, so that light shines through the passage.
Blueprint plan_gate(Look look) {
  return {look,
          add_gate,
          {{kPassageHalf, -kGateHalf.y}, kGateHalf, kGateDeck},
          {},
          kPassageHalf - 0.1F};
}

Blueprint plan_barracks(Look look) {
  return {look, add_standard};
}

}  // namespace soi::render
