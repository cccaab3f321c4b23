#include <gtest/gtest.h>

#include <algorithm>

#include "render/ground/grain.h"
#include "tests/support/ground_scene.h"

namespace soi::render {
namespace {

glm::u8vec4 paint_at(const GroundFrame& frame, glm::vec2 point) {
  const GroundTile* tile = frame.tile_at(point);
  if (tile == nullptr) throw std::out_of_range("no tile is drawn there");
  const glm::ivec2 sample(
      (point - tile->key().corner()) / tile->key().size() * (kGroundPaintSize - 1.0F) + 0.5F);
  return tile->paint()[grid_index(sample.x, sample.y, kGroundPaintSize)];
}

int fog_at(const FogPicture& picture, glm::vec2 point) {
  const glm::ivec2 texel = game::cell_of(point - picture.corner, picture.texel_size);
  return picture.texels.at(grid_index(texel.x, texel.y, picture.size.x));
}

TEST(GroundTest, TilesCoverThePictureOutToTheFarPlane) {
  Ground ground;
  CellDice dice({}, 4);
  for (int round = 0; round < 60; ++round) {
    const CameraPose camera{.center = {dice.between(-1e5F, 1e5F), 0.0F, dice.between(-1e5F, 1e5F)},
                            .distance = 5.0F * std::pow(400.0F, dice.next()),
                            .tilt_deg = dice.between(3.0F, 90.0F),
                            .yaw_deg = dice.between(0.0F, 360.0F),
                            .fov_y_deg = dice.between(20.0F, 120.0F)};
    const GroundFrame frame(ground, camera);
    ASSERT_LE(frame.plan.tiles.size(), kMaxGroundTiles);
    for (int i = 0; i < 200; ++i) {
      const glm::vec3 ray =
          frame.view.ray_through((0.01F + 0.98F * dice.in_square()) * glm::vec2(frame.view.size));
      const float distance = -frame.view.eye.y / ray.y;
      const glm::vec3 hit = frame.view.eye + ray * distance;
      if (distance < 0.0F || frame.view.to_screen(hit).z > frame.view.far_plane) continue;
      ASSERT_NE(frame.tile_at({hit.x, hit.z}), nullptr) << "round " << round;
    }
  }
}

TEST(GroundTest, LevelGroundTakesTwoTrianglesATileAndSkirtsFaceOutward) {
  Ground ground;
  const GroundFrame frame(ground, {});
  const GroundTile& tile = *frame.plan.tiles.at(0).tile;
  const GroundMesh& mesh = tile.mesh();
  EXPECT_EQ(mesh.surface_indices, 6U);
  ASSERT_EQ(mesh.indices.size(), 30U);
  const glm::vec2 middle = tile.key().corner() + 16.0F;
  for (std::size_t i = mesh.surface_indices; i < mesh.indices.size(); i += 3) {
    const auto corner = [&](std::size_t k) { return mesh.vertices[mesh.indices[i + k]].position; };
    const glm::vec3 facing = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
    EXPECT_GT(glm::dot(facing, corner(0) - glm::vec3(middle.x, 0.0F, middle.y)), 0.0F);
  }
}

TEST(GroundTest, WhatWasCachedBeforeChangesNothing) {
  const auto town = hill_town();
  auto earlier = std::make_shared<game::RenderSnapshot>(*town);
  earlier->buildings.erase(13);
  earlier->buildings.put(building_at(99, {9.0F, -9.0F}));
  const CameraPose camera{.center = {0.0F, 6.0F, 0.0F}, .distance = 28.0F};
  Ground fresh;
  Ground used;
  for (const auto& snapshot : {hill_town({7.0F, 3.0F}), earlier}) {
    used.update(snapshot);
    for (const auto& entry : GroundFrame(used, camera).plan.tiles)
      ASSERT_FALSE(entry.tile->heights().empty());
  }
  fresh.update(town);
  used.update(town);
  const GroundFrame expected(fresh, camera);
  const GroundFrame actual(used, camera);

  ASSERT_EQ(actual.plan.tiles.size(), expected.plan.tiles.size());
  for (std::size_t i = 0; i < expected.plan.tiles.size(); ++i) {
    const GroundTile& a = *actual.plan.tiles[i].tile;
    const GroundTile& b = *expected.plan.tiles[i].tile;
    EXPECT_TRUE(std::equal(a.heights().begin(), a.heights().end(), b.heights().begin()));
    EXPECT_TRUE(a.paint() == b.paint());
  }
  const std::vector<MeshInstance> a = actual.scatter();
  const std::vector<MeshInstance> b = expected.scatter();
  EXPECT_TRUE(std::equal(a.begin(), a.end(), b.begin(), b.end(),
                         [](const auto& x, const auto& y) { return x.transform == y.transform; }));
}

TEST(GroundTest, OnlyTilesNearAChangeAreMadeAgain) {
  const auto before = hill_town();
  auto after = std::make_shared<game::RenderSnapshot>(*before);
  after->buildings.put(building_at(99, {10.0F, -10.0F}));
  Ground ground;
  ground.update(before);
  const GroundFrame first(ground, {.distance = 85.0F});
  ground.update(after);
  const GroundFrame second(ground, {.distance = 85.0F});
  EXPECT_NE(first.tile_at({10.0F, -10.0F}), second.tile_at({10.0F, -10.0F}));
  ASSERT_NE(first.tile_at({-40.0F, -10.0F}), nullptr);
  EXPECT_EQ(first.tile_at({-40.0F, -10.0F}), second.tile_at({-40.0F, -10.0F}));
}

TEST(GroundTest, PaintRunsOnAcrossTiles) {
  Ground ground;
  ground.update(hill_town());
  const GroundFrame frame(ground, {.distance = 85.0F});
  for (const glm::vec2 point :
       {glm::vec2(-1.0F, 1.0F), glm::vec2(-33.0F, 1.0F), glm::vec2(31.0F, -1.0F)}) {
    const std::vector<glm::u8vec4> left = frame.tile_at(point)->paint();
    const std::vector<glm::u8vec4> right = frame.tile_at(point + glm::vec2(2.0F, 0.0F))->paint();
    for (int row = 0; row < kGroundPaintSize; ++row) {
      const glm::u8vec4 a = left[grid_index(kGroundPaintSize - 1, row, kGroundPaintSize)];
      const glm::u8vec4 b = right[grid_index(0, row, kGroundPaintSize)];
      for (int channel = 0; channel < 4; ++channel) ASSERT_NEAR(a[channel], b[channel], 1);
    }
  }
}

TEST(GroundTest, RoadsArePavedLanesAreDirtAndDoorsAreTrodden) {
  Ground ground;
  ground.update(land_with({.roads = {{{{-30.0F, 8.0F}, {30.0F, 8.0F}}, 4.0F},
                                     {{{10.0F, -30.0F}, {10.0F, 0.0F}}, 1.8F}}},
                          {building_at(1, {0.0F, -4.0F}),
                           building_at(2, {-14.0F, -8.0F}, 0.0F, game::BuildingType::Farm)}));
  const GroundFrame frame(ground, {.distance = 50.0F});
  EXPECT_GT(paint_at(frame, {0.0F, 8.0F}).g, 180);
  EXPECT_EQ(paint_at(frame, {0.0F, 11.0F}).g, 0);
  EXPECT_EQ(paint_at(frame, {10.4F, -8.0F}).g, 0);
  for (const glm::vec2 worn :
       {glm::vec2(10.4F, -8.0F), glm::vec2(0.0F, -1.0F), glm::vec2(-6.8F, -8.0F)}) {
    EXPECT_GT(paint_at(frame, worn).r, 190);
  }
  EXPECT_LT(paint_at(frame, {2.15F, -4.0F}).b, 170);
  EXPECT_GT(paint_at(frame, {3.6F, -4.0F}).b, 228);
}

TEST(GroundTest, FogHasThreeLevelsAndASoftEdge) {
  Ground ground;
  EXPECT_EQ(GroundFrame(ground, {}).plan.layers->fog(), nullptr);
  const auto snapshot = land_with({});
  snapshot->fog = game::FogGrid(true);
  snapshot->fog.explore({{0.0F, 0.0F}, 20.0F});
  snapshot->fog.reveal({{0.0F, 0.0F}, 10.0F});
  ground.update(snapshot);
  const GroundFrame frame(ground, {.distance = 50.0F});
  const std::shared_ptr<const FogPicture> fog = frame.plan.layers->fog();
  ASSERT_NE(fog, nullptr);
  EXPECT_EQ(fog_at(*fog, {0.0F, 0.0F}), 255);
  EXPECT_EQ(fog_at(*fog, {15.0F, 0.0F}), 128);
  EXPECT_EQ(fog_at(*fog, {25.0F, 0.0F}), 0);
  for (int x = 0; x < 25; ++x) {
    EXPECT_LE(fog_at(*fog, glm::vec2(x, 0)) - fog_at(*fog, glm::vec2(x + 1, 0)), 48);
  }
  EXPECT_EQ(frame.plan.layers->fog(), fog);
}

TEST(GroundTest, TheGrainRepeatsWithoutASeam) {
  const GroundGrain grain = bake_ground_grain();
  for (int channel = 0; channel < 4; ++channel) {
    const auto at = [&](int x, int y) {
      return grain.texels[grid_index(x, y, grain.size)][channel];
    };
    const auto step_to = [&](int other) {
      int sum = 0;
      for (int i = 0; i < grain.size; ++i) {
        sum += std::abs(at(0, i) - at(other, i)) + std::abs(at(i, 0) - at(i, other));
      }
      return sum;
    };
    EXPECT_LT(3 * step_to(grain.size - 1), 2 * step_to(grain.size / 2));
  }
}

}  // namespace
}  // namespace soi::render
