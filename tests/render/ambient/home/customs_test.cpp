// What a town's buildings do beyond release 1.0: fires, lit windows, lanterns and taking cover.

#include <gtest/gtest.h>

#include <algorithm>

#include "soi/ambient/town_places.h"
#include "tests/support/ambient_town.h"

namespace soi::ambient {
namespace {

struct Quarter {
  /// Twenty houses in a row, 2 apart from x = -19.
  explicit Quarter(Customs customs = {1.0F, 0.7F, true}) {
    add_town_sites(catalog);
    catalog.customs = customs;
    EXPECT_FALSE(tuning.set("home.washing_share", 1.0));
    for (EntityId id = 0; id < 20; ++id) {
      homes.push_back({id, test::placed_at({2.0F * static_cast<float>(id) - 19.0F, 0.0F, 0.0F})});
    }
  }

  void only(const char* site) { homes = {{.id = 7, .style = catalog.find_site(site).value()}}; }

  [[nodiscard]] Frame frame(double time) const {
    Frame frame = test::frame_at(time, distance);
    frame.night = night;
    frame.day.set(0.0, hour);
    frame.alarms = alarms;
    frame.showers = showers;
    frame.budget.lights = lights;
    return frame;
  }
  [[nodiscard]] Output at(double time) const {
    return Ambient(catalog, tuning).update(frame(time), homes, {}, host);
  }

