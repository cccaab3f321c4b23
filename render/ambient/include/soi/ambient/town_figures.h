#pragma once

// What town life asks of a host's people, beyond the standard clips and props. A rig that lacks one
// of these clips plays its fallback, and a prop with no model is drawn as its `looks_like`.

#include <vector>

#include "soi/ambient/catalog.h"

namespace soi::ambient {

/// Those of people, and then those that only animals have.
[[nodiscard]] std::vector<ClipInfo> town_clips();
[[nodiscard]] std::vector<PropInfo> town_props();

/// The animals, with no models. Each has its timings for those of town_clips() that `catalog`
/// holds.
[[nodiscard]] std::vector<Body> town_animals(const Catalog& catalog);

}  // namespace soi::ambient
