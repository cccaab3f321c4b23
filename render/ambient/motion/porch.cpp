#include "render/ambient/motion/porch.h"

#include <glm/geometric.hpp>

#include "render/ambient/core/curves.h"
#include "render/ambient/motion/ground.h"

namespace soi::ambient {
namespace {

/// Both ends of a ramp are rounded off over this distance to either side.
constexpr float kRampFillet = 0.05F;

struct RampShare {
  float done = 0.0F;
  float per_unit = 0.0F;
};

/// How much of a ramp lies behind `out`.
RampShare ramp_share(float out, float begins, float ends) {
  const auto rounded = [](float past) {
    const float slope = saturate((past + kRampFillet) / (2.0F * kRampFillet));
    return RampShare{past > kRampFillet ? past : kRampFillet * slope * slope, slope};
  };
  if (out >= ends + kRampFillet) return {1.0F, 0.0F};
  const RampShare on = rounded(out - begins);
  const RampShare off = rounded(out - ends);
  return {(on.done - off.done) / (ends - begins), (on.per_unit - off.per_unit) / (ends - begins)};
}

}  // namespace

Porch::Porch(const glm::mat4x3& transform, const Doorway& door, float soil)
    : treads_(door.treads),
      threshold_(world_point(transform, door.threshold)),
      vertical_scale_(transform[1].y),
      local_floor_(door.threshold.y),
      soil_(soil) {
  const glm::vec3 out = world_direction(transform, raised(level_direction(door.outward)));
  outward_ = level_direction(out);
  level_scale_ = glm::length(flattened(out));
  // Even a door with nothing behind it needs a few steps in which to appear.
  constexpr float kShallowest = 0.2F;
  depth_ = door.solid ? -kBeforeASolidDoor : std::max(door.depth * level_scale_, kShallowest);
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

bool Porch::carries(glm::vec2 point) const {
  const float out = out_of(point);
  const float across = glm::distance(point, at(0.0F, out));
  return out > 0.0F && std::any_of(treads_.begin(), treads_.end(), [&](const Tread& tread) {
           return out < tread.reach * level_scale_ && across < tread.half_width * level_scale_;
         });
}

Underfoot Porch::ground(glm::vec2 point, const Host& host) const {
  const float height = ground_at(host, point, threshold_.y - local_floor_ * vertical_scale_);
  return {height + soil_, slope_at(host, point, height)};
}

template <class Visit>
void Porch::for_each_ramp(float ground, Visit visit) const {
  Ramp ramp{.ends = -kHalfRamp};
  float edge = 0.0F;
  float level = threshold_.y;
  const auto step_to = [&](float next_level, float ends) {
    ramp.begins = std::max(ramp.ends, edge - kHalfRamp);
    ramp.ends = std::max(std::min(ends, edge + kHalfRamp), ramp.begins + kRampFillet);
    ramp.rise = next_level - level;
    level = next_level;
    visit(ramp);
  };
  for (const Tread& tread : treads_) {
    const float next_edge = tread.reach * level_scale_;
    step_to(height_of(tread), 0.5F * (edge + next_edge));
    edge = next_edge;
  }
  step_to(ground, landing_ - kRampFillet);
}

[[gnu::flatten]] Underfoot Porch::underfoot(glm::vec2 point, const Host& host) const {
  const float out = out_of(point);
  const Underfoot below = ground(point, host);
  float height = threshold_.y;
  float rise = 0.0F;
  float grounded = 0.0F;
  for_each_ramp(below.height, [&](const Ramp& ramp) {
    const RampShare share = ramp_share(out, ramp.begins, ramp.ends);
    height += ramp.rise * share.done;
    rise += ramp.rise * share.per_unit;
    grounded = share.done;
  });
  // A hillside may bury the steps.
  if (grounded >= 1.0F || below.height > height) return below;
  return {height, outward_ * rise + below.slope * grounded};
}

float Porch::steepness(const Host& host, float across) const {
  float stairs = 0.0F;
  for (const float side : {across, -across}) {
    for_each_ramp(ground(at(side, reach() + kHalfRamp), host).height, [&](const Ramp& ramp) {
      stairs = std::max(stairs, std::abs(ramp.rise) / (ramp.ends - ramp.begins));
    });
    if (across == 0.0F) break;
  }
  return stairs;
}

}  // namespace soi::ambient
