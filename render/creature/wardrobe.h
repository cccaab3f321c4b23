#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "render/creature/looks.h"

namespace soi::render {

/// What one row of the sheets holds. Row 0 is always empty.
using WardrobeRow = std::variant<std::monostate, BodyLook, Equipment>;

/// Models every row at every detail.
[[nodiscard]] Wardrobe build_wardrobe(const std::vector<WardrobeRow>& rows);

}  // namespace soi::render
