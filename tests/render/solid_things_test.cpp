// Nobody walks through what is drawn: trunks, shrubs and boulders as well as buildings.

#include <gtest/gtest.h>

#include <glm/geometric.hpp>
#include <limits>

#include "render/draw/mesh_builder.h"
#include "render/draw/shapes.h"
#include "render/ground/ground.h"
#include "tests/support/town.h"

namespace soi::test {
namespace {

/// The outlines of every plant and stone that is drawn, at a person's shins, hips and chest.
std::vector<glm::vec2> low_growth_in(const game::World& world) {
  render::Ground ground;
  ground.update(world.snapshot());
  const render::View view({.center = {30.0F, 0.0F, 0.0F}, .distance = 90.0F, .tilt_deg = 90.0F},
                          {1280, 900});
  render::GroundPlan plan;
  render::MeshQueue meshes;
  ground.plan(view, render::DetailViews(view), plan, meshes);
  std::vector<glm::vec2> points;
  for (const auto& batch : meshes.batches()) {
    if (!batch.source->traits().casts_shadow) continue;  // Grass and flowers.
    for (const render::MeshInstance& instance : batch.instances) {
      const render::Mesh& mesh = batch.source->mesh();
      const auto corner = [&](std::size_t index) -> glm::vec3 {
        return instance.transform * glm::vec4(mesh.vertices[mesh.indices[index]].position, 1.0F);
      };
      for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
        const glm::vec3 from = corner(i);
        const glm::vec3 to = corner(i % 3 == 2 ? i - 2 : i + 1);
        for (const float height : {0.1F, 0.35F, 0.6F}) {
          if (from.y > height || to.y <= height) continue;
          const glm::vec3 point = glm::mix(from, to, (height - from.y) / (to.y - from.y));
          points.emplace_back(point.x, point.z);
        }
      }
    }
  }
  return points;
}

float room_at(glm::vec2 point, const std::vector<glm::vec2>& growth) {
  float room = std::numeric_limits<float>::max();
  for (const glm::vec2 other : growth) room = std::min(room, glm::distance(point, other));
  return room;
}

/// Follows the world's one builder until he has put the sheaf down. Returns the least room he had.
float room_on_the_haul(game::World& world) {
  const std::vector<glm::vec2> growth = low_growth_in(world);
  float room = std::numeric_limits<float>::max();
  while (world.stock(1, game::Resource::Food) == 0) {
    world.advance_to(world.time() + 0.2);
    const game::SnapshotHandle seen = world.snapshot();
    if (seen->builders.empty()) return 0.0F;
    room = std::min(room, room_at(seen->builders[0].position, growth));
  }
  return room;
}

constexpr float kHalfABody = 0.15F;

TEST(SolidThingsTest, ABuilderCarriesHisSheafRoundEveryTrunkShrubAndBoulder) {
  render::Dice dice(16);
  for (int round = 0; round < 12; ++round) {
    game::WorldSetup setup{.buildings = {farm_spec(1, {0.0F, dice.spread(20.0F)}, 1.0F),
                                         barracks_spec(2, {60.0F, dice.spread(20.0F)})}};
    setup.buildings[1].rotation_deg = dice.spread(180.0F);
    if (round % 2 == 0) setup.terrain.forests = {{{30.0F, 0.0F}, 30.0F}};
    if (round % 3 == 0) setup.terrain.roads = {{{{30.0F, -60.0F}, {36.0F, 60.0F}}}};
    // One in the gateway, and others strewn along the straight way.
    const glm::vec2 gate = setup.buildings[0].position + game::layout::kFarmGate;
    for (int tree = 0; tree < 8; ++tree) {
      setup.terrain.trees.push_back(
          {glm::mix(gate, setup.buildings[1].position, 0.01F + 0.1F * static_cast<float>(tree)),
           static_cast<game::TreeKind>(tree % 3), dice.between(0.4F, 2.0F)});
    }
    game::World world(setup);
    world.assign_builder(1, game::BuilderTask::Harvest);
    EXPECT_GT(room_on_the_haul(world), kHalfABody) << round;
  }
}

TEST(SolidThingsTest, ABuilderGoesRoundWhatGrowsBackWhereABuildingStood) {
  for (int round = 0; round < 8; ++round) {
    const float z = 3.0F * static_cast<float>(round) - 10.0F;
    game::World world({.buildings = {farm_spec(1, {0.0F, z}, 1.0F), barracks_spec(2, {60.0F, z}),
                                     farm_spec(3, {30.0F, z + 2.0F}, 0.0F)},
                       .terrain = {.forests = {{{30.0F, 0.0F}, 30.0F}}}});
    world.assign_builder(1, game::BuilderTask::Harvest);
    world.advance_to(12.0);
    world.remove(3);
    EXPECT_GT(room_on_the_haul(world), kHalfABody) << round;
  }
}

TEST(SolidThingsTest, ResidentsComeOutBesideATreeButNeverThroughIt) {
  const glm::vec2 trunk{0.85F, 3.3F};
  Town town({.buildings = {home_spec(1, {})}, .terrain = {.trees = {{trunk}}}});
  town.options.camera.distance = 14.0F;
  const std::vector<glm::vec2> growth = low_growth_in(town.world);
  ASSERT_LT(room_at(trunk, growth), 0.3F) << "the tree stands";
  int in_the_street = 0;
  town.run(
      3000.0,
      [&](const render::FramePlan& plan) {
        for (const auto& actor : plan.actors.requests) {
          ASSERT_GT(room_at({actor.position.x, actor.position.z}, growth), kHalfABody) << plan.time;
          in_the_street += actor.position.z > 2.6F ? 1 : 0;
        }
      },
      2.0);
  EXPECT_GT(in_the_street, 20);
}

TEST(SolidThingsTest, OnlyAPlantThatIsDrawnBlocksAWalk) {
  const auto blocked_at = [](glm::vec2 tree, bool fog) {
    Town town({.buildings = {farm_spec(1, {}, 1.0F)},
               .terrain = {.trees = {{tree}}},
               .fog = {.enabled = fog}});
    town.cut_to(0.0);
    return town.renderer.host().path_blocked(1, tree - 0.2F, tree + 0.2F, 0.35F);
  };
  EXPECT_TRUE(blocked_at({0.0F, 8.0F}, true));
  EXPECT_TRUE(blocked_at({31.9F, 32.1F}, false));
  EXPECT_FALSE(blocked_at({31.9F, 32.1F}, true)) << "it has never been seen";
  EXPECT_FALSE(blocked_at({2.0F, 1.0F}, false)) << "the field has taken its place";
}

}  // namespace
}  // namespace soi::test
