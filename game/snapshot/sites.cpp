#include "game/snapshot/sites.h"

#include <algorithm>

#include "game/snapshot/layout.h"

namespace soi::game {

const SiteLayout& layout_of(BuildingType type) {
  static constexpr SiteLayout kHome{.walls = {{-2.1F, -2.1F}, {2.1F, 2.1F}},
                                    .plot = {{-2.2F, -2.2F}, {2.2F, 3.5F}},
                                    .entrance = {0.0F, 3.0F}};
  static constexpr SiteLayout kFarm{.walls = layout::kFarmFootprint,
                                    .plot = layout::kFarmFootprint,
                                    .entrance = layout::kFarmGate,
                                    .outward = {1.0F, 0.0F},
                                    .levelled = false};
  static constexpr SiteLayout kBarracks{.walls = layout::kBarracksFootprint,
                                        .plot = {{-3.6F, -2.6F}, {7.6F, 3.5F}},
                                        .entrance = {0.0F, 3.4F}};
  if (type == BuildingType::Home) return kHome;
  return type == BuildingType::Farm ? kFarm : kBarracks;
}

SiteLayout layout_of(const Site& site) {
  if (!site.design) return layout_of(site.type);
  const Design& design = *site.design;
  if (site.type == BuildingType::Wall)
    return {.walls = design.walls, .plot = design.footprint, .outward = {}, .levelled = false};
  const Area doorstep = Area::around(design.entrance, 0.5F);
  const Area around = design.footprint.grown(0.1F);
  return {design.walls,
          {glm::min(around.min, doorstep.min), glm::max(around.max, doorstep.max)},
          design.entrance,
          design.outward};
}

float extra_reach(std::span<const Site> sites) {
  float extra = 0.0F;
  for (const Site& site : sites) {
    if (site.design) extra = std::max(extra, site.design->reach() - layout::kLongestReach);
  }
  return extra;
}

void collect_sites(const BuildingTable& buildings, const Area& area, std::vector<Site>& sites) {
  sites.clear();
  const float influence = kSiteInfluence + buildings.reach() - layout::kLongestReach;
  buildings.for_each_in(area.grown(influence), [&](const Building& building) {
    if (building.is_solid())
      sites.push_back({building.placement, building.type, building.design, building.grounds()});
  });
}

}  // namespace soi::game
