#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "tests/support/town.h"

namespace soi::test {
namespace {

TEST(FrameDayClockTest, ItTellsTheTrueHourOfEveryEarlierMomentSteppedOrJumped) {
  struct Move {
    double to = 0.0;
    double over = 0.0;
  };
  // A ramp from the start, one cut short, one through midnight, and one backwards.
  const std::map<int, Move> moves{
      {0, {9.0, 4.0}}, {10, {20.0, 20.0}}, {15, {23.0, 0.0}}, {20, {3.0, 10.0}}, {40, {1.0, 5.0}}};
  for (const bool continuous : {false, true}) {
    const game::WorldSetup setup{.day = {7.0, continuous, 600.0}};
    Town stepped(setup);
    std::vector<double> true_hours;
    for (int second = 0; second <= 60; ++second) {
      stepped.world.advance_to(second);
      if (const auto move = moves.find(second); move != moves.end()) {
        stepped.world.move_hour(move->second.to, move->second.over);
      }
      true_hours.push_back(stepped.world.day().hour);
      stepped.pause(1.0);
      for (int past = 0; past <= second; ++past) {
        const double told = stepped.renderer.ambient_frame().day.hour_at(past);
        ASSERT_NEAR(std::remainder(told - true_hours[static_cast<std::size_t>(past)], 24.0), 0.0,
                    1e-3)
            << past << " seen from " << second;
      }
    }
    const ambient::DayClock& clock = stepped.renderer.ambient_frame().day;
    EXPECT_NEAR(clock.hour_at(-25.0), continuous ? 6.0 : 7.0, 1e-9);

    Town jumped(setup);
    for (const auto& [second, move] : moves) {
      jumped.world.advance_to(second);
      jumped.world.move_hour(move.to, move.over);
    }
    jumped.cut_to(60.0);
    EXPECT_TRUE(
        std::ranges::equal(jumped.renderer.ambient_frame().day.settings(), clock.settings()));

    stepped.world = game::World(setup);
    stepped.cut_to(0.0);
    EXPECT_NEAR(clock.hour_at(0.0), 7.0, 1e-9) << "after a rewind";
    EXPECT_EQ(clock.settings().size(), 1U);
  }
}

}  // namespace
}  // namespace soi::test
