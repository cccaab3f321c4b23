#pragma once

// Knobs and styles as text: for the file, for --dump-tuning and for --list-knobs.

#include <QString>
#include <QStringList>
#include <optional>

#include "arena/tuning/settings.h"
#include "arena/tuning/style_keys.h"

namespace soi::arena {

[[nodiscard]] inline QString qt_text(std::string_view text) {
  return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// Where a knob stands in the file: {"home", KEY}, or {"nation", NATION, "home", KEY}.
[[nodiscard]] QStringList knob_path(const ambient::Knob& knob, const QString& nation = {});

/// A dotted key, with its parts quoted where TOML needs it.
[[nodiscard]] QString toml_key(const QStringList& path);

[[nodiscard]] QString toml_literal(const ambient::Knob& knob, const ambient::KnobValue& value);
[[nodiscard]] QString toml_literal(const StyleKey& key);
[[nodiscard]] QString toml_string(const QString& text);

/// The value in force at a knob's or a style key's path, as a literal; empty for any other path.
[[nodiscard]] QString literal_at(const Settings& settings, const QStringList& path);

/// What the key takes, for messages.
[[nodiscard]] std::string describe_range(const StyleKey& key);

/// Reads "#rrggbb" as sRGB.
[[nodiscard]] std::optional<glm::vec3> read_color(const std::string& text);

/// A whole tuning file, with comments, that loads back as `settings`.
[[nodiscard]] QString dump_tuning(const Settings& settings);

/// The part of that which holds the styles.
[[nodiscard]] QString dump_styles(ambient::Catalog catalog);

/// The table of knobs in Markdown. docs/knobs.md is this text.
[[nodiscard]] QString list_knobs();

}  // namespace soi::arena
