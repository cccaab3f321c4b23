#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "render/ground/sites.h"
#include "tests/support/ground_scene.h"

namespace soi::render {
namespace {

struct PlacedTree {
  glm::vec2 point{0.0F};
  float height = 0.0F;
};

std::vector<PlacedTree> trees_in(const GroundFrame& frame) {
  std::vector<PlacedTree> trees;
  for (const MeshQueue::Batch& batch : frame.meshes.batches()) {
    float top = 0.0F;
    for (const Vertex& vertex : batch.source->mesh().vertices)
      top = std::max(top, vertex.position.y);
    if (top < 2.0F) continue;
    for (const MeshInstance& instance : batch.instances)
      trees.push_back({root_of(instance), top * instance.transform[1].y});
  }
  return trees;
}

TEST(ScatterTest, ItStandsOnTheGroundAndKeepsOffRoadsBuildingsAndDoors) {
  const auto town = hill_town();
  Ground ground;
  ground.update(town);
  const game::Road& road = town->terrain->features().roads[0];
  std::size_t seen = 0;
  for (const float x : {-40.0F, -20.0F, 0.0F, 20.0F}) {
    for (const MeshInstance& instance :
         GroundFrame(ground, {.center = {x, 4.0F, 5.0F}, .distance = 24.0F}).scatter()) {
      const glm::vec2 point = root_of(instance);
      ++seen;
      ASSERT_NEAR(instance.transform[3].y, ground.height(point), 1e-3F);
      ASSERT_GT(
          glm::distance(point, nearest_on_segment(road.waypoints[0], road.waypoints[1], point)),
          2.0F);
      town->buildings.for_each([&](const game::Building& building) {
        const glm::vec2 local = building.placement.to_local(point);
        const glm::vec2 before_door = building.type == game::BuildingType::Farm
                                          ? glm::vec2(7.8F, 0.0F)
                                          : glm::vec2(0.0F, 4.0F);
        EXPECT_FALSE(building.footprint().contains(local));
        EXPECT_GT(glm::distance(local, before_door), 1.0F);
      });
    }
  }
  EXPECT_GT(seen, 500U);
}

TEST(ScatterTest, WildTreesStandBackFromBuildings) {
  const auto town = hill_town();
  Ground ground;
  ground.update(town);
  const std::vector<PlacedTree> trees = trees_in(GroundFrame(ground, {.distance = 85.0F}));
  EXPECT_GT(trees.size(), 30U);
  for (const PlacedTree& tree : trees) {
    town->buildings.for_each([&](const game::Building& building) {
      EXPECT_GT(distance_outside(building.footprint(), building.placement.to_local(tree.point)),
                0.75F * tree.height);
    });
  }
}

TEST(ScatterTest, AForestIsDenserThanOpenCountry) {
  const game::Circle forest{{0.0F, 0.0F}, 25.0F};
  const auto trees_within = [&](game::TerrainFeatures features) {
    Ground ground;
    ground.update(land_with(std::move(features)));
    const std::vector<PlacedTree> trees = trees_in(GroundFrame(ground, {.distance = 85.0F}));
    return std::count_if(trees.begin(), trees.end(),
                         [&](const PlacedTree& tree) { return forest.contains(tree.point); });
  };
  EXPECT_GT(trees_within({.forests = {forest}}), 40 + 2 * trees_within({}));
}

TEST(ScatterTest, ARoadGoneOverManyTimesHasNoMoreCypressesThanThereAndBack) {
  const auto trees_beside = [](int passes) {
    game::Road road;
    for (int i = 0; i <= passes; ++i)
      road.waypoints.emplace_back(i % 2 == 0 ? -90.0F : 90.0F, 3.0F);
    Ground ground;
    ground.update(land_with({.roads = {road}}));
    const std::vector<PlacedTree> trees = trees_in(GroundFrame(ground, {.distance = 120.0F}));
    return std::count_if(trees.begin(), trees.end(), [](const PlacedTree& tree) {
      return std::abs(std::abs(tree.point.y - 3.0F) - 2.8F) < 0.01F;
    });
  };
  EXPECT_GT(trees_beside(2), 3);
  EXPECT_EQ(trees_beside(100), trees_beside(2));
}

TEST(ScatterTest, ALongSlantingRoadIsPavedFromEndToEndOfEveryTile) {
  const glm::vec2 end{70'000.0F, 50'000.0F};
  Ground ground;
  ground.update(land_with({.roads = {{{-end, end}, 5.0F}}}));
  const GroundFrame frame(ground, {.distance = 60.0F});
  const glm::vec2 across = glm::normalize(glm::vec2(-end.y, end.x));
  int paved = 0;
  for (const GroundPlan::Entry& entry : frame.plan.tiles) {
    const GroundTileKey key = entry.tile->key();
    const std::vector<glm::u8vec4> paint = entry.tile->paint();
    for (int i = 0; i < kGroundPaintSize * kGroundPaintSize; ++i) {
      const glm::vec2 sample(i % kGroundPaintSize, i / kGroundPaintSize);
      const float aside = std::abs(
          glm::dot(key.corner() + sample * key.size() / (kGroundPaintSize - 1.0F), across));
      const bool is_paved = paint[static_cast<std::size_t>(i)].g > 0;
      ASSERT_TRUE(is_paved ? aside < 2.9F : aside > 2.1F) << aside;
      paved += is_paved ? 1 : 0;
    }
  }
  EXPECT_GT(paved, 1000);
}

TEST(ScatterTest, APlantedTreeIsDrawnOnceUnlessBuiltOver) {
  Ground ground;
  const glm::vec2 on_tile_edge{0.0F, 4.0F};
  const glm::vec2 under_house{8.0F, 0.0F};
  ground.update(land_with({.trees = {{on_tile_edge, game::TreeKind::Cypress, 1.0F}, {under_house}}},
                          {building_at(1, under_house)}));
  std::vector<float> heights;
  for (const PlacedTree& tree : trees_in(GroundFrame(ground, {}))) {
    EXPECT_NE(tree.point, under_house);
    if (tree.point == on_tile_edge) heights.push_back(tree.height);
  }
  ASSERT_EQ(heights.size(), 1U);
  EXPECT_GT(heights[0], 3.5F);
}

TEST(ScatterTest, TreesKeepTheirPlacesAsTheCameraDrawsBack) {
  Ground ground;
  ground.update(hill_town());
  const auto places = [&](float distance) {
    std::set<std::pair<float, float>> found;
    for (const PlacedTree& tree :
         trees_in(GroundFrame(ground, {.distance = distance, .tilt_deg = 80.0F}))) {
      if (glm::length(tree.point) < 34.0F) found.emplace(tree.point.x, tree.point.y);
    }
    return found;
  };
  EXPECT_GT(places(85.0F).size(), 10U);
  EXPECT_EQ(places(85.0F), places(180.0F));
  EXPECT_EQ(places(85.0F), places(330.0F));
}

TEST(ScatterTest, ItSwaysInSightIsStillWhenRememberedAndAbsentWhenUnseen) {
  const auto snapshot = land_with({.forests = {{{0.0F, 0.0F}, 60.0F}}});
  snapshot->fog = game::FogGrid(true);
  snapshot->fog.explore({{0.0F, 0.0F}, 10.0F});
  snapshot->fog.reveal({{0.0F, 0.0F}, 5.0F});
  Ground ground;
  ground.update(snapshot);
  std::set<game::Fog> met;
  for (const MeshInstance& instance : GroundFrame(ground, {.distance = 22.0F}).scatter()) {
    // A crown that reaches over a border counts as on its clearer side.
    const float out = glm::length(root_of(instance));
    if ((out > 4.0F && out < 8.0F) || (out > 9.0F && out < 13.0F)) continue;
    const game::Fog fog = snapshot->fog.at(root_of(instance));
    met.insert(fog);
    EXPECT_EQ(instance.roof.a, fog == game::Fog::Visible ? 255 : 0);
  }
  EXPECT_EQ(met, (std::set{game::Fog::Explored, game::Fog::Visible}));
}

TEST(ScatterTest, AStreetViewTakesFewDrawsAndTriangles) {
  std::vector<game::Building> street;
  street.reserve(8);
  for (int i = 0; i < 8; ++i) {
    street.push_back(building_at(street.size() + 1, glm::vec2(i % 4 * 7 - 10, i < 4 ? -6 : 6),
                                 i < 4 ? 0.0F : 3.14F));
  }
  Ground ground;
  ground.update(land_with({.roads = {{{{-60.0F, 0.0F}, {60.0F, 0.0F}}, 3.0F}}}, street));
  const GroundFrame frame(ground, {.distance = 22.0F});
  std::size_t draws = 0;
  std::size_t triangles = 0;
  for (const MeshQueue::Batch& batch : frame.meshes.batches()) {
    const std::size_t shadow = batch.source->traits().casts_shadow
                                   ? batch.source->shadow_caster().mesh().indices.size()
                                   : 0;
    draws += shadow > 0 ? 2 : 1;
    triangles += batch.instances.size() * (batch.source->mesh().indices.size() + shadow) / 3;
  }
  RecordProperty("draws", static_cast<int>(draws));
  RecordProperty("triangles", static_cast<int>(triangles));
  EXPECT_LE(draws, 14U);
  EXPECT_LE(triangles, 35000U);
  EXPECT_GT(triangles, 2000U);
}

}  // namespace
}  // namespace soi::render
