#pragma once

#include <glm/geometric.hpp>
#include <memory>
#include <span>
#include <vector>

#include "game/snapshot/building_table.h"

namespace soi::game {

/// Nothing that an ordinary building does to the ground reaches further than this from its origin.
inline constexpr float kSiteInfluence = 20.0F;

/// All that the ground takes from a building.
struct Site {
  Placement placement{};
  BuildingType type = BuildingType::Home;
  std::shared_ptr<const Design> design{};
  Area grounds{};  ///< Building::grounds().

  bool operator==(const Site&) const = default;
};

/// How one type of building uses the ground, in its own (x, z).
struct SiteLayout {
  Area walls{};
  Area plot{};  ///< With its doorstep and yard.
  glm::vec2 entrance{0.0F};
  glm::vec2 outward{0.0F, 1.0F};  ///< The way that one leaves by the entrance.
  bool levelled = true;
};
[[nodiscard]] const SiteLayout& layout_of(BuildingType type);
[[nodiscard]] SiteLayout layout_of(const Site& site);

/// How much further than an ordinary building's the widest site's influence reaches.
[[nodiscard]] float extra_reach(std::span<const Site> sites);

/// Replaces `sites` with the buildings that may bear on an area.
void collect_sites(const BuildingTable& buildings, const Area& area, std::vector<Site>& sites);

/// Negative inside.
[[nodiscard]] inline float distance_outside(const Area& area, glm::vec2 point) {
  const glm::vec2 beyond = glm::max(area.min - point, point - area.max);
  return glm::length(glm::max(beyond, 0.0F)) + glm::min(glm::max(beyond.x, beyond.y), 0.0F);
}

[[nodiscard]] inline glm::vec2 nearest_on_segment(glm::vec2 from, glm::vec2 to, glm::vec2 point) {
  const glm::vec2 along = to - from;
  const float share = glm::dot(point - from, along) / (glm::dot(along, along) + 1e-9F);
  return from + along * glm::clamp(share, 0.0F, 1.0F);
}

}  // namespace soi::game
