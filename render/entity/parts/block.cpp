#include "render/entity/parts/block.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/entity/parts/house_plan.h"
#include "render/entity/parts/materials.h"
#include "render/entity/parts/ruin.h"
#include "render/entity/parts/tiled_roof.h"

namespace soi::render {
namespace {

constexpr float kPorchJamb = 0.22F;
constexpr float kLintelRoom = 0.24F;
constexpr float kEaveOverhang = 0.1F;

bool has_door(const ambient::HomeStyle& style) {
  return style.door.width > 0.0F;
}

bool has_vent(const ambient::HomeStyle& style) {
  return style.smoke.scale > 0.0F;
}

Placement at_threshold(const ambient::Doorway& door) {
  const glm::vec2 out = way_out(door);
  return {{door.threshold.x, 0.0F, door.threshold.z}, std::atan2(out.x, out.y)};
}

/// How far the threshold stands out from the wall that it faces away from. Below 0 it is set back.
float door_projection(const ambient::Doorway& door, glm::vec3 size) {
  const glm::vec2 out = way_out(door);
  return std::abs(out.x) > std::abs(out.y) ? door.threshold.x * glm::sign(out.x) - size.x / 2.0F
                                           : door.threshold.z * glm::sign(out.y) - size.z / 2.0F;
}

/// A door that stands out from its wall is given a porch to stand in.
bool has_porch(const ambient::HomeStyle& style) {
  return has_door(style) && door_projection(style.door, block_size(style)) > 0.05F;
}

std::vector<Shell::Band> block_bands(float top) {
  return {{std::min(0.42F, 0.3F * top), materials::kDryStone}, {top, materials::kStucco}};
}

/// The ridge runs along Z. It keeps below the outlet, and the eaves above the openings if they can.
TiledRoof block_roof(const ambient::HomeStyle& style, glm::vec3 size) {
  const float ridge = size.y - std::min(has_vent(style) ? 0.3F : 0.08F, 0.2F * size.y);
  float openings = has_door(style) ? style.door.threshold.y + kDoorHeight : 0.0F;
  for (const ambient::Window& window : style.windows) {
    openings = std::max(openings, window.center.y + window.height / 2.0F);
  }
  const float pitched = ridge - std::min(0.16F * size.x, 0.3F * ridge);
  const glm::vec2 half = glm::vec2(size.x, size.z) / 2.0F + kEaveOverhang;
  return {half.x, std::min(std::max(pitched, openings + kLintelRoom), 0.97F * ridge), ridge,
          -half.y, half.y};
}

Shell block_shell(const ambient::HomeStyle& style, glm::vec3 size, float top) {
  const glm::vec2 half = glm::vec2(size.x, size.z) / 2.0F;
  Shell shell{-half, half, 0.0F, block_bands(top)};
  if (has_door(style)) {
    Opening door = door_opening(style.door);
    door.depth -= door_projection(style.door, size);
    // The porch's own passage runs through a slightly larger hole.
    if (has_porch(style)) {
      door.size += 0.04F;
      door.depth += 0.02F;
    }
    shell.openings.push_back(door);
  }
  for (const ambient::Window& window : style.windows) {
    shell.openings.push_back({window.center, window.outward, {window.width, window.height}});
  }
  return shell;
}

void add_porch(MeshBuilder& builder, const ambient::HomeStyle& style, Detail detail) {
  ambient::Doorway door = style.door;
  const float length =
      std::max(door_projection(door, block_size(style)) + 0.1F, door_opening(door).depth + 0.01F);
  const float half = door.width / 2.0F + kPorchJamb;
  const float top = door.threshold.y + kDoorHeight + kLintelRoom;
  const auto placed = builder.place(at_threshold(door));
  door.threshold = {0.0F, door.threshold.y, 0.0F};
  door.outward = {0.0F, 0.0F, 1.0F};
  const Shell shell{
      {-half, -length}, {half, 0.0F}, -kFoundationDepth, block_bands(top), {door_opening(door)}};
  add_shell(builder, shell, detail);
  add_surrounds(builder, shell, materials::kLimestone, detail);
  add_box(
      builder.use(materials::kTile),
      {{-half - 0.06F, top, -length}, {half + 0.06F, top + 0.07F, 0.08F}, chamfer(detail, 0.02F)});
}

void add_treads(MeshBuilder& builder, const ambient::Doorway& door, Detail detail) {
  const auto placed = builder.place(at_threshold(door));
  builder.use(materials::kLimestonePaving);
  for (const ambient::Tread& tread : door.treads) {
    if (tread.reach <= 0.0F || tread.half_width <= 0.0F) continue;
    const auto ahead = builder.place({{0.0F, 0.0F, tread.reach / 2.0F}});
    add_footing(builder, {tread.half_width, tread.height, tread.reach / 2.0F}, detail);
  }
}

/// Long and short stones up each corner that no opening comes near.
void add_quoins(MeshBuilder& builder, const Shell& shell, Detail detail) {
  constexpr float kCourse = 0.24F;
  constexpr float kProud = 0.018F;
  const float top = shell.bands.back().top;
  const int courses = std::clamp(static_cast<int>(top / kCourse), 1, 24);
  const float course = top / static_cast<float>(courses);
  builder.use(materials::kLimestone);
  for (int side = 0; side < 4; ++side) {
    const int next = (side + 1) % 4;
    const float half = shell.half_length(side);
    if (std::min(half, shell.half_length(next)) < 0.5F || !shell.is_blank(side, half, 0.2F) ||
        !shell.is_blank(next, -shell.half_length(next), 0.2F)) {
      continue;
    }
    const auto on_face = builder.place(shell.face(side));
    for (int row = 0; row < courses; ++row) {
      const float along = row % 2 == 0 ? 0.3F : 0.17F;
      const float bottom = course * static_cast<float>(row);
      add_box(builder, {{half - along, bottom, along - 0.47F},
                        {half + kProud, bottom + course - 0.01F, kProud},
                        chamfer(detail, 0.012F)});
    }
  }
}

/// A brick flue from the ground, or from under the roof, whose sooty mouth is the outlet.
void add_flue(MeshBuilder& builder, const ambient::HomeStyle& style, const Shell& shell,
              Detail detail) {
  const glm::vec3 outlet = style.smoke.position;
  const float half = std::clamp(0.16F * std::min(shell.max.x, shell.max.y), 0.12F, 0.4F);
  const bool within_walls =
      std::abs(outlet.x) + half < shell.max.x && std::abs(outlet.z) + half < shell.max.y;
  const float foot =
      within_walls ? std::min(shell.bands.back().top, outlet.y - 0.2F) : -kFoundationDepth;
  const std::size_t first = builder.mark();
  const auto placed = builder.place({{outlet.x, 0.0F, outlet.z}});
  add_box(builder.use(materials::kBrick),
          {{-half, foot, -half}, {half, outlet.y - 0.07F, half}, 0.0F, cell_size(detail)});
  const float cap = half + 0.04F;
  add_box(builder.use(materials::kSandstone),
          {{-cap, outlet.y - 0.07F, -cap}, {cap, outlet.y - 0.004F, cap}, chamfer(detail, 0.015F)});
  add_soot(builder.since(first), outlet, 2.2F * cap);
  const float mouth = 0.72F * half;
  builder.use(materials::kHollow)
      .quad({-mouth, outlet.y, mouth}, {2.0F * mouth, 0.0F, 0.0F}, {0.0F, 0.0F, -2.0F * mouth});
}

}  // namespace

glm::vec3 block_size(const ambient::HomeStyle& style) {
  constexpr float kLeast = 0.2F;
  const glm::vec3 door = style.door.threshold;
  const float side = 2.0F * std::max(std::abs(door.x), std::abs(door.z));
  // An outlet that is left out, or lower than the door, says nothing of the roof.
  const float over_door = door.y + kDoorHeight + 2.0F * kLintelRoom;
  const float height =
      style.smoke.position.y >= door.y + kDoorHeight ? style.smoke.position.y : over_door + 0.3F;
  const glm::vec3 size = glm::mix(glm::vec3(side, height, side), style.size,
                                  glm::greaterThan(style.size, glm::vec3(0.0F)));
  return glm::max(glm::vec3(kLeast), size);
}

glm::vec2 way_out(const ambient::Doorway& door) {
  const glm::vec2 out{door.outward.x, door.outward.z};
  return glm::length(out) > 1e-6F ? glm::normalize(out) : glm::vec2(0.0F, 1.0F);
}

std::vector<glm::vec2> doorstep_corners(const ambient::HomeStyle& style) {
  const glm::vec2 sill{style.door.threshold.x, style.door.threshold.z};
  const glm::vec2 out = way_out(style.door);
  std::vector<glm::vec2> corners;
  const auto add_slab = [&](float reach, float half_width) {
    for (const float side : {-half_width, half_width}) {
      const glm::vec2 back = sill + glm::vec2(out.y, -out.x) * side;
      corners.insert(corners.end(), {back, back + out * reach});
    }
  };
  if (has_porch(style)) add_slab(0.0F, style.door.width / 2.0F + kPorchJamb);
  for (const ambient::Tread& tread : style.door.treads) add_slab(tread.reach, tread.half_width);
  return corners;
}

SolidWall block_walls(const ambient::HomeStyle& style) {
  const glm::vec3 size = block_size(style);
  const glm::vec2 half = glm::vec2(size.x, size.z) / 2.0F;
  return {-half, half, block_roof(style, size).ridge};
}

void add_block(MeshBuilder& builder, const ambient::HomeStyle& style, Form form) {
  const glm::vec3 size = block_size(style);
  // Single tiles and stones would cost a great hall more than a street of houses.
  const float longest = std::max({size.x, size.y, size.z});
  Detail detail = form.detail;
  if (longest > 12.0F) detail = std::min(detail, Detail::Middle);
  const Detail roof_detail = longest > 24.0F ? Detail::Far : detail;

  const TiledRoof roof = block_roof(style, size);
  const float top = roof.underside(size.x / 2.0F);
  const Shell shell = block_shell(style, size, top);
  add_box(builder.use(materials::kDryStone),
          {{shell.min.x, -kFoundationDepth, shell.min.y}, {shell.max.x, 0.0F, shell.max.y}});
  add_treads(builder, style.door, detail);
  if (form.ruined) {
    add_ruin(builder, shell, materials::kTile, roof_detail);
    return;
  }
  add_shell(builder, shell, detail);
  add_surrounds(builder, shell, materials::kLimestone, detail);
  if (detail >= Detail::Middle) add_quoins(builder, shell, detail);
  if (has_porch(style)) add_porch(builder, style, detail);

  Dice dice(static_cast<std::uint64_t>(form.variant));
  add_tiled_roof(builder, roof, roof_detail, dice);
  add_gables(builder.use(materials::kStucco.shaded(0.95F)), roof, {shell.min.y, shell.max.y},
             shell.max.x, top);
  if (has_vent(style)) add_flue(builder, style, shell, detail);
  if (detail != Detail::Far) add_washing_poles(builder, style, {}, -kFoundationDepth);
}

}  // namespace soi::render
