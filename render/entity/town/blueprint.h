#pragma once

// The models of a town's buildings, beyond each nation's ordinary house and farm. Their styles are
// the library's (soi/ambient/town_places.h), and their doors, windows, fires and stalls follow
// those. Everything is in world units about the building's origin, and level points are (x, z).

#include <optional>
#include <string_view>
#include <vector>

#include "render/entity/architecture.h"

namespace soi::render {

using ambient::Plot;

enum class Look : std::uint8_t { Roman, Punic };

struct Blueprint {
  Look look = Look::Roman;
  void (*build)(MeshBuilder&, const ambient::HomeStyle&, Look, Form) = nullptr;
  SolidWall walls{};
  std::vector<Placement> clutter_places{};
  float passage = 0.0F;  ///< Half the width of a way through it along Z. 0: none.
};

/// The model of that style, or of the one that it is `like`.
[[nodiscard]] const Blueprint* blueprint_of(const ambient::HomeStyle& style);

[[nodiscard]] Blueprint plan_marketplace(Look look);
[[nodiscard]] Blueprint plan_temple(Look look);
[[nodiscard]] Blueprint plan_well(Look look);
[[nodiscard]] Blueprint plan_bakery(Look look);
[[nodiscard]] Blueprint plan_smithy(Look look);
[[nodiscard]] Blueprint plan_tower(Look look);
[[nodiscard]] Blueprint plan_gate(Look look);
/// Only what a town adds to the nation's hall.
[[nodiscard]] Blueprint plan_barracks(Look look);
[[nodiscard]] Blueprint plan_narrow_house(Look look);
[[nodiscard]] Blueprint plan_winged_house(Look look);

[[nodiscard]] inline glm::vec3 at_height(glm::vec2 point, float height = 0.0F) {
  return {point.x, height, point.y};
}

/// Where that spot lies on the ground, if there is one.
[[nodiscard]] std::optional<glm::vec3> ground_of(const std::vector<ambient::Spot>& spots,
                                                 std::string_view name);

}  // namespace soi::render
