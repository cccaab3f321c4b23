#include "game/builder.h"

#include <algorithm>
#include <glm/common.hpp>

#include "game/snapshot/digest.h"

namespace soi::game {
namespace {

float eased_share(double elapsed, double seconds) {
  return static_cast<float>(glm::smoothstep(0.0, seconds, elapsed));
}

}  // namespace

BuilderMotion Leg::motion(double time) const {
  const double elapsed = time - start;
  return {action, elapsed, whereabouts(time).distance,
          time >= end ? 1.0F : static_cast<float>(elapsed / (end - start))};
}

void Builder::begin(BuilderAction action, double now, double seconds) {
  previous_leg = leg;
  changed_at = now;
  leg = {action, now, now + seconds, previous_leg.whereabouts(now)};
}

void Builder::set_off(BuilderAction action, double now, std::span<const glm::vec2> points) {
  const bool rolling = leg.action == action;
  if (!rolling) begin(action, now, 0.0);
  Whereabouts spot = leg.whereabouts(now);
  if (!rolling) spot.distance = 0.0;
  auto walk = std::make_shared<const Walk>(spot, points, rolling);
  leg = {action, now, now + walk->seconds(), spot, std::move(walk)};
}

double Builder::due() const {
  const double next = std::min(leaves_site_at, delivers_at);
  if (fades_at == kNever) return std::min(next, leg.end);
  return next != kNever ? next : fades_at + kBuilderFadeSeconds;
}

BuilderPose Builder::pose(double time) const {
  const Whereabouts whereabouts = leg.whereabouts(time);
  return {.site = site,
          .number = number,
          .nation = nation,
          .position = whereabouts.position,
          .yaw = whereabouts.yaw,
          .opacity = eased_share(time - appears_at, kBuilderFadeSeconds) *
                     (1.0F - eased_share(time - fades_at, kBuilderFadeSeconds)),
          .motion = leg.motion(time),
          .previous = previous_leg.motion(time),
          .previous_weight = 1.0F - eased_share(time - changed_at, kBuilderBlendSeconds),
          .harvesting = task == BuilderTask::Harvest};
}

std::uint64_t Builder::digest() const {
  return Digest()
      .add(site, number, owner, task, leg.action, leg.start, leg.end, leg.spot.position)
      .add(fades_at, has_sheaf, barracks.value_or(0), leaves_site_at, delivers_at)
      .value();
}

}  // namespace soi::game
