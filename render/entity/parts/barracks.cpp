#include "render/entity/parts/barracks.h"

#include <glm/common.hpp>

#include "render/entity/nations.h"
#include "render/entity/parts/clutter.h"
#include "render/entity/parts/materials.h"

namespace soi::render {
namespace {

constexpr glm::vec2 kHallHalfSize = kBarracksHalfSize - 0.2F;
constexpr float kHallFloor = 0.14F;

// Low enough for a builder to walk onto without a step.
void add_flagged_yard(MeshBuilder& builder, const Material& paving, Detail detail) {
  constexpr glm::vec2 kHalf{1.9F, 2.0F};
  constexpr int kCourses = 7;
  const auto placed = builder.place({{kBarracksHalfSize.x + kHalf.x, 0.0F, kBarracksYardCenter.y}});
  const bool flagged = detail >= Detail::Middle;
  add_box(builder.use(paving.shaded(flagged ? 0.62F : 0.95F)),
          {{-kHalf.x, -kFoundationDepth, -kHalf.y}, {kHalf.x, 0.012F, kHalf.y}});
  Dice dice(8);
  const float depth = 2.0F * kHalf.y / kCourses;
  for (int course = 0; flagged && course < kCourses; ++course) {
    const float z = depth * static_cast<float>(course) - kHalf.y;
    for (float x = -kHalf.x; x < kHalf.x;) {
      const float cut = x + dice.between(0.45F, 0.9F);
      const float end = cut > kHalf.x - 0.3F ? kHalf.x : cut;
      builder.use({paving.color * dice.between(0.88F, 1.06F), Surface::Stucco});
      builder.quad({x + 0.015F, 0.022F, z + depth - 0.015F}, {end - x - 0.03F, 0, 0},
                   {0, 0, 0.03F - depth});
      x = end;
    }
  }
}

void add_yard_stores(MeshBuilder& builder, Detail detail) {
  add_crate(builder, {.at = {3.85F, 0, -1.6F}, .scale = glm::vec3(1.3F)}, detail);
  add_crate(builder, {{4.33F, 0, -1.55F}, 0.3F}, detail);
  add_crate(builder, {{3.87F, 0.46F, -1.58F}, -0.25F}, detail);
  Dice dice(6);
  for (const glm::vec2 at : {glm::vec2(3.75F, -0.95F),
                             {4.1F, -0.85F},
                             {3.78F, -0.55F},
                             {4.15F, -0.45F},
                             {3.8F, -0.15F}}) {
    add_sack(builder,
             {{at.x, 0.0F, at.y}, dice.spread(3), dice.spread(0.15F), 0.0F, glm::vec3(1.15F)},
             detail);
  }
  spread_evenly(4, [&](int index, float share) {
    builder.use(index % 2 == 0 ? materials::kTerracotta : materials::kBuffClay);
    add_amphora(
        builder,
        {{3.72F, 0.0F, glm::mix(0.7F, 1.7F, share)}, kQuarterTurn, -0.2F, 0.0F, glm::vec3(1.25F)},
        detail);
  });
}

void add_brazier(MeshBuilder& builder, glm::vec3 flame, Form form) {
  const auto placed = builder.place({{flame.x, 0.0F, flame.z}});
  const float rim = flame.y - 0.1F;
  const int sides = round_sides(form.detail, 9);
  builder.use(materials::kBronze);
  for (int leg = 0; leg < 3; ++leg) {
    const auto turned = builder.place({.yaw = static_cast<float>(leg) * kHalfTurn * 2.0F / 3.0F});
    add_tube(
        builder,
        {{{0, -0.1F, 0.2F}, {0, 0.28F, 0.08F}, {0, rim - 0.05F, 0.14F}}, 0.02F, -1.0F, 3, false});
  }
  add_lathe(builder, {{0.0F, rim - 0.15F}, {0.15F, rim - 0.1F}, {0.21F, rim}, {0.17F, rim}}, sides);
  add_lathe(builder.use({.color = rgb(0x3a2a22), .glow = 0.7F}),
            {{0.175F, rim - 0.01F}, {0.09F, rim + 0.05F}}, sides);
  add_lathe(builder.use({.color = rgb(0x5a3020), .glow = 1.0F}),
            {{0.09F, rim + 0.05F}, {0.0F, flame.y}}, sides);
}

// These two stand against the front wall, whose face is at z = 0.
void add_banner(MeshBuilder& builder, float x) {
  add_beam(builder.use(materials::kTimber), {x - 0.26F, 1.82F, 0.08F}, {x + 0.26F, 1.82F, 0.08F},
           {0.04F, 0.04F});
  builder.use(materials::kDyedCloth)
      .polygon({{x - 0.2F, 1.8F, 0.08F},
                {x - 0.2F, 0.98F, 0.09F},
                {x, 0.84F, 0.1F},
                {x + 0.2F, 0.98F, 0.09F},
                {x + 0.2F, 1.8F, 0.08F}});
  builder.use({rgb(0xe0b850), Surface::Cloth})
      .polygon(
          {{x, 1.55F, 0.1F}, {x - 0.11F, 1.38F, 0.1F}, {x, 1.21F, 0.1F}, {x + 0.11F, 1.38F, 0.1F}});
}

void add_arms(MeshBuilder& builder, float side, Detail detail) {
  spread_evenly(3, [&](int, float share) {
    const float x = side * glm::mix(1.85F, 2.75F, share);
    add_tube(
        builder.use(materials::kPaleWood),
        {{{x + 0.22F, kHallFloor, 0.17F}, {x + 0.22F, 1.25F, 0.04F}}, 0.014F, 0.008F, 3, false});
    const auto shield = builder.place({.at = {x, kHallFloor + 0.27F, 0.1F},
                                       .pitch = kQuarterTurn - 0.22F,
                                       .scale = {1.0F, 1.0F, 1.45F}});
    add_lathe(builder.use(materials::kPaint), {{0.185F, 0.0F}, {0.05F, 0.045F}},
              round_sides(detail, 12));
    add_lathe(builder.use(materials::kBronze.shaded(1.6F)), {{0.05F, 0.045F}, {0.0F, 0.08F}},
              round_sides(detail, 12));
  });
}

}  // namespace

Shell barracks_shell() {
  Shell shell{-kHallHalfSize, kHallHalfSize, kHallFloor};
  shell.openings.push_back(
      {{0.0F, kHallFloor + 0.68F, kHallHalfSize.y}, {0, 0, 1}, {1.1F, 1.36F}, 0.9F, true});
  for (const float side : {-1.0F, 1.0F}) {
    for (const float along : {-1.0F, 1.0F}) {
      shell.openings.push_back({{along * 2.35F, 1.45F, side}, {0, 0, side}, {0.44F, 0.34F}});
      shell.openings.push_back({{side, 1.45F, along * 1.1F}, {side, 0, 0}, {0.44F, 0.34F}});
    }
  }
  return shell;
}

void add_flame(MeshBuilder& builder) {
  const std::size_t first = builder.mark();
  builder.use({.color = rgb(0xffffff), .openness = 0.0F});
  Dice dice(3);
  for (int tongue = 0; tongue < 6; ++tongue) {
    const float out = tongue == 0 ? 0.0F : 0.085F;
    const float height = tongue == 0 ? 0.42F : dice.between(0.18F, 0.32F);
    const auto turned = builder.place({.yaw = 1.26F * static_cast<float>(tongue)});
    add_tube(builder, {{{0.0F, 0.0F, out},
                        {0.015F, 0.4F * height, out * 1.1F},
                        {-0.02F, 0.75F * height, out * 0.8F},
                        {0.01F, height, out * 0.7F}},
                       tongue == 0 ? 0.095F : 0.065F,
                       0.002F,
                       5,
                       false});
  }
  for (Vertex& vertex : builder.since(first)) {
    const float rise = vertex.position.y / 0.42F;
    stain(vertex, rgb(0xff3000), 1.6F * rise);
    vertex.glow = pack_color({}, 1.3F - 0.75F * rise).a;
    vertex.sway = pack_color({}, rise).a;
  }
}

void add_barracks_grounds(MeshBuilder& builder, const Material& paving, Form form) {
  add_footing(builder.use(paving), {kBarracksHalfSize.x, kHallFloor, kBarracksHalfSize.y},
              std::min(form.detail, Detail::Middle));
  add_flagged_yard(builder, paving, form.detail);
  if (form.ruined || form.detail == Detail::Far) return;
  add_yard_stores(builder, form.detail);
  for (const glm::vec3& flame : kBarracksBraziers) add_brazier(builder, flame, form);
  if (form.detail == Detail::Shadow) return;
  const auto on_front = builder.place({{0.0F, 0.0F, kHallHalfSize.y}});
  for (const float side : {-1.0F, 1.0F}) {
    add_banner(builder, side * 1.08F);
    add_arms(builder, side, form.detail);
  }
}

}  // namespace soi::render
