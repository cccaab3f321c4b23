#pragma once

#include <glm/vec2.hpp>
#include <optional>
#include <vector>

#include "game/snapshot/building_table.h"

namespace soi::game {

/// How far a walker's middle keeps from any building.
inline constexpr float kWalkerClearance = 0.35F;

/// The first solid building, other than `except`, that a straight walk would brush; or null.
[[nodiscard]] const Building* first_in_the_way(const BuildingTable& buildings, glm::vec2 from,
                                               glm::vec2 to, std::optional<EntityId> except = {});

/// The corners of a short walk round every building, both ends included. It is empty if either end
/// is walled in, or if the way is a maze beyond the search's limit.
[[nodiscard]] std::vector<glm::vec2> find_route(const BuildingTable& buildings, glm::vec2 from,
                                                glm::vec2 to);

}  // namespace soi::game
