#pragma once

// What residents bring out of the door, in every nation.

#include <vector>

#include "render/creature/looks.h"

namespace soi::render {

/// One whose name the library lacks joins the catalog. The pail comes with the brush.
[[nodiscard]] std::vector<Equipment> household_props();

}  // namespace soi::render
