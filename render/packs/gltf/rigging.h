#pragma once

#include "render/packs/gltf/surfaces.h"

namespace soi::ambient::gltf {

/// Gives `model` its rig and bounds, and the vertices their joints.
void make_rig(Document& document, const Scene& scene, const RigRecipe& recipe, Surfaces& surfaces,
              Model& model);

}  // namespace soi::ambient::gltf
