#pragma once

#include "render/draw/actor_assets.h"

namespace soi::render {

/// Samples every clip, in world units. A gait's stride is measured on its baked, planted foot.
[[nodiscard]] BakedClips bake_clips();

}  // namespace soi::render
