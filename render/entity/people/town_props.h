#pragma once

// What townsfolk and builders carry and work with, in every nation.

#include <vector>

#include "render/creature/looks.h"

namespace soi::render {

/// The models of ambient::town_props(), and the builder's plank.
[[nodiscard]] std::vector<Equipment> town_equipment();

}  // namespace soi::render
