#include "render/ambient/core/budget_pool.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <random>

namespace soi::ambient {
namespace {

/// Claimants whose place in the vectors is their id.
struct Contest {
  std::vector<float> distances{};
  std::vector<std::uint8_t> costs = std::vector<std::uint8_t>(distances.size(), 1);
  std::vector<Fade> fades = std::vector<Fade>(distances.size());
  BudgetPool pool{};

  std::uint32_t run(std::uint32_t capacity, bool cut, unsigned shuffle = 0) {
    FrameContext frame;
    frame.cut = cut;
    frame.fade_step = cut ? 1.0F : 0.125F;
    frame.holder_advantage = cut ? 0.0F : 2.0F;
    std::vector<std::size_t> order(fades.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::shuffle(order.begin(), order.end(), std::mt19937(shuffle));
    pool.begin(capacity, frame);
    for (const std::size_t i : order) {
      pool.claim({.fade = &fades[i],
                  .owner = i,
                  .focus_distance = distances[i],
                  .cost = costs[i],
                  .in_limits = distances[i] < 100.0F});
    }
    return pool.settle();
  }

  [[nodiscard]] std::vector<float> opacities() const {
    std::vector<float> all(fades.size());
    std::transform(fades.begin(), fades.end(), all.begin(), [](Fade fade) { return fade.opacity; });
    return all;
  }
};

TEST(BudgetPoolTest, TheNearestWinAndTiesGoToTheLowerId) {
  Contest contest{{9.0F, 5.0F, 1.0F, 5.0F}};
  EXPECT_EQ(contest.run(2, true), 2U);
  EXPECT_EQ(contest.opacities(), (std::vector{0.0F, 1.0F, 1.0F, 0.0F}));
}

TEST(BudgetPoolTest, APairIsAdmittedWholeOrNotAtAll) {
  Contest contest{{1.0F, 2.0F, 3.0F}, {2, 2, 1}};
  contest.run(3, true);
  EXPECT_EQ(contest.opacities(), (std::vector{1.0F, 0.0F, 1.0F}));
}

TEST(BudgetPoolTest, AHolderYieldsOnlyToAClearlyNearerRivalWhoWaitsForTheFade) {
  Contest contest{{5.0F, 6.0F}};
  contest.run(1, true);
  contest.distances[1] = 3.5F;
  contest.run(1, false);
  EXPECT_EQ(contest.opacities(), (std::vector{1.0F, 0.0F}));
  contest.distances[1] = 2.5F;
  for (int frame = 0; frame < 7; ++frame) contest.run(1, false);
  EXPECT_EQ(contest.opacities(), (std::vector{0.125F, 0.0F}));
  contest.run(1, false);
  EXPECT_EQ(contest.opacities(), (std::vector{0.0F, 0.125F}));
}

TEST(BudgetPoolTest, ASmallerBudgetHoldsAtOnce) {
  Contest contest{{3.0F, 1.0F, 2.0F}};
  contest.run(3, true);
  contest.run(1, false);
  EXPECT_EQ(contest.opacities(), (std::vector{0.0F, 1.0F, 0.0F}));
}

TEST(BudgetPoolTest, UnderChurnItHoldsFadesAndIgnoresOrder) {
  std::mt19937 random(7);
  Contest first{std::vector<float>(40)};
  for (std::uint8_t& cost : first.costs) cost = random() % 3 == 0 ? 2 : 1;
  Contest second = first;
  for (unsigned frame = 0; frame < 600; ++frame) {
    if (frame % 11 == 0) {
      for (float& distance : first.distances) distance = static_cast<float>(random() % 120);
    }
    second.distances = first.distances;
    const std::vector<float> before = first.opacities();
    first.run(7, false, frame);
    second.run(7, false, frame + 1000);
    ASSERT_EQ(first.opacities(), second.opacities());
    unsigned drawn = 0;
    for (std::size_t i = 0; i < before.size(); ++i) {
      ASSERT_LE(std::abs(first.fades[i].opacity - before[i]), 0.125F);
      drawn += first.fades[i].opacity > 0.0F ? first.costs[i] : 0U;
    }
    ASSERT_LE(drawn, 7U);
    ASSERT_GT(drawn, 0U);
  }
}

}  // namespace
}  // namespace soi::ambient
