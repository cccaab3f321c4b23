#include <gtest/gtest.h>

#include <glm/geometric.hpp>
#include <limits>

#include "render/ground/tile_cache.h"
#include "tests/support/ground_scene.h"

namespace soi::render {
namespace {

TEST(GroundTest, WithoutBuildingsItIsTheGamesTerrain) {
  const auto snapshot = land_with({.hills = {{.radii = {30.0F, 30.0F}, .height = 4.0F}}});
  Ground ground;
  EXPECT_EQ(ground.height({3.0F, 4.0F}), 0.0F);
  ground.update(snapshot);
  CellDice dice({}, 2);
  for (int i = 0; i < 2000; ++i) {
    const glm::vec2 point = dice.in_square() * 80.0F - 40.0F;
    ASSERT_NEAR(ground.height(point), snapshot->terrain->height(point), 0.015F);
  }
  EXPECT_NEAR(ground.height({0.0F, 0.0F}), 4.0F, 1e-4F);
}

TEST(GroundTest, HousesAndBarracksStandOnLevelPadsOutToTheirDoorsteps) {
  const auto snapshot = hill_town();
  Ground ground;
  ground.update(snapshot);
  float most_levelled = 0.0F;
  snapshot->buildings.for_each([&](const game::Building& building) {
    if (building.type == game::BuildingType::Farm) return;
    CellDice dice({}, 3);
    const game::Area& plot = layout_of(building.type).plot;
    for (int i = 0; i < 200; ++i) {
      const glm::vec2 point =
          building.placement.to_world(glm::mix(plot.min, plot.max, dice.in_square()));
      ASSERT_NEAR(ground.height(point), ground.base_height(building.position()), 0.002F);
      most_levelled = std::max(most_levelled,
                               std::abs(ground.height(point) - snapshot->terrain->height(point)));
    }
  });
  EXPECT_GT(most_levelled, 0.5F);
}

TEST(GroundTest, FarmsAndPreviewsAreNotLevelled) {
  const game::TerrainFeatures hill{.hills = {{.radii = {30.0F, 30.0F}, .height = 4.0F}}};
  game::Building preview = building_at(2, {-15.0F, 0.0F});
  preview.state = game::BuildingState::Preview;
  Ground bare;
  Ground built;
  bare.update(land_with(hill));
  built.update(
      land_with(hill, {building_at(1, {15.0F, 0.0F}, 0.0F, game::BuildingType::Farm), preview}));
  for (const float x : {-17.0F, -13.0F, 10.0F, 20.0F})
    EXPECT_EQ(built.height({x, 1.0F}), bare.height({x, 1.0F}));
}

TEST(GroundTest, EachStepOfACrowdedTerraceMeetsTheGround) {
  std::vector<game::Building> terrace;
  terrace.reserve(6);
  for (int i = 0; i < 6; ++i)
    terrace.push_back(building_at(terrace.size() + 1, {8.0F + 2.6F * static_cast<float>(i), 0.0F}));
  Ground ground;
  ground.update(land_with({.hills = {{.radii = {30.0F, 30.0F}, .height = 4.0F}}}, terrace));
  for (const game::Building& home : terrace) {
    EXPECT_NEAR(ground.height(home.placement.to_world({0.0F, 2.6F})),
                ground.base_height(home.position()), 0.02F);
  }
}

TEST(GroundTest, DrawnTrianglesAgreeWithHeightWhereverPeopleCanBeSeen) {
  for (const glm::vec2 center : {glm::vec2(0.0F), glm::vec2(-99000.0F, 99000.0F)}) {
    Ground ground;
    ground.update(hill_town(center));
    const GroundFrame frame(
        ground, {.center = {center.x, 5.0F, center.y}, .distance = 70.0F, .yaw_deg = 20.0F});
    int compared = 0;
    for (const GroundPlan::Entry& entry : frame.plan.tiles) {
      const GroundMesh& mesh = entry.tile->mesh();
      for (std::size_t i = 0; i < mesh.surface_indices; i += 3) {
        const glm::vec3 a = mesh.vertices[mesh.indices[i]].position;
        const glm::vec3 ab = mesh.vertices[mesh.indices[i + 1]].position - a;
        const glm::vec3 ac = mesh.vertices[mesh.indices[i + 2]].position - a;
        const glm::vec3 point = a + 0.25F * ab + 0.375F * ac;
        ASSERT_GT(glm::cross(ab, ac).y, 0.0F);
        if (frame.view.pixels_per_unit(point) * 0.9F < 7.0F) continue;
        ASSERT_NEAR(point.y, ground.height({point.x, point.z}), 0.0021F);
        ++compared;
      }
    }
    EXPECT_GT(compared, 10000);
  }
}

TEST(GroundTest, HeightHasNoStepAtATilesEdge) {
  Ground ground;
  ground.update(hill_town());
  for (int i = -200; i < 200; ++i) {
    const float along = static_cast<float>(i) * 0.25F;
    for (const float edge : {-32.0F, 0.0F, 32.0F}) {
      ASSERT_NEAR(ground.height({edge - 1e-4F, along}), ground.height({edge, along}), 1e-3F);
      ASSERT_NEAR(ground.height({along, edge - 1e-4F}), ground.height({along, edge}), 1e-3F);
    }
  }
}

TEST(GroundTest, APadComesAndGoesWithItsBuilding) {
  const auto before = land_with({.hills = {{.radii = {30.0F, 30.0F}, .height = 4.0F}}});
  auto after = std::make_shared<game::RenderSnapshot>(*before);
  after->buildings.put(building_at(1, {15.0F, 0.0F}));
  Ground ground;
  ground.update(before);
  const float natural = ground.height({17.0F, 0.0F});
  ground.update(after);
  EXPECT_GT(ground.height({17.0F, 0.0F}), natural + 0.2F);
  ground.update(before);
  EXPECT_EQ(ground.height({17.0F, 0.0F}), natural);
}

TEST(GroundTest, TheCacheIsBoundedAndForgettingChangesNoAnswer) {
  TileCache cache;
  cache.update(hill_town());
  const float first = cache.height({3.3F, 4.4F});
  for (int i = 1; i < 3000; ++i) {
    ASSERT_EQ(cache.height({500.0F + 32.0F * static_cast<float>(i), 100.0F}), 0.0F);
    ASSERT_LE(cache.size(), TileCache::kCapacity);
  }
  EXPECT_EQ(cache.height({3.3F, 4.4F}), first);
}

TEST(GroundTest, APointThatIsNotFiniteHarmsNothing) {
  Ground ground;
  ground.update(hill_town());
  const float before = ground.height({1.0F, 2.0F});
  EXPECT_EQ(ground.height({std::numeric_limits<float>::quiet_NaN(), 0.0F}), 0.0F);
  EXPECT_EQ(ground.height({0.0F, std::numeric_limits<float>::infinity()}), 0.0F);
  EXPECT_EQ(ground.height({1.0F, 2.0F}), before);
}

}  // namespace
}  // namespace soi::render
