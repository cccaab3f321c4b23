#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

namespace soi::arena {

/// Reads JSON as people save it: UTF-8 or UTF-16, with or without a BOM, with comments and trailing
/// commas. Keys come back folded. Throws InputError, naming `file`, the line and the column, for
/// bad syntax, a repeated key or a document beyond the limits.
[[nodiscard]] nlohmann::json parse_json(std::string_view bytes, const std::string& file);

}  // namespace soi::arena
