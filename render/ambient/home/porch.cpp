#include "render/ambient/home/porch.h"

#include <glm/geometric.hpp>

#include "render/ambient/core/beat.h"

namespace soi::ambient {
namespace {

/// Both ends of a ramp are rounded off over this distance to either side.
constexpr float kRampFillet = 0.05F;

struct RampShare {
  float done = 0.0F;
  float per_unit = 0.0F;
};

/// How much of the ramp that ends at `ends` lies behind `out`.
RampShare ramp_share(float out, float ends) {
  const auto rounded = [](float past) {
    const float slope = saturate((past + kRampFillet) / (2.0F * kRampFillet));
    return RampShare{past > kRampFillet ? past : kRampFillet * slope * slope, slope};
  };
  constexpr float kLength = 2.0F * Porch::kHalfRamp;
  if (out >= ends + kRampFillet) return {1.0F, 0.0F};
  const RampShare on = rounded(out - ends + kLength);
  const RampShare off = rounded(out - ends);
  return {(on.done - off.done) / kLength, (on.per_unit - off.per_unit) / kLength};
}

}  // namespace

Porch::Porch(const glm::mat4x3& transform, const Doorway& door)
    : treads_(door.treads),
      threshold_(world_point(transform, door.threshold)),
      vertical_scale_(transform[1].y),
      local_floor_(door.threshold.y) {
  const glm::vec3 out = world_direction(transform, raised(level_direction(door.outward)));
  outward_ = level_direction(out);
  level_scale_ = glm::length(flattened(out));
  // Even a door with nothing behind it needs a few steps in which to appear.
  constexpr float kShallowest = 0.2F;
  depth_ = std::max(door.depth * level_scale_, kShallowest);
}

float Porch::terrace() const {
  return treads_.empty() ? 0.0F : std::max(treads_.front().reach * level_scale_, 0.0F);
}

float Porch::reach() const {
  return treads_.empty() ? 0.0F : std::max(treads_.back().reach * level_scale_, 0.0F);
}

float Porch::last_height() const {
  return treads_.empty() ? threshold_.y : height_of(treads_.back());
}

Footing Porch::ground(glm::vec2 point, const Host& host) const {
  const float height = ground_at(host, point, threshold_.y - local_floor_ * vertical_scale_);
  return {height, slope_at(host, point, height)};
}

Footing Porch::footing_over(float out, const Footing& ground) const {
  const float last_ends = std::min(reach() + kHalfRamp, landing_ - kRampFillet);
  if (out >= last_ends + kRampFillet) return ground;

  float height = threshold_.y;
  float rise = 0.0F;
  float level = threshold_.y;
  const auto step_to = [&](float next_level, float ends) {
    const RampShare share = ramp_share(out, std::min(ends, last_ends));
    height += (next_level - level) * share.done;
    rise += (next_level - level) * share.per_unit;
    level = next_level;
    return share.done;
  };
  float edge = 0.0F;
  for (const Tread& tread : treads_) {
    step_to(height_of(tread), edge + kHalfRamp);
    edge = tread.reach * level_scale_;
  }
  const float grounded = step_to(ground.height, last_ends);
  // A hillside may bury the steps.
  if (ground.height > height) return ground;
  return {height, outward_ * rise + ground.slope * grounded};
}

Footing Porch::footing(glm::vec2 point, const Host& host) const {
  return footing_over(out_of(point), ground(point, host));
}

float Porch::steepness(glm::vec2 goal, const Host& host) const {
  const Footing foot = ground(at(0.0F, reach()), host);
  const auto steepness_at = [&](float out) { return glm::length(footing_over(out, foot).slope); };
  float most = std::max({glm::length(foot.slope), glm::length(ground(goal, host).slope),
                         steepness_at(0.0F), steepness_at(reach() + 0.5F * kHalfRamp)});
  for (const Tread& tread : treads_) {
    most = std::max(most, steepness_at(tread.reach * level_scale_ - 0.5F * kHalfRamp));
  }
  return most;
}

}  // namespace soi::ambient
