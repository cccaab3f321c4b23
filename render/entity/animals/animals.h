#pragma once

#include "soi/ambient/catalog.h"

namespace soi::render {

/// Adds the town's animals to Catalog::bodies, each with its model, and the clips that they play.
void register_animals(ambient::Catalog& catalog);

}  // namespace soi::render
