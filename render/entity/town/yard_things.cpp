#include "render/entity/town/yard_things.h"

#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/entity/parts/clutter.h"
#include "render/entity/parts/materials.h"
#include "render/entity/town/furniture.h"

namespace soi::render {
namespace {

constexpr glm::vec3 kCutWood = rgb(0xdcb982);

/// Calls `add(length)` for each leg, placed so that it runs from the origin along +Z.
template <class Add>
void for_each_leg(MeshBuilder& builder, const std::vector<glm::vec2>& line, const Add& add) {
  for (std::size_t i = 1; i < line.size(); ++i) {
    const glm::vec2 run = line[i] - line[i - 1];
    const auto placed =
        builder.place({{line[i - 1].x, 0.0F, line[i - 1].y}, std::atan2(run.x, run.y)});
    add(glm::length(run));
  }
}

/// Two slopes over a box of this half size, with the ridge along Z.
void add_hutch_roof(MeshBuilder& builder, glm::vec2 half, glm::vec2 heights, const Material& wall,
                    const Material& roof) {
  for (const float yaw : {0.0F, kHalfTurn}) {
    const auto turned = builder.place({.yaw = yaw});
    builder.use(wall).polygon(
        {{-half.x, heights.x, half.y}, {half.x, heights.x, half.y}, {0.0F, heights.y, half.y}});
    add_beam(builder.use(roof), {0.0F, heights.y + 0.02F, 0.0F},
             {half.x * 1.25F, glm::mix(heights.y, heights.x, 1.25F) + 0.02F, 0.0F},
             {2.0F * half.y + 0.14F, 0.045F});
  }
}

}  // namespace

void add_fence(MeshBuilder& builder, const std::vector<glm::vec2>& line, Look look, Detail detail) {
  Dice dice(11);
  for_each_leg(builder, line, [&](float length) {
    if (look == Look::Roman) {
      builder.use(materials::kPaleWood.shaded(0.9F));
      for (const float y : {0.2F, 0.4F})
        add_beam(builder, {0, y, 0}, {0, y + dice.spread(0.02F), length}, {0.03F, 0.055F});
    } else {
      spread_evenly(detail == Detail::Near ? static_cast<int>(length / 0.09F) : 0,
                    [&](int, float share) {
                      const float z = share * (length - 0.07F);
                      add_box(builder.use(materials::kWicker.shaded(dice.between(0.8F, 1.05F))),
                              {{-0.012F, 0.0F, z}, {0.012F, dice.between(0.4F, 0.5F), z + 0.075F}});
                    });
      if (detail != Detail::Near)
        add_box(builder.use(materials::kWicker.shaded(0.88F)),
                {{-0.01F, 0, 0}, {0.01F, 0.42F, length}});
      add_beam(builder.use(materials::kTimber), {0, 0.3F, 0}, {0, 0.3F, length}, {0.045F, 0.03F});
    }
    if (detail == Detail::Far) return;
    builder.use(materials::kTimber);
    spread_evenly(static_cast<int>(length / 0.8F) + 2, [&](int, float share) {
      add_box(builder, {{-0.035F, -0.2F, share * length - 0.035F},
                        {0.035F, 0.54F, share * length + 0.035F}});
    });
  });
}

void add_garden_wall(MeshBuilder& builder, const std::vector<glm::vec2>& line, Look look,
                     Detail detail) {
  const bool roman = look == Look::Roman;
  for_each_leg(builder, line, [&](float length) {
    add_box(builder.use(roman ? materials::kDryStone : materials::kLimewash),
            {{-0.09F, -0.3F, -0.089F},
             {0.09F, kGardenWallTop - 0.05F, length + 0.089F},
             0.0F,
             cell_size(detail)});
    add_box(builder.use(roman ? materials::kTerracotta : materials::kSandstone),
            {{-0.12F, kGardenWallTop - 0.05F, -0.119F},
             {0.12F, kGardenWallTop, length + 0.119F},
             chamfer(detail, 0.015F)});
  });
}

void add_coop(MeshBuilder& builder, const Placement& placement, Detail detail) {
  const auto placed = builder.place(placement);
  add_box(builder.use(materials::kPaleWood),
          {.min = {-0.36F, 0.22F, -0.28F}, .max = {0.36F, 0.58F, 0.28F}, .bottom = true});
  add_hutch_roof(builder, {0.36F, 0.28F}, {0.58F, 0.82F}, materials::kPaleWood, materials::kHay);
  if (detail == Detail::Far) return;
  builder.use(materials::kHollow).quad({-0.11F, 0.24F, 0.284F}, {0.22F, 0, 0}, {0, 0.27F, 0});
  builder.use(materials::kTimber);
  for (const float x : {-0.35F, 0.3F}) {
    for (const float z : {-0.27F, 0.22F})
      add_box(builder, {{x, -0.1F, z}, {x + 0.05F, 0.22F, z + 0.05F}});
  }
  add_beam(builder, {0.0F, 0.22F, 0.28F}, {0.0F, 0.0F, 0.72F}, {0.2F, 0.02F});
}

void add_kennel(MeshBuilder& builder, const Placement& placement, Detail detail) {
  const auto placed = builder.place(placement);
  add_box(builder.use(materials::kTimber.shaded(1.2F)),
          {{-0.26F, -0.1F, -0.32F}, {0.26F, 0.38F, 0.32F}});
  add_hutch_roof(builder, {0.26F, 0.32F}, {0.38F, 0.58F}, materials::kTimber.shaded(1.2F),
                 materials::kTerracotta);
  if (detail == Detail::Far) return;
  builder.use(materials::kHollow)
      .polygon({{-0.14F, 0.0F, 0.324F},
                {0.14F, 0.0F, 0.324F},
                {0.14F, 0.27F, 0.324F},
                {0.0F, 0.37F, 0.324F},
                {-0.14F, 0.27F, 0.324F}});
  add_jar(builder.use(materials::kBuffClay),
          {.at = {0.33F, 0.0F, 0.45F}, .scale = {0.5F, 0.16F, 0.5F}}, detail);
}

void add_tether(MeshBuilder& builder, const Placement& placement, Detail detail) {
  if (detail == Detail::Far) return;
  const auto placed = builder.place(placement);
  add_tube(builder.use(materials::kTimber), {{{0, -0.1F, 0}, {0.03F, 0.42F, 0}}, 0.035F, -1.0F, 5});
  Tube rope{.radius = 0.012F, .sides = 3, .capped = false};
  spread_evenly(detail == Detail::Near ? 16 : 0, [&](int, float share) {
    const float out = 0.045F + 0.5F * share * share * share;
    rope.path.emplace_back(out * std::sin(11.5F * share),
                           0.015F + 0.3F * std::max(1.0F - 1.5F * share, 0.0F),
                           out * std::cos(11.5F * share));
  });
  add_tube(builder.use(materials::kLinen), rope);
  add_basket(builder, {.at = {0.2F, 0.0F, -0.3F}, .scale = glm::vec3(0.9F)}, rgb(0x7d9a3a), detail);
}

void add_woodpile(MeshBuilder& builder, const Placement& placement, float length, Detail detail) {
  constexpr float kGirth = 0.15F;
  const auto placed = builder.place(placement);
  if (detail < Detail::Middle) {
    return add_box(builder.use(materials::kPaleWood.shaded(0.85F)),
                   {{-0.42F * length, 0, -0.18F}, {0.42F * length, 0.4F, 0.18F}});
  }
  Dice dice(13);
  const int sides = detail == Detail::Near ? 6 : 4;
  for (int layer = 0; layer < 4; ++layer) {
    const int logs = static_cast<int>(length / kGirth) - layer;
    for (int log = 0; log < logs; ++log) {
      const glm::vec3 at{kGirth * (static_cast<float>(log) - static_cast<float>(logs - 1) / 2.0F),
                         0.07F + 0.125F * static_cast<float>(layer), dice.spread(0.03F)};
      builder.use(materials::kTimber.shaded(dice.between(0.8F, 1.2F)));
      add_tube(builder,
               {{at - glm::vec3(0, 0, 0.22F), at + glm::vec3(0, 0, 0.22F)}, 0.077F, -1.0F, sides});
      for (Vertex& cut : builder.since(builder.mark() - 2 * static_cast<std::size_t>(sides)))
        stain(cut, kCutWood, 0.85F);
    }
  }
}

void add_chopping_block(MeshBuilder& builder, const Placement& placement, Detail detail) {
  if (detail == Detail::Far) return;
  const auto placed = builder.place(placement);
  add_lathe(builder.use(materials::kTimber), {{0.16F, -0.1F}, {0.14F, 0.17F}},
            round_sides(detail, 9));
  add_lathe(builder.use({kCutWood, Surface::Wood}), {{0.14F, 0.17F}, {0.0F, 0.17F}},
            round_sides(detail, 9));
  add_beam(builder, {0.2F, 0.03F, 0.1F}, {0.32F, 0.03F, -0.1F}, {0.06F, 0.05F});
  add_beam(builder, {-0.2F, 0.03F, -0.12F}, {-0.27F, 0.03F, 0.12F}, {0.06F, 0.05F});
}

void add_vegetable_bed(MeshBuilder& builder, const Plot& bed, glm::vec3 leaf, Detail detail) {
  add_box(builder.use({detail == Detail::Far ? glm::mix(leaf, rgb(0x6a4c34), 0.45F) : rgb(0x6a4c34),
                       Surface::Soil}),
          {{bed.min.x, -0.1F, bed.min.y}, {bed.max.x, 0.07F, bed.max.y}, 0.06F});
  if (detail < Detail::Middle) return;
  const glm::vec2 first = bed.min + 0.19F;
  const glm::vec2 last = bed.max - 0.19F;
  Dice dice(static_cast<std::uint64_t>(leaf.r * 255.0F));
  spread_evenly(static_cast<int>((last.x - first.x) / 0.3F) + 1, [&](int, float across) {
    spread_evenly(static_cast<int>((last.y - first.y) / 0.27F) + 1, [&](int row, float along) {
      const float size = dice.between(0.1F, 0.135F);
      builder.use({leaf * dice.between(0.88F, 1.12F), Surface::Foliage});
      add_blob(builder,
               {{glm::mix(first.x, last.x, across), 0.12F, glm::mix(first.y, last.y, along)},
                {size, 0.09F, size},
                0.25F,
                static_cast<std::uint64_t>(row),
                round_sides(detail, 7),
                detail == Detail::Near ? 3 : 2});
    });
  });
}

void add_quern(MeshBuilder& builder, const Placement& placement, Detail detail) {
  if (detail == Detail::Far) return;
  const auto placed = builder.place(placement);
  const int sides = round_sides(detail, 11);
  add_box(builder.use(materials::kLinen), {{-0.27F, 0.0F, -0.27F}, {0.27F, 0.02F, 0.22F}});
  add_lathe(builder.use({rgb(0x8b8781), Surface::Stucco}),
            {{0.18F, 0.0F},
             {0.18F, 0.08F},
             {0.14F, 0.085F},
             {0.15F, 0.16F},
             {0.15F, 0.16F},
             {0.04F, 0.18F}},
            sides);
  add_lathe(builder.use(materials::kHay), {{0.04F, 0.18F}, {0.0F, 0.19F}}, sides);
  // Its peg comes with the clip "grind".
  add_sack(builder, {.at = {0.1F, 0.0F, -0.48F}}, detail);
  add_basket(builder, {.at = {-0.2F, 0.0F, -0.42F}, .scale = glm::vec3(0.75F)}, rgb(0xf2ead6),
             detail);
}

void add_loom(MeshBuilder& builder, const Placement& placement, Detail detail) {
  if (detail == Detail::Far) return;
  const auto placed = builder.place(placement);
  add_basket(builder, {.at = {0.26F, 0.0F, 0.32F}}, rgb(0xf4eee0), detail);
  const auto leaning = builder.place({.pitch = -0.16F});
  builder.use(materials::kTimber);
  for (const float x : {-0.37F, 0.33F})
    add_box(builder, {{x, -0.1F, -0.02F}, {x + 0.04F, 1.05F, 0.02F}});
  add_beam(builder, {-0.42F, 0.97F, 0.03F}, {0.42F, 0.97F, 0.03F}, {0.05F, 0.05F});
  spread_evenly(5, [&](int band, float share) {
    builder.use({band % 2 == 0 ? rgb(0xb5372c) : rgb(0xe0ac38), Surface::Cloth});
    add_box(builder,
            {{-0.29F, 0.55F + 0.32F * share, 0.02F}, {0.29F, 0.63F + 0.32F * share, 0.035F}});
  });
  spread_evenly(detail == Detail::Near ? 9 : 4, [&](int, float share) {
    const float x = glm::mix(-0.27F, 0.27F, share);
    add_box(builder.use(materials::kLinen),
            {{x - 0.012F, 0.2F, 0.02F}, {x + 0.012F, 0.55F, 0.03F}});
    add_box(builder.use(materials::kTerracotta),
            {{x - 0.025F, 0.13F, 0.0F}, {x + 0.025F, 0.2F, 0.05F}});
  });
}

void add_yard_tree(MeshBuilder& builder, glm::vec3 foot, Look look, Detail detail) {
  if (look == Look::Punic)
    return add_palm(builder, {.at = foot, .yaw = 2.6F, .scale = glm::vec3(0.9F)}, detail);
  const auto placed = builder.place({foot});
  add_tube(builder.use(materials::kTimber), {{{0, -0.2F, 0}, {0.04F, 0.6F, 0}, {-0.03F, 1.2F, 0}},
                                             0.07F,
                                             0.04F,
                                             round_sides(detail, 6),
                                             false});
  Dice dice(14);
  for (const glm::vec3 at : {glm::vec3(0.0F, 1.6F, 0.0F),
                             {0.27F, 1.3F, 0.1F},
                             {-0.27F, 1.32F, 0.14F},
                             {0.0F, 1.3F, -0.27F}}) {
    add_greenery(builder, {at, {0.42F, 0.34F, 0.42F}, rgb(0xf2cf3a), 12}, detail, dice);
  }
}

}  // namespace soi::render
