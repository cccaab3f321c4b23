#pragma once

// The host's ground, as people and things stand on it.

#include <algorithm>
#include <cmath>
#include <limits>

#include "soi/ambient/input.h"

namespace soi::ambient {

/// Nobody goes where the ground rises by more than this for each unit.
inline constexpr float kSteepestGround = 4.0F;

/// The host's ground height, or `fallback` where its answer is not finite.
[[nodiscard]] inline float ground_at(const Host& host, glm::vec2 point, float fallback) {
  const float height = host.ground_height(point);
  return std::abs(height) < 1e9F ? height : fallback;
}

/// ActorRequest::slope at a point whose ground height is known, over about one stride.
[[nodiscard]] inline glm::vec2 slope_at(const Host& host, glm::vec2 point, float height) {
  constexpr float kSpan = 0.25F;
  const auto rise = [&](glm::vec2 step) {
    return std::clamp((ground_at(host, point + step, height) - height) / kSpan, -kSteepestGround,
                      kSteepestGround);
  };
  return {rise({kSpan, 0.0F}), rise({0.0F, kSpan})};
}

/// The greatest rise per unit, in any direction, within `half_width` of a straight way.
[[nodiscard]] float steepness_along(const Host& host, glm::vec2 from, glm::vec2 to,
                                    float half_width, float fallback);

/// What is walked on around one building.
struct Soil {
  float height = 0.0F;           ///< Above the ground.
  float fallback_ground = 0.0F;  ///< Stands in for an answer of the host that is not finite.
  float level = 0.0F;            ///< 0-1: how far that is used anyway, as on a rigid field.

  [[nodiscard]] float over(float ground) const {
    return ground + (fallback_ground - ground) * level + height;
  }
};

/// Remembers the ground under something, which saves asking for the slope while neither moves.
class GroundCache {
 public:
  /// Whether the point, or the ground under it, is not what it was at the last call.
  [[gnu::always_inline]] bool has_changed(glm::vec2 at, const Host& host) {
    const float answer = host.ground_height(at);
    if (answer == height_ && at.x == point_.x && at.y == point_.y) return false;
    point_ = at;
    height_ = answer;
    return true;
  }

  /// Sets the thing's height and slope for its x and z.
  template <class Thing>
  [[gnu::always_inline]] void stand(Thing& thing, const Soil& soil, const Host& host) {
    const glm::vec2 at{thing.position.x, thing.position.z};
    if (!has_changed(at, host)) return;
    const float ground = std::abs(height_) < 1e9F ? height_ : soil.fallback_ground;
    thing.position.y = soil.over(ground);
    thing.slope = slope_at(host, at, ground) * (1.0F - soil.level);
  }

 private:
  glm::vec2 point_{0.0F};
  float height_ = std::numeric_limits<float>::quiet_NaN();  ///< Equal to nothing until first asked.
};

}  // namespace soi::ambient
