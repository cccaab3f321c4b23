// A shrine on a podium, with an altar under each fire that burns by day.

#include <cmath>
#include <glm/common.hpp>

#include "render/entity/parts/clutter.h"
#include "render/entity/parts/house_plan.h"
#include "render/entity/parts/materials.h"
#include "render/entity/parts/ruin.h"
#include "render/entity/parts/tiled_roof.h"
#include "render/entity/town/furniture.h"
#include "render/entity/town/structure.h"

namespace soi::render {
namespace {

constexpr float kPodiumTop = 0.6F;
constexpr float kPodiumHalf = 2.6F;
constexpr float kShrineFront = 1.9F;
constexpr float kColonnade = 2.85F;
constexpr float kArchitrave = 2.9F;
constexpr float kCornice = 3.25F;
constexpr TiledRoof kTempleRoof{2.66F, kCornice + 0.05F, 4.2F, -2.62F, kColonnade + 0.3F};
constexpr float kPunicTempleTop = 3.5F;

Shell shrine_shell(const ambient::HomeStyle& style, glm::vec2 half,
                   std::vector<Shell::Band> bands) {
  Opening door = door_opening(style.door);
  door.size.y = 1.6F;
  door.center.y = style.door.threshold.y + 0.8F;
  return {-half, {half.x, kShrineFront}, kPodiumTop, std::move(bands), {door}};
}

void add_colonnade(MeshBuilder& builder, Form form) {
  std::vector<glm::vec2> feet;
  for (const float side : {-1.0F, 1.0F}) {
    for (const float x : {0.56F, 1.43F}) feet.emplace_back(side * x, kColonnade);
    spread_evenly(6, [&](int, float share) {
      feet.emplace_back(side * 2.3F, glm::mix(kColonnade, -2.25F, share));
    });
  }
  Dice dice(5);
  builder.use(materials::kMarble.shaded(1.04F));
  for (const glm::vec2 foot : feet) {
    if (form.ruined && dice.chance(0.75F)) {
      add_tube(builder, {{at_height(foot, kPodiumTop),
                          at_height(foot, kPodiumTop + dice.between(0.2F, 1.3F))},
                         0.15F,
                         -1.0F,
                         round_sides(form.detail, 10)});
    } else {
      add_pillar(builder, at_height(foot, kPodiumTop), kArchitrave - kPodiumTop, 0.15F,
                 form.detail);
    }
  }
}

void add_pediments(MeshBuilder& builder, Detail detail) {
  constexpr float kHalf = 2.5F;
  const glm::vec2 ends{-2.42F, kColonnade + 0.14F};
  add_box(builder.use(materials::kMarble),
          {.min = {-kHalf + 0.03F, kArchitrave, ends.x},
           .max = {kHalf - 0.03F, kCornice - 0.08F, ends.y + 0.03F},
           .bottom = true});
  add_box(builder, {{-kHalf - 0.08F, kCornice - 0.08F, ends.x - 0.12F},
                    {kHalf + 0.08F, kCornice, ends.y + 0.14F}});
  add_gables(builder.use({rgb(0x3b5f8f), Surface::Stucco}), kTempleRoof, ends, kHalf, kCornice);
  if (detail < Detail::Middle) return;
  add_box(builder.use(materials::kPaint), {{-kHalf + 0.02F, kArchitrave + 0.11F, ends.x - 0.01F},
                                           {kHalf - 0.02F, kCornice - 0.1F, ends.y + 0.04F}});
  for (const float z : {kTempleRoof.rear + 0.06F, kTempleRoof.front - 0.06F}) {
    for (const float x : {-kTempleRoof.half_span, kTempleRoof.half_span}) {
      add_beam(builder.use(materials::kMarble), {0.0F, kTempleRoof.ridge, z},
               {x, kTempleRoof.eave, z}, {0.22F, 0.2F});
      add_blob(builder.use(kGilding),
               {{x * 0.95F, kTempleRoof.eave + 0.25F, z}, {0.1F, 0.17F, 0.07F}, 0.0F});
    }
    add_blob(builder, {{0.0F, kTempleRoof.ridge + 0.3F, z}, {0.16F, 0.26F, 0.08F}, 0.0F});
  }
  add_roundel(builder.use(kGilding), {0.0F, kCornice + 0.36F, ends.y}, 0.27F, detail);
  for (const float x : {-1.3F, -0.95F, -0.58F, 0.58F, 0.95F, 1.3F}) {
    const float tall = 0.3F - 0.15F * std::abs(x);
    add_blob(builder.use(materials::kMarble),
             {{x, kCornice + tall, ends.y}, {0.12F, tall, 0.07F}, 0.1F});
  }
}

void add_roman_shrine(MeshBuilder& builder, const ambient::HomeStyle& style, Form form) {
  const Shell shell = shrine_shell(style, {1.7F, 2.2F},
                                   {{1.15F, materials::kPaint}, {kArchitrave, materials::kMarble}});
  add_colonnade(builder, form);
  if (form.ruined) return add_ruin(builder, shell, materials::kTile, form.detail);
  add_shell(builder, shell, form.detail);
  add_surrounds(builder, shell, kGilding, form.detail);
  add_pediments(builder, form.detail);
  Dice dice(6);
  add_tiled_roof(builder, kTempleRoof, form.detail, dice);
}

/// The hollow, flaring cornice that Carthage took from Egypt, and the flat roof behind it.
void add_gorge_cornice(MeshBuilder& builder, const Shell& shell, float top, Detail detail) {
  constexpr float kFlare = 0.24F;
  const float foot = shell.bands.back().top;
  for (int side = 0; side < 4; ++side) {
    const auto on_face = builder.place(shell.face(side));
    const float half = shell.half_length(side);
    const int flutes = detail < Detail::Middle ? 1 : 2 * static_cast<int>(half * 3.5F) + 1;
    for (int flute = 0; flute < flutes; ++flute) {
      builder.use(flute % 2 == 1
                      ? materials::kStucco
                      : Material{flute % 4 == 0 ? rgb(0x4a8288) : rgb(0xa8553c), Surface::Stucco});
      builder.sheet({1, 2}, [&](int column, int row) {
        const float rise = static_cast<float>(row) / 2.0F;
        const float out = kFlare * rise * rise;
        const float share = static_cast<float>(flute + column) / static_cast<float>(flutes);
        return glm::vec3((half + out) * (2.0F * share - 1.0F), glm::mix(foot, top - 0.1F, rise),
                         out);
      });
    }
  }
  add_box(builder.use(materials::kStucco),
          {at_height(shell.min - kFlare, top - 0.1F), at_height(shell.max + kFlare, top),
           chamfer(detail, 0.02F), cell_size(detail)});
}

// A disc in a crescent, on the plane z = 0.
void add_moon_sign(MeshBuilder& builder, glm::vec3 at, Detail detail) {
  add_roundel(builder, at, 0.13F, detail);
  const auto on_arc = [&](int step, float thickness) {
    const float angle = 0.42F * static_cast<float>(step - 5);
    const float radius = 0.3F - thickness * std::sin(kHalfTurn * static_cast<float>(step) / 10.0F);
    return at + glm::vec3(radius * std::sin(angle), radius * std::cos(angle), 0.02F);
  };
  for (int step = 0; step < 10; ++step) {
    builder.polygon({on_arc(step, -0.01F), on_arc(step, 0.11F) - glm::vec3(0, 0.002F, 0),
                     on_arc(step + 1, 0.11F) - glm::vec3(0, 0.002F, 0), on_arc(step + 1, -0.01F)});
  }
}

void add_gilded_pyramid(MeshBuilder& builder, Detail detail) {
  const auto placed = builder.place({{0.0F, kPunicTempleTop, -0.4F}});
  add_box(builder.use(materials::kSandstone),
          {{-1.45F, 0.0F, -1.45F}, {1.45F, 0.2F, 1.45F}, chamfer(detail, 0.03F)});
  add_box(builder.use({rgb(0x4a8288), Surface::Stucco}),
          {{-1.15F, 0.2F, -1.15F}, {1.15F, 0.5F, 1.15F}});
  add_box(builder.use(materials::kStucco), {{-1.22F, 0.5F, -1.22F}, {1.22F, 0.58F, 1.22F}});
  for (int side = 0; side < 4; ++side) {
    const auto face = builder.place({.yaw = kQuarterTurn * static_cast<float>(side)});
    const glm::vec3 apex{0.0F, 1.5F, 0.0F};
    const glm::vec3 corner{1.0F, 0.58F, 1.0F};
    builder.use({kGilding.color, Surface::Mudbrick}).polygon({{-1.0F, 0.58F, 1.0F}, corner, apex});
    if (detail >= Detail::Middle)
      add_tube(builder.use(kGilding), {{corner, apex}, 0.04F, -1.0F, 4});
  }
}

void add_punic_shrine(MeshBuilder& builder, const ambient::HomeStyle& style, Form form) {
  const Shell shell = shrine_shell(style, {2.15F, 2.2F},
                                   {{1.2F, materials::kSandstonePaving},
                                    {1.32F, {rgb(0x4a8288), Surface::Stucco}},
                                    {2.95F, materials::kStucco}});
  for (const float x : {-1.05F, 1.05F}) {
    const float height = form.ruined ? 0.9F + 0.4F * x : 2.7F;
    add_pillar(builder.use({rgb(0xa8553c), Surface::Stucco}), {x, kPodiumTop, kColonnade - 0.1F},
               height, 0.19F, form.detail);
    if (form.ruined) continue;
    add_blob(builder.use(kGilding), {{x, kPodiumTop + height + 0.2F, kColonnade - 0.1F},
                                     glm::vec3(0.23F),
                                     0.0F,
                                     0,
                                     round_sides(form.detail, 10),
                                     5});
  }
  if (form.ruined) return add_ruin(builder, shell, materials::kRoofClay, form.detail);
  add_shell(builder, shell, form.detail);
  add_surrounds(builder, shell, kGilding, form.detail);
  add_gorge_cornice(builder, shell, kPunicTempleTop, form.detail);
  add_gilded_pyramid(builder, form.detail);
  for (const float side : {-1.0F, 1.0F})
    add_palm(builder, {{side * 2.95F, 0.0F, 2.0F + side}, side > 0.0F ? 0.0F : 3.0F}, form.detail);
  if (form.detail < Detail::Middle) return;
  for (const float x : {-1.68F, 1.68F}) {
    add_moon_sign(builder.use(kGilding.shaded(0.85F)), {x, 2.1F, kShrineFront}, form.detail);
  }
  add_roundel(builder.use(kGilding), {0.0F, 2.62F, kShrineFront}, 0.2F, form.detail);
  for (const float side : {-1.0F, 1.0F}) {
    const auto wing =
        builder.place({.at = {0.0F, 2.62F, kShrineFront + 0.02F}, .scale = {side, 1.0F, 1.0F}});
    builder.polygon(
        {{0.15F, -0.12F, 0.0F}, {0.6F, -0.06F, 0.0F}, {0.85F, 0.12F, 0.0F}, {0.15F, 0.12F, 0.0F}});
  }
}

void add_altar(MeshBuilder& builder, glm::vec3 top, Look look, Detail detail) {
  const std::size_t first = builder.mark();
  const auto placed = builder.place({{top.x, 0.0F, top.z}});
  builder.use(look == Look::Roman ? materials::kMarble : materials::kSandstone);
  add_box(builder, {{-0.4F, -0.4F, -0.3F}, {0.4F, 0.1F, 0.3F}, chamfer(detail, 0.03F)});
  add_box(builder, {{-0.3F, 0.1F, -0.22F}, {0.3F, top.y - 0.1F, 0.22F}});
  add_box(builder, {{-0.37F, top.y - 0.1F, -0.28F},
                    {0.37F, top.y - 0.02F, 0.28F},
                    0.0F,
                    cell_size(detail) / 2.0F});
  if (detail < Detail::Middle) return;
  for (const float x : {-0.31F, 0.31F}) {
    add_tube(builder, {{{x, top.y + 0.02F, -0.28F}, {x, top.y + 0.02F, 0.28F}},
                       0.06F,
                       -1.0F,
                       round_sides(detail, 8)});
  }
  add_soot(builder.since(first), top, 0.3F);
  add_lathe(builder.use({rgb(0x3a2a22)}), {{0.17F, top.y - 0.02F}, {0.0F, top.y + 0.04F}}, 7);
  add_box(builder.use(materials::kPaint), {{-0.305F, 0.24F, -0.225F}, {0.305F, 0.32F, 0.225F}});
}

void add_temple(MeshBuilder& builder, const ambient::HomeStyle& style, Look look, Form form) {
  add_flagstones(builder, {{-2.9F, 4.6F}, {2.9F, 7.2F}}, 0.8F, look, form.detail);
  builder.use(coursed_stone(look).shaded(1.1F));
  {
    const auto behind = builder.place({{0.0F, 0.0F, (kShrineFront - kPodiumHalf) / 2.0F}});
    add_footing(builder, {kPodiumHalf, kPodiumTop, (kShrineFront + kPodiumHalf) / 2.0F},
                form.detail);
  }
  add_steps(builder, style.door, form.detail);
  (look == Look::Roman ? add_roman_shrine : add_punic_shrine)(builder, style, form);
  for (const ambient::FireAnchor& fire : style.fires) {
    if (!fire.only_after_dark) {
      add_altar(builder, fire.position, look, form.detail);
    } else if (!form.ruined) {
      add_fire_bowl(builder, fire.position, kPodiumTop, form.detail);
    }
  }
}

}  // namespace

Blueprint plan_temple(Look look) {
  return {look, add_temple, {{-1.7F, -2.2F}, {1.7F, kShrineFront}, kCornice}};
}

}  // namespace soi::render
