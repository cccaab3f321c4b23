// Which house and yard a town's homes get, seen through the Renderer.

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "render/draw/shapes.h"
#include "tests/support/placed_town.h"

namespace soi::test {
namespace {

bool keeps_animals(const ambient::HomeStyle& style) {
  return std::ranges::any_of(style.spots, [](const ambient::Spot& spot) {
    return spot.name == "coop" || spot.name == "dog" || spot.name == "goat" || spot.name == "cat";
  });
}

TEST(YardsTest, EachNationBuildsThreeShapesAndOneHouseInThreeKeepsAnimals) {
  for (const float spacing : {6.5F, 12.0F}) {
    const game::WorldSetup setup{.buildings = square_of(home_spec(1, {}), 20, spacing)};
    PlacedTown town(setup);
    town.cut_to(0.0);
    std::set<std::string> shapes;
    double with_animals = 0.0;
    for (const game::BuildingSpec& spec : setup.buildings) {
      const ambient::HomeStyle& style = town.style_of(spec.id);
      EXPECT_EQ(style.name.starts_with("punic"), spec.nation == "carthage");
      shapes.insert(render::model_name(style));
      with_animals += keeps_animals(style) ? 1.0 : 0.0;
    }
    EXPECT_EQ(shapes.size(), 6U);
    EXPECT_NEAR(with_animals / 400.0, 0.33, 0.11) << spacing;
  }
}

TEST(YardsTest, TheSitesAloneLeaveEveryHouseOrdinary) {
  ambient::Catalog catalog = render::default_catalog();
  ambient::add_town_sites(catalog);
  const PlacedTown town({.buildings = square_of(home_spec(1, {}), 5, 12.0F)}, catalog);
  town.world.buildings().for_each(
      [](const game::Building& house) { EXPECT_EQ(house.design, nullptr); });
}

TEST(YardsTest, NoYardLiesOnARoadOrANeighbourOrBeforeItsDoor) {
  render::Dice dice(4);
  game::WorldSetup setup{.buildings = square_of(home_spec(1, {}), 14, 7.5F)};
  for (game::BuildingSpec& spec : setup.buildings) {
    spec.position += glm::vec2{dice.spread(1.0F), dice.spread(1.0F)};
    spec.rotation_deg = dice.spread(180.0F);
  }
  setup.terrain.roads = {{{{-60.0F, -60.0F}, {60.0F, 60.0F}}, 3.0F}};
  const PlacedTown town(setup);
  int yards = 0;
  const game::BuildingTable& buildings = town.world.buildings();
  buildings.for_each([&](const game::Building& house) {
    if (!house.design || !house.design->yard) return;
    ++yards;
    const game::Area yard = *house.design->yard;
    for (int i = 0; i < 36; ++i) {
      const glm::vec2 point =
          house.placement.to_world(glm::mix(yard.min, yard.max, glm::vec2(i % 6, i / 6) / 5.0F));
      EXPECT_GT(std::abs(point.x - point.y) / std::sqrt(2.0F), 1.5F) << house.id;
      buildings.for_each([&](const game::Building& other) {
        const glm::vec2 local = other.placement.to_local(point);
        const bool taken = other.grounds().contains(local) ||
                           game::Area{{-1.8F, 2.0F}, {1.8F, 5.0F}}.contains(local);
        EXPECT_TRUE(other.id == house.id || !taken) << house.id << " on " << other.id;
      });
    }
  });
  EXPECT_GT(yards, 40);
}

TEST(YardsTest, ANewNeighbourTakesAwayTheYardAndNotTheHouse) {
  game::BuildingSpec house = home_spec(1, {});
  house.style = "roman_winged_hens";
  PlacedTown town({.buildings = {house}});
  town.cut_to(0.0);
  ASSERT_TRUE(town.world.add(home_spec(2, {-5.0F, 0.0F})));
  EXPECT_EQ(town.style_of(1).name, "roman_winged_hens");
  game::BuildingSpec preview = home_spec(3, {5.0F, 0.0F});
  preview.state = game::BuildingState::Preview;
  ASSERT_TRUE(town.world.add(preview));
  EXPECT_EQ(town.style_of(1).name, "roman_winged_hens");
  ASSERT_TRUE(town.world.set(3, {.state = game::BuildingState::Normal}));
  EXPECT_EQ(town.style_of(1).name, "roman_winged");
}

TEST(YardsTest, FourTimesTheHousesTakeNoMoreMeshes) {
  const auto meshes_for = [](int side) {
    PlacedTown town({.buildings = square_of(home_spec(1, {}), side, 10.0F)});
    town.options.camera = {.distance = 300.0F, .tilt_deg = 85.0F};
    // The town's own are those that stand where a house does.
    return std::ranges::count_if(town.cut_to(0.0).meshes.batches(), [&](const auto& batch) {
      return !batch.instances.empty() && glm::mod(batch.instances[0].transform[3].x, 10.0F) == 5.0F;
    });
  };
  // Five house meshes and twelve yards for each nation.
  EXPECT_GT(meshes_for(12), 25);
  EXPECT_LE(meshes_for(24), 34);
}

}  // namespace
}  // namespace soi::test
