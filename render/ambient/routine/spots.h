#pragma once

// Named spots. "seller_1" and "seller_2" are two seats of "seller". Someone at a spot faces
// NAME_look, and comes and goes by NAME_via.

#include <glm/vec2.hpp>
#include <string>
#include <vector>

#include "render/ambient/core/hash.h"
#include "soi/ambient/routine.h"

namespace soi::ambient {

struct NamedPoint {
  std::uint64_t name = 0;    ///< Its salt.
  std::uint64_t family = 0;  ///< The salt of its name without a seat's number.
  glm::vec2 point{0.0F};     ///< Local (x, z), as are the next two.
  std::optional<glm::vec2> look{};
  std::optional<glm::vec2> via{};
  float height = 0.0F;      ///< Local.
  bool is_stood_on = true;  ///< It is on the ground, and is nobody's look or via.
};

/// "seller" for "seller_2". Any other name is its own family.
[[nodiscard]] std::string_view family_of(std::string_view name);

/// With each family's seats in the order of their numbers.
[[nodiscard]] std::vector<NamedPoint> named_points(const std::vector<Spot>& spots);

}  // namespace soi::ambient
