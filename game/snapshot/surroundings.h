#pragma once

#include <span>
#include <vector>

#include "game/snapshot/sites.h"
#include "game/snapshot/terrain.h"

namespace soi::game {

/// One straight stretch of a road or path.
struct Way {
  glm::vec2 from{0.0F};
  glm::vec2 to{0.0F};
  float half_width = 1.0F;

  [[nodiscard]] float from_middle(glm::vec2 point) const {
    return glm::distance(point, nearest_on_segment(from, to, point));
  }
};

/// The natural state of the ground at a point. Each share is 0-1.
struct Meadow {
  float green = 0.0F;
  float bare = 0.0F;  ///< Earth shows from about one half up.
};

/// What lies in and around an area. Every answer is the same from any area that holds the point.
class Surroundings {
 public:
  /// The terrain and the sites must outlive it.
  Surroundings(const Area& area, const Terrain& terrain, std::span<const Site> known_sites);

  /// Leaves out drifts that are too small for samples `spacing` apart.
  [[nodiscard]] Meadow meadow(glm::vec2 point, float spacing) const;

  /// 1 within a forest, and 0 outside.
  [[nodiscard]] float forest(glm::vec2 point) const;

  /// The distance to the edge of the nearest road, lane or path. Exact from `too_near` up to
  /// kFarEnough: the search stops at the first that is nearer.
  [[nodiscard]] float from_ways(glm::vec2 point, float too_near) const;

  /// The distance to the nearest building's plot or the space before its entrance. Exact up to
  /// kFarEnough.
  [[nodiscard]] float from_plots(glm::vec2 point) const;

  /// The distance to the nearest building's grounds or the way out of a farm's gate, likewise.
  [[nodiscard]] float from_grounds(glm::vec2 point) const;

  /// The distance to water, as Waters::from_shore(), and 0 or less under a bridge.
  [[nodiscard]] float from_water(glm::vec2 point) const;

  static constexpr float kFarEnough = 6.0F;

  std::span<const Site> sites;
  std::vector<Way> paved_roads;
  std::vector<Way> lanes;
  /// Trodden from each entrance, to its spots and to a road if one is near.
  std::vector<Way> paths;
  std::vector<Circle> forests;
  std::vector<Tree> planted_trees;

 private:
  [[nodiscard]] Way path_from(const Site& site) const;

  const Terrain* terrain_;
};

}  // namespace soi::game
