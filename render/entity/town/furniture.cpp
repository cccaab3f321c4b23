#include "render/entity/town/furniture.h"

#include <cmath>
#include <glm/common.hpp>

#include "render/entity/parts/clutter.h"
#include "render/entity/parts/materials.h"
#include "render/entity/town/structure.h"

namespace soi::render {

void add_fire_bowl(MeshBuilder& builder, glm::vec3 coals, float floor, Detail detail) {
  if (detail == Detail::Far) return;
  const auto placed = builder.place({coals});
  const int sides = round_sides(detail, 9);
  builder.use(materials::kBronze);
  const float foot = floor - coals.y;
  for (int leg = 0; leg < 3; ++leg) {
    const auto turned = builder.place({.yaw = static_cast<float>(leg) * kHalfTurn * 2.0F / 3.0F});
    add_tube(builder, {{{0, foot - 0.05F, 0.2F}, {0, foot / 2.0F, 0.08F}, {0, -0.05F, 0.14F}},
                       0.02F,
                       -1.0F,
                       3,
                       false});
  }
  add_lathe(builder, {{0.0F, -0.15F}, {0.15F, -0.1F}, {0.21F, 0.0F}, {0.17F, 0.0F}}, sides);
  add_lathe(builder.use({rgb(0x3a2a22)}), {{0.175F, -0.01F}, {0.09F, 0.04F}, {0.0F, 0.06F}}, sides);
}

void add_banner_staff(MeshBuilder& builder, const ambient::ClothAnchor& banner,
                      std::optional<float> floor, Detail detail) {
  if (banner.drop <= 0.0F) return;
  const glm::vec3 run = banner.to - banner.from;
  const glm::vec3 lift{0.0F, 0.02F, 0.0F};
  builder.use(materials::kTimber);
  if (detail != Detail::Far)
    add_beam(builder, banner.from - run * 0.1F + lift, banner.to + run * 0.1F + lift,
             {0.045F, 0.045F});
  if (!floor) return;
  const glm::vec3 head = banner.from + run / 2.0F + glm::vec3(0.0F, 0.22F, -0.06F);
  add_tube(builder, {{{head.x, *floor, head.z}, head}, 0.04F, 0.028F, round_sides(detail, 6)});
  if (detail < Detail::Middle) return;
  add_blob(builder.use(kGilding), {head, {0.07F, 0.08F, 0.07F}, 0.0F});
}

void add_canopy(MeshBuilder& builder, const Canopy& canopy, Detail detail) {
  const int strips = detail == Detail::Shadow ? 1 : detail == Detail::Far ? 3 : 7;
  const int cells = detail < Detail::Middle ? 1 : 3;
  const glm::vec3 step = canopy.across / static_cast<float>(strips);
  const glm::vec3 sunk{0.0F, detail == Detail::Shadow ? -0.09F : 0.0F, 0.0F};
  for (int strip = 0; strip < strips; ++strip) {
    Material cloth =
        strip % 2 == 0 ? Material{canopy.dye, Surface::Cloth} : materials::kLinen.shaded(1.08F);
    const glm::vec3 corner = canopy.front + step * static_cast<float>(strip) + sunk;
    const std::size_t first = builder.mark();
    builder.use(cloth).sheet({1, cells}, [&](int column, int row) {
      const float behind = static_cast<float>(row) / static_cast<float>(cells);
      return corner + step * static_cast<float>(column) + canopy.back * behind -
             glm::vec3(0.0F, 0.07F * std::sin(behind * kHalfTurn), 0.0F);
    });
    const std::span<Vertex> sheet = builder.since(first);
    for (std::size_t i = 2; i + 2 < sheet.size(); ++i) sheet[i].sway = 50;
    if (detail < Detail::Middle) continue;
    const glm::vec3 hem{0.0F, -0.08F, 0.0F};
    builder.polygon({corner, corner + hem, corner + step / 2.0F + hem * 1.6F, corner + step + hem,
                     corner + step});
    const glm::vec3 rear = corner + canopy.back;
    builder.polygon(
        {rear + step, rear + step + hem, rear + step / 2.0F + hem * 1.6F, rear + hem, rear});
  }
}

void add_table(MeshBuilder& builder, glm::vec3 min, glm::vec3 max, Detail detail) {
  add_box(builder.use(materials::kPaleWood), {min, max, chamfer(detail, 0.012F)});
  if (detail == Detail::Far) return;
  builder.use(materials::kTimber);
  for (const float x : {min.x + 0.08F, max.x - 0.13F}) {
    add_box(builder, {{x, 0.0F, min.z + 0.04F}, {x + 0.05F, min.y, max.z - 0.04F}});
  }
}

void add_trough(MeshBuilder& builder, const Placement& placement, glm::vec3 size, Look look,
                Detail detail) {
  constexpr float kRim = 0.06F;
  const auto placed = builder.place(placement);
  const glm::vec2 half{size.x / 2.0F, size.z / 2.0F};
  const float water = size.y - 0.04F;
  builder.use(plain_stone(look));
  add_box(builder, {{-half.x, -0.2F, -half.y}, {half.x, water - 0.01F, half.y}});
  for (const float side : {-1.0F, 1.0F}) {
    if (detail == Detail::Far) break;
    add_box(builder,
            {{-half.x, water - 0.01F, side * half.y}, {half.x, size.y, side * (half.y - kRim)}});
    add_box(builder, {{side * half.x, water - 0.01F, kRim - half.y},
                      {side * (half.x - kRim), size.y, half.y - kRim}});
  }
  builder.use(kStillWater)
      .quad({kRim - half.x, water, half.y - kRim}, {size.x - 2.0F * kRim, 0, 0},
            {0, 0, 2.0F * kRim - size.z});
}

void add_roundel(MeshBuilder& builder, glm::vec3 center, float radius, Detail detail) {
  const auto upright = builder.place({.at = center, .pitch = kQuarterTurn});
  add_lathe(builder, {{radius, 0.0F}, {radius * 0.85F, 0.03F}, {0.0F, 0.04F}},
            round_sides(detail, 14));
}

void add_drying_mat(MeshBuilder& builder, const Placement& placement, glm::vec3 fruit,
                    Detail detail) {
  if (detail < Detail::Middle) return;
  const auto placed = builder.place(placement);
  add_box(builder.use(materials::kWicker), {{-0.45F, 0.0F, -0.3F}, {0.45F, 0.015F, 0.3F}});
  add_jar(builder.use(materials::kTerracotta),
          {.at = {0.68F, 0.0F, -0.15F}, .scale = glm::vec3(0.8F)}, detail);
  Dice dice(21);
  for (int i = 0; i < 15; ++i) {
    const glm::vec2 at = glm::vec2(i % 5 - 2, i / 5 - 1) * 0.165F;
    const auto laid =
        builder.place({{at.x + dice.spread(0.02F), 0.015F, at.y + dice.spread(0.02F)}});
    add_lathe(builder.use(Material{fruit}.shaded(dice.between(0.85F, 1.15F))),
              {{0.06F, 0.0F}, {0.0F, 0.05F}}, round_sides(detail, 5));
  }
}

void add_palm(MeshBuilder& builder, const Placement& placement, Detail detail) {
  const auto placed = builder.place(placement);
  const glm::vec3 crown{0.22F, 2.3F, 0.0F};
  add_tube(builder.use(materials::kTimber.shaded(1.15F)),
           {{{0, -0.3F, 0}, {0.03F, 0.8F, 0}, {0.11F, 1.6F, 0}, crown},
            0.11F,
            0.07F,
            round_sides(detail, 7),
            false});
  Dice dice(9);
  const auto at_crown = builder.place({crown});
  const int fronds = detail == Detail::Far ? 7 : 15;
  const int joints = detail == Detail::Near ? 5 : 3;
  for (int frond = 0; frond < fronds; ++frond) {
    const auto turned = builder.place({.yaw = 2.4F * static_cast<float>(frond)});
    const float rise = dice.between(0.2F, 1.2F);
    const float length = dice.between(0.8F, 1.0F) * (1.1F - 0.2F * rise);
    Material leaf = materials::kLeaves.shaded(dice.between(0.9F, 1.15F));
    leaf.sway = 0.3F;
    // Once for each face, and folded along the rib.
    for (const int face : {-1, 1}) {
      builder.use(leaf).sheet({2, joints}, [&](int column, int row) {
        const float out = static_cast<float>(row) / static_cast<float>(joints);
        const float aside = static_cast<float>((1 - column) * face) * 0.12F *
                            std::sin((0.1F + 0.9F * out) * kHalfTurn);
        return glm::vec3(aside, rise * out - 0.7F * out * out - 0.5F * std::abs(aside),
                         length * out);
      });
    }
  }
}

}  // namespace soi::render
