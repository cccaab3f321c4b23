#pragma once

#include <string>
#include <vector>

#include "arena/playback/playback.h"

namespace soi::arena {

/// What is probably a slip in how the town stands at the start: buildings that overlap, and houses
/// and fields that are dead because they are neutral. Each gets one line, which names the first
/// few.
[[nodiscard]] std::vector<std::string> layout_notes(const Playback& playback);

}  // namespace soi::arena
