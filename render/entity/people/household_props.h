#pragma once

// What residents bring out of the door, in every nation.

#include "render/creature/looks.h"

namespace soi::render {

[[nodiscard]] Equipment soup_bowl();
[[nodiscard]] Equipment twig_broom();
[[nodiscard]] Equipment scrubbing_brush();

/// It comes with the brush.
[[nodiscard]] Equipment water_pail();

}  // namespace soi::render
