#pragma once

// Knobs and anchors as text: for the panel and for --list-knobs.

#include <QString>
#include <QStringList>
#include <vector>

#include "arena/tuning/settings.h"
#include "soi/ambient/pack_editing.h"

namespace soi::arena {

[[nodiscard]] inline QString qt_text(std::string_view text) {
  return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// Where a knob stands in the file: {"home", KEY}, or {"nation", NATION, "home", KEY}.
[[nodiscard]] QStringList knob_path(const ambient::Knob& knob, const QString& nation = {});

/// One style's table in a file.
struct StyleTable {
  QStringList path{};  ///< Such as {"house", NAME}.
  ambient::NationId nation{};
  std::vector<ambient::PackKey> anchors{};
};

/// Every style's table, or with a `name` those of that name.
[[nodiscard]] std::vector<StyleTable> style_tables(const ambient::Catalog& catalog,
                                                   std::string_view name = {});

/// The value in force at a knob's or a style key's path, as a literal; empty for any other path.
[[nodiscard]] QString literal_at(const Settings& settings, const QStringList& path);

/// The table of knobs in Markdown. docs/knobs.md is this text.
[[nodiscard]] QString list_knobs();

}  // namespace soi::arena
