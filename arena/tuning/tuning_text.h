#pragma once

// Knobs and styles as text: for the file, for --dump-tuning and for --list-knobs.

#include <QString>
#include <QStringList>
#include <optional>

#include "arena/tuning/settings.h"
#include "arena/tuning/style_keys.h"

namespace soi::arena {

/// Where a knob stands in the file: {"home", KEY}, or {"nation", NATION, "home", KEY}.
[[nodiscard]] QStringList knob_path(const ambient::Knob& knob, const QString& nation = {});

/// A dotted key, with its parts quoted where TOML needs it.
[[nodiscard]] QString toml_key(const QStringList& path);

[[nodiscard]] QString toml_literal(const ambient::Knob& knob, const ambient::KnobValue& value);
[[nodiscard]] QString toml_literal(const StyleKey& key);

/// What the key takes, for messages.
[[nodiscard]] std::string describe_range(const StyleKey& key);

/// Reads "#rrggbb" as sRGB.
[[nodiscard]] std::optional<glm::vec3> read_color(const std::string& text);

/// A whole tuning file, with comments, that loads back as `settings`.
[[nodiscard]] QString dump_tuning(Settings settings);

/// The table of knobs in Markdown. docs/knobs.md is this text.
[[nodiscard]] QString list_knobs();

}  // namespace soi::arena
