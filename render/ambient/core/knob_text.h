#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "soi/ambient/tuning.h"

namespace soi::ambient {

/// Reads a value of the knob's type, without checking its range.
[[nodiscard]] std::optional<KnobValue> read_value(const Knob& knob, std::string_view text);

/// The shortest text that reads back as this number.
[[nodiscard]] std::string format_number(double number);

/// Rounded to two decimals, for people to read.
[[nodiscard]] std::string in_hundredths(double number);

/// Letters added, dropped or changed, whatever their case.
[[nodiscard]] std::size_t edit_distance(std::string_view a, std::string_view b);

}  // namespace soi::ambient