  Catalog catalog = test::test_catalog();
  Tuning tuning;
  std::vector<Home> homes;
  test::ScriptedHost host;
  std::vector<Alarm> alarms;
  std::vector<Shower> showers;
  float distance = 40.0F;
  float night = 0.0F;
  double hour = 12.0;
  std::uint32_t lights = 8;
};

bool has_open_window(const Dressing& dressing) {
  return std::ranges::max(dressing.shutter_angles) > 0.0F;
}
bool has_washing(const Dressing& dressing) {
  return dressing.washing_count > 0;
}

TEST(CustomsTest, AnOvenBurnsWithoutABreakInItsHoursAndNeverOutsideThem) {
  Quarter quarter;
  quarter.only("bakery");
  for (const double hour : {2.0, 4.0, 12.0, 18.5, 19.5}) {
    quarter.hour = hour;
    const std::size_t alight = hour > 3.5 && hour < 19.0 ? 1 : 0;
    for (int second = 0; second < 600; second += 37) {
      const Output output = quarter.at(second);
      EXPECT_EQ(output.plumes.size(), alight) << hour;
      EXPECT_EQ(output.flames.size(), alight) << hour;
    }
  }
}

TEST(CustomsTest, BraziersBurnAfterDarkInSightAndShareOneBudgetedLight) {
  Quarter quarter;
  quarter.only("wall_gate");
  EXPECT_TRUE(quarter.at(5.0).flames.empty());
  quarter.night = 1.0F;
  const auto shines_all_round = [](const Light& light) { return light.facing == glm::vec3(0.0F); };
  EXPECT_EQ(std::ranges::count_if(quarter.at(5.0).lights, shines_all_round), 1);
  quarter.lights = 0;
  EXPECT_TRUE(quarter.at(5.0).lights.empty());
  EXPECT_EQ(quarter.at(5.0).flames.size(), 4U);
  quarter.host.fog = [](glm::vec2) { return Sight::Remembered; };
  EXPECT_TRUE(quarter.at(5.0).flames.empty());
}

TEST(CustomsTest, AFireThatIsNotFiniteIsLeftOut) {
  Quarter quarter;
  quarter.only("wall_gate");
  quarter.night = 1.0F;
  quarter.catalog.home_styles[static_cast<std::size_t>(quarter.homes[0].style)].fires[1].size =
      std::nanf("");
  EXPECT_EQ(quarter.at(5.0).flames.size(), 3U);
}

TEST(CustomsTest, WindowsStayOpenAtNightOnlyByCustom) {
  Quarter town;
  Quarter doorstep(Customs{});
  town.night = doorstep.night = 1.0F;
  EXPECT_GT(std::ranges::count_if(town.at(5.0).dressings, has_open_window), 10);
  EXPECT_EQ(std::ranges::count_if(doorstep.at(5.0).dressings, has_open_window), 0);
}

TEST(CustomsTest, ShuttersCloseInsideAnAlarmAndOpenOneByOne) {
  Quarter quarter;
  const auto open_at = [&](double time) {
    return std::ranges::count_if(quarter.at(time).dressings, has_open_window);
  };
  ASSERT_EQ(open_at(0.0), 20);
  quarter.alarms = {{.place = {-20.0F, 0.0F}, .radius = 20.0F, .since = 100.0, .until = 200.0}};
  EXPECT_EQ(open_at(100.0), 20);
  EXPECT_EQ(open_at(110.0), 10);
  EXPECT_EQ(open_at(203.0), 10);
  EXPECT_NEAR(static_cast<double>(open_at(216.0)), 15.0, 4.0);
  EXPECT_EQ(open_at(230.0), 20);
  quarter.catalog.customs.takes_cover = false;
  EXPECT_EQ(open_at(110.0), 20);
}

TEST(CustomsTest, WashingIsInWithinHalfAMinuteOfRainAndGoesOutAfterIt) {
  Quarter quarter;
  quarter.showers = {{100.0, 300.0}};
  for (const auto& [time, lines] : {std::pair(100.0, 20), {130.0, 0}, {310.0, 0}, {380.0, 20}}) {
    EXPECT_EQ(std::ranges::count_if(quarter.at(time).dressings, has_washing), lines) << time;
  }
}

TEST(CustomsTest, TakingCoverIsSmoothAndAJumpFindsItAsSteppingDoes) {
  Quarter quarter;
  quarter.alarms = {{.radius = 50.0F, .since = 1.0, .until = 9.0}};
  quarter.showers = {{2.0, 12.0}};
  Ambient stepped(quarter.catalog, quarter.tuning);
  Dressing last = quarter.at(0.0).dressings.at(3);
  for (int step = 0; step < 1200; ++step) {
    const double time = step / 30.0;
    const Dressing now =
        stepped.update(quarter.frame(time), quarter.homes, {}, quarter.host).dressings.at(3);
    for (std::size_t i = 0; i < 3; ++i) {
      ASSERT_NEAR(now.shutter_angles[i], last.shutter_angles[i], 0.2F) << time;
      ASSERT_NEAR(now.washing[i].drop, last.washing[i].drop, 0.05F) << time;
    }
    last = now;
    if (step % 100 != 0) continue;
    const Dressing jumped = quarter.at(time).dressings.at(3);
    EXPECT_EQ(jumped.shutter_angles, now.shutter_angles);
    EXPECT_EQ(jumped.washing[0].drop, now.washing[0].drop);
  }
}

TEST(CustomsTest, APropThatGlowsLightsTheGroundRoundItsHolderAfterDark) {
  Quarter quarter;
  quarter.distance = 15.0F;
  quarter.catalog.props[6].glow = 1.37F;  // The broom.
  const auto is_lantern_pool = [](const Decal& decal) { return decal.radius == 1.37F; };
  const auto shows_broom = [](const ActorRequest& actor) {
    return has(actor.outfit, Outfit::Broom) && actor.shade < 1.0F;
  };
  std::ptrdiff_t lit = 0;
  for (int second = 0; second < 2000; second += 10) {
    quarter.night = second % 20 == 0 ? 1.0F : 0.0F;
    const Output output = quarter.at(second);
    const std::ptrdiff_t pools = std::ranges::count_if(output.decals, is_lantern_pool);
    EXPECT_EQ(pools, quarter.night > 0.0F ? std::ranges::count_if(output.actors, shows_broom) : 0);
    lit += pools;
  }
  EXPECT_GT(lit, 0);
}

}  // namespace
}  // namespace soi::ambient
