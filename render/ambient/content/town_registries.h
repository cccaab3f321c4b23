#pragma once

#include "soi/ambient/catalog.h"

namespace soi::ambient {

/// Adds the town's clips, props and animals. An entry that already has one of their names is left
/// as it is, so a second call changes nothing.
void add_town_registries(Catalog& catalog);

}  // namespace soi::ambient
