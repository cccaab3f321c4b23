#pragma once

// Numbers and users' words in messages and files. Nothing here depends on the locale.

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace soi::arena {

/// Allowed values, both ends included.
struct Range {
  double min = 0.0;
  double max = 1.0;
  [[nodiscard]] bool holds(double value) const { return value >= min && value <= max; }
};

/// At most ten significant digits, without trailing zeros: "12", "0.35".
[[nodiscard]] std::string short_number(double value);

/// The fewest digits that read back as this very number.
[[nodiscard]] std::string exact_number(double value);

/// Appends exactly this many decimals, and never "-0.0".
void append_fixed(std::string& text, double value, int decimals);
[[nodiscard]] std::string fixed_number(double value, int decimals);

/// A finite decimal number, which may have blanks around it.
[[nodiscard]] std::optional<double> parse_number(std::string_view text);

/// Hours since midnight, from "17.5", "17:30", "17:30:00" or "5:30 pm". It may be beyond a day.
[[nodiscard]] std::optional<double> parse_hour(std::string_view text);
inline constexpr std::string_view kHourForms = "an hour from 0 to 24, such as 17.5 or \"17:30\"";

inline constexpr std::string_view kDecimalCommaHint = " (with a decimal point, and no commas)";
/// That hint if the text has a comma, and otherwise nothing.
[[nodiscard]] std::string comma_hint(std::string_view text);

/// "from 0 to 1".
[[nodiscard]] std::string describe(Range range);

/// Cut to a length that suits a message, and kept on one line.
[[nodiscard]] std::string printable(std::string_view text);

/// The same, in double quotes.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// As a JSON string, quotes included.
[[nodiscard]] std::string json_string(std::string_view text);

/// Without blanks around it, and with A-Z in lower case.
[[nodiscard]] std::string folded(std::string_view text);

/// "a, b or c".
[[nodiscard]] std::string list_of(std::span<const std::string_view> names);

/// The candidate of which `name` looks like a slip of the keys, or the first part; empty if there
/// is none.
[[nodiscard]] std::string_view likely_meant(std::string_view name,
                                            std::span<const std::string_view> candidates);

/// " (did you mean `meant`?)", or nothing if that is empty.
[[nodiscard]] std::string hint(std::string_view meant);

}  // namespace soi::arena
