#pragma once

#include <string>
#include <vector>

#include "arena/scenario/scenario.h"

namespace soi::arena {

/// The rigs that can be shown, and then the nations whose civilian is none of them.
[[nodiscard]] std::vector<std::string> lineup_rigs(const ambient::Catalog& catalog);

/// With the packs and the hour of `town`, an empty meadow in which one of those plays all its clips
/// side by side. Throws InputError for an unknown name.
[[nodiscard]] Scenario rig_lineup(Scenario town, const std::string& rig);

}  // namespace soi::arena
