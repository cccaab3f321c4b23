#pragma once

// What the nations' barracks have in common.

#include "render/entity/architecture.h"
#include "render/entity/parts/masonry.h"

namespace soi::render {

/// The hall's outline, gate and high windows. Its bands are the nation's to add.
[[nodiscard]] Shell barracks_shell();

/// The footing, the flagged yard with its stores, the braziers, banners and a rack of arms.
void add_barracks_grounds(MeshBuilder& builder, const Material& paving, Form form);

/// The fire in one brazier, rising from the origin. It shines in its instance's glow.
void add_flame(MeshBuilder& builder);

}  // namespace soi::render
