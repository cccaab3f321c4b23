#include "game/world_state.h"

namespace soi::game {

WorldState::WorldState(const WorldSetup& setup)
    : local_player(setup.local_player),
      terrain(std::make_shared<const Terrain>(setup.terrain)),
      nations(std::make_shared<const std::vector<std::string>>()),
      lights(std::make_shared<const std::vector<LocalLight>>(setup.lights)),
      designs(std::make_shared<const DesignBook>(setup.designs)),
      clock(setup.day),
      wind{setup.wind, setup.wind},
      sky(setup.rain) {}

void WorldState::store(EntityId id, const std::optional<Building>& building) {
  std::optional<Building> before;
  if (const Building* old = buildings.find(id)) before = *old;
  if (const Building* old = working_barracks(id)) yards.remove(*old);
  if (building) {
    buildings.put(*building);
    if (const Building* barracks = working_barracks(id)) yards.add(*barracks);
  } else {
    buildings.erase(id);
  }
  knowledge.notice(before, building, truth());
}

const Building* WorldState::working_barracks(EntityId id) const {
  const Building* found = buildings.find(id);
  return found != nullptr && found->type == BuildingType::Barracks && found->is_working() ? found
                                                                                          : nullptr;
}

const Building* WorldState::nearest_barracks(PlayerId owner, glm::vec2 point) const {
  const std::optional<EntityId> id = yards.nearest(owner, point);
  return id ? buildings.find(*id) : nullptr;
}

}  // namespace soi::game
