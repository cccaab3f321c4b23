#pragma once

#include <QString>
#include <optional>
#include <string>

namespace soi::arena {

// The values of a routine's keys as an artist types them, and as a pack spells them.

/// "4 to 6" for `[4, 6]`, with no quotes or brackets.
[[nodiscard]] QString shown_value(const QString& key, const QString& literal);
/// The other way. Nothing for an empty text. What makes no sense is for the pack's reader to
/// refuse.
[[nodiscard]] std::optional<QString> typed_literal(const QString& key, const QString& text);

/// `step` is a table in braces. Empty if it lacks the key.
[[nodiscard]] QString step_literal(const std::string& step, const QString& key);
[[nodiscard]] std::string with_step_key(const std::string& step, const QString& key,
                                        const std::optional<QString>& literal);

}  // namespace soi::arena
