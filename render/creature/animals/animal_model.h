#pragma once

#include <span>

#include "render/creature/animals/anatomy.h"
#include "soi/ambient/model.h"

namespace soi::render::animal {

/// Meshes a species, and bakes each clip that `rig` has at its length and stride. `clips` is the
/// catalog's list, which names them.
[[nodiscard]] ambient::Model model_of(const Species& species, const ambient::Rig& rig,
                                      std::span<const ambient::ClipInfo> clips);

}  // namespace soi::render::animal
