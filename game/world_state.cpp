#include "game/world_state.h"

#include <glm/geometric.hpp>
#include <utility>

namespace soi::game {

WorldState::WorldState(const WorldSetup& setup)
    : local_player(setup.local_player),
      terrain(std::make_shared<const Terrain>(setup.terrain)),
      nations(std::make_shared<const std::vector<std::string>>()),
      lights(std::make_shared<const std::vector<LocalLight>>(setup.lights)),
      clock(setup.day),
      wind{setup.wind, setup.wind} {}

void WorldState::store(EntityId id, const std::optional<Building>& building) {
  std::optional<Building> before;
  if (const Building* old = buildings.find(id)) before = *old;
  barracks.erase(id);
  if (building) {
    buildings.put(*building);
    if (building->type == BuildingType::Barracks && building->is_working()) barracks.put(*building);
  } else {
    buildings.erase(id);
  }
  if (knowledge.fog().enabled()) knowledge.notice(before, building, truth());
}

const Building* WorldState::nearest_barracks(PlayerId owner, glm::vec2 point) const {
  const auto rank = [&](const Building& building) {
    return std::pair(glm::distance(building.placement.to_world(layout::kYardDropPoint), point),
                     building.id);
  };
  const Building* nearest = nullptr;
  barracks.for_each([&](const Building& building) {
    if (building.owner == owner && (nearest == nullptr || rank(building) < rank(*nearest))) {
      nearest = &building;
    }
  });
  return nearest;
}

}  // namespace soi::game
