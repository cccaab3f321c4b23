#include "game/snapshot/surroundings.h"

#include "game/snapshot/noise.h"

namespace soi::game {
namespace {

constexpr float kNarrowestPavedRoad = 2.3F;
constexpr float kLongestPath = 6.5F;
constexpr float kDoorwayRadius = 1.5F;
constexpr float kPathHalfWidth = 0.45F;
constexpr float kSpotRadius = 0.8F;
constexpr float kGatewayRadius = 1.0F;

/// The least of `measure(site, local point)` over the sites.
template <typename Measure>
float nearest_site(std::span<const Site> sites, glm::vec2 point, Measure measure) {
  constexpr float kReach = layout::kLongestReach + Surroundings::kFarEnough;
  float nearest = Surroundings::kFarEnough;
  for (const Site& site : sites) {
    const glm::vec2 offset = point - site.placement.position;
    if (!site.design && glm::dot(offset, offset) > kReach * kReach) continue;
    nearest = std::min(nearest, measure(site, site.placement.to_local(point)));
  }
  return nearest;
}

}  // namespace

Surroundings::Surroundings(const Area& area, const Terrain& terrain,
                           std::span<const Site> known_sites)
    : sites(known_sites), terrain_(&terrain) {
  const TerrainFeatures& features = terrain.features();
  const Area near = area.grown(kSiteInfluence + 2.0F * extra_reach(sites) + kLongestPath);
  for (const Road& road : features.roads) {
    for (std::size_t i = 1; i < road.waypoints.size(); ++i) {
      const Way way{road.waypoints[i - 1], road.waypoints[i], road.width * 0.5F};
      if (!near.grown(way.half_width).entered_at(way.from, way.to)) continue;
      (road.width >= kNarrowestPavedRoad ? paved_roads : lanes).push_back(way);
    }
  }
  for (const Circle& circle : features.forests) {
    if (distance_outside(near, circle.center) < circle.radius) forests.push_back(circle);
  }
  for (const Tree& tree : features.trees) {
    if (near.contains(tree.position)) planted_trees.push_back(tree);
  }
  for (const Site& site : sites) {
    if (site.type == BuildingType::Wall) continue;
    paths.push_back(path_from(site));
    if (!site.design) continue;
    const glm::vec2 door = site.placement.to_world(site.design->entrance);
    for (const glm::vec2 local : site.design->spots) {
      const glm::vec2 spot = site.placement.to_world(local);
      paths.insert(paths.end(), {{door, spot, kPathHalfWidth}, {spot, spot, kSpotRadius}});
    }
  }
}

Way Surroundings::path_from(const Site& site) const {
  const SiteLayout layout = layout_of(site);
  const glm::vec2 door = site.placement.to_world(layout.entrance);
  const glm::vec2 ahead = site.placement.to_world(layout.entrance + layout.outward) - door;
  Way path{door, door + ahead * 1.8F, kPathHalfWidth};
  float shortest = kLongestPath;
  for (const std::vector<Way>* ways : {&paved_roads, &lanes}) {
    for (const Way& way : *ways) {
      const glm::vec2 end = nearest_on_segment(way.from, way.to, door + ahead);
      const float length = glm::distance(door, end);
      if (length < shortest && glm::dot(end - door, ahead) > 0.0F) {
        shortest = length;
        path.to = end;
      }
    }
  }
  return path;
}

Meadow Surroundings::meadow(glm::vec2 point, float spacing) const {
  const auto drift = [&](glm::vec2 at, float size, std::uint32_t stream) {
    return (value_noise(at / size, stream) - 0.5F) * ease_between(1.0F, 2.5F, size / spacing);
  };
  const glm::vec2 turned = askew(point);
  const float broad = drift(turned, 47.0F, 60);
  const float middling = drift(point, 15.0F, 61);
  const float small = drift(turned, 5.3F, 62);
  const float scuffs = drift(askew(turned), 8.5F, 63);
  const float wooded =
      forest(point) + 1.3F * ease_between(7.0F, 1.0F, terrain_->waters().from_shore(point));
  return {.green = 0.45F + 0.5F * broad + 0.5F * middling + 0.36F * small + 0.2F * wooded,
          .bare = 0.24F - 0.16F * broad - 0.24F * middling - 0.26F * small + 0.4F * scuffs};
}

float Surroundings::from_water(glm::vec2 point) const {
  const float shore = terrain_->waters().from_shore(point);
  return terrain_->deck_at(point) != nullptr ? std::min(shore, 0.0F) : shore;
}

float Surroundings::forest(glm::vec2 point) const {
  float depth = 0.0F;
  for (const Circle& circle : forests) {
    const float inside = circle.radius - glm::distance(point, circle.center);
    depth = std::max(depth, ease_between(-3.0F, 4.0F, inside));
  }
  return depth;
}

float Surroundings::from_ways(glm::vec2 point, float too_near) const {
  float nearest = kFarEnough;
  for (const std::vector<Way>* ways : {&paved_roads, &lanes, &paths}) {
    for (const Way& way : *ways) {
      nearest = std::min(nearest, way.from_middle(point) - way.half_width);
      if (nearest < too_near) return nearest;
    }
  }
  return nearest;
}

float Surroundings::from_plots(glm::vec2 point) const {
  return nearest_site(sites, point, [](const Site& site, glm::vec2 local) {
    const SiteLayout layout = layout_of(site);
    return std::min(distance_outside(layout.plot, local),
                    glm::distance(local, layout.entrance + layout.outward) - kDoorwayRadius);
  });
}

float Surroundings::from_grounds(glm::vec2 point) const {
  return nearest_site(sites, point, [](const Site& site, glm::vec2 local) {
    const float from_grounds = distance_outside(site.grounds, local);
    if (site.type != BuildingType::Farm) return from_grounds;
    return std::min(from_grounds, glm::distance(local, layout::kFarmGate) - kGatewayRadius);
  });
}

}  // namespace soi::game
