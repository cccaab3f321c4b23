#pragma once

#include <glm/common.hpp>

#include "game/snapshot/sites.h"
#include "render/draw/ground_plan.h"

namespace soi::render {

using game::distance_outside;
using game::kSiteInfluence;
using game::nearest_on_segment;
using game::Site;
using game::SiteLayout;

[[nodiscard]] inline game::Area area_of(GroundTileKey key) {
  return {key.corner(), key.corner() + key.size()};
}

[[nodiscard]] inline bool overlap(const game::Area& a, const game::Area& b) {
  return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

/// The box around a building's own rectangle, in the world.
[[nodiscard]] inline game::Area world_bounds(const game::Placement& placement,
                                             const game::Area& local) {
  const glm::vec2 middle = placement.to_world((local.min + local.max) * 0.5F);
  const glm::vec2 half = (local.max - local.min) * 0.5F;
  const glm::vec2 turn = glm::abs(placement.forward);
  const glm::vec2 reach{half.x * turn.y + half.y * turn.x, half.x * turn.x + half.y * turn.y};
  return {middle - reach, middle + reach};
}

}  // namespace soi::render
