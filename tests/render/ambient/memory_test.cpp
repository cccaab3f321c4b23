#include <gtest/gtest.h>

#include "tests/support/grid_town.h"
#include "tests/support/heap_meter.h"

namespace soi::ambient {
namespace {

TEST(AmbientMemoryTest, ASteadyFrameAllocatesNothing) {
  for (const Quality quality : {Quality::High, Quality::Unlimited}) {
    test::GridTown town(60, 12);
    town.frame.budget = budget_for(quality);
    Tuning tuning = town.tuning();
    ASSERT_FALSE(tuning.set("home.gag_seconds", 20.0) || tuning.set("farm.gag_seconds", 20.0));
    Ambient ambient(test::test_catalog(), tuning);
    const std::int64_t before = test::heap_use().allocations;
    town.step(ambient);
    const std::int64_t after_first = test::heap_use().allocations;
    ASSERT_GT(after_first, before);

    // Dusk, residents and both gags all arrive after the first frame.
    std::size_t spills = 0;
    std::size_t lamps = 0;
    for (int step = 0; step < 600; ++step) {
      town.frame.night = static_cast<float>(step) / 600.0F;
      const Output& output = town.step(ambient, 0.3);
      spills += output.spill ? 1U : 0U;
      lamps += output.lamps.size();
    }
    EXPECT_EQ(test::heap_use().allocations, after_first);
    EXPECT_GT(spills * lamps, 0U);
  }
}

TEST(AmbientMemoryTest, NothingIsKeptForBuildingsOutOfView) {
  const auto kept_with = [](std::size_t out_of_view) {
    test::GridTown town(30, 4);
    town.add_out_of_view(out_of_view);
    const std::int64_t before = test::heap_use().live_bytes;
    Ambient ambient(test::test_catalog(), town.tuning());
    EXPECT_EQ(town.step(ambient).dressings.size(), 30U);
    return test::heap_use().live_bytes - before;
  };
  // The allocator's rounding differs from run to run.
  EXPECT_LT(kept_with(20'000) - kept_with(0), 2'000);
}

}  // namespace
}  // namespace soi::ambient
