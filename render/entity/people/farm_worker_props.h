#pragma once

// Field dress and tools, which every nation shares.

#include "render/creature/looks.h"

namespace soi::render {

[[nodiscard]] Equipment straw_hat();
[[nodiscard]] Equipment straw_hat_over_face();
[[nodiscard]] Equipment wheat_sheaf();
[[nodiscard]] Equipment iron_hoe();
[[nodiscard]] Equipment iron_sickle();

}  // namespace soi::render
