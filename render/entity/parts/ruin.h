#pragma once

#include <glm/vec2.hpp>

#include "render/entity/parts/masonry.h"

namespace soi::render {

/// What a fire leaves of a building: ragged, blackened walls around fallen beams and a heap of
/// what was its roof.
void add_ruin(MeshBuilder& builder, const Shell& shell, const Material& roofing, Detail detail);

/// Blackens in patches, as a fire does. `amount` is 0-1.
void scorch(std::span<Vertex> vertices, float amount);

}  // namespace soi::render
