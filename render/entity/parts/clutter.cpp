#include "render/entity/parts/clutter.h"

#include <array>
#include <cmath>
#include <glm/geometric.hpp>

#include "render/entity/parts/materials.h"

namespace soi::render {
namespace {

// Leaves out the profile's odd points where they could not be seen, and darkens the mouth.
void add_vessel(MeshBuilder& builder, const std::vector<glm::vec2>& profile, Detail detail) {
  std::vector<glm::vec2> kept;
  for (std::size_t i = 0; i < profile.size(); i += detail == Detail::Near ? 1U : 2U) {
    kept.push_back(profile[i]);
  }
  const int sides = round_sides(detail, 8);
  add_lathe(builder, kept, sides);
  const glm::vec2 lip = kept.back();
  if (detail == Detail::Near) add_lathe(builder, {lip, {lip.x * 0.72F, lip.y}}, sides);
  const std::size_t mouth = builder.mark();
  add_lathe(builder,
            {{lip.x * (detail == Detail::Near ? 0.72F : 1.0F), lip.y}, {0.0F, lip.y - 0.02F}},
            sides);
  for (Vertex& vertex : builder.since(mouth)) stain(vertex, materials::kSootColor, 0.85F);
}

void add_potted_plant(MeshBuilder& builder, const Greenery& plant, Detail detail, Dice& dice) {
  {
    const auto placed = builder.place({{plant.center.x, 0.0F, plant.center.z}});
    const float height = plant.center.y - plant.radii.y * 0.7F;
    add_lathe(builder.use(materials::kTerracotta),
              {{0.065F, 0.0F}, {0.115F, height}, {0.115F, height}, {0.0F, height}},
              round_sides(detail, 7));
  }
  add_greenery(builder, plant, detail, dice);
}

void add_amphora_row(MeshBuilder& builder, Detail detail, Dice& /*dice*/) {
  add_amphora(builder.use(materials::kTerracotta), {{-0.29F, 0, 0.05F}, 0.4F, -0.14F}, detail);
  add_amphora(builder.use(materials::kBuffClay), {{-0.02F, 0, 0.05F}, -0.3F, -0.16F}, detail);
  add_jar(builder.use(materials::kTerracotta.shaded(0.85F)),
          {.at = {0.28F, 0, 0.02F}, .scale = glm::vec3(0.68F)}, detail);
}

void add_firewood(MeshBuilder& builder, Detail detail, Dice& dice) {
  if (detail != Detail::Near) {
    add_box(builder.use(materials::kTimber), {{-0.33F, 0, -0.14F}, {0.33F, 0.28F, 0.13F}, 0.1F});
    return;
  }
  for (int layer = 0; layer < 3; ++layer) {
    const int logs = 6 - layer;
    for (int log = 0; log < logs; ++log) {
      const glm::vec3 at{0.125F * (static_cast<float>(log) - static_cast<float>(logs - 1) / 2.0F),
                         0.058F + 0.102F * static_cast<float>(layer), dice.spread(0.025F)};
      builder.use(materials::kTimber.shaded(dice.between(0.8F, 1.2F)));
      add_tube(builder,
               {{at - glm::vec3(0, 0, 0.15F), at + glm::vec3(0, 0, 0.15F)}, 0.062F, -1.0F, 5});
      for (Vertex& cut : builder.since(builder.mark() - 10)) stain(cut, rgb(0xdcb982), 0.85F);
    }
  }
}

void add_flower_pots(MeshBuilder& builder, Detail detail, Dice& dice) {
  add_potted_plant(builder, {{-0.27F, 0.29F, 0}, {0.15F, 0.13F, 0.14F}, rgb(0xd8483c), 14}, detail,
                   dice);
  add_potted_plant(builder, {{0.02F, 0.39F, 0}, {0.13F, 0.2F, 0.13F}}, detail, dice);
  add_potted_plant(builder, {{0.29F, 0.24F, 0.02F}, {0.13F, 0.11F, 0.13F}, rgb(0xf0e2b0), 10},
                   detail, dice);
}

void add_bench(MeshBuilder& builder, Detail detail, Dice& /*dice*/) {
  builder.use(materials::kPaleWood);
  add_box(builder, {{-0.44F, 0.19F, -0.13F}, {0.16F, 0.235F, 0.11F}, chamfer(detail, 0.012F)});
  builder.use(materials::kTimber);
  for (const float x : {-0.38F, 0.06F})
    add_box(builder, {{x, 0, -0.1F}, {x + 0.04F, 0.19F, 0.08F}});
  add_jar(builder.use(materials::kBuffClay), {.at = {-0.3F, 0.235F, 0}, .scale = glm::vec3(0.36F)},
          detail);
  add_basket(builder, {.at = {0.31F, 0, 0.01F}, .scale = glm::vec3(0.8F)}, rgb(0xb0553c), detail);
}

void add_stores(MeshBuilder& builder, Detail detail, Dice& /*dice*/) {
  add_crate(builder, {.at = {-0.27F, 0, 0}, .yaw = 0.12F, .scale = glm::vec3(0.72F)}, detail);
  add_basket(builder, {.at = {-0.27F, 0.26F, 0}, .scale = glm::vec3(0.7F)}, rgb(0x7d8a3a), detail);
  add_sack(builder, {.at = {0.04F, 0, 0}, .scale = glm::vec3(0.88F)}, detail);
  add_sack(builder, {{0.29F, 0, 0.02F}, 1.0F, 0.0F, 0.15F, glm::vec3(0.74F)}, detail);
}

void add_water_jar_and_oleander(MeshBuilder& builder, Detail detail, Dice& dice) {
  add_jar(builder.use(materials::kBuffClay), {.at = {-0.25F, 0, 0}, .scale = {0.92F, 1.05F, 0.92F}},
          detail);
  add_potted_plant(builder, {{0.18F, 0.38F, 0}, {0.22F, 0.2F, 0.14F}, rgb(0xe07f9c), 22}, detail,
                   dice);
}

}  // namespace

void add_amphora(MeshBuilder& builder, const Placement& placement, Detail detail) {
  const auto placed = builder.place(placement);
  if (detail == Detail::Near) {
    for (const float side : {-1.0F, 1.0F}) {
      add_tube(builder,
               {{{side * 0.035F, 0.51F, 0}, {side * 0.1F, 0.5F, 0}, {side * 0.1F, 0.37F, 0}},
                0.014F,
                -1.0F,
                3,
                false});
    }
  }
  add_vessel(builder,
             {{0.02F, 0.0F},
              {0.085F, 0.14F},
              {0.12F, 0.31F},
              {0.1F, 0.385F},
              {0.042F, 0.43F},
              {0.038F, 0.52F},
              {0.056F, 0.56F}},
             detail);
}

void add_jar(MeshBuilder& builder, const Placement& placement, Detail detail) {
  const auto placed = builder.place(placement);
  add_vessel(builder,
             {{0.1F, 0.0F}, {0.175F, 0.13F}, {0.185F, 0.28F}, {0.1F, 0.38F}, {0.12F, 0.42F}},
             detail);
}

void add_basket(MeshBuilder& builder, const Placement& placement, glm::vec3 produce,
                Detail detail) {
  const auto placed = builder.place(placement);
  const int sides = round_sides(detail, 8);
  add_lathe(builder.use(materials::kWicker), {{0.11F, 0.0F}, {0.165F, 0.18F}, {0.135F, 0.18F}},
            sides);
  add_lathe(builder.use({produce, Surface::Foliage}),
            {{0.14F, 0.17F}, {0.08F, 0.22F}, {0.0F, 0.235F}}, sides);
}

void add_sack(MeshBuilder& builder, const Placement& placement, Detail detail) {
  const auto placed = builder.place(placement);
  add_lathe(builder.use(materials::kLinen.shaded({0.9F, 0.85F, 0.78F})),
            {{0.13F, 0.0F},
             {0.165F, 0.1F},
             {0.135F, 0.28F},
             {0.035F, 0.36F},
             {0.065F, 0.42F},
             {0, 0.41F}},
            round_sides(detail, 7));
}

void add_crate(MeshBuilder& builder, const Placement& placement, Detail detail) {
  const auto placed = builder.place(placement);
  add_box(builder.use(materials::kPaleWood), {{-0.19F, 0, -0.19F}, {0.19F, 0.35F, 0.19F}});
  if (detail != Detail::Near) return;
  builder.use(materials::kTimber);
  for (const float x : {-0.15F, 0.1F}) add_box(builder, {{x, 0, -0.2F}, {x + 0.05F, 0.36F, 0.2F}});
}

void add_greenery(MeshBuilder& builder, const Greenery& greenery, Detail detail, Dice& dice) {
  const bool near = detail == Detail::Near;
  const auto seed = static_cast<std::uint64_t>(dice.between(0.0F, 1e6F));
  Dice own(seed);
  const Material leaves =
      materials::kLeaves.shaded({own.between(0.9F, 1.2F), own.between(0.95F, 1.1F), 1.0F});
  add_blob(builder.use(leaves.shaded(near ? 0.82F : 0.88F)),
           {greenery.center, greenery.radii * (near ? 0.88F : 1.0F), 0.2F, seed, near ? 6 : 5, 3});
  if (!near) return;
  const int count = static_cast<int>(110.0F * glm::length(greenery.radii));
  for (int i = 0; i < count + greenery.blossoms; ++i) {
    const glm::vec3 out =
        glm::normalize(glm::vec3{own.spread(1), own.between(-0.3F, 1), own.spread(1)});
    const glm::vec3 tilt{own.spread(0.5F), own.between(0.2F, 0.8F), own.spread(0.5F)};
    const glm::vec3 facing = glm::normalize(out + tilt);
    const glm::vec3 twist{own.spread(1), own.spread(1), own.spread(1)};
    const bool leaf = i < count;
    const glm::vec3 along = glm::normalize(glm::cross(facing, twist)) * (leaf ? 0.062F : 0.03F);
    const glm::vec3 across = glm::cross(facing, along) * (leaf ? 0.65F : 1.0F);
    const glm::vec3 at = greenery.center + out * greenery.radii * (leaf ? 0.92F : 1.08F);
    const Material petal{.color = greenery.blossom, .sway = leaves.sway};
    builder.use(leaf ? leaves.shaded(own.between(0.95F, 1.3F)) : petal)
        .polygon({at + along, at + across, at - along, at - across});
  }
}

void add_climber(MeshBuilder& builder, const Placement& placement, glm::vec3 blossom,
                 Detail detail) {
  if (detail == Detail::Far) return;
  const auto placed = builder.place(placement);
  Dice dice(17);
  add_tube(builder.use(materials::kTimber),
           {{{0, 0, 0.08F}, {0.06F, 0.3F, 0.04F}, {-0.03F, 0.7F, 0.04F}}, 0.03F, 0.018F, 4, false});
  for (const glm::vec2 at :
       {glm::vec2(0.02F, 0.7F), {-0.09F, 0.96F}, {0.13F, 1.1F}, {-0.14F, 1.23F}}) {
    add_greenery(builder, {{at, 0.06F}, {0.15F + 0.09F * at.y, 0.25F, 0.08F}, blossom, 12}, detail,
                 dice);
  }
}

void add_clutter(MeshBuilder& builder, Clutter kind, Detail detail) {
  static constexpr std::array<void (*)(MeshBuilder&, Detail, Dice&), kClutterKinds> kGroups{
      add_amphora_row, add_firewood, add_flower_pots,
      add_bench,       add_stores,   add_water_jar_and_oleander};
  const auto index = static_cast<std::size_t>(kind);
  Dice dice(index);
  kGroups.at(index)(builder, detail, dice);
}

}  // namespace soi::render
