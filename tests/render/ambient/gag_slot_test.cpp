#include "render/ambient/core/gag_slot.h"

#include <gtest/gtest.h>

namespace soi::ambient {
namespace {

/// Buildings 1 to `count`, each ready `id` seconds into every ten.
struct GagTown {
  GagRules rules{};
  EntityId count = 5;
  GagSlot slot{};
  FrameContext frame{};
  bool first = true;
  std::vector<std::pair<double, EntityId>> starts{};

  void step(double time) {
    Stats stats;
    frame.advance({.time = time}, {}, std::exchange(first, false), stats);
    slot.begin_frame(frame, rules);
    for (EntityId id = 1; id <= count && slot.is_free(); ++id) {
      const std::optional<GagWindow> window = slot.window_for(id, Seed::of(id));
      if (!window) continue;
      const auto offset = static_cast<double>(id % 10);
      const double ready = offset + 10.0 * std::ceil((window->opens - offset) / 10.0);
      if (ready <= window->closes) slot.offer(id, ready, 0.0F);
    }
    if (slot.decide()) starts.emplace_back(slot.started(), *slot.holder());
  }

  void run(double until, double rate) {
    for (int i = 0; i <= static_cast<int>(until * rate); ++i) step(i / rate);
  }
};

TEST(GagSlotTest, AboutAQuarterOfWindowsAreSelectedAndTheyKeepTheCooldown) {
  const GagRules rules;
  const double until = 2000.0 * (rules.cooldown + rules.patience);
  int selected = 0;
  double last_close = -1e9;
  for (double from = 0.0; const auto window = gag_window(Seed::of(3), rules, from, until);) {
    EXPECT_GE(window->opens - last_close, rules.cooldown - 1e-6);
    last_close = window->closes;
    from = window->closes + 1.0;
    ++selected;
  }
  EXPECT_NEAR(selected, 500, 60);
}

TEST(GagSlotTest, TheSlotRestsBetweenStartsAtAnyFrameRate) {
  GagTown slow{.count = 40};
  GagTown fast{.count = 40};
  slow.run(5000.0, 0.5);
  fast.run(5000.0, 7.0);
  EXPECT_EQ(slow.starts, fast.starts);
  ASSERT_GE(slow.starts.size(), 5U);
  for (std::size_t i = 1; i < slow.starts.size(); ++i) {
    EXPECT_GE(slow.starts[i].first - slow.starts[i - 1].first, 600.0);
  }
}

TEST(GagSlotTest, TheHookStartsOnTheFirstBuildingReadyAfterEachMultiple) {
  GagTown town{.rules = {.forced_period = 12.0}};
  town.run(40.0, 3.0);
  using Starts = std::vector<std::pair<double, EntityId>>;
  EXPECT_EQ(town.starts, (Starts{{1.0, 1}, {12.0, 2}, {24.0, 4}}));
}

TEST(GagSlotTest, ACutFindsAGagUnderWayAndARewindClearsIt) {
  GagTown town{.rules = {.forced_period = 12.0}};
  town.step(16.0);
  EXPECT_EQ(town.slot.holder(), 2U);
  EXPECT_EQ(town.slot.started(), 12.0);
  town.step(11.0);
  EXPECT_EQ(town.slot.holder(), std::nullopt);
}

TEST(GagSlotTest, ACutToLongAfterAMultipleStartsNothingLate) {
  GagTown town{.rules = {.forced_period = 1000.0}, .count = 0};
  town.step(500.0);
  town.count = 5;
  town.step(503.0);
  EXPECT_EQ(town.slot.holder(), std::nullopt);
  town.step(1003.0);
  EXPECT_EQ(town.slot.holder(), 1U);
}

TEST(GagSlotTest, ARequestWaitsForItsBuildingAndLapsesWithoutIt) {
  GagTown town;
  town.slot.request(4);
  town.run(5.0, 3.0);
  EXPECT_EQ(town.slot.holder(), 4U);

  GagTown forced{.rules = {.forced_period = 12.0}};
  forced.slot.request(99);
  forced.run(2.0, 3.0);
  EXPECT_EQ(forced.slot.holder(), 1U);
}

}  // namespace
}  // namespace soi::ambient
