#pragma once

// The ways that a builder takes into a site, and from a field to a yard.

#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <vector>

#include "game/obstacles.h"

namespace soi::game {

struct Approach {
  glm::vec2 start{0.0F};
  glm::vec2 spot{0.0F};  ///< He works here, facing the way he came.
};

/// From a farm's gate to the crop's edge, or up to a free wall. Empty if no wall is free.
[[nodiscard]] std::optional<Approach> approach_to(const Building& site, Obstacles obstacles);

/// From inside the farm that stood there, as far as the middle of its gate. Empty from outside.
[[nodiscard]] std::vector<glm::vec2> way_to_gate(const Placement& farm, glm::vec2 from);

struct Haul {
  Placement farm{};
  glm::vec2 from{0.0F};
  std::uint64_t berth = 0;  ///< Haulers with different berths stand apart at the drop point.
};

/// The points to walk through, out of the gate and round everything, to stand facing the drop
/// point. Empty if there is no way.
[[nodiscard]] std::vector<glm::vec2> way_to_yard(const Haul& haul, const Building& barracks,
                                                 Obstacles obstacles);

}  // namespace soi::game
