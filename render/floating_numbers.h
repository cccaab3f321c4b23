#pragma once

#include <vector>

#include "render/draw/frame_plan.h"
#include "render/scene.h"

namespace soi::render {

/// Replaces `numbers` with one for each delivery in view, on its way up from the drop point.
void plan_floating_numbers(const Scene& scene, std::vector<FloatingNumber>& numbers);

}  // namespace soi::render
