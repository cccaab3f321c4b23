#pragma once

#include "render/entity/parts/masonry.h"

namespace soi::render {

/// The height of a parapet above its roof, and its thickness.
inline constexpr float kParapetHeight = 0.22F;
inline constexpr float kParapetThickness = 0.16F;

/// Piers of upright and flat stones at the corners and along the walls, up to height `top`.
void add_stone_piers(MeshBuilder& builder, const Shell& shell, float top, Detail detail);

/// A clay roof on round beams whose ends show, inside a parapet. The shell's top is the parapet's.
void add_flat_roof(MeshBuilder& builder, const Shell& shell, Detail detail);

/// A block on each corner of the parapet, and `per_side` stepped merlons between them.
void add_merlons(MeshBuilder& builder, const Shell& shell, int per_side, Detail detail);

}  // namespace soi::render
