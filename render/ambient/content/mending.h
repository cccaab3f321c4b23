#pragma once

// Making a host's catalog safe to play. Each function reports what is wrong, and changes its
// argument so that only the features with an error are gone.

#include <cmath>
#include <vector>

#include "soi/ambient/validate.h"

namespace soi::ambient {

/// Larger lengths and times would overflow in the schedules.
inline constexpr float kLargestFigure = 1e4F;

[[nodiscard]] inline bool is_modest(float value) {
  return std::abs(value) <= kLargestFigure;
}
[[nodiscard]] inline bool is_modest(glm::vec2 value) {
  return is_modest(value.x) && is_modest(value.y);
}
[[nodiscard]] inline bool is_modest(glm::vec3 value) {
  return is_modest(value.x) && is_modest(value.y) && is_modest(value.z);
}

/// The features of a style that have an error, where no size of 0 can say so.
struct LostFeatures {
  bool everything = false;  ///< It has no nation.
  bool people = false;
  bool lamp = false;
  bool stook = false;
  std::uint8_t windows = 0;  ///< A bit for each.
  std::uint8_t posts = 0;    ///< A bit for each lane, and then the headland.
};

/// The clips, props and pools, and the nations' rigs. A rig that cannot be played gets a height
/// of 0, and a clip that cannot, a length of 0.
void mend_registries(Catalog& catalog, std::vector<Problem>& problems);

LostFeatures mend_style(HomeStyle& style, std::size_t nations, std::vector<Problem>& problems);
LostFeatures mend_style(FieldStyle& style, std::size_t nations, std::vector<Problem>& problems);

}  // namespace soi::ambient
