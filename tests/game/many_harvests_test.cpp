// What keeps the cost of many harvests in step with their number.

#include <gmock/gmock.h>

#include <glm/geometric.hpp>

#include "game/hauler_index.h"
#include "game/snapshot/digest.h"
#include "game/world.h"
#include "game/yard_index.h"
#include "tests/support/buildings.h"

namespace soi::game {
namespace {

using testing::ElementsAre;

TEST(ManyHarvestsTest, TheIndexFindsTheYardThatASearchOfAllWould) {
  for (const float spread : {0.0F, 3.0F, 300.0F, kCoordinateLimit}) {
    Digest dice = Digest().add(spread);
    const auto roll = [&] {
      return spread * (static_cast<float>(dice.add(1).value() % 41) / 20.0F - 1.0F);
    };
    YardIndex index;
    std::vector<Building> standing;
    for (EntityId id = 0; id < 300; ++id) {
      const Building barracks{.id = id * 7 % 300,
                              .placement = {{roll(), roll()}},
                              .owner = static_cast<PlayerId>(id % 2)};
      index.add(barracks);
      if (id % 3 == 0) index.remove(barracks);
      if (id % 3 != 0 && barracks.owner == 1) standing.push_back(barracks);
    }
    for (int i = 0; i < 200; ++i) {
      const glm::vec2 point{roll(), roll()};
      const auto nearest = std::ranges::min_element(standing, {}, [&](const Building& barracks) {
        return std::pair(glm::distance(barracks.placement.to_world(layout::kYardDropPoint), point),
                         barracks.id);
      });
      ASSERT_EQ(index.nearest(1, point), nearest->id) << spread;
    }
    EXPECT_EQ(index.nearest(2, {}), std::nullopt);
  }
}

TEST(ManyHarvestsTest, ANewBuildingAsksOnlyTheHaulersWhoPassNearIt) {
  const auto hauler = [](EntityId site, glm::vec2 from, glm::vec2 to) {
    Builder builder{.site = site, .leg = {.spot = {from}}};
    builder.set_off(BuilderAction::Carry, 0.0, std::array{to});
    return builder;
  };
  HaulerIndex index;
  for (EntityId site = 0; site < 500; ++site) {
    const float x = 192.0F * static_cast<float>(site);
    index.add(hauler(site, {x, 0.0F}, {x + 60.0F, 0.0F}));
  }
  const Builder far = hauler(900, {-9000.0F, -9000.0F}, {9000.0F, 9000.0F});
  index.add(far);
  EXPECT_THAT(index.passing(Area::around({1980.0F + 9.0F, -9.0F}, 0.0F)),
              ElementsAre(BuilderKey{10, 0}, far.key()));
  index.remove(far);
  EXPECT_THAT(index.passing(Area::around({1980.0F, 500.0F}, 0.0F)), ElementsAre());
}

TEST(ManyHarvestsTest, OnlySoManyWalkAFarHaulAtOnceAndEveryLoadArrives) {
  constexpr EntityId kFarms = kMostFarHauls + 20;
  World world({.buildings = {test::barracks_spec(1000, {900.0F, 0.0F}),
                             test::farm_spec(1001, {750.0F, 300.0F}, 0.0F),
                             test::farm_spec(1002, {750.0F, 0.0F}, 0.0F)}});
  for (EntityId id = 0; id < kFarms; ++id) {
    world.add(test::farm_spec(id, {0.0F, 20.0F * static_cast<float>(id)}, 1.0F));
    world.assign_builder(id, BuilderTask::Harvest);
  }
  const auto walkers_after_harvesting = [&](EntityId farm) {
    world.set(farm, {.growth = 1.0F});
    world.assign_builder(farm, BuilderTask::Harvest);
    world.advance_to(world.time() + 60.0);
    return world.snapshot()->builders.size();
  };
  EXPECT_EQ(walkers_after_harvesting(1002), kMostFarHauls + 1);
  world.advance_to(5000.0);
  EXPECT_EQ(world.stock(1, Resource::Food), 60 * static_cast<std::int64_t>(kFarms + 1));
  EXPECT_EQ(walkers_after_harvesting(1001), 1U);
}

TEST(ManyHarvestsTest, ANewBuilderTakesTheLowestNumberFreeAtHisSite) {
  World world({.buildings = {test::home_spec(1, {0, 0})}});
  bool repair = false;
  const auto replace_at = [&](double time) {
    world.advance_to(time);
    repair = !repair;
    world.assign_builder(1, repair ? BuilderTask::Repair : BuilderTask::Build);
    world.advance_to(time + 0.1);
    std::vector<std::uint32_t> numbers;
    const SnapshotHandle seen = world.snapshot();
    for (const BuilderPose& pose : seen->builders) numbers.push_back(pose.number);
    return numbers;
  };
  EXPECT_THAT(replace_at(0.0), ElementsAre(0));
  EXPECT_THAT(replace_at(1.0), ElementsAre(0, 1));
  EXPECT_THAT(replace_at(1.3), ElementsAre(0, 1, 2));
  EXPECT_THAT(replace_at(3.0), ElementsAre(0, 2));
  world.assign_builder(1, BuilderTask::None);
  EXPECT_THAT(replace_at(9.0), ElementsAre(0));
}

TEST(ManyHarvestsTest, NumbersQueueAtTheirOwnYardAlone) {
  World world({.buildings = {test::barracks_spec(1, {0, 0}), test::barracks_spec(2, {40, 0})}});
  const auto starts_at = [&](double time) {
    world.advance_to(time);
    std::vector<double> starts;
    const SnapshotHandle seen = world.snapshot();
    for (const Delivery& delivery : seen->deliveries) starts.push_back(delivery.shown_from);
    return starts;
  };
  for (const EntityId yard : {1U, 1U, 2U}) world.credit_load_at_yard(yard, {Resource::Food, 1});
  EXPECT_THAT(starts_at(0.5), ElementsAre(0.0, 0.0));
  EXPECT_THAT(starts_at(2.5), ElementsAre(Delivery::kSpacingSeconds));
  for (const EntityId yard : {1U, 1U}) world.credit_load_at_yard(yard, {Resource::Food, 1});
  EXPECT_THAT(starts_at(4.0), ElementsAre(2.5, 2.5 + Delivery::kSpacingSeconds));
}

}  // namespace
}  // namespace soi::game
