#pragma once

#include <span>
#include <vector>

#include "render/ground/scatter.h"

namespace soi::render {

/// What GroundTile::paint() returns.
[[nodiscard]] std::vector<glm::u8vec4> paint_tile(const HeightLattice& lattice,
                                                  const Surroundings& surroundings,
                                                  std::span<const Growth> woods);

}  // namespace soi::render
