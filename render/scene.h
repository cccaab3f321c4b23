#pragma once

#include <glm/vec3.hpp>
#include <vector>

#include "game/snapshot/render_snapshot.h"
#include "render/draw/detail_views.h"
#include "render/draw/view.h"
#include "render/ground/ground.h"
#include "soi/ambient/catalog.h"

namespace soi::render {

/// What every part of the Renderer reads about the frame being planned.
struct Scene {
  game::SnapshotHandle snapshot{};
  Ground ground{};
  View view{};           ///< At the full size of the picture, whatever its render scale.
  DetailViews detail{};  ///< Likewise.
  float night = 0.0F;
  bool reduced_motion = false;
  const ambient::Catalog* catalog = nullptr;  ///< The Renderer's.
  /// For each of the snapshot's nations, its place in the catalog: kUnknownNation if it has none.
  std::vector<ambient::NationId> nations{};

  [[nodiscard]] ambient::NationId nation_of(game::NationIndex index) const;
  [[nodiscard]] glm::vec3 on_ground(glm::vec2 point, float height = 0.0F) const {
    return {point.x, ground.footing(point) + height, point.y};
  }
  [[nodiscard]] glm::vec3 origin_of(const game::Building& building) const {
    const glm::vec2 point = building.position();
    return {point.x, ground.base_height(point), point.y};
  }
};

inline constexpr ambient::NationId kUnknownNation{0xffff};

inline ambient::NationId Scene::nation_of(game::NationIndex index) const {
  return index < nations.size() ? nations[index] : kUnknownNation;
}

[[nodiscard]] inline glm::vec2 level(glm::vec3 point) {
  return {point.x, point.z};
}

/// A building near enough to the picture to matter.
struct SceneEntry {
  const game::Building* building = nullptr;  ///< In the scene's snapshot.
  glm::vec3 origin{0.0F};
  bool drawn = false;  ///< It or its shadow is in view. Otherwise only its smoke or light may be.
};

}  // namespace soi::render
