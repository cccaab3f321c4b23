#pragma once

#include <vector>

#include "render/draw/frame_plan.h"

namespace soi::render::gl {

/// Lays lamplight over a house's doorway and windows. The Arena's own houses glow from within.
void append_lamp_glows(const ambient::Lamp& lamp, const ambient::HomeStyle& style,
                       const glm::mat4x3& transform, std::vector<GlowShape>& glows);

}  // namespace soi::render::gl
