#pragma once

#include <atomic>

#include "arena/cli/options.h"
#include "arena/tuning/settings.h"

namespace soi::arena {

/// Runs the scenario that `options` name, or all the built-in ones, and writes their output.
/// `compared_settings_for` is `settings_for` with Options::compared on top. Returns whether every
/// check passed. It gives up, leaving no half-written file, once `interrupted` is set. Throws
/// InputError, RunError and GlError. No QCoreApplication may exist unless it is a GUI one.
[[nodiscard]] bool run_batch(const Options& options, const SettingsLoader& settings_for,
                             const SettingsLoader& compared_settings_for,
                             const std::atomic<bool>& interrupted);

}  // namespace soi::arena
