#pragma once

#include <memory>

#include "render/draw/panel_plan.h"

namespace soi::render {

/// The meshes of the panels, and where each style hangs them. A mesh is in the Paint tint. Its x
/// runs 0-1 across the panel, its y 0-1 down it, and its z through it in world units.
[[nodiscard]] std::shared_ptr<const PanelAssets> make_panel_assets(const ambient::Catalog& catalog);

}  // namespace soi::render
