#include "game/world.h"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <random>
#include <stdexcept>

#include "tests/support/buildings.h"

namespace soi::game {
namespace {

using test::barracks_spec;
using test::farm_spec;
using test::home_spec;

TEST(WorldTest, ACropRipensThroughFiveStagesAndWaits) {
  World world({.buildings = {{.id = 1, .type = BuildingType::Farm}}});
  const CropComponent crop = world.buildings().find(1)->crop;
  for (int stage = 0; stage < kCropStages; ++stage) EXPECT_EQ(crop.stage(15.0 * stage), stage);
  EXPECT_LT(crop.growth(59.9999999), 1.0F);
  EXPECT_EQ(crop.growth(1e7), 1.0F);
  EXPECT_EQ(crop.ripe_since(), 60.0);

  world.advance_to(30.0);
  world.set(1, {.growth_seconds = 0.0F});
  EXPECT_EQ(world.buildings().find(1)->crop.growth(500.0), 0.5F);
  world.set(1, {.growth = 1.0F});
  world.advance_to(40.0);
  world.set(1, {.growth = 1.0F});
  EXPECT_EQ(world.buildings().find(1)->crop.ripe_since(), 30.0);
}

TEST(WorldTest, RefusesBadCommandsAndChangesNothing) {
  World world({.buildings = {home_spec(1, {0, 0})}});
  const std::uint64_t hash = world.sim_hash();
  EXPECT_FALSE(world.add(home_spec(1, {9, 0})));
  EXPECT_FALSE(world.add(home_spec(2, {100001, 0})));
  EXPECT_FALSE(world.set(1, {.health = std::numeric_limits<float>::quiet_NaN()}));
  EXPECT_FALSE(world.destroy(7));
  EXPECT_FALSE(world.assign_builder(1, BuilderTask::Harvest));
  EXPECT_EQ(world.sim_hash(), hash);
  EXPECT_THROW(World({.buildings = {home_spec(1, {0, 0}), home_spec(1, {9, 0})}}),
               std::invalid_argument);
}

TEST(WorldTest, TheHashFollowsTheStateAndNotItsHistory) {
  World world({.buildings = {home_spec(1, {0, 0}), home_spec(2, {9, 0})}});
  const std::uint64_t hash = world.sim_hash();
  world.set(2, {.x = 500.0F});
  EXPECT_NE(world.sim_hash(), hash);
  world.remove(2);
  EXPECT_TRUE(world.add(home_spec(2, {9, 0})));
  EXPECT_EQ(world.sim_hash(), hash);
}

TEST(WorldTest, OneJumpEqualsAnyStepping) {
  World pristine({.buildings = {farm_spec(1, {0, 0}, 1.0F), barracks_spec(2, {-25, 4})},
                  .day = {.continuous = true}});
  pristine.assign_builder(1, BuilderTask::Harvest);
  World stepped = pristine;
  for (int step = 1; step <= 240 * 80; ++step) {
    stepped.advance_to(step / 240.0);
    if (step % 240 != 0) continue;
    World jumped = pristine;
    jumped.advance_to(stepped.time());
    ASSERT_EQ(jumped.sim_hash(), stepped.sim_hash()) << stepped.time();
  }
  stepped.advance_to(3.6e6);
  pristine.advance_to(3.6e6);
  EXPECT_EQ(pristine.sim_hash(), stepped.sim_hash());
  EXPECT_EQ(pristine.stock(1, Resource::Food), 60);
}

TEST(WorldTest, ASnapshotNeverChangesAndSharesWhatHasNot) {
  World world({.buildings = {home_spec(1, {0, 0}), home_spec(2, {900, 0})}});
  const SnapshotHandle before = world.snapshot();
  world.destroy(1);
  const SnapshotHandle after = world.snapshot();
  EXPECT_EQ(before->buildings.find(1)->health, 1.0F);
  EXPECT_EQ(after->buildings.find(1)->health, 0.0F);
  EXPECT_EQ(before->buildings.find(2), after->buildings.find(2));
}

TEST(WorldTest, TheClockAndTheNightMoveEvenly) {
  World world({.day = {.hour = 22.0}});
  world.move_hour(2.0, 8.0);
  world.override_night(1.0, 8.0);
  world.advance_to(6.0);
  EXPECT_FLOAT_EQ(world.day().hour, 1.0F);
  EXPECT_FLOAT_EQ(world.day().night(0.2F), 0.8F);
  world.advance_to(100.0);
  EXPECT_FLOAT_EQ(world.day().hour, 2.0F);

  World running({.day = {.continuous = true}});
  running.advance_to(3.6e6 + 450.0);
  EXPECT_FLOAT_EQ(running.day().hour, 18.0F);
}

TEST(TerrainTest, HillsAreSmoothAndTurnWithTheirRotation) {
  const Terrain terrain({.hills = {{{0, 0}, {30, 10}, 4.0F, 90.0F}, {{0, 35}, {20, 20}, 3.0F}}});
  EXPECT_FLOAT_EQ(terrain.height({0, 0}), 4.0F);
  EXPECT_GT(terrain.height({0, -20}), 1.0F);
  EXPECT_EQ(terrain.height({20, 0}), 0.0F);
  for (int step = -400; step < 600; ++step) {
    const auto at = [&](int offset) { return terrain.height(glm::vec2(0, step + offset) * 0.1F); };
    ASSERT_LT(std::abs(at(-1) - 2.0F * at(0) + at(1)), 0.002F) << step;
  }
}

TEST(FogTest, OwnBuildingsSeeTenUnitsUntilTheyFall) {
  World world({.buildings = {home_spec(1, {-99000, 0}), home_spec(2, {-98991, 0}, 2),
                             home_spec(3, {-98987.5F, 0}, 2), home_spec(4, {-99015, 0})},
               .fog = {.enabled = true}});
  EXPECT_FALSE(world.snapshot()->buildings.find(2)->is_remembered());
  EXPECT_EQ(world.snapshot()->buildings.find(3), nullptr);
  world.destroy(1);
  const SnapshotHandle seen = world.snapshot();
  EXPECT_TRUE(seen->buildings.find(1)->is_ruin());
  EXPECT_TRUE(seen->buildings.find(2)->is_remembered());
  EXPECT_EQ(seen->fog.at({-99007, 0}), Fog::Visible);
  EXPECT_EQ(seen->fog.at({-98995, 0}), Fog::Explored);
}

TEST(FogTest, WhatChangesUnderFogIsLearnedOnlyOnReturn) {
  for (const float radius : {40.0F, 90000.0F}) {
    const std::vector<Circle> watch{{{0, 0}, radius}};
    World quiet({.buildings = {{.id = 1, .type = BuildingType::Farm, .owner = 2},
                               home_spec(2, {12, 9}, 2),
                               home_spec(3, {20, 9}, 2),
                               barracks_spec(4, {15, -9}, 2)},
                 .day = {.hour = 21.0},
                 .fog = {true, watch}});
    quiet.advance_to(30.0);
    quiet.set_visible_circles({});
    World busy = quiet;
    busy.destroy(2);
    busy.remove(3);
    busy.add(home_spec(5, {-20, 0}, 2));
    busy.assign_builder(1, BuilderTask::Harvest);
    busy.move_hour(12.0);
    for (int second = 31; second <= 100; ++second) {
      busy.advance_to(second);
      const SnapshotHandle seen = busy.snapshot();
      ASSERT_EQ(seen->buildings.digest(), quiet.snapshot()->buildings.digest());
      ASSERT_TRUE(seen->builders.empty() && seen->deliveries.empty());
    }
    const Building remembered = *busy.snapshot()->buildings.find(1);
    EXPECT_EQ(remembered.crop.growth(100.0), 0.5F);
    EXPECT_EQ(remembered.last_seen.value_or(DayTime{}).hour, 21.0F);
    EXPECT_EQ(busy.stock(2, Resource::Food), 60);
    busy.set_visible_circles(watch);
    EXPECT_EQ(busy.snapshot()->buildings.digest(), busy.buildings().digest());
  }
}

/// The clearest fog under a fine grid of points on a building's grounds, grown by `margin`.
Fog sampled_fog(const FogGrid& fog, const Building& building, float margin) {
  const Area area = building.grounds().grown(margin);
  constexpr int kSteps = 140;
  Fog clearest = Fog::Unseen;
  for (int row = 0; row <= kSteps; ++row) {
    for (int column = 0; column <= kSteps; ++column) {
      const glm::vec2 local = glm::mix(area.min, area.max, glm::vec2(column, row) / float{kSteps});
      clearest = std::max(clearest, fog.at(building.placement.to_world(local)));
    }
  }
  return clearest;
}

TEST(FogTest, ABuildingIsKnownAsWellAsItsClearestPart) {
  std::mt19937 random(16);
  const auto spread = [&](float reach) {
    return std::uniform_real_distribution(-reach, reach)(random);
  };
  int seen_by_an_edge = 0;
  for (int round = 0; round < 24; ++round) {
    // Every other edge of sight is that of a circle too wide to be kept in tiles.
    const auto circle = [&] {
      return round % 2 == 0 ? Circle{{spread(20.0F), spread(20.0F)}, 9.0F}
                            : Circle{{spread(20.0F), 300.0F + spread(20.0F)}, 300.0F};
    };
    WorldSetup setup{.fog = {true, {circle()}, {circle()}}};
    for (EntityId id = 0; id < 12; ++id) {
      setup.buildings.push_back({.id = id,
                                 .type = static_cast<BuildingType>(id % 3),
                                 .position = {spread(25.0F), spread(25.0F)},
                                 .rotation_deg = id < 3 ? 0.0F : spread(180.0F),
                                 .owner = 2});
    }
    World world(setup);
    for (int move = 0; move < 3; ++move) {
      const SnapshotHandle seen = world.snapshot();
      world.buildings().for_each([&](const Building& building) {
        const Building* known = seen->buildings.find(building.id);
        const Fog fog = known == nullptr         ? Fog::Unseen
                        : known->is_remembered() ? Fog::Explored
                                                 : Fog::Visible;
        EXPECT_GE(fog, sampled_fog(seen->fog, building, -0.01F)) << round;
        EXPECT_LE(fog, sampled_fog(seen->fog, building, 0.15F)) << round;
        seen_by_an_edge += fog > seen->fog.at(building.position()) ? 1 : 0;
      });
      world.set_visible_circles({circle()});
    }
  }
  EXPECT_GT(seen_by_an_edge, 50);
}

TEST(FogTest, AFieldSeenByItsEdgeIsWatchedUntilThatSightIsLost) {
  World world({.buildings = {home_spec(1, {15, 0}), farm_spec(2, {0, 0}, 0.2F, 2)},
               .fog = {.enabled = true}});
  const auto known_growth = [&] { return world.snapshot()->buildings.find(2)->crop.growth(0.0); };
  world.set(2, {.growth = 0.5F});
  ASSERT_NE(world.snapshot()->buildings.find(2), nullptr);
  EXPECT_EQ(known_growth(), 0.5F);
  world.remove(1);
  world.set(2, {.growth = 0.9F});
  EXPECT_EQ(known_growth(), 0.5F);
  world.remove(2);
  world.add(home_spec(1, {0, -15}));
  EXPECT_EQ(world.snapshot()->buildings.find(2), nullptr);
}

TEST(FogTest, ExploredGroundIsRememberedAsOfLoad) {
  World world({.buildings = {home_spec(1, {0, 0}, 2)}, .fog = {true, {}, {{{0, 0}, 5.0F}}}});
  world.destroy(1);
  EXPECT_TRUE(world.snapshot()->buildings.find(1)->is_remembered());
  EXPECT_FALSE(world.snapshot()->buildings.find(1)->is_ruin());
}

}  // namespace
}  // namespace soi::game
