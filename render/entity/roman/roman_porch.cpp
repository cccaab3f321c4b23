#include "render/entity/roman/roman_porch.h"

#include <cmath>
#include <glm/common.hpp>

#include "render/entity/parts/clutter.h"
#include "render/entity/parts/house_plan.h"
#include "render/entity/parts/materials.h"
#include "render/entity/parts/tiled_roof.h"

namespace soi::render {
namespace {

constexpr float kColumnTop = 1.53F;
constexpr float kBeamTop = kColumnTop + 0.1F;

// A Tuscan column whose lower third is painted like the dado. A stump has no capital.
void add_column(MeshBuilder& builder, const Placement& placement, float height, Detail detail) {
  const auto placed = builder.place(placement);
  const int sides = detail == Detail::Far ? 3 : round_sides(detail, 10);
  const float painted = detail < Detail::Middle ? 0.0F : std::min(0.44F, height - 0.02F);
  const bool whole = height > 1.0F;
  if (detail >= Detail::Middle) {
    add_lathe(builder.use(materials::kPaint), {{0.088F, 0.0F}, {0.086F, painted}}, sides);
    add_box(builder.use(materials::kMarble), {{-0.115F, 0, -0.115F}, {0.115F, 0.05F, 0.115F}});
    if (whole) add_box(builder, {{-0.115F, height - 0.045F, -0.115F}, {0.115F, height, 0.115F}});
  }
  builder.use(materials::kMarble);
  if (!whole) {
    add_lathe(builder, {{0.086F, painted}, {0.08F, height}, {0.08F, height}, {0, height + 0.04F}},
              sides);
  } else if (detail == Detail::Near) {
    add_lathe(builder, {{0.112F, 0.05F}, {0.085F, 0.1F}}, sides);
    add_lathe(builder,
              {{0.086F, painted},
               {0.07F, height - 0.13F},
               {0.07F, height - 0.11F},
               {0.11F, height - 0.045F}},
              sides);
  } else {
    add_lathe(builder, {{0.082F, painted}, {0.068F, height}}, sides);
  }
}

void add_arched_pediment(MeshBuilder& builder, Detail detail, Dice& dice) {
  constexpr float kArch = 0.53F;
  constexpr float kEnd = 1.71F;
  constexpr float kFace = kPorchLine + 0.08F;
  const TiledRoof roof{1.86F, 1.7F, 2.29F, kRomanFront, kFace + 0.07F};
  add_tiled_roof(builder, roof, detail, dice);
  const int stones = detail == Detail::Near ? 5 : 2;
  for (const float side : {-1.0F, 1.0F}) {
    const auto mirrored = builder.place({.scale = {side, 1.0F, 1.0F}});
    const auto under_roof = [&](float x) { return glm::vec3(x, roof.underside(x), kFace); };
    builder.use(materials::kStucco)
        .polygon({{kArch, kColumnTop, kFace},
                  {kEnd, kColumnTop, kFace},
                  under_roof(kEnd),
                  under_roof(kArch)});
    for (int stone = 0; stone < stones; ++stone) {
      const auto on_arch = [&](int joint, float radius, float z) {
        const float angle = kQuarterTurn * static_cast<float>(joint) / static_cast<float>(stones);
        return glm::vec3(radius * std::sin(angle), kColumnTop + radius * std::cos(angle), z);
      };
      const glm::vec3 high = on_arch(stone, kArch, kFace);
      const glm::vec3 low = on_arch(stone + 1, kArch, kFace);
      builder.use(materials::kStucco).polygon({high, low, under_roof(low.x), under_roof(high.x)});
      if (detail == Detail::Far) continue;
      builder.quad(low, high - low, {0.0F, 0.0F, -0.16F});
      builder.use(materials::kPaint)
          .polygon({on_arch(stone, kArch, kFace + 0.01F), on_arch(stone + 1, kArch, kFace + 0.01F),
                    on_arch(stone + 1, kArch + 0.08F, kFace + 0.01F),
                    on_arch(stone, kArch + 0.08F, kFace + 0.01F)});
    }
    if (detail == Detail::Far) continue;
    builder.use(materials::kMarble);
    add_box(builder, {{kArch - 0.01F, kColumnTop, kPorchLine - 0.09F},
                      {kEnd + 0.02F, kBeamTop, kFace + 0.025F}});
    add_box(builder, {{kEnd - 0.17F, kColumnTop, kRomanFront},
                      {kEnd + 0.015F, kBeamTop + 0.06F, kPorchLine - 0.09F}});
    add_beam(builder, under_roof(0.0F), under_roof(kEnd + 0.1F), {0.1F, 0.07F});
  }
}

// Rafters from the wall to a beam on each pair of columns, leaving the middle bay open.
void add_pergola(MeshBuilder& builder, Detail detail) {
  for (const float side : {-1.0F, 1.0F}) {
    const auto mirrored = builder.place({.scale = {side, 1.0F, 1.0F}});
    add_box(builder.use(materials::kTimber),
            {{0.48F, kColumnTop, kPorchLine - 0.05F}, {1.84F, kBeamTop, kPorchLine + 0.05F}});
    if (detail == Detail::Far) continue;
    builder.use(materials::kPaleWood);
    spread_evenly(5, [&](int, float share) {
      const float x = glm::mix(0.62F, 1.66F, share);
      add_beam(builder, {x, kBeamTop + 0.07F, kRomanFront},
               {x, kBeamTop + 0.02F, kPorchLine + 0.17F}, {0.05F, 0.06F});
    });
  }
}

void add_gabled_canopy(MeshBuilder& builder, Detail detail, Dice& dice) {
  const TiledRoof roof{0.84F, 1.8F, 2.16F, kRomanFront, kPorchLine + 0.13F};
  add_tiled_roof(builder, roof, detail, dice);
  if (detail == Detail::Far) return;
  builder.use(materials::kTimber);
  for (const float x : {-0.62F, 0.62F}) {
    add_box(builder, {{x - 0.05F, kBeamTop, kPorchLine - 0.05F},
                      {x + 0.05F, roof.underside(x), kPorchLine + 0.05F}});
    add_beam(builder, {0.0F, roof.underside(0.0F) - 0.03F, kPorchLine + 0.05F},
             {x * 1.3F, roof.underside(x * 1.3F) - 0.03F, kPorchLine + 0.05F}, {0.08F, 0.08F});
  }
}

// It climbs the outer column on `side` and spreads over that bay.
void add_vine(MeshBuilder& builder, float side, Greenery leaves, Detail detail, Dice& dice) {
  const auto mirrored = builder.place({.scale = {side, 1.0F, 1.0F}});
  if (detail == Detail::Near) {
    Tube stem{.radius = 0.028F, .end_radius = 0.016F, .sides = 4, .capped = false};
    spread_evenly(8, [&](int, float share) {
      const float angle = 1.4F + 6.3F * share;
      stem.path.emplace_back(1.62F + 0.11F * std::sin(angle),
                             glm::mix(kFloorHeight, kBeamTop + 0.1F, share),
                             kPorchLine + 0.11F * std::cos(angle));
    });
    add_tube(builder.use(materials::kTimber), stem);
  }
  spread_evenly(detail == Detail::Far ? 1 : 4, [&](int index, float share) {
    leaves.center = {glm::mix(1.68F, 0.95F, share), kBeamTop + 0.1F, index % 2 == 0 ? 1.84F : 1.6F};
    leaves.radii = {detail == Detail::Far ? 0.5F : dice.between(0.25F, 0.33F), 0.12F, 0.22F};
    add_greenery(builder, leaves, detail, dice);
  });
}

}  // namespace

void add_roman_porch(MeshBuilder& builder, Form form) {
  if (form.ruined) {
    constexpr std::array<float, 4> kLeftStanding{kColumnTop - kFloorHeight, 0.55F, 0.22F, 0.85F};
    for (std::size_t i = 0; i < kPorchColumns.size(); ++i) {
      add_column(builder, {{kPorchColumns[i].x, kFloorHeight, kPorchLine}}, kLeftStanding[i],
                 form.detail);
    }
    add_tube(builder, {{{0.75F, 0.32F, 1.55F}, {1.4F, 0.32F, 1.75F}},
                       0.08F,
                       0.072F,
                       round_sides(form.detail, 10)});
    return;
  }
  for (const glm::vec2& column : kPorchColumns) {
    add_column(builder, {{column.x, kFloorHeight, column.y}}, kColumnTop - kFloorHeight,
               form.detail);
  }
  Dice dice(40 + static_cast<std::uint64_t>(form.variant));
  if (form.variant == 0) {
    add_arched_pediment(builder, form.detail, dice);
    return;
  }
  add_pergola(builder, form.detail);
  if (form.variant == 1) {
    add_gabled_canopy(builder, form.detail, dice);
    add_vine(builder, -1.0F, {.blossom = rgb(0xdb6a86), .blossoms = 14}, form.detail, dice);
    return;
  }
  for (const float side : {-1.0F, 1.0F}) {
    add_vine(builder, side, {.blossom = rgb(0x5b3a6e), .blossoms = 4}, form.detail, dice);
  }
}

}  // namespace soi::render
