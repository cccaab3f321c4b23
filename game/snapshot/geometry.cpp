#include "game/snapshot/geometry.h"

#include <algorithm>

namespace soi::game {

std::optional<float> Area::entered_at(glm::vec2 from, glm::vec2 to) const {
  float enter = 0.0F;
  float leave = 1.0F;
  for (int axis = 0; axis < 2; ++axis) {
    const float start = from[axis];
    const float end = to[axis];
    if (std::max(start, end) < min[axis] || std::min(start, end) > max[axis]) return std::nullopt;
    if (start == end) continue;
    const float at_min = (min[axis] - start) / (end - start);
    const float at_max = (max[axis] - start) / (end - start);
    enter = std::max(enter, std::min(at_min, at_max));
    leave = std::min(leave, std::max(at_min, at_max));
  }
  return enter <= leave ? std::optional(enter) : std::nullopt;
}

}  // namespace soi::game
