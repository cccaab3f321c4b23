#pragma once

#include <QByteArray>
#include <QString>
#include <QStringList>

#include "soi/ambient/catalog.h"
#include "soi/ambient/tuning.h"

namespace soi::arena {

/// All that an artist can change without a build.
struct Settings {
  ambient::Catalog catalog{};
  ambient::Tuning tuning{};
};

struct SettingsResult {
  Settings settings{};  ///< Not to be used if there is an error.
  QString error{};      ///< Empty, or one message: "file:line:column: cause".
  QStringList warnings{};
};

inline constexpr int kTuningFormatVersion = 1;

/// Lays a tuning file's bytes over `defaults`, and the SOI_* variables of `environment` (which may
/// be null) over that. `file_name` is for messages.
[[nodiscard]] SettingsResult parse_settings(const Settings& defaults, const QByteArray& bytes,
                                            const QString& file_name,
                                            const char* const* environment);

/// As parse_settings(), from the file at `path`, or from none if that is empty.
[[nodiscard]] SettingsResult load_settings(const Settings& defaults, const QString& path,
                                           const char* const* environment);

}  // namespace soi::arena
