#pragma once

#include <glm/vec2.hpp>
#include <vector>

#include "game/obstacles.h"

namespace soi::game {

/// The corners of a short walk round every obstacle, both ends included. It is empty if either end
/// is walled in, or if the way is a maze beyond the search's limit.
[[nodiscard]] std::vector<glm::vec2> find_route(Obstacles& obstacles, glm::vec2 from, glm::vec2 to);

}  // namespace soi::game
