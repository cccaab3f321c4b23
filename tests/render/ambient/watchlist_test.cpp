#include "render/ambient/core/watchlist.h"

#include <gtest/gtest.h>

#include <random>

#include "tests/support/ambient_town.h"

namespace soi::ambient {
namespace {

struct Lookout {
  Watchlist<Home, int, int> list;
  test::ScriptedHost host;
  Output output;
  FrameContext frame;
  int frames = 0;

  std::vector<EntityId> scan(const std::vector<Home>& homes, float distance = 25.0F) {
    output.stats = {};
    frame.host = &host;
    frame.output = &output;
    frame.advance(test::frame_at(1.0 + 0.1 * frames, distance), {}, frames == 0, output.stats);
    ++frames;
    list.scan(homes, std::array{StyleBounds{2.0F, 1.0F, true}}, 100.0F, frame);
    std::vector<EntityId> ids;
    for (const auto& row : list.rows()) ids.push_back(row.entry->building.id);
    return ids;
  }
};

Home home_on_axis(EntityId id, float x) {
  return {.id = id, .transform = test::placed_at({x, 0.0F, 0.0F})};
}

TEST(WatchlistTest, ItHoldsWhatIsEligibleAndInViewInOrderOfId) {
  Lookout lookout;
  lookout.host.fog = [](glm::vec2 point) {
    return point.x < -5.0F ? Sight::Unseen : Sight::Visible;
  };
  std::vector homes{home_on_axis(9, 0), home_on_axis(2, 5), home_on_axis(4, 60),
                    home_on_axis(5, -8), home_on_axis(6, 2)};
  homes[4].condition = Condition::Dismantling;
  EXPECT_EQ(lookout.scan(homes), (std::vector<EntityId>{2, 9}));
  EXPECT_EQ(lookout.list.find(4), nullptr);
}

TEST(WatchlistTest, MemoryFollowsEachIdThroughArrivalsDeparturesAndShuffles) {
  Lookout lookout;
  std::mt19937 random(3);
  std::vector<EntityId> previous;
  for (int frame = 0; frame < 200; ++frame) {
    std::vector<Home> homes;
    std::vector<EntityId> expected;
    for (EntityId id = 1; id <= 30; ++id) {
      if (random() % 4 == 0) continue;
      homes.push_back(home_on_axis(id, 0));
      expected.push_back(id);
    }
    if (frame % 3 == 0) std::shuffle(homes.begin(), homes.end(), random);
    ASSERT_EQ(lookout.scan(homes), expected);
    for (const auto& [key, entry] : lookout.list.rows()) {
      const int id = static_cast<int>(entry->building.id);
      const bool stayed = std::binary_search(previous.begin(), previous.end(), entry->building.id);
      ASSERT_EQ(std::exchange(entry->memory, id), stayed ? id : 0);
      ASSERT_EQ(std::exchange(entry->stale, false), !stayed);
    }
    previous = expected;
  }
}

TEST(WatchlistTest, ANudgeKeepsMemoryAndAReusedIdDoesNot) {
  Lookout lookout;
  lookout.scan({home_on_axis(1, 0)});
  lookout.list.find(1)->memory = 7;
  lookout.scan({home_on_axis(1, 0.1F)});
  EXPECT_EQ(lookout.list.find(1)->memory, 7);
  lookout.scan({home_on_axis(1, 6)});
  EXPECT_EQ(lookout.list.find(1)->memory, 0);
}

TEST(WatchlistTest, WhatTheCameraLeavesBehindStaysForOneFade) {
  Lookout lookout;
  const std::vector homes{home_on_axis(1, 0)};
  lookout.scan(homes);
  int frames_kept = 0;
  while (frames_kept < 100 && !lookout.scan(homes, 400.0F).empty()) ++frames_kept;
  EXPECT_NEAR(frames_kept, 4, 1);
}

TEST(WatchlistTest, BadBuildingsAreCountedByReasonAndHarmNoOther) {
  Lookout lookout;
  std::vector homes{home_on_axis(1, 0), home_on_axis(2, NAN), home_on_axis(3, 0),
                    home_on_axis(4, 0), home_on_axis(5, 0),   home_on_axis(6, 0),
                    home_on_axis(1, 3)};
  homes[2].transform[3].z = INFINITY;
  homes[3].transform[1] = glm::vec3(0.0F);
  homes[4].style = HomeStyleId{1};
  homes[5].transform[0].y = NAN;
  for (int frame = 0; frame < 2; ++frame) {
    EXPECT_EQ(lookout.scan(homes), std::vector<EntityId>{1});
    EXPECT_EQ(lookout.list.find(1)->building.transform[3].x, 0.0F);
    EXPECT_EQ(lookout.output.stats.non_finite, 3U);
    EXPECT_EQ(lookout.output.stats.zero_scale, 1U);
    EXPECT_EQ(lookout.output.stats.unknown_style, 1U);
    EXPECT_EQ(lookout.output.stats.duplicate_id, 1U);
    std::reverse(homes.begin(), homes.end());
  }
}

TEST(FrameContextTest, ABadMemberKeepsItsLastGoodValue) {
  FrameContext context;
  Stats stats;
  Frame frame = test::frame_at(5.0);
  frame.night = 0.5F;
  context.advance(frame, {}, true, stats);
  frame.time = NAN;
  frame.night = INFINITY;
  frame.camera.eye = frame.camera.focus;
  frame.wind = {40.0F, 0.0F};
  context.advance(frame, {}, false, stats);
  EXPECT_EQ(stats.bad_frame, 3U);
  EXPECT_EQ(context.time, 5.0);
  EXPECT_EQ(context.night, 0.5F);
  EXPECT_FLOAT_EQ(context.wind.x, 3.0F);
  EXPECT_FALSE(context.cut);
  EXPECT_NEAR(context.reach(1.5F, 9.0F), 144.85F, 0.01F);
}

TEST(FrameContextTest, WithoutARealClockFadesFollowTheSimulationAndNeverStall) {
  FrameContext context;
  Stats stats;
  context.advance({.time = 5.0}, {}, true, stats);
  context.advance({.time = 5.1}, {}, false, stats);
  EXPECT_NEAR(context.fade_step, 0.25F, 1e-4F);
  context.advance({.time = 5.1}, {}, false, stats);
  EXPECT_EQ(context.fade_step, 1.0F);
}

TEST(CatalogTest, WhatAStyleLeavesOutIsNotShown) {
  Catalog catalog;
  catalog.add(HomeStyle{.nation = catalog.add(Nation{}), .smoke = {{0.0F, 2.0F, 0.0F}, 1.0F}});
  catalog.add(HomeStyle{});
  Ambient ambient(catalog);
  const std::vector homes{home_on_axis(1, 0), Home{.id = 2, .style = HomeStyleId{1}}};
  std::size_t plumes = 0;
  for (int second = 0; second < 600; ++second) {
    Frame frame = test::frame_at(second);
    frame.night = 0.6F;
    const Output& out = ambient.update(frame, homes, {});
    ASSERT_EQ(out.actors.size() + out.lamps.size() + out.decals.size() + out.dressings.size(), 0U);
    for (const Plume& plume : out.plumes) ASSERT_EQ(plume.owner, 1U);
    plumes += out.plumes.size();
  }
  EXPECT_GT(plumes, 0U);
}

TEST(FrameContextTest, NightIsMeasuredFromTheKeyLight) {
  EXPECT_EQ(night_factor(glm::vec3(1.0F), 0.47F), 0.0F);
  EXPECT_NEAR(night_factor({0.0F, 1.0F, 0.0F}, 0.32F / 0.59F), 0.5F, 1e-5F);
  EXPECT_EQ(night_factor(glm::vec3(1.0F), 0.17F), 1.0F);
}

}  // namespace
}  // namespace soi::ambient
