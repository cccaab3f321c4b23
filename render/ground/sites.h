#pragma once

#include <glm/geometric.hpp>
#include <memory>
#include <span>
#include <vector>

#include "game/snapshot/building_table.h"
#include "render/draw/ground_plan.h"

namespace soi::render {

/// Nothing that an ordinary building does to the ground reaches further than this from its origin.
inline constexpr float kSiteInfluence = 20.0F;

/// All that the ground takes from a building.
struct Site {
  game::Placement placement{};
  game::BuildingType type = game::BuildingType::Home;
  std::shared_ptr<const game::Design> design{};

  bool operator==(const Site&) const = default;
};

/// How one type of building uses the ground, in its own (x, z).
struct SiteLayout {
  game::Area walls{};
  game::Area plot{};  ///< With its doorstep and yard.
  glm::vec2 entrance{0.0F};
  glm::vec2 outward{0.0F, 1.0F};  ///< The way that one leaves by the entrance.
  bool levelled = true;
};
[[nodiscard]] const SiteLayout& layout_of(game::BuildingType type);
[[nodiscard]] SiteLayout layout_of(const Site& site);

/// How much further than an ordinary building's the widest site's influence reaches.
[[nodiscard]] float extra_reach(std::span<const Site> sites);

[[nodiscard]] inline game::Area area_of(GroundTileKey key) {
  return {key.corner(), key.corner() + key.size()};
}

/// Replaces `sites` with the known buildings that may bear on a tile.
void collect_sites(const game::BuildingTable& buildings, GroundTileKey key,
                   std::vector<Site>& sites);

/// Negative inside.
[[nodiscard]] inline float distance_outside(const game::Area& area, glm::vec2 point) {
  const glm::vec2 beyond = glm::max(area.min - point, point - area.max);
  return glm::length(glm::max(beyond, 0.0F)) + glm::min(glm::max(beyond.x, beyond.y), 0.0F);
}

[[nodiscard]] inline glm::vec2 nearest_on_segment(glm::vec2 from, glm::vec2 to, glm::vec2 point) {
  const glm::vec2 along = to - from;
  const float share = glm::dot(point - from, along) / (glm::dot(along, along) + 1e-9F);
  return from + along * glm::clamp(share, 0.0F, 1.0F);
}

[[nodiscard]] inline bool overlap(const game::Area& a, const game::Area& b) {
  return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

/// The box around a building's own rectangle, in the world.
[[nodiscard]] game::Area world_bounds(const game::Placement& placement, const game::Area& local);

}  // namespace soi::render
