#pragma once

#include "render/packs/gltf/surfaces.h"

namespace soi::ambient::gltf {

/// The triangles as they are, and then ever fewer for the distance.
[[nodiscard]] std::vector<ModelLevel> make_levels(const Surfaces& surfaces);

}  // namespace soi::ambient::gltf
