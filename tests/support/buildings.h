#pragma once

// Short ways to state a building of the local player.

#include "game/world.h"

namespace soi::test {

inline game::BuildingSpec home_spec(game::EntityId id, glm::vec2 position,
                                    game::PlayerId owner = 1) {
  return {.id = id, .position = position, .owner = owner};
}

/// Its crop is held at `growth`.
inline game::BuildingSpec farm_spec(game::EntityId id, glm::vec2 position, float growth,
                                    game::PlayerId owner = 1) {
  return {.id = id,
          .type = game::BuildingType::Farm,
          .position = position,
          .owner = owner,
          .growth = growth,
          .growth_seconds = 0.0F};
}

inline game::BuildingSpec barracks_spec(game::EntityId id, glm::vec2 position,
                                        game::PlayerId owner = 1) {
  return {.id = id, .type = game::BuildingType::Barracks, .position = position, .owner = owner};
}

}  // namespace soi::test
