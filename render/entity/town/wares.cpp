#include "render/entity/town/wares.h"

#include <algorithm>

#include "render/entity/parts/clutter.h"
#include "render/entity/parts/materials.h"
#include "render/entity/town/furniture.h"

namespace soi::render {
namespace {

void add_tray(MeshBuilder& builder, const Material& material, Detail detail) {
  add_lathe(builder.use(material), {{0.15F, 0.0F}, {0.215F, 0.07F}, {0.19F, 0.07F}, {0.0F, 0.03F}},
            round_sides(detail, 10));
}

/// Six round things in a ring and three on top, or from further off a mound of their colour.
void add_heap(MeshBuilder& builder, glm::vec3 color, glm::vec3 radii, Detail detail) {
  add_tray(builder, materials::kWicker, detail);
  if (detail != Detail::Near) {
    add_lathe(builder.use({color}), {{0.2F, 0.06F}, {0.13F, 0.16F}, {0.0F, 0.2F}}, 6);
    return;
  }
  Dice dice(2);
  for (int i = 0; i < 10; ++i) {
    const bool top = i >= 7;
    const auto turned = builder.place({.yaw = static_cast<float>(i) * (top ? 2.09F : 0.9F)});
    add_blob(builder.use(Material{color}.shaded(dice.between(0.88F, 1.1F))),
             {{0.0F, top ? 0.07F + 1.9F * radii.y : 0.06F + 0.6F * radii.y, top ? 0.055F : 0.13F},
              radii,
              0.04F,
              0,
              6,
              3});
  }
}

void add_pottery(MeshBuilder& builder, Detail detail) {
  add_jar(builder.use(materials::kTerracotta), {.at = {-0.1F, 0, -0.06F}, .scale = glm::vec3(0.6F)},
          detail);
  add_amphora(builder.use({rgb(0x35302e)}),
              {.at = {0.12F, 0, -0.05F}, .scale = {0.7F, 0.55F, 0.7F}}, detail);
  add_jar(builder.use({rgb(0x3f8a96)}), {.at = {0.03F, 0, 0.12F}, .scale = {0.5F, 0.3F, 0.5F}},
          detail);
}

void add_bolts(MeshBuilder& builder, Detail detail) {
  constexpr std::array kDyes{rgb(0x7a3a8e), rgb(0xe8dcc0), rgb(0x3565a8), rgb(0xc8402f),
                             rgb(0xe0ac38)};
  for (std::size_t i = 0; i < kDyes.size(); ++i) {
    const float x =
        i < 3 ? 0.13F * (static_cast<float>(i) - 1.0F) : 0.13F * (static_cast<float>(i) - 3.5F);
    const float y = i < 3 ? 0.06F : 0.165F;
    add_tube(builder.use({kDyes[i], Surface::Cloth}),
             {{{x, y, -0.17F}, {x, y, 0.17F}}, 0.065F, -1.0F, round_sides(detail, 7)});
  }
}

void add_fish(MeshBuilder& builder, Detail detail) {
  add_tray(builder, materials::kTimber, detail);
  for (const float x : {-0.11F, 0.0F, 0.11F}) {
    const auto laid = builder.place({{x, 0.085F, 0.0F}, x == 0.0F ? kHalfTurn : x});
    add_blob(builder.use({rgb(0xa9c2cf)}),
             {{0.0F, 0.0F, 0.03F}, {0.05F, 0.03F, 0.15F}, 0.0F, 0, round_sides(detail, 8), 3});
    builder.use({rgb(0x6f8fa3)})
        .polygon({{0.0F, 0.01F, -0.09F}, {0.055F, 0.01F, -0.2F}, {-0.055F, 0.01F, -0.2F}});
  }
}

void add_spices(MeshBuilder& builder, Detail detail) {
  float yaw = 0.0F;
  for (const glm::vec3 color : {rgb(0xe3b022), rgb(0xb8401e), rgb(0x6f7f30)}) {
    const auto turned = builder.place({.yaw = yaw += 2.09F});
    const auto placed = builder.place({{0.0F, 0.0F, 0.125F}});
    add_lathe(builder.use(materials::kBuffClay), {{0.06F, 0.0F}, {0.105F, 0.06F}},
              round_sides(detail, 8));
    add_lathe(builder.use({color}), {{0.1F, 0.055F}, {0.0F, 0.19F}}, round_sides(detail, 8));
  }
}

void add_ironware(MeshBuilder& builder, Detail detail) {
  add_jar(builder.use({rgb(0xb9773f)}), {.at = {-0.11F, 0, 0}, .scale = {0.6F, 0.36F, 0.6F}},
          detail);
  for (const float x : {0.07F, 0.17F}) {
    add_beam(builder.use(materials::kTimber), {x, 0.015F, -0.16F}, {x, 0.015F, 0.16F},
             {0.02F, 0.02F});
    add_box(builder.use(kIron), {{x - 0.04F, 0.0F, x - 0.02F}, {x + 0.04F, 0.04F, x + 0.03F}});
  }
}

}  // namespace

Wares wares_named(std::string_view name) {
  const auto kind = std::ranges::find(kWaresNames, name);
  return kind == kWaresNames.end() ? Wares::Fruit : static_cast<Wares>(kind - kWaresNames.begin());
}

void add_wares(MeshBuilder& builder, Wares kind, Detail detail) {
  switch (kind) {
    case Wares::Fruit:
      return add_heap(builder, rgb(0xdd5a26), glm::vec3(0.058F), detail);
    case Wares::Greens:
      return add_heap(builder, rgb(0x74a83c), glm::vec3(0.066F), detail);
    case Wares::Grapes:
      return add_heap(builder, rgb(0x64346e), {0.05F, 0.05F, 0.075F}, detail);
    case Wares::Bread:
      return add_heap(builder, rgb(0xdda04e), {0.075F, 0.042F, 0.075F}, detail);
    case Wares::Pots:
      return add_pottery(builder, detail);
    case Wares::Cloth:
      return add_bolts(builder, detail);
    case Wares::Fish:
      return add_fish(builder, detail);
    case Wares::Spice:
      return add_spices(builder, detail);
    case Wares::Tools:
      return add_ironware(builder, detail);
  }
}

}  // namespace soi::render
