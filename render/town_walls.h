#pragma once

#include "render/entity/wall_meshes.h"
#include "render/scene.h"

namespace soi::render {

/// Adds the bays of one wall that are near the picture, and a turret at each end that is bare.
void draw_wall(const Scene& scene, const game::Building& wall, const WallMeshes& pieces,
               MeshQueue& meshes);

}  // namespace soi::render
