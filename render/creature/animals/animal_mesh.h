#pragma once

#include <span>

#include "render/creature/animals/anatomy.h"
#include "soi/ambient/model.h"

namespace soi::render::animal {

/// The parts as one skinned mesh, whose `error` is left at 0.
[[nodiscard]] ambient::ModelLevel mesh_of(std::span<const Part> parts, Level level);

}  // namespace soi::render::animal
