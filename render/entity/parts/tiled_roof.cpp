#include "render/entity/parts/tiled_roof.h"

#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/entity/parts/masonry.h"
#include "render/entity/parts/materials.h"

namespace soi::render {
namespace {

constexpr float kTilePitch = 0.235F;
constexpr float kTileLength = 0.37F;
constexpr float kRoofThickness = 0.06F;
constexpr float kTileLap = 0.02F;
constexpr glm::vec2 kVentHalfSize{0.15F, 0.19F};

// No two tiles leave the kiln alike: most differ a little, and a few are pale or burnt.
Material fired_tile(Dice& dice) {
  const float kind = dice.between(0.0F, 1.0F);
  const float shade = dice.between(0.93F, 1.05F);
  const glm::vec3 cast = kind < 0.08F   ? glm::vec3(1.04F, 1.14F, 1.16F)
                         : kind < 0.16F ? glm::vec3(0.86F, 0.83F, 0.86F)
                                        : glm::vec3(1.0F, 0.96F + 0.08F * kind, 1.0F);
  return materials::kTile.shaded(cast * shade);
}

// A half-round tile on the plane y = 0, from its wide end at `from` toward -Z.
void add_cover_tile(MeshBuilder& builder, glm::vec3 from, float length, Detail detail) {
  const bool near = detail == Detail::Near;
  const std::vector<glm::vec2> arc =
      near ? std::vector<glm::vec2>{{-1, 0}, {-0.5F, 0.87F}, {0.5F, 0.87F}, {1, 0}}
           : std::vector<glm::vec2>{{-1, 0}, {0, 1}, {1, 0}};
  const auto first = static_cast<std::uint32_t>(builder.mark());
  std::vector<glm::vec3> mouth;
  for (const glm::vec2& out : arc) {
    const glm::vec3 wide = from + glm::vec3(out * glm::vec2(0.06F, near ? 0.075F : 0.06F), 0.0F);
    const glm::vec3 narrow = from + glm::vec3(out * (near ? 0.047F : 0.06F), -length);
    const glm::vec3 normal{out.x * (near ? 0.8F : 0.5F), out.y + 0.45F, 0.0F};
    const std::uint32_t last = builder.vertex(wide, normal, {wide.x, wide.z});
    builder.vertex(narrow, normal, {narrow.x, narrow.z});
    if (last > first) {
      builder.triangle(last - 2, last, last + 1);
      builder.triangle(last - 2, last + 1, last - 1);
    }
    for (Vertex& vertex : builder.since(last)) {
      if (out.y == 0.0F) stain(vertex, glm::vec3(0.0F), 0.3F);
    }
    mouth.insert(mouth.begin(), wide);
  }
  if (near) builder.use(materials::kTile.shaded(0.6F)).polygon(mouth);
}

// One slope, laid on y = 0 with its eave along x at z = 0 and its ridge at z = -size.y.
void add_tile_bed(MeshBuilder& builder, glm::vec2 size, Detail detail, Dice dice) {
  const float left = -size.x / 2.0F;
  const bool tiled = detail >= Detail::Middle;
  builder.use(tiled ? materials::kTimber : materials::kTile.shaded(0.88F));
  add_box(builder, {.min = {left, -kRoofThickness, -size.y},
                    .max = {-left, tiled ? -0.012F : 0.0F, tiled ? -0.025F : 0.0F},
                    .bottom = detail != Detail::Far});
  if (!tiled) return;

  const int columns = static_cast<int>(std::round(size.x / kTilePitch));
  const int courses = static_cast<int>(std::round(size.y / kTileLength));
  const glm::vec2 tile = size / glm::vec2(columns, courses);
  const bool near = detail == Detail::Near;
  // From further off a line of cover tiles is two pieces, so that soot stays on the upper one.
  const int upper = std::max(courses - 2, 0);
  for (int column = 0; column <= columns; ++column) {
    const float x = left + tile.x * static_cast<float>(column);
    for (int course = 0; course < courses; ++course) {
      const glm::vec3 corner{x, 0.0F, -tile.y * static_cast<float>(course)};
      const Material pan = fired_tile(dice).shaded(0.85F);
      const Material cover = fired_tile(dice).shaded(1.04F);
      const float slip = dice.spread(0.007F);
      if (column < columns) {
        const float lap = near ? kTileLap : 0.0F;
        const std::size_t first = builder.mark();
        builder.use(pan).quad(corner + glm::vec3(0, lap, 0), {tile.x, 0, 0}, {0, -lap, -tile.y});
        // The next course shades this one's upper end.
        for (Vertex& vertex : builder.since(first + 2)) stain(vertex, glm::vec3(0.0F), 0.1F);
        builder.use(pan.shaded(0.62F)).quad(corner, {tile.x, 0, 0}, {0, lap, 0});
      }
      if (near) {
        add_cover_tile(builder.use(cover), corner + glm::vec3(slip, 0, 0.012F), tile.y + 0.012F,
                       detail);
      } else if (course == 0 || course == upper) {
        const int count = course == upper ? courses - upper : upper;
        add_cover_tile(builder.use(materials::kTile), corner, tile.y * static_cast<float>(count),
                       detail);
      }
    }
  }
}

void add_ridge(MeshBuilder& builder, const TiledRoof& roof, Detail detail, Dice& dice) {
  const float height = roof.ridge + 0.035F;
  std::vector<glm::vec2> runs{{roof.rear - 0.03F, roof.front + 0.03F}};
  if (roof.vent && std::abs(roof.vent->x) < kVentHalfSize.x && roof.vent->z > roof.rear &&
      roof.vent->z < roof.front) {
    runs = {{runs[0].x, roof.vent->z - kVentHalfSize.y},
            {roof.vent->z + kVentHalfSize.y, runs[0].y}};
  }
  for (const glm::vec2& run : runs) {
    const int count = detail == Detail::Near ? static_cast<int>((run.y - run.x) / 0.34F) + 1 : 1;
    const float length = (run.y - run.x) / static_cast<float>(count);
    for (int i = 0; i < count; ++i) {
      const float z = run.x + length * static_cast<float>(i);
      const Material tile = count > 1 ? fired_tile(dice) : materials::kTile;
      add_tube(builder.use(tile.shaded(1.06F)),
               {.path = {{0.0F, height, z}, {0.0F, height, z + length}},
                .radius = 0.076F,
                .end_radius = count > 1 ? 0.095F : 0.076F,
                .sides = round_sides(detail, 7),
                .capped = detail >= Detail::Middle});
    }
  }
}

// Tiles stood on edge around a black gap. They reach down to the roof wherever the vent is put.
void add_vent(MeshBuilder& builder, const TiledRoof& roof, glm::vec3 vent, Detail detail) {
  const glm::vec2 half = kVentHalfSize;
  const auto at_vent = builder.place({vent});
  builder.use(materials::kHollow)
      .quad({-half.x, -0.005F, half.y}, {2 * half.x, 0, 0}, {0, 0, -2 * half.y});
  if (detail == Detail::Far) return;
  const float foot = std::min(roof.underside(std::abs(vent.x) + half.x) - vent.y, -0.05F);
  builder.use(materials::kTile);
  for (int side = 0; side < 4; ++side) {
    const auto turned = builder.place({.yaw = static_cast<float>(side) * kQuarterTurn});
    const glm::vec2 reach = side % 2 == 0 ? half : glm::vec2(half.y, half.x);
    const float rim = side % 2 == 0 ? 0.085F : 0.05F;
    add_box(builder, {{-reach.x - 0.02F, foot, reach.y - 0.01F},
                      {reach.x + 0.02F, rim, reach.y + 0.04F},
                      chamfer(detail, 0.015F)});
  }
}

}  // namespace

float TiledRoof::underside(float x) const {
  return glm::mix(ridge, eave, std::abs(x) / half_span) - kRoofThickness;
}

void add_tiled_roof(MeshBuilder& builder, const TiledRoof& roof, Detail detail, Dice& dice) {
  const std::size_t first = builder.mark();
  const glm::vec2 slope{roof.half_span, roof.ridge - roof.eave};
  for (const float side : {-1.0F, 1.0F}) {
    const auto on_slope =
        builder.place({.at = {side * roof.half_span, roof.eave, (roof.rear + roof.front) / 2.0F},
                       .yaw = side * kQuarterTurn,
                       .pitch = std::atan2(slope.y, slope.x)});
    add_tile_bed(builder, {roof.front - roof.rear, glm::length(slope)}, detail,
                 Dice(static_cast<std::uint64_t>(dice.between(0.0F, 1e6F))));
  }
  add_ridge(builder, roof, detail, dice);
  if (roof.vent) add_vent(builder, roof, *roof.vent, detail);
  mottle(builder.since(first), 0.9F, 0.06F);
  if (roof.vent && detail >= Detail::Middle) add_soot(builder.since(first), *roof.vent, 0.7F);
}

void add_gables(MeshBuilder& builder, const TiledRoof& roof, glm::vec2 rear_and_front,
                float half_width, float base) {
  const float shoulder = std::max(roof.underside(half_width), base);
  for (const float side : {-1.0F, 1.0F}) {
    const float z = rear_and_front[side > 0.0F ? 1 : 0];
    const float x = half_width * side;
    builder.polygon(
        {{0.0F, base, z}, {x, base, z}, {x, shoulder, z}, {0.0F, roof.underside(0), z}});
    builder.polygon(
        {{0.0F, base, z}, {0.0F, roof.underside(0), z}, {-x, shoulder, z}, {-x, base, z}});
  }
}

}  // namespace soi::render
