#include "game/site_paths.h"

#include <array>
#include <glm/geometric.hpp>

#include "game/route.h"

namespace soi::game {
namespace {

constexpr glm::vec2 kReapingSpot{5.45F, 0.0F};
constexpr glm::vec2 kInsideGate{6.25F, 0.0F};
constexpr glm::vec2 kOutsideGate{layout::kFarmGate.x + kWalkerClearance + 0.2F, 0.0F};

}  // namespace

std::optional<Approach> approach_to(const Building& site, Obstacles obstacles) {
  const Placement& place = site.placement;
  if (site.type == BuildingType::Farm) {
    return Approach{place.to_world(layout::kFarmGate), place.to_world(kReapingSpot)};
  }
  constexpr float kArmsLength = 0.5F;
  constexpr float kRunUp = 1.2F;
  const Area walls = site.grounds().grown(kArmsLength);
  // Each is a spot and the direction away from the wall. The front ones keep clear of the door.
  const std::array<std::array<glm::vec2, 2>, 5> sides{{{{{1.6F, walls.max.y}, {0.0F, 1.0F}}},
                                                       {{{-1.6F, walls.max.y}, {0.0F, 1.0F}}},
                                                       {{{walls.min.x, 0.0F}, {-1.0F, 0.0F}}},
                                                       {{{walls.max.x, 0.0F}, {1.0F, 0.0F}}},
                                                       {{{0.0F, walls.min.y}, {0.0F, -1.0F}}}}};
  for (const auto& [spot, away] : sides) {
    const Approach approach{place.to_world(spot + away * kRunUp), place.to_world(spot)};
    if (!obstacles.first_in_the_way(approach.start, approach.spot, site.id)) {
      return approach;
    }
  }
  return std::nullopt;
}

std::vector<glm::vec2> way_to_gate(const Placement& farm, glm::vec2 from) {
  const glm::vec2 local = farm.to_local(from);
  if (!layout::kFarmFootprint.contains(local)) return {};
  if (local.x >= kInsideGate.x) return {farm.to_world(layout::kFarmGate)};
  return {farm.to_world(kInsideGate), farm.to_world(layout::kFarmGate)};
}

std::vector<glm::vec2> way_to_yard(const Haul& haul, const Building& barracks,
                                   Obstacles obstacles) {
  std::vector<glm::vec2> points = way_to_gate(haul.farm, haul.from);
  glm::vec2 start = haul.from;
  if (!points.empty()) start = points.back() = haul.farm.to_world(kOutsideGate);

  // The yard is entered square on, by whichever open side is nearer and can be reached.
  constexpr float kReach = 0.6F;
  const float aside = 0.42F * (static_cast<float>((haul.berth + 2) % 5) - 2.0F);
  const Area outside = layout::kBarracksGrounds.grown(kWalkerClearance + 0.2F);
  const glm::vec2 drop = layout::kYardDropPoint;
  const Placement& place = barracks.placement;
  std::array<Approach, 2> entries{{{place.to_world({outside.max.x, drop.y + aside}),
                                    place.to_world({drop.x + kReach, drop.y + aside})},
                                   {place.to_world({drop.x + aside, outside.max.y}),
                                    place.to_world({drop.x + aside, drop.y + kReach})}}};
  if (glm::distance(start, entries[1].start) < glm::distance(start, entries[0].start)) {
    std::swap(entries[0], entries[1]);
  }
  for (const Approach& entry : entries) {
    if (obstacles.first_in_the_way(entry.start, entry.spot, barracks.id)) continue;
    const std::vector<glm::vec2> route = find_route(obstacles, start, entry.start);
    if (route.empty()) continue;
    points.insert(points.end(), route.begin() + 1, route.end());
    points.push_back(entry.spot);
    return points;
  }
  return {};
}

}  // namespace soi::game
