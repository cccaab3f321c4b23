#pragma once

// Plants and stones of the sizes in size_of(), rooted at the origin. Leaves take TintSlot::Paint.

#include <cstdint>

#include "render/draw/mesh.h"

namespace soi::render {

enum class PlantDetail : std::uint8_t { Close, Near, Middle, Far, Shadow };

[[nodiscard]] Mesh olive_mesh(PlantDetail detail);
[[nodiscard]] Mesh cypress_mesh(PlantDetail detail);
[[nodiscard]] Mesh pine_mesh(PlantDetail detail);
[[nodiscard]] Mesh shrub_mesh(PlantDetail detail);

[[nodiscard]] Mesh boulder_mesh();
[[nodiscard]] Mesh pebble_mesh();
[[nodiscard]] Mesh tuft_mesh();
[[nodiscard]] Mesh flowers_mesh();

}  // namespace soi::render
