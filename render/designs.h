#pragma once

#include <vector>

#include "game/snapshot/design.h"
#include "soi/ambient/catalog.h"

namespace soi::render {

/// What the simulation must know of each of the catalog's houses and sites, as they are drawn.
/// Give it to the WorldSetup of a world that is drawn with that catalog.
[[nodiscard]] std::vector<game::Design> designs_of(const ambient::Catalog& catalog);

}  // namespace soi::render
