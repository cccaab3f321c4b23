#include "render/entity/parts/farmyard.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/entity/nations.h"
#include "render/entity/parts/burnt_field.h"
#include "render/entity/parts/farm_plan.h"
#include "render/entity/parts/masonry.h"
#include "render/entity/parts/materials.h"

namespace soi::render {
namespace {

constexpr float kFarmWallFoot = -0.12F;
constexpr float kRidgeHeight = 0.06F;

// Appends lines up to `to`, at most `spacing` apart.
void extend_lines(std::vector<float>& lines, float to, float spacing) {
  const float from = lines.back();
  spread_evenly(static_cast<int>((to - from) / spacing - 0.01F) + 2, [&](int index, float share) {
    if (index > 0) lines.push_back(glm::mix(from, to, share));
  });
}

// A run of wall from x = `from` to `to`, with its outer face at z = 0.
void add_wall_run(MeshBuilder& builder, const FarmWall& wall, glm::vec2 run, Form form,
                  Dice& dice) {
  const bool near = form.detail == Detail::Near;
  const float piece = near ? 0.5F : form.detail == Detail::Far ? 2.3F : 1.15F;
  const int pieces = static_cast<int>((run.y - run.x) / piece) + 1;
  const float seed = dice.between(0.0F, 99.0F);
  const auto x_at = [&](int joint) {
    return glm::mix(run.x, run.y, static_cast<float>(joint) / static_cast<float>(pieces));
  };
  const auto top_at = [&](float x) {
    const float luck = smooth_noise({x * 0.55F, seed, 0.0F});
    const float left = form.ruined ? std::clamp(3.0F * luck - 0.8F, 0.15F, 1.0F) : 1.0F;
    return (kFarmWallHeight + 0.09F * (luck - 0.5F)) * left;
  };
  const auto strip = [&](glm::vec2 from, glm::vec2 to) {  // Each is (inset, height above the top).
    builder.sheet({pieces, 1}, [&](int joint, int row) {
      const glm::vec2 line = row == 0 ? from : to;
      return glm::vec3(x_at(joint), std::max(top_at(x_at(joint)) + line.y, kFarmWallFoot), -line.x);
    });
  };
  constexpr float kThick = kFarmWallThickness;
  builder.use(wall.body);
  strip({0.0F, -1.0F}, {0.025F, 0.0F});
  strip({kThick - 0.025F, 0.0F}, {kThick, -1.0F});
  builder.use(wall.coping);
  if (wall.rounded && form.detail >= Detail::Middle) {
    strip({0.025F, 0.0F}, {0.085F, 0.055F});
    strip({0.085F, 0.055F}, {kThick - 0.085F, 0.055F});
    strip({kThick - 0.085F, 0.055F}, {kThick - 0.025F, 0.0F});
    return;
  }
  strip({0.025F, 0.0F}, {kThick - 0.025F, 0.0F});
  for (int joint = 0; near && joint < pieces; ++joint) {
    const float x = (x_at(joint) + x_at(joint + 1)) / 2.0F;
    const float half = (x_at(joint + 1) - x) * dice.between(0.86F, 0.98F);
    if (form.ruined && top_at(x) < 0.3F) {
      const glm::vec3 at{x, 0.08F, dice.spread(0.3F) - 0.2F};
      add_blob(builder.use(wall.coping),
               {at, {0.18F, 0.1F, 0.13F}, 0.25F, builder.mark(), 4, 3, true});
      continue;
    }
    const auto laid =
        builder.place({{x, top_at(x), -kThick / 2.0F}, dice.spread(0.06F), dice.spread(0.05F)});
    builder.use(wall.coping.shaded(dice.between(0.92F, 1.1F)));
    add_box(builder, {{-half, -0.02F, -0.14F}, {half, dice.between(0.035F, 0.06F), 0.14F}});
  }
}

// A hurdle, hinged at the origin and reaching along +X.
void add_gate_leaf(MeshBuilder& builder, Detail detail) {
  builder.use(materials::kTimber);
  for (const float x : {0.03F, 0.58F})
    add_beam(builder, {x, 0.06F, 0}, {x, 0.52F, 0}, {0.04F, 0.04F});
  builder.use(materials::kPaleWood);
  for (const float y : {0.15F, 0.3F, 0.45F})
    add_beam(builder, {0, y, 0}, {0.62F, y, 0}, {0.02F, 0.055F});
  if (detail == Detail::Near)
    add_beam(builder, {0.03F, 0.15F, 0}, {0.58F, 0.45F, 0}, {0.03F, 0.04F});
}

// Grass creeps in from under the wall, over the soil added since `first`, but not at the gate.
void add_verge(MeshBuilder& builder, std::size_t first, float soil_height, Detail detail) {
  const auto lushness = [](glm::vec3 at) {
    const float to_wall = kFarmHalfSize.x - std::max(std::abs(at.x), std::abs(at.z));
    const float from_gate = glm::distance(glm::vec2(at.x, at.z), {kFarmHalfSize.x, 0.0F});
    return (2.0F * smooth_noise(at * 0.8F) - to_wall * 0.9F) *
           glm::smoothstep(1.2F, 3.0F, from_gate);
  };
  for (Vertex& vertex : builder.since(first)) {
    stain(vertex, rgb(0x8c8c50), 0.8F * std::min(lushness(vertex.position), 1.0F));
  }
  Dice dice(14);
  for (int tuft = 0; tuft < (detail == Detail::Near ? 150 : 0); ++tuft) {
    const glm::vec2 place{dice.spread(6.4F),
                          (tuft % 2 == 0 ? 1.0F : -1.0F) * dice.between(6.15F, 6.48F)};
    const glm::vec3 root{place[tuft / 2 % 2], soil_height, place[1 - tuft / 2 % 2]};
    if (lushness(root) < 0.5F) continue;
    builder.use({.color = glm::mix(rgb(0x7f9448), rgb(0xc2b674), dice.between(0, 1)),
                 .surface = Surface::Foliage});
    for (int blade = 0; blade < 4; ++blade) {
      const glm::vec3 tip =
          root + glm::vec3{dice.spread(0.13F), dice.between(0.12F, 0.26F), dice.spread(0.13F)};
      const glm::vec3 half{dice.spread(0.03F), 0.0F, dice.spread(0.03F)};
      const std::uint32_t base = builder.vertex(root - half, {0, 1, 0}, {});
      builder.vertex(root + half, {0, 1, 0}, {});
      builder.vertex(tip, {0, 1, 0}, {});
      builder.triangle(base, base + 1, base + 2);
      builder.triangle(base + 1, base, base + 2);
    }
  }
}

}  // namespace

void add_soil(MeshBuilder& builder, const ambient::FieldStyle& style, Form form) {
  if (form.detail == Detail::Shadow) return;
  const CropRows rows(style);
  const glm::vec2 edge = kFarmHalfSize - kFarmWallThickness / 2.0F;
  const glm::vec2 low = glm::min(rows.locate(edge), rows.locate(-edge));
  const glm::vec2 high = glm::max(rows.locate(edge), rows.locate(-edge));
  const bool furrowed = form.detail != Detail::Far;
  // Ash lies in smaller patches than the colours of soil do.
  const float spacing = (form.detail == Detail::Near ? 0.7F
                         : furrowed                  ? 1.15F
                                                     : 1.5F) *
                        (form.ruined && furrowed ? 0.5F : 1.0F);
  std::vector<float> alongs{low.x};
  extend_lines(alongs, -0.15F, spacing);
  extend_lines(alongs, 0.05F, spacing);
  extend_lines(alongs, rows.length() - 0.05F, spacing);
  extend_lines(alongs, rows.length() + 0.15F, spacing);
  extend_lines(alongs, high.x, spacing);
  std::vector<float> acrosses{low.y};
  extend_lines(acrosses, -0.1F, spacing);
  extend_lines(acrosses, 0.0F, spacing);
  extend_lines(acrosses, rows.width(), furrowed ? rows.pitch() / 2.0F : spacing);
  extend_lines(acrosses, rows.width() + 0.1F, spacing);
  extend_lines(acrosses, high.y, spacing);

  const glm::vec3 sideways =
      glm::vec3(rows.at(0, 1).x - rows.at(0, 0).x, 0, rows.at(0, 1).y - rows.at(0, 0).y);
  const auto stride = static_cast<std::uint32_t>(alongs.size());
  const std::size_t first = builder.mark();
  for (std::size_t row = 0; row < acrosses.size(); ++row) {
    for (std::size_t column = 0; column < alongs.size(); ++column) {
      const glm::vec2 place{alongs[column], acrosses[row]};
      const glm::vec2 at = rows.at(place.x, place.y);
      const bool sown = place.x > 0.0F && place.x < rows.length() && place.y > -0.05F &&
                        place.y < rows.width() + 0.05F;
      const bool walked = furrowed && ambient::farm_activity_clearing(style, at);
      const float crest =
          furrowed ? 1.0F - std::abs(2.0F * glm::fract(place.y / rows.pitch()) - 1.0F) : 0.5F;
      const float ridge = sown && !walked && furrowed ? crest * kRidgeHeight : 0.0F;
      const glm::vec3 tilled = glm::mix(rgb(0x74573e), rgb(0xa5835e), crest);
      builder.use({!sown ? rgb(0xb99c70) : walked ? rgb(0x9f8260) : tilled, Surface::Soil});
      const float wander = ridge > 0.0F ? 0.08F * (smooth_noise({at.x, 5.0F, at.y}) - 0.5F) : 0.0F;
      const std::uint32_t last = builder.vertex(
          glm::vec3(at.x, style.soil_height + ridge, at.y) + sideways * wander, {0, 1, 0}, at);
      if (row == 0 || column == 0) continue;
      builder.triangle(last - stride - 1, last - stride, last);
      builder.triangle(last - stride - 1, last, last - 1);
    }
  }
  mottle(builder.since(first), 1.7F, 0.06F);
  if (form.ruined) {
    char_soil(builder.since(first), style.soil_height);
    add_burnt_crop(builder, style, form.detail);
  } else {
    add_verge(builder, first, style.soil_height, form.detail);
  }

  // A sill of earth, so that the soil does not end in the air at the gate.
  builder.use({rgb(0xb99c70), Surface::Soil}).sheet({1, 2}, [&](int column, int row) {
    return glm::vec3(edge.x + 0.4F * static_cast<float>(column),
                     column == 0 ? style.soil_height : -0.03F,
                     (kGateHalfWidth + 0.1F) * static_cast<float>(1 - row));
  });
}

void add_farm_wall(MeshBuilder& builder, const FarmWall& wall, Form form) {
  constexpr float kPier = 0.34F;
  const float half = kFarmHalfSize.x;
  const Shell outline{-kFarmHalfSize, kFarmHalfSize};
  const auto add_post = [&](float x, float height) {
    if (form.ruined) height *= 0.8F;
    add_box(builder.use(wall.body),
            {{x, kFarmWallFoot, 0.02F - kPier}, {x + kPier, height, 0.02F}});
    if (form.detail < Detail::Middle || form.ruined) return;
    add_box(builder.use(wall.coping), {{x - 0.02F, height, -kPier},
                                       {x + kPier + 0.02F, height + 0.08F, 0.04F},
                                       wall.rounded ? 0.07F : chamfer(form.detail, 0.03F)});
  };
  Dice dice(5);
  const std::size_t first = builder.mark();
  for (int side = 0; side < 4; ++side) {
    const auto on_face = builder.place(outline.face(side));
    add_post(-half - 0.02F, 0.48F);
    if (side != 1) {
      add_wall_run(builder, wall, {0.3F - half, half - 0.3F}, form, dice);
      continue;
    }
    for (const float sign : {-1.0F, 1.0F}) {
      const auto mirrored = builder.place({.scale = {sign, 1.0F, 1.0F}});
      add_wall_run(builder, wall, {kGateHalfWidth + 0.3F, half - 0.3F}, form, dice);
      add_post(kGateHalfWidth, 0.64F);
      if (form.ruined || form.detail == Detail::Far) continue;
      const auto hinged =
          builder.place({{kGateHalfWidth + 0.02F, 0.0F, 0.05F}, sign > 0.0F ? -0.25F : -0.6F});
      add_gate_leaf(builder, form.detail);
    }
  }
  mottle(builder.since(first), 0.8F, 0.05F);
}

void add_haystack(MeshBuilder& builder, const Placement& placement, Detail detail) {
  const auto placed = builder.place(placement);
  const std::size_t first = builder.mark();
  add_lathe(
      builder.use(materials::kHay),
      {{0.92F, -0.1F}, {1.0F, 0.22F}, {0.86F, 0.52F}, {0.52F, 0.8F}, {0.14F, 0.96F}, {0.0F, 1.0F}},
      detail == Detail::Far ? 5 : round_sides(detail, 12));
  for (Vertex& vertex : builder.since(first)) {
    if (detail == Detail::Near)
      vertex.position += vertex.normal * 0.1F * smooth_noise(vertex.position * 5.0F);
  }
  mottle(builder.since(first), 0.25F, 0.08F);
}

void add_cart(MeshBuilder& builder, const Placement& placement, Detail detail) {
  const auto placed = builder.place(placement);
  for (const float side : {-1.0F, 1.0F}) {
    const auto wheel =
        builder.place({.at = {side * 0.31F, 0.23F, 0.0F}, .roll = -side * kQuarterTurn});
    add_lathe(builder.use(materials::kTimber),
              {{0, 0},
               {0.23F, 0},
               {0.23F, 0},
               {0.23F, 0.05F},
               {0.23F, 0.05F},
               {0.05F, 0.05F},
               {0.0F, 0.11F}},
              round_sides(detail, 12));
  }
  const auto tipped = builder.place({.at = {0.0F, 0.27F, 0.0F}, .pitch = 0.26F});
  add_box(builder.use(materials::kPaleWood), {{-0.28F, 0, -0.42F}, {0.28F, 0.04F, 0.42F}});
  add_box(builder, {{-0.25F, 0.04F, 0.39F}, {0.25F, 0.2F, 0.42F}});
  for (const float side : {-1.0F, 1.0F}) {
    add_box(builder.use(materials::kPaleWood.shaded(0.9F)),
            {{side * 0.25F, 0.04F, -0.42F}, {side * 0.285F, 0.2F, 0.42F}});
    add_beam(builder.use(materials::kTimber), {side * 0.2F, -0.02F, -0.4F},
             {side * 0.2F, -0.02F, 0.95F}, {0.04F, 0.04F});
  }
}

}  // namespace soi::render
