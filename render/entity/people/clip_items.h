#pragma once

#include <vector>

#include "render/creature/looks.h"

namespace soi::render {

/// The things without which a clip would be a mime: weeds, a rope, tongs. No routine asks for them.
[[nodiscard]] std::vector<ClipItem> clip_items();

}  // namespace soi::render
