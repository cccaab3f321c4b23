#pragma once

// Finds feet, hand and head by their usual names and by where they are. `standing` is the first
// pose of idle, in the actor's space.

#include "render/packs/gltf/skeleton.h"

namespace soi::ambient::gltf {

/// The ankles, or none if nothing looks like a foot.
[[nodiscard]] std::vector<std::size_t> find_feet(const Skeleton& skeleton, const Frames& standing);

/// Left before right, and front before hind.
void sort_feet(std::vector<std::size_t>& feet, const Frames& standing);

/// Sets the rig's hand, head and grips. It needs its feet and its recipe.
void find_mounts(const Skeleton& skeleton, const Frames& standing, ModelRig& rig);

}  // namespace soi::ambient::gltf
