// The links that Renderer makes from what the player knows, and the land that they cross.

#include <glm/geometric.hpp>

#include "game/snapshot/woods.h"
#include "render/ground/bridge_mesh.h"
#include "tests/support/river_town.h"

namespace soi::test {
namespace {

std::vector<ambient::Link> links_of(const Town& town) {
  return {town.renderer.links().begin(), town.renderer.links().end()};
}

void change_the_town(game::World& world, Chance& chance) {
  const game::EntityId id = 4 + chance.bits() % 24;
  const glm::vec2 place{chance.between(-25.0F, 25.0F), chance.between(-25.0F, 35.0F)};
  const std::uint64_t kind = chance.bits() % 4;
  if (kind == 0) world.destroy(id);
  if (kind == 1) world.remove(id);
  if (kind == 2) world.set(id, {.health = 1.0F});
  if (kind == 3) world.add(home_spec(100 + chance.bits() % 1000, place));
}

TEST(TownLinksTest, G13LinksCrossTheWallAtItsGateTheRiverOnItsBridgeAndNoTrunk) {
  int crossings = 0;
  for_seeds(4, [&](Chance& chance) {
    RiverTown town(river_town_setup(chance));
    for (int change = 1; change <= 6; ++change) {
      town.cut_to(change);
      change_the_town(town.world, chance);
    }
    town.cut_to(10.0);
    EXPECT_EQ(town.renderer.last_plan().ambient->stats.bad_links, 0U);
    const game::Terrain& terrain = town.world.terrain();
    const game::Area all = game::Area::around({}, 100.0F);
    std::vector<game::Site> sites;
    game::collect_sites(town.world.buildings(), all, sites);
    const std::vector<game::Plant> woods = woods_in(all, {all, terrain, sites});
    const float gate = town.world.buildings().find(1)->position().x;
    for (const ambient::Link& link : town.renderer.links()) {
      if (link.until != ambient::kForGood) continue;
      crossings += link.points.front().y > 15.0F && link.points.back().y < 0.0F ? 1 : 0;
      for (std::size_t i = 1; i < link.points.size(); ++i) {
        const game::Way leg{link.points[i - 1], link.points[i]};
        const float room = std::min(link.room[i - 1], link.room[i]);
        for (const game::Plant& plant : woods)
          ASSERT_GT(leg.from_middle(plant.position),
                    solid_radius(plant.species, plant.scale) + room);
        for (int step = 0; step <= 40; ++step) {
          const glm::vec2 point = glm::mix(leg.from, leg.to, static_cast<float>(step) / 40.0F);
          ASSERT_GT(town.renderer.host().ground_height(point), game::kWaterLevel);
          ASSERT_TRUE(std::abs(point.y) > 1.0F || std::abs(point.x - gate) + room < 1.35F);
        }
      }
    }
  });
  EXPECT_GT(crossings, 8);
}

TEST(TownLinksTest, G4AJumpAndARewindGiveTheLinksThatSteppingDoes) {
  for_seeds(3, [](Chance& chance) {
    RiverTown stepped(river_town_setup(chance));
    const game::World pristine = stepped.world;
    stepped.cut_to(0.0);
    const std::vector<ambient::Link> at_first = links_of(stepped);
    for (int change = 0; change < 15; ++change) {
      stepped.step(chance.between(1.0F, 40.0F));
      change_the_town(stepped.world, chance);
    }
    stepped.step();
    EXPECT_NE(links_of(stepped), at_first);

    RiverTown jumped({});
    jumped.world = stepped.world;
    jumped.step();
    EXPECT_EQ(links_of(jumped), links_of(stepped));
    stepped.world = pristine;
    stepped.cut_to(0.0);
    EXPECT_EQ(links_of(stepped), at_first);
  });
}

TEST(TownLinksTest, G2ABuildingBendsNoLinkUntilItIsSeen) {
  game::WorldSetup setup{
      .buildings = {home_spec(1, {-20.0F, 0.0F}), public_place_spec(2, "well", {20.0F, 0.0F})},
      .fog = {.enabled = true},
      .designs = render::designs_of(catalog_with_town_life())};
  RiverTown plain(setup);
  setup.buildings.push_back(farm_spec(3, {0.0F, 3.0F}, 0.0F, 2));
  RiverTown secret(setup);
  secret.world.add(home_spec(4, {0.0F, -12.0F}, 2));
  plain.cut_to(5.0);
  secret.cut_to(5.0);
  ASSERT_FALSE(links_of(plain).empty());
  EXPECT_EQ(links_of(secret), links_of(plain));

  secret.world.set_visible_circles({{{}, 5.0F}});
  secret.cut_to(9.0);
  EXPECT_EQ(links_of(secret).at(0).until, 5.0);
  EXPECT_EQ(links_of(secret).back().since, 5.0);
}

TEST(TownLinksTest, ANeutralWellIsVisitedButNoNeutralHomeOrRivalsWell) {
  game::WorldSetup setup{
      .buildings = {home_spec(1, {}), home_spec(2, {10.0F, 0.0F}, game::kNeutralPlayer),
                    public_place_spec(3, "well", {0.0F, 10.0F}),
                    public_place_spec(4, "well", {0.0F, 25.0F})},
      .designs = render::designs_of(catalog_with_town_life())};
  setup.buildings[2].owner = 2;
  setup.buildings[3].owner = game::kNeutralPlayer;
  RiverTown town(setup);
  town.cut_to(0.0);
  std::vector<game::EntityId> visited;
  for (const ambient::Link& link : town.renderer.links()) {
    EXPECT_NE(link.from, 2U);
    if (link.from == 1) visited.push_back(link.to);
  }
  EXPECT_EQ(visited, std::vector<game::EntityId>{4});

  Town doorstep({.buildings = {home_spec(1, {}), home_spec(2, {10.0F, 0.0F})}});
  doorstep.cut_to(0.0);
  EXPECT_TRUE(doorstep.renderer.links().empty());
}

TEST(BridgeTest, FeetAreOnTheRoadwayThatIsDrawn) {
  Town town({.terrain = {.hills = {{{12.0F, 0.0F}, glm::vec2(30.0F), 4.0F}},
                         .rivers = {{{{-40.0F, -40.0F}, {40.0F, 40.0F}}, 10.0F}},
                         .bridges = {{{-3.6F, 3.6F}, {3.6F, -3.6F}, 5.0F, 1.2F}}}});
  town.cut_to(0.0);
  const game::Deck& deck = town.world.terrain().decks()[0];
  int checked = 0;
  for (const render::Vertex& vertex : render::bridge_mesh(deck).vertices) {
    if (vertex.position.x != 0.0F || vertex.normal.y < 0.8F) continue;
    const glm::vec2 point = deck.placement.to_world({0.0F, 0.999F * vertex.position.z});
    EXPECT_NEAR(town.renderer.host().ground_height(point), vertex.position.y, 0.03F);
    ++checked;
  }
  EXPECT_GT(checked, 40);
  EXPECT_GT(town.renderer.host().ground_height({}), 1.0F);
  EXPECT_LT(town.renderer.host().ground_height({5.0F, 5.0F}), game::kWaterLevel)
      << "under the hill";
}

TEST(BridgeTest, ABuilderHaulsOverTheBridgeAndThroughTheGate) {
  for_seeds(3, [](Chance& chance) {
    game::WorldSetup setup = river_town_setup(chance);
    setup.buildings.resize(3);
    setup.buildings.push_back(farm_spec(8, {-22.0F, 30.0F}, 1.0F));
    setup.buildings.push_back(barracks_spec(9, {-22.0F, -12.0F}));
    game::World world(setup);
    world.assign_builder(8, game::BuilderTask::Harvest);
    const float gate = setup.buildings[0].position.x;
    while (world.stock(1, game::Resource::Food) == 0) {
      world.advance_to(world.time() + 0.25);
      const game::SnapshotHandle seen = world.snapshot();
      ASSERT_EQ(seen->builders.size(), 1U) << "he found no way";
      const glm::vec2 at = seen->builders[0].position;
      ASSERT_FALSE(world.terrain().is_wet(at, 0.0F));
      ASSERT_TRUE(std::abs(at.y) > 1.0F || std::abs(at.x - gate) < 1.35F);
    }
  });
}

}  // namespace
}  // namespace soi::test
