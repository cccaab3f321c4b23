#pragma once

#include <algorithm>
#include <cstddef>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <vector>

#include "game/snapshot/geometry.h"

namespace soi::game {

/// One way to build a house or another site. Points are the building's own (x, z), in world units.
struct Design {
  std::string name{};
  std::string site = "home";  ///< The kind of building.
  std::string nation{};       ///< Who builds it. Others do so only if they have none of their own.
  std::size_t place = 0;      ///< In the list that it came from.
  /// It is a nation's ordinary house, as layout.h has it, and the members below are unused.
  bool ordinary = false;

  Area walls{};
  Area footprint{};  ///< With its porch and steps.
  float height = 0.0F;
  glm::vec2 entrance{0.0F};        ///< Just outside the door.
  glm::vec2 outward{0.0F, 1.0F};   ///< The way that one leaves by it.
  std::vector<glm::vec2> spots{};  ///< Where its people work.

  std::optional<Area> yard{};  ///< The part of the footprint that is built only where it fits.
  std::string without_yard{};  ///< With a yard, the design that it is otherwise the same as.
  float passage = 0.0F;        ///< Half the width of a way through it along Z, as in a gate.

  /// From its origin to its furthest corner or spot.
  [[nodiscard]] float reach() const {
    float furthest = glm::length(glm::max(-footprint.min, footprint.max));
    for (const glm::vec2 spot : spots) furthest = std::max(furthest, glm::length(spot));
    return furthest;
  }

  bool operator==(const Design&) const = default;
};

}  // namespace soi::game
