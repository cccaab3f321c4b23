#pragma once

// Snapshots made by hand, for tests of the ground.

#include <cmath>
#include <memory>
#include <vector>

#include "game/snapshot/render_snapshot.h"
#include "render/ground/ground.h"
#include "render/ground/noise.h"

namespace soi::render {

inline game::Building building_at(game::EntityId id, glm::vec2 position, float turn = 0.0F,
                                  game::BuildingType type = game::BuildingType::Home) {
  return {.id = id, .placement = {position, {std::sin(turn), std::cos(turn)}}, .type = type};
}

inline std::shared_ptr<game::RenderSnapshot> land_with(
    game::TerrainFeatures features, const std::vector<game::Building>& buildings = {}) {
  auto snapshot = std::make_shared<game::RenderSnapshot>();
  snapshot->terrain = std::make_shared<const game::Terrain>(std::move(features));
  for (const game::Building& building : buildings) snapshot->buildings.put(building);
  return snapshot;
}

/// Houses, farms and barracks on a jittered grid 20 apart, over a hill, beside a road and a forest.
inline std::shared_ptr<game::RenderSnapshot> hill_town(glm::vec2 center = glm::vec2(0.0F)) {
  std::vector<game::Building> buildings;
  for (int i = 0; i < 25; ++i) {
    CellDice dice({i, 0}, 1);
    const glm::vec2 position = center + glm::vec2(i % 5 - 2, i / 5 - 2) * 20.0F + dice.in_square();
    const auto type = i % 7 == 3   ? game::BuildingType::Farm
                      : i % 7 == 5 ? game::BuildingType::Barracks
                                   : game::BuildingType::Home;
    buildings.push_back(building_at(buildings.size() + 1, position, dice.next() * kFullTurn, type));
  }
  return land_with(
      {.hills = {{.center = center + 6.0F, .radii = {55.0F, 45.0F}, .height = 7.0F}},
       .roads = {{{center + glm::vec2(-90.0F, 9.0F), center + glm::vec2(90.0F, 12.0F)}, 4.0F}},
       .forests = {{center + glm::vec2(-20.0F, 0.0F), 40.0F}}},
      buildings);
}

/// One frame of the ground.
struct GroundFrame {
  GroundFrame(Ground& ground, const CameraPose& camera) : view(camera, {1280, 720}) {
    ground.plan(view, render::DetailViews(view), plan, meshes);
  }

  [[nodiscard]] std::vector<MeshInstance> scatter() const {
    std::vector<MeshInstance> all;
    for (const MeshQueue::Batch& batch : meshes.batches()) {
      all.insert(all.end(), batch.instances.begin(), batch.instances.end());
    }
    return all;
  }

  /// Null where no tile is drawn.
  [[nodiscard]] const GroundTile* tile_at(glm::vec2 point) const {
    for (const GroundPlan::Entry& entry : plan.tiles) {
      const GroundTileKey key = entry.tile->key();
      if (entry.drawn && game::cell_of(point, key.size()) == key.index) return entry.tile.get();
    }
    return nullptr;
  }

  View view;
  GroundPlan plan;
  MeshQueue meshes;
};

inline glm::vec2 root_of(const MeshInstance& instance) {
  return {instance.transform[3].x, instance.transform[3].z};
}

}  // namespace soi::render
