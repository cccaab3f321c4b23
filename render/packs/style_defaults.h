#pragma once

// What a table of version 2 need not say about a style, because it follows from the rest.

#include "render/packs/node.h"
#include "soi/ambient/catalog.h"

namespace soi::ambient::packs {

/// Adds the treads and windows that the table has keys for, before those keys are read.
void make_parts_named(const Node& table, HomeStyle& style);

/// Afterwards, fills in the keys that it left out of each feature that was not there `before`.
void complete_new_features(const Node& table, const HomeStyle& before, HomeStyle& style);
void complete_new_features(const Node& table, const FieldStyle& before, FieldStyle& style);

}  // namespace soi::ambient::packs
