#include "tests/support/heap_meter.h"
#include "tests/support/street_town.h"

namespace soi::test {
namespace {

using namespace soi::ambient;

TEST(TownMemoryTest, ASteadyFrameThroughAnAlarmAndRainAllocatesNothing) {
  Chance chance(7);
  StreetTown town(chance, 24, 10.0);
  town.frame.budget = budget_for(Quality::High);
  town.alarms = {{{0.5F * town.length, 0.0F}, 30.0F, town.start + 100.0, town.start + 130.0}};
  town.showers = {{town.start + 200.0, town.start + 240.0}};
  Ambient life = town.life();
  town.show(life, 0.0);
  const std::int64_t before = heap_use().allocations;
  for (int step = 1; step < 4 * 400; ++step) town.show(life, step / 4.0);
  EXPECT_EQ(heap_use().allocations, before);
}

}  // namespace
}  // namespace soi::test
