#include "render/ground/sites.h"

#include <algorithm>

#include "game/snapshot/layout.h"

namespace soi::render {

const SiteLayout& layout_of(game::BuildingType type) {
  static constexpr SiteLayout kHome{.walls = {{-2.1F, -2.1F}, {2.1F, 2.1F}},
                                    .plot = {{-2.2F, -2.2F}, {2.2F, 3.5F}},
                                    .entrance = {0.0F, 3.0F}};
  static constexpr SiteLayout kFarm{.walls = game::layout::kFarmFootprint,
                                    .plot = game::layout::kFarmFootprint,
                                    .entrance = game::layout::kFarmGate,
                                    .outward = {1.0F, 0.0F},
                                    .levelled = false};
  static constexpr SiteLayout kBarracks{.walls = game::layout::kBarracksFootprint,
                                        .plot = {{-3.6F, -2.6F}, {7.6F, 3.5F}},
                                        .entrance = {0.0F, 3.4F}};
  if (type == game::BuildingType::Home) return kHome;
  return type == game::BuildingType::Farm ? kFarm : kBarracks;
}

SiteLayout layout_of(const Site& site) {
  if (!site.design) return layout_of(site.type);
  const game::Design& design = *site.design;
  const game::Area doorstep = game::Area::around(design.entrance, 0.5F);
  const game::Area around = design.footprint.grown(0.1F);
  return {design.walls,
          {glm::min(around.min, doorstep.min), glm::max(around.max, doorstep.max)},
          design.entrance,
          design.outward};
}

float extra_reach(std::span<const Site> sites) {
  float extra = 0.0F;
  for (const Site& site : sites) {
    if (site.design) extra = std::max(extra, site.design->reach() - game::layout::kLongestReach);
  }
  return extra;
}

void collect_sites(const game::BuildingTable& buildings, GroundTileKey key,
                   std::vector<Site>& sites) {
  sites.clear();
  const float influence = kSiteInfluence + buildings.reach() - game::layout::kLongestReach;
  buildings.for_each_in(area_of(key).grown(influence + key.spacing()),
                        [&](const game::Building& building) {
                          if (building.is_solid())
                            sites.push_back({building.placement, building.type, building.design});
                        });
}

game::Area world_bounds(const game::Placement& placement, const game::Area& local) {
  const glm::vec2 middle = placement.to_world((local.min + local.max) * 0.5F);
  const glm::vec2 half = (local.max - local.min) * 0.5F;
  const glm::vec2 turn = glm::abs(placement.forward);
  const glm::vec2 reach{half.x * turn.y + half.y * turn.x, half.x * turn.x + half.y * turn.y};
  return {middle - reach, middle + reach};
}

}  // namespace soi::render
