#include <gtest/gtest.h>

#include "tests/support/grid_town.h"
#include "tests/support/output_digest.h"
#include "tests/support/street_town.h"

namespace soi::ambient {
namespace {

// CI runs these under GCC and Clang, and scripts/cross under other toolchains. A deliberate change
// to a schedule or to a default changes the hash: pin the new one in the same commit.
TEST(DeterminismTest, ALongScriptedRunHasItsPinnedHash) {
  test::GridTown town(40, 6);
  town.frame.budget = {.plumes = 9, .residents = 5, .workers = 12};
  Tuning tuning = town.tuning();
  ASSERT_FALSE(tuning.set("farm.gag_seconds", 400.0));
  Ambient ambient(test::test_catalog(), tuning);
  test::ScriptedHost host;
  host.ground = [](glm::vec2 point) { return 0.05F * point.x - 0.02F * point.y; };
  float fog_edge = -100.0F;
  host.fog = [&](glm::vec2 point) {
    return point.x < fog_edge ? Sight::Remembered : Sight::Visible;
  };

  test::Digest digest;
  std::array<int, 2> gag_frames{};
  Frame& frame = town.frame;
  for (std::size_t step = 0; step < 8000; ++step) {
    frame.time += step == 6000 ? 3.6e6 : 0.25;
    frame.real_time += 0.125;
    frame.night = std::abs(static_cast<float>(step % 2000) - 1000.0F) / 1000.0F;
    frame.camera.focus.x = static_cast<float>(step / 100 % 5 * 6) - 12.0F;
    fog_edge = step % 900 > 800 ? 0.0F : -100.0F;
    if (step % 250 == 0) {
      Field& field = town.fields[step / 250 % 6];
      field.growth = field.growth < 1.0F ? 1.0F : 0.25F;
      field.ripe_since = frame.time;
      ++field.harvests;
      town.homes[step / 250].condition = step % 1000 == 0 ? Condition::Ruined : Condition::Normal;
    }
    const Output& output = ambient.update(frame, town.homes, town.fields, host);
    gag_frames[0] += output.spill ? 1 : 0;
    gag_frames[1] += output.nap ? 1 : 0;
    digest.add_output(output);
  }
  EXPECT_GT(gag_frames[0] * gag_frames[1], 0);
  EXPECT_EQ(digest.value(), 17482288043343487515ULL);
}

TEST(DeterminismTest, ATownThroughAnAlarmRainAndDuskHasItsPinnedHash) {
  test::Chance chance(1);
  test::StreetTown town(chance, 20, 17.0);
  town.frame.day.set(town.start, 17.0, 0.01);
  town.frame.budget.townsfolk = 70;
  town.alarms = {{{0.5F * town.length, 0.0F}, 25.0F, town.start + 40.0, town.start + 60.0}};
  town.showers = {{town.start + 150.0, town.start + 180.0}};
  Ambient life = town.life();
  test::Digest digest;
  for (int step = 0; step < 1600; ++step) digest.add_output(town.show(life, step / 4.0));
  EXPECT_EQ(digest.value(), 6921190450079978779ULL);
}

}  // namespace
}  // namespace soi::ambient
