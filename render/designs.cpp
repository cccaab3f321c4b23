#include "render/designs.h"

#include <algorithm>
#include <utility>

#include "game/snapshot/layout.h"
#include "render/entity/nations.h"
#include "render/entity/parts/block.h"
#include "render/entity/parts/house_plan.h"
#include "render/entity/town/blueprint.h"

namespace soi::render {
namespace {

/// The style's own spots, and those that its routines bring.
std::vector<ambient::Spot> spots_of(const ambient::Catalog& catalog,
                                    const ambient::HomeStyle& style) {
  std::vector<ambient::Spot> spots = style.spots;
  for (const ambient::Routine& routine : catalog.routines) {
    if (routine.at != style.site) continue;
    for (const ambient::Spot& spot : routine.spots) {
      const bool replaced = std::ranges::count(style.spots, spot.name, &ambient::Spot::name) > 0;
      if (!replaced && std::ranges::count(spots, spot) == 0) spots.push_back(spot);
    }
  }
  return spots;
}

void shape_as_house(game::Design& design, float scale) {
  design.walls = {-kHouseHalfSize * scale, kHouseHalfSize * scale};
  design.footprint = {game::layout::kHomeFootprint.min * scale,
                      game::layout::kHomeFootprint.max * scale};
  design.height = game::layout::kHomeHeight * scale;
  design.entrance = {0.0F, design.footprint.max.y + 0.4F};
}

void shape_as_block(game::Design& design, const ambient::HomeStyle& style) {
  const glm::vec3 size = block_size(style);
  const glm::vec2 half = glm::vec2(size.x, size.z) / 2.0F;
  design.walls = design.footprint = {-half, half};
  for (const glm::vec2 corner : doorstep_corners(style)) {
    design.footprint = {glm::min(design.footprint.min, corner),
                        glm::max(design.footprint.max, corner)};
  }
  design.height = std::max(size.y, style.smoke.position.y);
  design.outward = way_out(style.door);
  float steps = 0.0F;
  for (const ambient::Tread& tread : style.door.treads) steps = std::max(steps, tread.reach);
  design.entrance =
      glm::vec2(style.door.threshold.x, style.door.threshold.z) + design.outward * (steps + 0.5F);
}

void take_plot(game::Design& design, const ambient::HomeStyle& style) {
  const game::Area plot = game::Area::spanning(style.plot.min, style.plot.max);
  if (plot.min == plot.max) return;
  design.footprint = {glm::min(design.footprint.min, plot.min),
                      glm::max(design.footprint.max, plot.max)};
  if (style.yard.empty() || style.like.empty()) return;
  game::Area yard = design.walls;
  if (plot.max.x < -plot.min.x) {
    yard.max.x = std::exchange(yard.min.x, plot.min.x);
  } else {
    yard.min.x = std::exchange(yard.max.x, plot.max.x);
  }
  design.yard = game::Area::spanning(yard.min, yard.max);
  design.without_yard = style.like;
}

void take_spots(game::Design& design, const ambient::HomeStyle& style) {
  for (const ambient::Spot& spot : style.spots) {
    const glm::vec2 point{spot.position.x, spot.position.z};
    if (spot.name == "entrance") {
      const glm::vec2 beyond =
          point - glm::clamp(point, design.footprint.min, design.footprint.max);
      if (glm::length(beyond) > 1e-3F) design.outward = glm::normalize(beyond);
      design.entrance = point;
    } else if (ambient::is_stood_on(spot)) {
      design.spots.push_back(point);
    }
  }
}

}  // namespace

std::vector<game::Design> designs_of(const ambient::Catalog& catalog) {
  std::vector<game::Design> designs;
  for (ambient::HomeStyle style : catalog.home_styles) {
    const auto nation = static_cast<std::size_t>(style.nation);
    game::Design design{
        .name = style.name,
        .site = style.site,
        .nation = nation < catalog.nations.size() ? catalog.nations[nation].name : "",
        .place = designs.size()};
    style.spots = spots_of(catalog, style);
    style = rescaled(style, world_scale(style));
    if (is_ordinary_house(style)) {
      shape_as_house(design, style.scale);
    } else {
      shape_as_block(design, style);
    }
    take_plot(design, style);
    take_spots(design, style);
    design.ordinary = is_ordinary_house(style) && style.like.empty() && style.scale == 1.0F &&
                      design.spots.empty() && design.footprint == game::layout::kHomeFootprint;
    if (const Blueprint* blueprint = blueprint_of(style))
      design.passage = blueprint->passage * style.scale;
    designs.push_back(std::move(design));
  }
  return designs;
}

}  // namespace soi::render
