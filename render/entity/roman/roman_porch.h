#pragma once

#include <array>
#include <glm/vec2.hpp>

#include "render/entity/architecture.h"

namespace soi::render {

inline constexpr float kRomanFront = 1.35F;  ///< The face of the front wall.
inline constexpr float kPorchLine = 1.9F;
inline constexpr std::array<glm::vec2, 4> kPorchColumns{
    {{-1.62F, kPorchLine}, {-0.62F, kPorchLine}, {0.62F, kPorchLine}, {1.62F, kPorchLine}}};

/// Four columns and what they carry: an arched pediment, a gabled canopy or a vine, by variant.
/// Each is open over the door, which a camera that looks down could not otherwise see.
void add_roman_porch(MeshBuilder& builder, Form form);

}  // namespace soi::render
