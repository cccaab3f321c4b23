#include "arena/playback/playback.h"

#include <gmock/gmock.h>

#include "arena/batch/step_schedule.h"
#include "arena/playback/framing.h"
#include "tests/support/scenario_text.h"

namespace soi::arena {
namespace {

Playback eventful_playback() {
  return Playback(test::scenario_from(test::hamlet_json(R"("camera": {"distance": 30}, "events": [
    {"at": 0.05, "do": "build", "entity_id": 3, "type": "barracks", "player_id": 1, "x": 25, "z": 0},
    {"at": 1.01, "do": "set", "entity_id": 2, "growth": 0.95},
    {"at": 1.37, "do": "builder", "entity_id": 2, "task": "harvest"},
    {"at": 2, "do": "camera", "distance": 10, "over": 10},
    {"at": 4, "do": "camera", "yaw": 90, "over": 2},
    {"at": 4.11, "do": "hour", "to": 20, "over": 30},
    {"at": 5, "do": "wind", "to": [0, 2], "over": 20},
    {"at": 6, "do": "gag", "entity_id": 1},
    {"at": 9.5, "do": "destroy", "entity_id": 1},
    {"at": 11, "do": "remove", "entity_id": 1}])")));
}

game::BuildingSpec house_at(float x, float z) {
  return {.position = {x, z}};
}

TEST(PlaybackTest, SteppingAtAnyRateAndSeekingBothWaysAgree) {
  Playback seeker = eventful_playback();
  for (const double time : {60.0, 3.0, 10.0, 0.0, 14.0}) {
    seeker.seek(time);
    for (const double fps : {1.0, 7.0, 240.0}) {
      Playback stepper = eventful_playback();
      const StepSchedule schedule(0.0, time, fps, std::nullopt);
      for (std::int64_t i = 0; i < schedule.steps(); ++i) stepper.step_to(schedule.time_of(i));
      EXPECT_EQ(stepper.world().sim_hash(), seeker.world().sim_hash()) << time << " s at " << fps;
      EXPECT_EQ(stepper.camera().distance, seeker.camera().distance);
    }
  }
}

TEST(PlaybackTest, EventsActAtTheirOwnTimes) {
  Playback playback = eventful_playback();
  playback.step_to(9.49);
  EXPECT_FALSE(playback.world().buildings().find(1)->is_ruin());
  playback.step_to(9.5);
  EXPECT_TRUE(playback.world().buildings().find(1)->is_ruin());
  playback.step_to(19.11);
  EXPECT_EQ(playback.world().buildings().find(1), nullptr);
  EXPECT_NEAR(playback.world().day().hour, 16.0F, 1e-3F);
  playback.step_to(100.0);
  EXPECT_EQ(playback.world().stock(1, game::Resource::Food), 60);
}

TEST(PlaybackTest, EachCameraKeyMovesEvenlyByItself) {
  Playback playback = eventful_playback();
  playback.seek(5.0);
  EXPECT_FLOAT_EQ(playback.camera().distance, 24.0F);
  EXPECT_FLOAT_EQ(playback.camera().yaw_deg, 45.0F);
}

TEST(PlaybackTest, OnlyASeekIsACutAndItSkipsGags) {
  Playback playback = eventful_playback();
  EXPECT_TRUE(playback.take_moment().cut);
  playback.step_to(7.0);
  const Moment stepped = playback.take_moment();
  EXPECT_FALSE(stepped.cut);
  EXPECT_THAT(stepped.gags, testing::ElementsAre(1U));
  playback.seek(6.5);
  const Moment sought = playback.take_moment();
  EXPECT_TRUE(sought.cut);
  EXPECT_TRUE(sought.gags.empty());
}

TEST(PlaybackTest, ALineupLoopsOnTheGroundUnlessFrozen) {
  Playback playback(test::scenario_from(R"({"structures": [], "camera": {},
    "terrain": [{"type": "hill", "x": 0, "z": 0, "radius": 30, "height": 4}],
    "lineup": [{"clip": "idle", "x": 0, "z": 0}, {"clip": "walk", "x": 1, "z": 0, "phase": 0.75}]})"));
  render::Renderer renderer;
  playback.seek(2.0);
  const auto& actors = plan_moment(renderer, playback.take_moment(), {}).actors.requests;
  ASSERT_EQ(actors.size(), 2U);
  EXPECT_NEAR(actors[0].position.y, 4.0F, 0.01F);
  EXPECT_FLOAT_EQ(actors[0].phase, 0.25F);
  EXPECT_FLOAT_EQ(actors[1].phase, 0.75F);
}

TEST(FramingTest, TheLargestGroupFitsAndANearerCameraWouldCutIt) {
  const std::vector<game::BuildingSpec> town{house_at(0, 0),     house_at(5, 0),
                                             house_at(476, 300), house_at(500, 300),
                                             house_at(520, 312), house_at(530, 330)};
  const std::vector<glm::vec2> group = largest_group(town);
  ASSERT_THAT(group,
              testing::UnorderedElementsAre(town[2].position, town[3].position, town[4].position));

  const game::Terrain terrain({.hills = {{.center = {500, 300}, .radii = {60, 60}, .height = 8}}});
  for (const glm::ivec2 size :
       {glm::ivec2(1280, 720), glm::ivec2(400, 900), glm::ivec2(4000, 500)}) {
    render::CameraPose pose =
        frame_town(town, terrain, static_cast<float>(size.x) / static_cast<float>(size.y));
    pose.center.y += terrain.height({pose.center.x, pose.center.z});
    const auto fits = [&] {
      const render::View view(pose, size);
      return std::all_of(group.begin(), group.end(), [&](glm::vec2 spot) {
        return view.sees({spot.x, terrain.height(spot) + 1.5F, spot.y}, -2.5F);
      });
    };
    EXPECT_TRUE(fits()) << size.x;
    pose.distance *= 0.75F;
    EXPECT_FALSE(fits()) << size.x;
  }
}

TEST(StepScheduleTest, StepsRunUpToAndIncludingTheEnd) {
  EXPECT_EQ(StepSchedule(0.0, 12.0, 30.0, std::nullopt).steps(), 361);
  EXPECT_EQ(StepSchedule(5.0, 0.0, 30.0, std::nullopt).steps(), 1);
  EXPECT_EQ(StepSchedule(0.0, 4.35, 100.0, std::nullopt).steps(), 436);
  EXPECT_EQ(StepSchedule(0.7, 1.0, 10.0, std::nullopt).time_of(1), 0.8);
  EXPECT_THROW(StepSchedule(0.0, 1e9, 30.0, std::nullopt), InputError);
}

TEST(StepScheduleTest, CapturesFallOnTheFirstStepAndEachIntervalOrOnTheLastAlone) {
  const auto captured = [](std::optional<double> interval) {
    const StepSchedule schedule(3.0, 1.0, 10.0, interval);
    std::vector<std::int64_t> steps;
    for (std::int64_t i = 0; i < schedule.steps(); ++i) {
      if (schedule.is_capture(i)) steps.push_back(i);
    }
    EXPECT_EQ(std::ssize(steps), schedule.captures());
    return steps;
  };
  EXPECT_THAT(captured(std::nullopt), testing::ElementsAre(10));
  EXPECT_THAT(captured(0.3), testing::ElementsAre(0, 3, 6, 9));
  EXPECT_THAT(captured(0.25), testing::ElementsAre(0, 3, 5, 8, 10));
  EXPECT_THAT(captured(0.01), testing::SizeIs(11));
}

}  // namespace
}  // namespace soi::arena
