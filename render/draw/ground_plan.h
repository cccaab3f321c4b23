#pragma once

namespace soi::render {

/// The terrain, its paint and the fog of war around the camera.
struct GroundPlan {};

}  // namespace soi::render
