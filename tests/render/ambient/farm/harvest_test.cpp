#include "tests/support/farm_run.h"

namespace soi::ambient {
namespace {

using namespace soi::test;

/// The hand's clips over the next seconds, without repeats. A star marks a sheaf.
std::string hand_clips(FarmRun& run, double seconds) {
  std::string story;
  std::string last;
  for (const double end = run.frame.time + seconds; run.frame.time < end; run.step(0.05)) {
    const ActorRequest& hand = *run.worker(kHeadlandSlot);
    const std::string word =
        std::string(clip_name(hand.clip)) + (has(hand.outfit, Outfit::Sheaf) ? "* " : " ");
    if (word != last) story += word;
    last = word;
  }
  return story;
}

TEST(FarmActivityTest, OnAGrowingCropTheHandKneelsAtTheEdgeRow) {
  for (const EntityId id : trio_ids(6)) {
    FarmRun run({growing_field(id)});
    run.seek(0.0);
    EXPECT_NE(hand_clips(run, 70.0).find("walk kneel construct_kneel_chisel kneel idle walk"),
              std::string::npos);
    for (int i = 0; i < 300; ++i) {
      run.step(0.5);
      const ActorRequest& hand = *run.worker(kHeadlandSlot);
      ASSERT_NEAR(hand.position.x, 6.1F, 0.2F);
      ASSERT_NEAR(hand.position.z, -2.5F, 1.5F);
      if (hand.clip != Clip::ConstructKneelChisel) continue;
      ASSERT_LT(heading(hand.yaw).x, -0.93F);
    }
  }
}

TEST(FarmActivityTest, OnARipeCropTheHandCarriesSheavesToTheStook) {
  for (const EntityId id : trio_ids(6)) {
    FarmRun run({ripe_field(id)});
    const glm::vec3 base = run.seek(0.0).stooks.at(0).position;
    const glm::vec2 stook{base.x, base.z};
    EXPECT_NE(hand_clips(run, 60.0).find("kneel bundle* lift_sheaf* carry_sheaf* set_down_sheaf* "
                                         "set_down_sheaf idle walk kneel bundle*"),
              std::string::npos);
    for (int i = 0; i < 1200; ++i) {
      run.step(0.05);
      const ActorRequest& hand = *run.worker(kHeadlandSlot);
      ASSERT_EQ(hand.doing, Doing::Gather);
      ASSERT_GT(glm::distance(spot_of(hand), stook), 0.6F);
      if (hand.clip != Clip::SetDownSheaf) continue;
      ASSERT_EQ(has(hand.outfit, Outfit::Sheaf), hand.phase < kSheafReleasePhase);
      if (hand.phase < kSheafReleasePhase) continue;
      ASSERT_LT(glm::distance(spot_of(hand) + 0.35F * heading(hand.yaw), stook), 0.3F);
    }
  }
}

TEST(FarmActivityTest, ATripsWalksLastAsLongAsTheDistanceTakes) {
  float slowest = 1.0F;
  float quickest = 0.0F;
  for (EntityId id = 1; id <= 200; ++id) {
    Field field = ripe_field(id);
    field.transform = placed_at({}, 0.0F, glm::vec3(1.0F + 0.2F * static_cast<float>(id % 7)));
    const RolledJob hand(field, kHeadlandSlot);
    const float speed = hand.loop().speed();
    for (const Beat& beat : hand.beats(0.0, 60.0)) {
      if (!beat.moves()) continue;
      ASSERT_NEAR(beat.length / (beat.end - beat.begin - 0.25), speed, 1e-3);
    }
    slowest = std::min(slowest, speed);
    quickest = std::max(quickest, speed);
  }
  EXPECT_NEAR(slowest, 0.665F, 0.005F);
  EXPECT_NEAR(quickest, 0.855F, 0.005F);
}

TEST(FarmActivityTest, RipeningMovesNoLaneWorker) {
  for (const EntityId id : trio_ids(10)) {
    FarmRun green({growing_field(id)});
    FarmRun gold({growing_field(id)});
    green.seek(8.0);
    gold.seek(8.0);
    gold.ripen();
    for (int i = 1; i <= 600; ++i) {
      green.step(0.1);
      gold.step(0.1);
      for (std::size_t slot = 0; slot < kHeadlandSlot; ++slot) {
        ASSERT_EQ(green.worker(slot)->position, gold.worker(slot)->position);
        ASSERT_LT(degrees_between(green.worker(slot)->yaw, gold.worker(slot)->yaw), 0.01F);
        ASSERT_TRUE(i <= 60 || gold.worker(slot)->clip != Clip::ConstructChisel);
      }
    }
  }
}

TEST(FarmActivityTest, AHoeBecomesASickleOnlyBetweenStrokesAndByWayOfTheGround) {
  int changes = 0;
  for (double moment = 0.0; moment < 20.0; moment += 0.37) {
    FarmRun run({growing_field(trio_ids(1)[0])});
    ActorRequest before = run.seek(moment).actors.at(0);
    run.ripen();
    while (run.frame.time < moment + 15.0) {
      const ActorRequest now = run.step().actors.at(0);
      if (now.outfit != before.outfit) {
        ASSERT_EQ(now.previous_weight + before.previous_weight, 0.0F) << moment;
        ASSERT_NE(now.clip, Clip::ConstructChisel) << moment;
        ASSERT_NE(now.clip, Clip::ConstructReap) << moment;
        ++changes;
      }
      before = now;
    }
    ASSERT_TRUE(has(before.outfit, Outfit::Sickle)) << moment;
  }
  EXPECT_GT(changes, 50);
}

TEST(FarmActivityTest, RipeningAtAnyMomentTeleportsNobody) {
  for (const EntityId id : trio_ids(2)) {
    for (double moment = 0.0; moment < 45.0; moment += 0.21) {
      FarmRun run({growing_field(id)});
      run.seek(moment);
      run.step();
      run.ripen();
      while (run.frame.time < moment + 13.0) {
        const ActorRequest hand = run.step().actors.back();
        const bool was_down = hand.previous_clip == Clip::ConstructKneelChisel ||
                              (hand.previous_clip == Clip::Kneel && hand.previous_phase > 0.0F);
        ASSERT_FALSE(was_down && hand.clip == Clip::Idle) << "he must rise, at " << moment;
      }
      ASSERT_TRUE(run.watch.is_smooth()) << id << " at " << moment;
      ASSERT_EQ(run.worker(kHeadlandSlot)->doing, Doing::Gather);
      ASSERT_TRUE(same_poses(run.output(), FarmRun(run.fields).seek(run.frame.time)));
    }
  }
}

TEST(FarmActivityTest, ACropThatJumpsFadesItsPeopleAcross) {
  for (const EntityId id : trio_ids(6)) {
    FarmRun run({ripe_field(id)});
    run.seek(20.0);
    run.run(0.1);
    run.fields[0].growth = 0.3F;
    run.run(2.0);
    run.fields[0] = ripe_field(id);
    run.run(2.0);
    EXPECT_TRUE(run.watch.is_smooth()) << id;
    EXPECT_TRUE(same_poses(run.output(), FarmRun(run.fields).seek(run.frame.time)));
    EXPECT_EQ(run.worker(kHeadlandSlot)->opacity, 1.0F);
  }
}

TEST(FarmActivityTest, TheStookGainsASheafForEachHarvestUpToEight) {
  FarmRun run({ripe_field(2)});
  for (const auto& [harvests, sheaves] : {std::pair(0, 5), {1, 6}, {3, 8}, {4, 8}, {65535, 8}}) {
    run.fields[0].harvests = static_cast<std::uint16_t>(harvests);
    EXPECT_EQ(run.step().stooks.at(0).sheaves, sheaves);
  }
  EXPECT_EQ(run.output().stooks[0].color, test_field_style().straw_color);
}

TEST(FarmActivityTest, TheStookStandsOnlyOnARipeCrop) {
  FarmRun run({growing_field(2)});
  run.fields[0].growth = 0.999F;
  EXPECT_TRUE(run.seek(0.0).stooks.empty());
  run.ripen();
  EXPECT_LT(run.step().stooks.at(0).opacity, 0.1F);
  EXPECT_EQ(run.run(0.5).stooks.at(0).opacity, 1.0F);
  run.fields[0].growth = 0.0F;
  EXPECT_TRUE(run.step().stooks.empty());
}

TEST(FarmActivityTest, TheStookBelongsToTheFieldAndNotToItsPeople) {
  FarmRun run({ripe_field(2)});
  const auto has_stook_alone = [&] {
    run.step();
    return run.output().actors.empty() && run.output().stooks.size() == 1 &&
           run.output().stooks[0].opacity == 1.0F;
  };
  run.frame.budget = budget_for(Quality::Low);
  EXPECT_TRUE(has_stook_alone());
  run.frame.budget = {};
  run.fields[0].has_builder = true;
  EXPECT_TRUE(has_stook_alone());
  run.fields[0].has_builder = false;
  run.host.fog = [](glm::vec2) { return Sight::Unseen; };
  EXPECT_TRUE(run.step().stooks.empty());
  run.host.fog = [](glm::vec2) { return Sight::Remembered; };
  EXPECT_TRUE(has_stook_alone());
  run.host.fog = {};
  run.look_from(200.0F);
  EXPECT_TRUE(has_stook_alone());
  run.look_from(310.0F);
  EXPECT_EQ(run.run(0.3).stooks.size(), 1U);
  EXPECT_TRUE(run.run(0.2).stooks.empty());
}

TEST(FarmActivityTest, PeopleAndStooksStandOnTheSoilOfAHillside) {
  Field field = ripe_field(trio_ids(1)[0]);
  field.transform = placed_at({}, 0.5F * kPi);
  FarmRun run({field});
  float lift = 0.0F;
  run.host.ground = [&](glm::vec2 at) { return lift + 0.3F * at.x - 0.2F * at.y; };
  const auto expect_on_soil = [&](const auto& thing) {
    EXPECT_NEAR(thing.position.y, run.host.ground({thing.position.x, thing.position.z}) + 0.04F,
                1e-5F);
    EXPECT_LT(glm::distance(thing.slope, {0.3F, -0.2F}), 1e-3F);
  };
  for (int i = 0; i < 200; ++i, lift += i % 7 == 0 ? 0.01F : 0.0F) {
    ASSERT_EQ(run.step(0.2).actors.size(), 3U);
    for (const ActorRequest& actor : run.output().actors) expect_on_soil(actor);
    expect_on_soil(run.output().stooks.at(0));
  }
  EXPECT_LT(glm::distance(flattened(run.output().stooks.at(0).position), {1.4F, -6.1F}), 1e-4F);
}

}  // namespace
}  // namespace soi::ambient
