#pragma once

#include "render/draw/ground_plan.h"

namespace soi::render {

/// The fine detail that the ground's shader lays over each tile's paint.
[[nodiscard]] GroundGrain bake_ground_grain();

}  // namespace soi::render
