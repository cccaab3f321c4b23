#include "render/entity/town/structure.h"

#include <cmath>
#include <glm/common.hpp>

#include "render/entity/parts/house_plan.h"
#include "render/entity/parts/materials.h"
#include "render/entity/parts/ruin.h"
#include "render/entity/parts/tiled_roof.h"
#include "render/entity/punic/punic_walls.h"

namespace soi::render {
namespace {

constexpr float kRoomOverhang = 0.18F;
constexpr float kRoomPitch = 0.36F;

/// Across the ridge, and along it.
glm::vec2 half_spans(const Room& room) {
  const glm::vec2 half = (room.plan.max - room.plan.min) / 2.0F;
  return room.ridge_along_x ? glm::vec2(half.y, half.x) : half;
}

void add_room_roof(MeshBuilder& builder, const Room& room, Detail detail) {
  const glm::vec2 middle = (room.plan.min + room.plan.max) / 2.0F;
  const glm::vec2 half = half_spans(room);
  const float span = half.x + kRoomOverhang;
  TiledRoof roof{span, room.ridge() - span * kRoomPitch, room.ridge(), -half.y - 0.14F,
                 half.y + 0.14F};
  if (room.vent) roof.vent = *room.vent - glm::vec3(middle.x, 0.0F, middle.y);
  Dice dice(static_cast<std::uint64_t>(span * 100.0F));
  const auto placed =
      builder.place({{middle.x, 0.0F, middle.y}, room.ridge_along_x ? kQuarterTurn : 0.0F});
  add_tiled_roof(builder, roof, detail, dice);
  add_gables(builder.use(materials::kStucco.shaded(0.95F)), roof, {-half.y, half.y}, half.x,
             room.eaves);
}

void add_merlon(MeshBuilder& builder, float x, float foot, Look look, Detail detail) {
  constexpr float kHalf = 0.19F;
  constexpr float kThick = 0.22F;
  const bool round = look == Look::Punic && detail >= Detail::Middle;
  const float top = foot + (round ? 0.14F : 0.32F);
  add_box(
      builder,
      {{x - kHalf, foot, -kThick}, {x + kHalf, top, 0.0F}, round ? 0.0F : chamfer(detail, 0.025F)});
  if (!round) return;
  add_tube(
      builder,
      {{{x, top, -kThick + 0.003F}, {x, top, -0.003F}}, kHalf, -1.0F, round_sides(detail, 10)});
}

}  // namespace

Material coursed_stone(Look look) {
  return look == Look::Roman ? materials::kLimestonePaving : materials::kSandstonePaving;
}

Material plain_stone(Look look) {
  return look == Look::Roman ? materials::kLimestone : materials::kSandstone;
}

float Room::ridge() const {
  constexpr float kAboveWall = 0.06F;
  return eaves + kAboveWall + half_spans(*this).x * kRoomPitch;
}

void add_room(MeshBuilder& builder, const Room& room, Look look, Form form) {
  const bool roman = look == Look::Roman;
  Shell shell{room.plan.min, room.plan.max, room.floor, {}, room.openings};
  if (roman && !room.upstairs) shell.bands.push_back({room.floor + 0.46F, materials::kPaint});
  shell.bands.push_back({room.eaves, roman ? materials::kStucco : materials::kLimewash});
  if (!room.upstairs) {
    add_box(builder.use(coursed_stone(look)),
            {{shell.min.x - 0.03F, -kFoundationDepth, shell.min.y - 0.03F},
             {shell.max.x + 0.03F, room.floor - 0.002F, shell.max.y + 0.03F}});
  }
  if (form.ruined) {
    shell.bands.back().top = std::min(room.eaves, room.floor + 2.2F);
    if (!room.upstairs)
      add_ruin(builder, shell, roman ? materials::kTile : materials::kRoofClay, form.detail);
    return;
  }
  if (!roman) {
    shell.bands.push_back({room.eaves + 0.08F, materials::kPaint});
    shell.bands.push_back({room.eaves + kParapetHeight, materials::kStucco});
  }
  add_shell(builder, shell, form.detail);
  add_surrounds(builder, shell, roman ? materials::kMarble : materials::kPaint, form.detail);
  if (roman) return add_room_roof(builder, room, form.detail);
  add_stone_piers(builder, shell, room.eaves, form.detail);
  add_flat_roof(builder, shell, form.detail);
  if (room.merlons >= 0) add_merlons(builder, shell, room.merlons, form.detail);
}

std::vector<Opening> openings_of(const ambient::HomeStyle& style) {
  std::vector<Opening> openings;
  if (style.door.width > 0.0F) openings.push_back(door_opening(style.door));
  for (const ambient::Window& window : style.windows) {
    openings.push_back({window.center, window.outward, {window.width, window.height}});
  }
  return openings;
}

void add_steps(MeshBuilder& builder, const ambient::Doorway& door, Detail detail) {
  const auto placed = builder.place(
      {{door.threshold.x, 0.0F, door.threshold.z}, std::atan2(door.outward.x, door.outward.z)});
  float inner = 0.0F;
  for (const ambient::Tread& tread : door.treads) {
    if (tread.reach <= inner || tread.half_width <= 0.0F) continue;
    const auto ahead = builder.place({{0.0F, 0.0F, (inner + tread.reach) / 2.0F}});
    add_footing(builder, {tread.half_width, tread.height, (tread.reach - inner) / 2.0F + 0.015F},
                detail);
    inner = tread.reach;
  }
}

void add_flagstones(MeshBuilder& builder, const Plot& plot, float corner, Look look,
                    Detail detail) {
  if (detail == Detail::Shadow) return;
  const Material stone = plain_stone(look).shaded(
      look == Look::Roman ? glm::vec3(0.96F, 0.92F, 0.85F) : glm::vec3(0.92F));
  const glm::vec2 size = plot.max - plot.min;
  const int courses = std::max(static_cast<int>(size.y / 0.5F), 1);
  const float depth = size.y / static_cast<float>(courses);
  Dice dice(8);
  for (int course = 0; course < courses; ++course) {
    const float z = plot.min.y + depth * static_cast<float>(course);
    const float from_end = std::min(z - plot.min.y, plot.max.y - z - depth) + depth / 2.0F;
    const float into_corner = std::max(corner - from_end, 0.0F);
    const float inset = corner - std::sqrt(corner * corner - into_corner * into_corner);
    const float left = plot.min.x + inset + dice.between(0.0F, 0.15F);
    const float right = plot.max.x - inset - dice.between(0.0F, 0.15F);
    add_box(builder.use(stone.shaded(detail == Detail::Far ? 0.9F : 0.7F)),
            {{left, -kFoundationDepth, z}, {right, 0.012F, z + depth}});
    if (detail == Detail::Far) continue;
    Dice own(static_cast<std::uint64_t>(course));
    for (float x = left; x < right;) {
      const float cut = x + own.between(0.45F, 0.9F);
      const float end = cut > right - 0.3F ? right : cut;
      builder.use(stone.shaded(own.between(0.88F, 1.06F)))
          .quad({x + 0.012F, 0.022F, z + depth - 0.012F}, {end - x - 0.024F, 0, 0},
                {0, 0, 0.024F - depth});
      x = end;
    }
  }
}

void add_battlements(MeshBuilder& builder, const Plot& plan, float deck, Look look, Detail detail) {
  constexpr float kOut = 0.1F;
  constexpr float kBreast = 0.3F;
  const Shell top{plan.min - kOut, plan.max + kOut};
  add_box(builder.use(plain_stone(look).shaded(0.9F)), {.min = {top.min.x, deck - 0.14F, top.min.y},
                                                        .max = {top.max.x, deck, top.max.y},
                                                        .cell = cell_size(detail),
                                                        .bottom = true});
  builder.use(look == Look::Roman ? coursed_stone(look).shaded(1.05F) : materials::kStucco);
  for (int side = 0; side < 4; ++side) {
    const auto on_face = builder.place(top.face(side));
    const float half = top.half_length(side);
    add_box(builder, {{-half, deck, -0.22F},
                      {half - 0.22F, deck + kBreast, 0.0F},
                      0.0F,
                      cell_size(detail) * 2.0F});
    spread_evenly(static_cast<int>(half * 2.7F) + 1, [&](int, float share) {
      const float reach = half - (side % 2 == 0 ? 0.19F : 0.41F);
      add_merlon(builder, glm::mix(-reach, reach, share), deck + kBreast, look, detail);
    });
  }
}

void add_pillar(MeshBuilder& builder, glm::vec3 foot, float height, float radius, Detail detail) {
  const auto placed = builder.place({foot});
  const int sides = detail == Detail::Far ? 4 : round_sides(detail, 12);
  const float slab = 1.4F * radius;
  const float thick = 0.5F * radius;
  if (detail < Detail::Middle)
    return add_lathe(builder, {{radius * 0.95F, 0}, {radius * 0.8F, height}}, sides);
  add_box(builder, {{-slab, 0.0F, -slab}, {slab, thick, slab}});
  add_box(builder,
          {.min = {-slab, height - thick, -slab}, .max = {slab, height, slab}, .bottom = true});
  add_lathe(builder,
            {{1.3F * radius, thick},
             {radius, 2.0F * thick},
             {radius, 0.35F * height},
             {0.82F * radius, height - 3.2F * thick},
             {1.3F * radius, height - thick}},
            sides);
}

void add_lean_to(MeshBuilder& builder, const Plot& plan, glm::vec2 heights, Look look,
                 Detail detail) {
  const glm::vec2 size = plan.max - plan.min;
  const glm::vec3 front{plan.min.x, heights.y, plan.max.y};
  const glm::vec3 up{0.0F, heights.x - heights.y, -size.y};
  const bool tiled = look == Look::Roman;
  const int strips =
      detail < Detail::Middle ? 1 : static_cast<int>(size.x / (tiled ? 0.235F : 0.1F));
  const glm::vec3 across{size.x / static_cast<float>(strips), 0.0F, 0.0F};
  Dice dice(4);
  for (int strip = 0; strip < strips; ++strip) {
    const glm::vec3 corner = front + across * static_cast<float>(strip);
    const float ragged = tiled || strips == 1 ? 0.0F : dice.between(0.0F, 0.07F);
    builder.use((tiled ? materials::kTile.shaded(0.85F) : materials::kWicker)
                    .shaded(dice.between(0.9F, 1.1F)));
    builder.quad(corner - up * ragged, across, up * (1.0F + ragged));
    if (!tiled || strips == 1) continue;
    add_tube(builder.use(materials::kTile.shaded(dice.between(0.95F, 1.05F))),
             {{corner + across / 2.0F, corner + across / 2.0F + up},
              0.055F,
              -1.0F,
              round_sides(detail, 6)});
  }
  builder.use(materials::kTimber);
  const glm::vec3 below{0.0F, -0.06F, 0.0F};
  builder.quad(front + below / 3.0F, up, {size.x, 0.0F, 0.0F});
  if (detail == Detail::Far) return;
  const glm::vec3 plate = front + up * 0.1F + below;
  add_beam(builder, plate, plate + glm::vec3(size.x, 0.0F, 0.0F), {0.07F, 0.07F});
  for (const float x : {0.08F, size.x - 0.08F}) {
    const glm::vec3 head = plate + glm::vec3(x, 0.0F, 0.0F);
    add_box(builder,
            {{head.x - 0.04F, -0.3F, head.z - 0.04F}, {head.x + 0.04F, head.y, head.z + 0.04F}});
    add_beam(builder, head, head + up * 0.9F, {0.06F, 0.06F});
  }
}

}  // namespace soi::render
