#pragma once

#include <QByteArray>
#include <QString>
#include <QStringList>
#include <cstdint>
#include <functional>

#include "soi/ambient/catalog.h"
#include "soi/ambient/model.h"
#include "soi/ambient/tuning.h"

namespace soi::arena {

/// Town adds the built-in pack of that name, under every other.
enum class Life : std::uint8_t { Doorstep, Town };

/// All that an artist can change without a build.
struct Settings {
  ambient::Catalog catalog{};
  ambient::Tuning tuning{};
  Life life = Life::Doorstep;
};

/// This engine's nations, with no pack over them.
[[nodiscard]] const Settings& engine_settings();

/// `settings` have no pack over them yet.
[[nodiscard]] Settings with_life(Settings settings, Life life);

struct SettingsResult {
  Settings settings{};  ///< Without the files that were refused.
  QString error{};      ///< Empty, or the first refusal: "file:line:column: cause".
  QStringList warnings{};
  std::vector<ambient::FileStamp> model_files{};  ///< Those of refused packs too.
};

/// Lays a pack's bytes over `defaults`, and the SOI_* variables of `environment` (which may
/// be null) over that. `file_name` is for messages.
[[nodiscard]] SettingsResult parse_settings(const Settings& defaults, const QByteArray& bytes,
                                            const QString& file_name,
                                            const char* const* environment);

/// Whether a pack could tell the two apart, or a model has been read anew.
[[nodiscard]] bool same_catalog(const ambient::Catalog& first, const ambient::Catalog& second);

/// As parse_settings(), from these files. Later ones win.
[[nodiscard]] SettingsResult load_settings(const Settings& defaults, const QStringList& paths,
                                           const char* const* environment);

/// Gives the settings in which a scenario with these packs and this life of its own is played.
using SettingsLoader = std::function<SettingsResult(const QStringList& scenario_packs, Life life)>;

/// A SettingsLoader for a scenario with nothing laid over it.
[[nodiscard]] SettingsResult scenario_packs_alone(const QStringList& scenario_packs, Life life);

}  // namespace soi::arena
