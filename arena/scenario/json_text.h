#pragma once

#include <QJsonValue>
#include <string>
#include <string_view>

namespace soi::arena {

/// Reads JSON as people save it: UTF-8 or UTF-16, with or without a BOM, with comments and trailing
/// commas. Whole numbers too long for a double come back as strings. Throws InputError, naming
/// `file`, the line and the column, for bad syntax, a repeated key or a document beyond the limits.
[[nodiscard]] QJsonValue parse_json(std::string_view bytes, const std::string& file);

}  // namespace soi::arena
