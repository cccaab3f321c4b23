// A workshop with its forge under a tall chimney beside it, and the anvil out in the open.

#include "render/entity/parts/clutter.h"
#include "render/entity/parts/materials.h"
#include "render/entity/town/furniture.h"
#include "render/entity/town/structure.h"

namespace soi::render {
namespace {

constexpr glm::vec2 kSmithyHalf{1.35F, 1.35F};
constexpr glm::vec3 kForgeCoals{2.45F, 0.42F, 0.75F};
constexpr glm::vec3 kForgeFlue{2.45F, 3.0F, 0.05F};

void add_forge(MeshBuilder& builder, Look look, Form form) {
  const std::size_t first = builder.mark();
  const Detail detail = form.detail;
  const auto placed = builder.place({{kForgeCoals.x, 0.0F, 0.0F}});
  builder.use(look == Look::Roman ? materials::kBrick : materials::kMudbrick);
  const float cell = cell_size(detail) * 0.7F;
  add_box(
      builder,
      {{-0.6F, -0.4F, -0.3F}, {0.6F, kForgeCoals.y - 0.02F, 1.15F}, chamfer(detail, 0.03F), cell});
  add_box(builder, {{-0.6F, 0.3F, -0.28F}, {0.6F, form.ruined ? 0.9F : 1.35F, 0.36F}, 0.0F, cell});
  if (form.ruined) return;
  add_box(builder, {{-0.62F, 1.15F, -0.3F}, {0.62F, 1.7F, 0.55F}, 0.32F, cell});
  add_box(builder, {{-0.25F, 1.6F, -0.2F}, {0.25F, kForgeFlue.y - 0.1F, 0.3F}, 0.0F, cell});
  add_box(builder.use(plain_stone(look)),
          {{-0.3F, kForgeFlue.y - 0.1F, -0.25F}, {0.3F, kForgeFlue.y - 0.005F, 0.35F}});
  add_soot(builder.since(first), kForgeFlue, 0.9F);
  add_soot(builder.since(first), kForgeCoals + glm::vec3(0.0F, 0.35F, -0.2F), 1.0F);
  builder.use(materials::kHollow)
      .quad({-0.19F, kForgeFlue.y, 0.24F}, {0.38F, 0, 0}, {0, 0, -0.38F});
  add_blob(
      builder.use({rgb(0x2c221e)}),
      {{0.0F, kForgeCoals.y - 0.02F, kForgeCoals.z}, {0.36F, 0.06F, 0.28F}, 0.2F, 1, 7, 3, true});
  if (detail == Detail::Far) return;
  // The bellows.
  const auto aside = builder.place({.at = {0.92F, 0.4F, 0.75F}, .roll = 0.25F});
  add_blob(builder.use({rgb(0x6e4126), Surface::Cloth}),
           {{}, {0.33F, 0.1F, 0.2F}, 0.0F, 0, round_sides(detail, 8), 3});
  add_beam(builder.use(materials::kPaleWood), {-0.3F, 0.06F, 0}, {0.5F, 0.16F, 0}, {0.1F, 0.025F});
  add_box(builder.use(materials::kTimber), {{-0.05F, -0.5F, -0.12F}, {0.03F, -0.05F, 0.12F}});
}

void add_anvil(MeshBuilder& builder, const Placement& placement, Detail detail) {
  const auto placed = builder.place(placement);
  add_lathe(builder.use(materials::kTimber),
            {{0.19F, -0.1F}, {0.165F, 0.2F}, {0.165F, 0.2F}, {0.0F, 0.2F}}, round_sides(detail, 9));
  builder.use(kIron);
  add_box(builder, {{-0.12F, 0.2F, -0.08F}, {0.12F, 0.25F, 0.08F}, chamfer(detail, 0.025F)});
  add_box(builder, {{-0.06F, 0.25F, -0.045F}, {0.06F, 0.32F, 0.045F}});
  add_box(builder.use(kIron.shaded(1.3F)),
          {{-0.18F, 0.32F, -0.07F}, {0.12F, 0.4F, 0.07F}, chamfer(detail, 0.01F)});
  add_tube(builder,
           {{{0.12F, 0.355F, 0}, {0.31F, 0.385F, 0}}, 0.048F, 0.006F, round_sides(detail, 6)});
}

void add_cartwheel(MeshBuilder& builder, const Placement& placement, Detail detail) {
  const auto placed = builder.place(placement);
  add_lathe(builder.use(kIron), {{0.34F, 0.0F}, {0.34F, 0.05F}}, round_sides(detail, 14));
  add_lathe(builder.use(materials::kPaleWood),
            {{0.34F, 0.05F}, {0.27F, 0.05F}, {0.27F, 0.05F}, {0.27F, 0.0F}},
            round_sides(detail, 14));
  for (int spoke = 0; spoke < 3; ++spoke) {
    const auto turned = builder.place({.yaw = static_cast<float>(spoke) * kHalfTurn / 3.0F});
    add_beam(builder, {-0.28F, 0.025F, 0}, {0.28F, 0.025F, 0}, {0.035F, 0.035F});
  }
}

// A horseshoe over the door.
void add_smith_sign(MeshBuilder& builder, glm::vec3 at) {
  Tube shoe{.radius = 0.035F, .sides = 4};
  spread_evenly(9, [&](int, float share) {
    const float angle = 4.6F * (share - 0.5F);
    shoe.path.push_back(at + glm::vec3(0.17F * std::sin(angle), -0.19F * std::cos(angle), 0.0F));
  });
  add_tube(builder.use(kIron), shoe);
}

void add_smithy(MeshBuilder& builder, const ambient::HomeStyle& style, Look look, Form form) {
  const std::size_t first = builder.mark();
  add_flagstones(builder, {{-2.2F, -0.4F}, {3.9F, 3.3F}}, 0.9F, look, form.detail);
  add_soot(builder.since(first), {2.3F, 0.7F, 1.7F}, 2.0F);
  add_room(builder,
           {.plan = {-kSmithyHalf, kSmithyHalf},
            .floor = 0.1F,
            .eaves = 1.85F,
            .merlons = -1,
            .openings = openings_of(style)},
           look, form);
  add_steps(builder.use(coursed_stone(look)), style.door, form.detail);
  add_forge(builder, look, form);
  if (const auto anvil = ground_of(style.spots, "smith_look")) {
    add_anvil(builder, {.at = *anvil, .scale = {1.15F, 1.0F, 1.15F}}, form.detail);
  }
  if (form.ruined) return;
  {
    // The charcoal store, behind the forge.
    const auto turned = builder.place({{kSmithyHalf.x, 0.0F, -0.85F}, kQuarterTurn});
    add_lean_to(builder, {{-0.55F, 0.0F}, {0.6F, 2.1F}}, {1.7F, 1.15F}, look, form.detail);
  }
  add_trough(builder, {{3.35F, 0.0F, 2.0F}, kQuarterTurn}, {0.9F, 0.3F, 0.42F}, look, form.detail);
  add_table(builder, {-1.65F, 0.33F, 1.45F}, {-0.65F, 0.38F, 1.85F}, form.detail);
  if (form.detail == Detail::Far) return;
  add_blob(builder.use({rgb(0x2b2827), Surface::Rubble}),
           {{3.45F, 0.0F, -0.5F}, {0.45F, 0.4F, 0.55F}, 0.2F, 2, 7, 4, true});
  if (look == Look::Punic) {
    add_cartwheel(builder, {{0.45F, 1.85F, 0.4F}}, form.detail);
    add_crate(builder, {{-0.7F, 1.85F, 0.1F}, 0.3F}, form.detail);
    const auto on_roof = builder.place({{0.1F, 1.85F, -0.9F}});
    add_clutter(builder, Clutter::Firewood, form.detail);
  }
  add_cartwheel(builder, {{0.93F, 0.34F, 1.48F}, 0.0F, 1.3F}, form.detail);
  add_cartwheel(builder, {{-1.5F, 0.34F, 0.4F}, -kQuarterTurn, 1.3F}, form.detail);
  if (form.detail != Detail::Shadow) add_smith_sign(builder, {0.0F, 1.66F, kSmithyHalf.y + 0.04F});
}

}  // namespace

Blueprint plan_smithy(Look look) {
  return {look,
          add_smithy,
          {-kSmithyHalf, kSmithyHalf, 2.2F},
          {{{0.0F, 0.0F, -kSmithyHalf.y - 0.22F}, kHalfTurn}}};
}

}  // namespace soi::render
