#pragma once

#include <soi/ambient/ambient.h>

#include <string_view>

namespace amb = soi::ambient;

namespace host {

/// Reports and counts a failure, and returns `holds`. `about` names the row of a table.
bool check(bool holds, const char* condition, const char* file, int line, std::string_view about);

void check_structs();
void check_tuning();
void check_frames();

}  // namespace host

#define CHECK(...) host::check((__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__, "")
#define CHECK_ROW(about, ...) host::check((__VA_ARGS__), #__VA_ARGS__, __FILE__, __LINE__, about)
