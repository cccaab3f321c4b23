// A shop with loaves on its counter, a domed oven beside it and a flour mill on the other side.

#include "render/entity/parts/clutter.h"
#include "render/entity/parts/materials.h"
#include "render/entity/town/furniture.h"
#include "render/entity/town/structure.h"

namespace soi::render {
namespace {

constexpr glm::vec2 kBakeryHalf{1.7F, 1.4F};
constexpr glm::vec2 kBreadOven{2.7F, 0.45F};
constexpr float kOvenSole = 0.4F;
constexpr float kOvenFlueTop = 1.85F;
constexpr float kBreadCounter = 0.42F;

void add_bread_oven(MeshBuilder& builder, Look look, Form form) {
  const std::size_t first = builder.mark();
  const auto placed = builder.place({at_height(kBreadOven)});
  const Material clay =
      look == Look::Roman ? materials::kBrick : materials::kMudPlaster.shaded({1.0F, 0.86F, 0.78F});
  const int sides = form.detail == Detail::Far ? 6 : round_sides(form.detail, 16);
  add_box(builder.use(coursed_stone(look)), {{-0.95F, -0.5F, -0.95F},
                                             {0.95F, kOvenSole, 1.15F},
                                             chamfer(form.detail, 0.04F),
                                             cell_size(form.detail)});
  if (form.ruined) {
    add_lathe(builder.use(clay), {{0.88F, kOvenSole}, {0.84F, 0.75F}, {0.7F, 0.7F}, {0.0F, 0.45F}},
              sides);
    return;
  }
  add_lathe(builder.use(clay),
            {{0.88F, kOvenSole},
             {0.87F, 0.7F},
             {0.76F, 1.0F},
             {0.55F, 1.25F},
             {0.2F, 1.42F},
             {0.15F, 1.5F},
             {0.14F, kOvenFlueTop - 0.08F},
             {0.18F, kOvenFlueTop},
             {0.12F, kOvenFlueTop}},
            sides);
  add_soot(builder.since(first), at_height(kBreadOven, kOvenFlueTop), 0.55F);
  add_soot(builder.since(first), at_height(kBreadOven + glm::vec2(0.0F, 0.8F), 1.0F), 0.5F);
  add_lathe(builder.use(materials::kHollow), {{0.12F, kOvenFlueTop}, {0.0F, kOvenFlueTop - 0.05F}},
            sides);
  const auto mouth = builder.place(
      {.at = {0.0F, kOvenSole, 0.62F}, .pitch = kQuarterTurn, .scale = {1.0F, 1.0F, 1.25F}});
  add_lathe(builder.use(plain_stone(look)),
            {{0.44F, 0.0F}, {0.42F, 0.36F}, {0.42F, 0.36F}, {0.31F, 0.36F}}, sides);
  add_lathe(builder.use(materials::kRoom), {{0.31F, 0.36F}, {0.3F, 0.28F}, {0.0F, 0.28F}}, sides);
}

// Rome's is an hourglass of lava on a stone bed, and Carthage's a pair of flat stones.
void add_flour_mill(MeshBuilder& builder, Look look, Detail detail) {
  const auto placed = builder.place({{-2.4F, 0.0F, 0.55F}, 0.9F});
  const int sides = round_sides(detail, 12);
  add_lathe(builder.use(plain_stone(look)),
            {{0.48F, -0.3F}, {0.48F, 0.24F}, {0.48F, 0.24F}, {0.4F, 0.24F}}, sides);
  add_lathe(builder.use({rgb(0xf6f1e4)}), {{0.4F, 0.24F}, {0.0F, 0.28F}}, sides);
  const float top = look == Look::Roman ? 0.92F : 0.55F;
  const float waist = look == Look::Roman ? 0.15F : 0.3F;
  add_lathe(builder.use({rgb(0x77736e), Surface::Stucco}),
            {{0.3F, 0.25F}, {waist, (0.25F + top) / 2.0F}, {0.3F, top}, {0.3F, top}, {0.22F, top}},
            sides);
  add_lathe(builder.use(materials::kHay), {{0.22F, top}, {0.0F, top - 0.05F}}, sides);
  add_beam(builder.use(materials::kTimber), {-0.62F, 0.25F + 0.3F * top, 0},
           {0.62F, 0.25F + 0.3F * top, 0}, {0.06F, 0.06F});
}

// A great scored loaf over the door.
void add_loaf_sign(MeshBuilder& builder, glm::vec3 at, Detail detail) {
  add_roundel(builder.use({rgb(0xdda04e)}), at, 0.27F, detail);
  builder.use({rgb(0x8f5a26)});
  for (int score = 0; score < 4; ++score) {
    const auto turned =
        builder.place({.at = at, .roll = static_cast<float>(score) * kQuarterTurn / 2.0F});
    builder.quad({-0.22F, -0.012F, 0.043F}, {0.44F, 0, 0}, {0, 0.024F, 0});
  }
}

void add_bakery(MeshBuilder& builder, const ambient::HomeStyle& style, Look look, Form form) {
  add_flagstones(builder, {{-3.0F, -0.4F}, {3.8F, 3.0F}}, 0.9F, look, form.detail);
  Room shop{.plan = {-kBakeryHalf, kBakeryHalf},
            .floor = 0.1F,
            .eaves = 1.85F,
            .openings = openings_of(style)};
  shop.openings.push_back({{-1.08F, 0.85F, kBakeryHalf.y}, {0, 0, 1}, {0.9F, 0.6F}, 0.3F});
  add_room(builder, shop, look, form);
  add_steps(builder.use(coursed_stone(look)), style.door, form.detail);
  add_bread_oven(builder, look, form);
  if (form.ruined) return;
  add_table(builder, {-2.0F, kBreadCounter - 0.05F, 1.62F}, {-0.6F, kBreadCounter, 2.06F},
            form.detail);
  add_canopy(builder, {{-1.85F, 1.38F, 1.95F}, {1.35F, 0, 0}, {0, 0.26F, -0.55F}, rgb(0xd29a42)},
             form.detail);
  if (form.detail == Detail::Far) return;
  add_flour_mill(builder, look, form.detail);
  if (look == Look::Punic) {
    add_drying_mat(builder, {{-0.75F, shop.eaves, 0.45F}, 0.1F}, rgb(0xdda04e), form.detail);
    add_drying_mat(builder, {{0.45F, shop.eaves, -0.05F}, -0.15F}, rgb(0xdda04e), form.detail);
    const auto on_roof = builder.place({{-0.8F, shop.eaves, -0.95F}});
    add_clutter(builder, Clutter::Stores, form.detail);
  }
  for (const glm::vec2 at :
       {glm::vec2(-2.0F, -0.3F), {-2.35F, -0.22F}, {-2.1F, -0.65F}, {-2.35F, 1.45F}}) {
    add_sack(builder, {at_height(at), at.x * 9.0F, 0.0F, 0.0F, glm::vec3(1.15F)}, form.detail);
  }
  {
    const auto beside_oven = builder.place({{3.85F, 0.0F, 0.5F}, kQuarterTurn});
    add_clutter(builder, Clutter::Firewood, form.detail);
  }
  add_table(builder, {0.65F, 0.3F, 1.46F}, {1.6F, 0.34F, 1.8F}, form.detail);
  if (form.detail != Detail::Shadow)
    add_loaf_sign(builder, {0.0F, 1.66F, kBakeryHalf.y + 0.03F}, form.detail);
}

}  // namespace

Blueprint plan_bakery(Look look) {
  return {look,
          add_bakery,
          {-kBakeryHalf, kBakeryHalf, 2.2F},
          {{{0.6F, 0.0F, -kBakeryHalf.y - 0.22F}, kHalfTurn}}};
}

}  // namespace soi::render
