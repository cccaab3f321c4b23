#pragma once

// Scenarios and maps. Every function throws InputError for what it cannot take.

#include <string>
#include <string_view>

#include "arena/scenario/scenario.h"

namespace soi::arena {

/// From a file's bytes. `file` names it in messages, and names the scenario if the text does not.
/// Its packs lie beside `file`, and go through `settings_for` before any structure is read.
[[nodiscard]] Scenario parse_scenario(std::string_view bytes, const std::string& file,
                                      LoadAs mode = LoadAs::Scenario,
                                      const SettingsLoader& settings_for = scenario_packs_alone);

/// `path` is in UTF-8, here and below.
[[nodiscard]] std::string read_scenario_file(const std::string& path);

[[nodiscard]] Scenario load_scenario_file(
    const std::string& path, LoadAs mode = LoadAs::Scenario,
    const SettingsLoader& settings_for = scenario_packs_alone);

/// Loads one scenario, as often as it is asked.
using ScenarioSource = std::function<Scenario(const SettingsLoader&)>;

/// For a window, in which a wrong pack can be mended: it goes on without that pack. If the scenario
/// then cannot be taken, the error begins with the pack's.
[[nodiscard]] Scenario load_despite_packs(const ScenarioSource& source,
                                          const SettingsLoader& settings_for);

}  // namespace soi::arena
