#pragma once

#include "render/draw/mesh.h"

namespace soi::render {

struct Occlusion {
  float reach = 0.8F;     ///< World units. What is further off does not darken.
  float strength = 0.9F;  ///< Openness lost by a vertex that is wholly enclosed, 0-1.
  bool ground = true;     ///< Whether the plane y = 0 darkens what stands on it.
};

/// Multiplies each vertex's openness by the share of its surroundings that the mesh leaves clear.
/// Rays march through a voxel copy of the mesh, so the cost is linear in vertices and in area.
/// Creases under a tenth of `reach` are not seen; paint those with Material::openness.
void bake_occlusion(Mesh& mesh, const Occlusion& settings = {});

}  // namespace soi::render
