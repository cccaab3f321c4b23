#include <gtest/gtest.h>

#include "tests/support/buildings.h"

namespace soi::test {
namespace {

constexpr game::RainCycle kSquall{100.0, 40.0, 8.0, 0.5F};

TEST(SkyTest, ACycleFadesInAndOutAndItsShowersAreWhenItIsHeavy) {
  game::World world({.rain = kSquall});
  for (const auto& [time, intensity] : {std::pair{0.0, 0.0F},
                                        {4.0, 0.25F},
                                        {20.0, 0.5F},
                                        {38.0, 0.125F},
                                        {70.0, 0.0F},
                                        {920.0, 0.5F}}) {
    world.advance_to(time);
    EXPECT_FLOAT_EQ(world.snapshot()->precipitation.intensity, intensity) << time;
  }
  const std::vector<game::Spell> showers = world.snapshot()->showers;
  ASSERT_EQ(showers.size(), 7U);
  EXPECT_DOUBLE_EQ(showers.front().since, 304.0);
  EXPECT_DOUBLE_EQ(showers.back().until, 936.0);
}

TEST(SkyTest, ACommandTakesOverFromTheCycleAndRewritesNoTimeThatHasPassed) {
  game::World world({.rain = kSquall});
  world.advance_to(120.0);
  ASSERT_TRUE(world.set_rain(1.0F, 10.0));
  world.advance_to(170.0);
  ASSERT_TRUE(world.set_rain(0.0F, 20.0));
  world.advance_to(220.0);
  EXPECT_EQ(world.snapshot()->precipitation.intensity, 0.0F);
  ASSERT_TRUE(world.set_rain(0.5F, 10.0));
  EXPECT_EQ(world.snapshot()->showers.size(), 2U) << "the third has not begun";
  world.advance_to(230.0);
  const std::vector<game::Spell> showers = world.snapshot()->showers;
  ASSERT_EQ(showers.size(), 3U);
  EXPECT_DOUBLE_EQ(showers[1].since, 104.0);
  EXPECT_DOUBLE_EQ(showers[1].until, 185.0);
  EXPECT_DOUBLE_EQ(showers[2].since, 225.0);
  EXPECT_FALSE(world.set_rain(1.5F));
}

TEST(AlarmTest, G2DangerCountsFromWhenThePlayerSeesIt) {
  game::World world({.buildings = {home_spec(1, {})}, .fog = {.enabled = true}});
  const std::uint64_t hash = world.sim_hash();
  ASSERT_TRUE(world.raise_alarm({{3.0F, 0.0F}, 5.0F}, 20.0));
  ASSERT_TRUE(world.raise_alarm({{30.0F, 0.0F}, 40.0F}, 20.0));
  ASSERT_TRUE(world.raise_alarm({{30.0F, 0.0F}, 40.0F}, 5.0));
  EXPECT_FALSE(world.raise_alarm({{}, 5.0F}, 0.0));
  EXPECT_EQ(world.sim_hash(), hash);
  EXPECT_EQ(world.snapshot()->alarms.size(), 1U);

  world.advance_to(8.0);
  world.set_visible_circles({{{30.0F, 0.0F}, 4.0F}});
  ASSERT_EQ(world.snapshot()->alarms.size(), 2U);
  EXPECT_EQ(world.snapshot()->alarms[1].spell.since, 8.0);
  EXPECT_EQ(world.snapshot()->alarms[1].spell.until, 20.0);
  world.advance_to(21.0 + game::kAftermathSeconds);
  EXPECT_TRUE(world.snapshot()->alarms.empty());
}

TEST(ChronicleTest, ItReplaysToWhatIsKnownAndStaysBounded) {
  game::World world({.buildings = {farm_spec(1, {}, 0.5F), home_spec(2, {20.0F, 0.0F})}});
  world.set(1, {.growth = 1.0F});
  EXPECT_EQ(world.snapshot()->chronicle.end(), 0U) << "a crop is no news";
  world.remove(1);
  for (int move = 1; move <= 5000; ++move) world.set(2, {.x = static_cast<float>(move)});
  const game::Chronicle chronicle = world.snapshot()->chronicle;
  EXPECT_EQ(chronicle.end() - chronicle.begin(), game::Chronicle::kMostEntries);
  EXPECT_EQ(chronicle.first().find(1), nullptr);
  EXPECT_EQ(chronicle.first().find(2)->position().x, 5000.0F - game::Chronicle::kMostEntries);
}

}  // namespace
}  // namespace soi::test
