#include <gtest/gtest.h>

#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <optional>

#include "game/snapshot/digest.h"
#include "game/world.h"
#include "tests/support/buildings.h"

namespace soi::game {
namespace {

using test::barracks_spec;
using test::farm_spec;
using test::home_spec;

/// Follows the one builder until `end`, checking every step, and returns where he was last seen.
glm::vec2 follow_builder(World& world, double end) {
  constexpr float kStep = 1.0F / 30.0F;
  std::optional<BuilderPose> last;
  while (world.time() < end && !::testing::Test::HasFailure()) {
    world.advance_to(world.time() + kStep);
    const SnapshotHandle seen = world.snapshot();
    if (seen->builders.empty()) break;
    const BuilderPose& pose = seen->builders.front();
    if (last) {
      EXPECT_LT(glm::distance(pose.position, last->position), 1.2F * kStep);
      EXPECT_LT(std::abs(std::remainder(glm::degrees(pose.yaw - last->yaw), 360.0F)), 600 * kStep);
      EXPECT_LT(std::abs(pose.opacity - last->opacity), kStep / 0.3F);
    }
    world.buildings().for_each([&](const Building& building) {
      const glm::vec2 local = building.placement.to_local(pose.position);
      const bool in_gateway =
          building.id == pose.site && local.x > 5.0F && std::abs(local.y) < 0.5F;
      EXPECT_TRUE(in_gateway || !building.footprint().grown(0.12F).contains(local))
          << "inside " << building.id << " at " << world.time();
    });
    last = pose;
  }
  return last ? last->position : glm::vec2(0.0F);
}

World harvest_world(std::vector<BuildingSpec> others) {
  others.push_back(farm_spec(1, {0, 0}, 1.0F));
  World world({.buildings = std::move(others)});
  world.assign_builder(1, BuilderTask::Harvest);
  return world;
}

TEST(HarvestTest, ReapsForFiveSecondsThenFlaresAndDeliversToTheNearestOwnYard) {
  World world = harvest_world(
      {barracks_spec(2, {12, 9}), barracks_spec(3, {12, -4}, 2), barracks_spec(4, {60, 0})});
  world.advance_to(6.4);
  EXPECT_EQ(world.snapshot()->builders.at(0).motion.action, BuilderAction::Reap);
  EXPECT_EQ(world.buildings().find(1)->crop.harvests, 0);
  world.advance_to(6.6);
  const Building farm = *world.snapshot()->buildings.find(1);
  EXPECT_EQ(farm.crop.growth(6.6), 0.0F);
  EXPECT_EQ(farm.crop.harvests, 1);
  EXPECT_TRUE(farm.has_builder);
  EXPECT_TRUE(farm.production_completion.is_playing(6.6));
  EXPECT_FLOAT_EQ(farm.production_completion.radius, 0.42F * 13.6F);

  follow_builder(world, 60.0);
  EXPECT_EQ(world.snapshot()->deliveries.at(0).drop_point, glm::vec2(17.5F, 9.0F));
  EXPECT_EQ(world.stock(1, Resource::Food), 60);
  EXPECT_FALSE(world.buildings().find(1)->has_builder);
}

TEST(HarvestTest, HaulersWalkRoundEverythingWithoutSnapping) {
  int arrived = 0;
  for (int seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    Digest dice = Digest().add(seed);
    const auto roll = [&](float range) {
      return range * static_cast<float>(dice.add(1).value() % 1000) / 1000.0F;
    };
    std::vector<BuildingSpec> town{barracks_spec(2, {-42.0F, roll(30) - 15.0F})};
    for (EntityId id = 3; id < 17; ++id) {
      town.push_back(home_spec(id, {-11.0F - roll(18), roll(40) - 20.0F}));
    }
    for (BuildingSpec& spec : town) spec.rotation_deg = roll(360);
    World world = harvest_world(town);
    const glm::vec2 yard = world.buildings().find(2)->placement.to_world(layout::kYardDropPoint);
    arrived += static_cast<int>(glm::distance(follow_builder(world, 200.0), yard) < 1.2F);
  }
  EXPECT_EQ(arrived, 40);
}

TEST(HarvestTest, AHaulerCopesWithANewHouseAndALostYard) {
  World world = harvest_world({barracks_spec(2, {30, -4}), barracks_spec(3, {30, 25})});
  follow_builder(world, 12.0);
  world.add(home_spec(4, {18, 0}));
  follow_builder(world, 22.0);
  world.destroy(2);
  EXPECT_LT(glm::distance(follow_builder(world, 120.0), {35.5F, 25.0F}), 1.2F);
  EXPECT_EQ(world.stock(1, Resource::Food), 60);
}

TEST(HarvestTest, ABlockedGateLosesNoLoadAndNoBarracksGainsNone) {
  World blocked = harvest_world({barracks_spec(2, {30, 0}), home_spec(3, {9.2F, 0})});
  World homeless = harvest_world({});
  for (World* world : {&blocked, &homeless}) {
    follow_builder(*world, 60.0);
    world->advance_to(100.0);
    EXPECT_FALSE(world->buildings().find(1)->has_builder);
  }
  EXPECT_EQ(blocked.stock(1, Resource::Food), 60);
  EXPECT_EQ(homeless.stock(1, Resource::Food), 0);
}

TEST(HarvestTest, WaitsForAnUnripeCrop) {
  World world = harvest_world({});
  world.set(1, {.growth = 0.5F});
  world.advance_to(50.0);
  EXPECT_EQ(world.buildings().find(1)->crop.harvests, 0);
  world.set(1, {.growth = 1.0F});
  world.advance_to(55.1);
  EXPECT_EQ(world.buildings().find(1)->crop.harvests, 1);
}

TEST(BuilderTest, BuildsAndRepairsUntilDismissedThenFades) {
  for (const BuilderTask task : {BuilderTask::Build, BuilderTask::Repair}) {
    World world({.buildings = {home_spec(1, {0, 0}), home_spec(2, {0, 5})}});
    world.assign_builder(1, task);
    follow_builder(world, 10.0);
    EXPECT_EQ(world.snapshot()->builders.at(0).motion.action, BuilderAction::Work);
    world.assign_builder(1, BuilderTask::None);
    EXPECT_FALSE(world.buildings().find(1)->has_builder);
    follow_builder(world, 20.0);
    EXPECT_NEAR(world.time(), 10.5, 0.1);
  }
}

}  // namespace
}  // namespace soi::game
