#include "render/entity/parts/clutter.h"
#include "render/entity/parts/materials.h"
#include "render/entity/parts/tiled_roof.h"
#include "render/entity/town/furniture.h"
#include "render/entity/town/structure.h"

namespace soi::render {
namespace {

constexpr float kCurbRadius = 0.52F;
constexpr float kCurbTop = 0.4F;
constexpr float kWindlass = 1.05F;

void add_curb(MeshBuilder& builder, Look look, Form form) {
  const int sides = form.detail == Detail::Far ? 6 : round_sides(form.detail, 16);
  const float top = form.ruined ? 0.22F : kCurbTop;
  const float lip = top - 0.07F;
  add_lathe(builder.use(look == Look::Roman ? materials::kDryStone : materials::kSandstonePaving),
            {{kCurbRadius - 0.03F, -0.3F}, {kCurbRadius - 0.03F, lip}}, sides);
  add_lathe(builder.use(look == Look::Roman ? materials::kMarble : materials::kStucco),
            {{kCurbRadius, lip},
             {kCurbRadius, top},
             {kCurbRadius, top},
             {0.38F, top},
             {0.38F, top},
             {0.38F, top - 0.17F}},
            sides);
  add_lathe(builder.use(form.ruined ? materials::kAsh : kStillWater.shaded(0.8F)),
            {{0.38F, top - 0.16F}, {0.0F, top - 0.16F}}, sides);
}

void add_bucket(MeshBuilder& builder, glm::vec3 foot, Detail detail) {
  const auto placed = builder.place({foot});
  add_lathe(builder.use(materials::kPaleWood),
            {{0.0F, 0.0F}, {0.07F, 0.0F}, {0.095F, 0.16F}, {0.08F, 0.16F}}, round_sides(detail, 8));
  add_lathe(builder.use(kStillWater), {{0.085F, 0.14F}, {0.0F, 0.14F}}, round_sides(detail, 8));
}

void add_windlass(MeshBuilder& builder, Detail detail) {
  add_tube(builder.use(materials::kTimber),
           {{{-0.6F, kWindlass, 0}, {0.6F, kWindlass, 0}}, 0.04F, -1.0F, round_sides(detail, 7)});
  if (detail < Detail::Middle) return;
  add_tube(
      builder,
      {{{0.6F, kWindlass, 0}, {0.61F, kWindlass - 0.17F, 0.08F}, {0.74F, kWindlass - 0.17F, 0.08F}},
       0.018F,
       -1.0F,
       4});
  add_tube(builder.use(materials::kWicker),
           {{{-0.13F, kWindlass, 0}, {0.13F, kWindlass, 0}}, 0.07F, -1.0F, round_sides(detail, 8)});
  add_tube(builder, {{{0, kWindlass, 0.06F}, {0, 0.72F, 0.06F}}, 0.012F, -1.0F, 3, false});
  add_bucket(builder, {0.0F, 0.56F, 0.06F}, detail);
}

// The roof is narrow and high, so that the water shows under it.
void add_roman_wellhead(MeshBuilder& builder, Detail detail) {
  const TiledRoof roof{0.4F, 1.42F, 1.66F, -0.68F, 0.68F};
  builder.use(materials::kTimber);
  for (const float x : {-0.47F, 0.47F}) {
    add_box(builder, {{x - 0.04F, kCurbTop, -0.04F}, {x + 0.04F, 1.58F, 0.04F}});
    add_beam(builder, {x, 1.38F, -0.33F}, {x, 1.38F, 0.33F}, {0.05F, 0.05F});
  }
  Dice dice(2);
  const auto along_x = builder.place({.yaw = kQuarterTurn});
  add_tiled_roof(builder, roof, detail, dice);
}

void add_punic_wellhead(MeshBuilder& builder, Detail detail) {
  for (const float x : {-0.47F, 0.47F}) {
    add_box(builder.use(materials::kStucco),
            {{x - 0.09F, 0.0F, -0.13F}, {x + 0.09F, 1.18F, 0.13F}, chamfer(detail, 0.025F)});
    add_box(builder.use(materials::kPaint), {{x - 0.1F, 1.18F, -0.14F}, {x + 0.1F, 1.25F, 0.14F}});
    add_box(builder.use(materials::kStucco),
            {{x - 0.06F, 1.25F, -0.08F}, {x + 0.06F, 1.38F, 0.08F}, 0.04F});
  }
  add_palm(builder, {{-1.05F, 0.0F, -0.95F}, 2.2F}, detail);
}

void add_well(MeshBuilder& builder, const ambient::HomeStyle& /*style*/, Look look, Form form) {
  add_flagstones(builder, {glm::vec2(-1.55F), glm::vec2(1.55F)}, 1.5F, look, form.detail);
  add_curb(builder, look, form);
  if (form.ruined) {
    add_beam(builder.use(materials::kCharred), {-0.8F, 0.04F, 0.4F}, {0.5F, 0.3F, -0.2F},
             {0.08F, 0.08F});
    add_beam(builder, {0.47F, 0.1F, 0.0F}, {0.6F, 0.8F, -0.1F}, {0.08F, 0.08F});
    return;
  }
  add_trough(builder, {{0.25F, 0.0F, -0.92F}}, {1.2F, 0.28F, 0.42F}, look, form.detail);
  (look == Look::Roman ? add_roman_wellhead : add_punic_wellhead)(builder, form.detail);
  add_windlass(builder, form.detail);
  if (form.detail == Detail::Far) return;
  add_jar(builder.use(materials::kTerracotta),
          {.at = {-0.78F, 0.0F, -0.25F}, .scale = glm::vec3(0.85F)}, form.detail);
  add_bucket(builder, {0.78F, 0.02F, -0.35F}, form.detail);
}

}  // namespace

Blueprint plan_well(Look look) {
  return {look, add_well, {glm::vec2(-kCurbRadius), glm::vec2(kCurbRadius), kCurbTop}};
}

}  // namespace soi::render
