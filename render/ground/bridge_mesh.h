#pragma once

#include "game/snapshot/terrain.h"
#include "render/draw/mesh.h"

namespace soi::render {

/// A stone bridge on round arches, in the deck's own (x, z) and world y.
[[nodiscard]] Mesh bridge_mesh(const game::Deck& deck);

}  // namespace soi::render
