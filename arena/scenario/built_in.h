#pragma once

#include <string>
#include <vector>

#include "arena/scenario/scenario.h"

namespace soi::arena {

/// The files of arena/scenarios, which are embedded in the program, and the generated `city`.
/// Sorted.
[[nodiscard]] std::vector<std::string> built_in_scenarios();

/// The built-in scenario of that name, in any letter case, or else the file at that path. Throws
/// InputError.
[[nodiscard]] Scenario load_scenario(const std::string& name_or_path,
                                     const SettingsLoader& settings_for = scenario_packs_alone);

}  // namespace soi::arena
