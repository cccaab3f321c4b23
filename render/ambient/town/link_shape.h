#pragma once

#include <vector>

#include "render/ambient/routine/journey.h"

namespace soi::ambient {

/// Appends the link's corners, ready for walking. Returns false, and appends nothing, if a number
/// is not finite, it has no length, or it is past a limit.
bool append_link_points(const Link& link, std::vector<LinkPoint>& points);

}  // namespace soi::ambient
