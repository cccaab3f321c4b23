#include <limits>
#include <set>

#include "tests/support/farm_run.h"

namespace soi::ambient {
namespace {

using namespace soi::test;

/// The distance at which a civilian is this tall on a picture 720 high.
float distance_at(float pixels) {
  return 0.9F * 360.0F / std::tan(kPi / 8.0F) / pixels;
}

FarmRun trio_run() {
  FarmRun run({ripe_field(trio_ids(1)[0])});
  EXPECT_EQ(run.seek(0.0).actors.size(), 3U);
  return run;
}

/// Cuts to a camera this far from the first worker.
const Output& seen_from(FarmRun& run, float distance) {
  run.frame.camera =
      frame_at(0.0, distance, FarmRun(run.fields).seek(0.0).actors.at(0).position).camera;
  return run.seek(0.0);
}

/// Fields of three, in a row that leads away from the focus, all in view.
FarmRun crowded_run(std::size_t count) {
  std::vector<Field> fields;
  for (const EntityId id : trio_ids(count)) {
    fields.push_back(ripe_field(id, {0.25F * static_cast<float>(fields.size()), 0.0F, 0.0F}));
  }
  FarmRun run(fields);
  run.look_from(40.0F);
  return run;
}

Reason finding(const FarmRun& run, std::string_view subject) {
  for (const auto& found : run.life.farms().inspect(run.fields[0], run.host, 0.0).findings) {
    if (found.subject == subject) return found.reason;
  }
  return Reason::BadData;
}

TEST(FarmActivityTest, EveryIneligibleStateHidesEveryoneAtOnce) {
  for (const Condition condition :
       {Condition::Ruined, Condition::Neutral, Condition::Preview, Condition::PendingRemoval,
        Condition::Dying, Condition::Dismantling}) {
    FarmRun run = trio_run();
    run.fields[0].condition = condition;
    EXPECT_TRUE(run.step().actors.empty());
    EXPECT_TRUE(run.output().stooks.empty());
    EXPECT_EQ(finding(run, "Worker 1"), Reason::Ineligible);
  }
}

TEST(FarmActivityTest, ABarePlotABuilderFogAndReducedMotionHideEveryoneAtOnce) {
  const auto expect_hidden = [](Reason reason, auto change) {
    FarmRun run = trio_run();
    EXPECT_EQ(finding(run, "Headland hand"), Reason::Shown);
    change(run);
    EXPECT_TRUE(run.step().actors.empty());
    EXPECT_EQ(finding(run, "Headland hand"), reason);
    EXPECT_EQ(finding(run, "Nap"), reason);
  };
  expect_hidden(Reason::NoCrop, [](FarmRun& run) { run.fields[0].growth = 0.0F; });
  expect_hidden(Reason::BuilderAtWork, [](FarmRun& run) { run.fields[0].has_builder = true; });
  expect_hidden(Reason::ReducedMotion, [](FarmRun& run) { run.frame.reduced_motion = true; });
  expect_hidden(Reason::OverBudget, [](FarmRun& run) { run.frame.budget.workers = 0; });
  expect_hidden(Reason::Fogged, [](FarmRun& run) {
    run.host.fog = [](glm::vec2 at) { return at.x == 0.0F ? Sight::Remembered : Sight::Visible; };
  });
}

TEST(FarmActivityTest, FogLensAndFrustumAreCheckedForEachWorker) {
  FarmRun run = trio_run();
  run.host.fog = [](glm::vec2 at) { return at.x > 5.5F ? Sight::Remembered : Sight::Visible; };
  EXPECT_EQ(run.step().actors.size(), 2U);
  EXPECT_EQ(finding(run, "Headland hand"), Reason::Fogged);

  run = trio_run();
  run.host.lens = [](glm::vec3 head) { return head.x > 5.5F && head.y > 0.8F; };
  EXPECT_EQ(run.run(0.3).actors.size(), 3U);
  EXPECT_EQ(run.run(0.2).actors.size(), 2U);
  EXPECT_EQ(finding(run, "Headland hand"), Reason::Occluded);

  run = trio_run();
  run.frame.camera = frame_at(0.0, 3.0F, run.worker(0)->position - glm::vec3(1, 0, 0)).camera;
  run.seek(0.0);
  EXPECT_NE(run.worker(0), nullptr);
  EXPECT_EQ(run.worker(2), nullptr);
  EXPECT_EQ(finding(run, "Headland hand"), Reason::OutOfView);
}

TEST(FarmActivityTest, PixelAndDistanceLimitsAreThoseStated) {
  FarmRun run = trio_run();
  run.look_from(distance_at(15.05F));
  EXPECT_EQ(run.seek(0.0).actors.size(), 3U);
  run.look_from(distance_at(14.95F));
  ASSERT_EQ(run.seek(0.0).actors.size(), 1U);
  EXPECT_EQ(run.output().actors[0].slot, 0);
  EXPECT_EQ(finding(run, "Worker 2"), Reason::TooSmall);
  EXPECT_EQ(seen_from(run, distance_at(12.05F)).actors.at(0).lod, CreatureLOD::Full);
  EXPECT_EQ(seen_from(run, distance_at(11.95F)).actors.at(0).lod, CreatureLOD::Minimal);
  EXPECT_EQ(seen_from(run, distance_at(7.02F)).actors.size(), 1U);
  EXPECT_TRUE(seen_from(run, distance_at(6.98F)).actors.empty());
  EXPECT_EQ(finding(run, "Worker 1"), Reason::TooSmall);
  for (const float distance : {159.9F, 160.1F}) {
    seen_from(run, distance);
    run.frame.camera.viewport = {3840.0F, 2160.0F};
    EXPECT_EQ(run.seek(0.0).actors.size(), distance < 160.0F ? 1U : 0U);
  }
  EXPECT_EQ(finding(run, "Worker 1"), Reason::TooFar);
}

TEST(FarmActivityTest, WorkersFadeAcrossALimitAndDoNotFlickerAtIt) {
  FarmRun run = trio_run();
  run.look_from(500.0F);
  EXPECT_EQ(run.run(0.3).actors.size(), 3U);
  EXPECT_TRUE(run.run(0.2).actors.empty());
  run.look_from(30.0F);
  EXPECT_LT(run.run(0.3).actors.at(2).opacity, 1.0F);
  EXPECT_EQ(run.run(0.2).actors.at(2).opacity, 1.0F);
  EXPECT_TRUE(run.watch.is_smooth());

  for (const float pixels : {15.0F, 12.0F, 7.0F}) {
    const glm::vec3 focus = pixels == 15.0F ? glm::vec3(0.0F) : trio_run().worker(0)->position;
    std::set<std::tuple<std::size_t, CreatureLOD, float>> states;
    run = trio_run();
    for (int i = 0; i < 120; ++i) {
      const float jitter = i / 3 % 2 == 0 ? 0.99F : 1.01F;
      run.frame.camera = frame_at(0.0, jitter * distance_at(pixels), focus).camera;
      run.frame.real_time += 1.0 / 60.0;
      const auto& actors = run.life.update(run.frame, {}, run.fields).actors;
      const ActorRequest last = actors.empty() ? ActorRequest{} : actors.back();
      if (i > 30) states.emplace(actors.size(), last.lod, last.opacity);
    }
    EXPECT_EQ(states.size(), 1U) << pixels;
  }
}

TEST(FarmActivityTest, TheQualityTableCapsEachFieldAndTheTown) {
  FarmRun run = crowded_run(40);
  for (const auto& [quality, workers] : {std::pair(Quality::Unlimited, 120U),
                                         {Quality::Ultra, 96U},
                                         {Quality::High, 64U},
                                         {Quality::Medium, 24U}}) {
    run.frame.budget = budget_for(quality);
    EXPECT_LE(run.step().actors.size(), workers);
    EXPECT_EQ(run.run(1.0).actors.size(), workers);
  }
  EXPECT_EQ(run.output().stats.workers_over_budget, 16U);
  for (std::size_t i = 0; i < 24; ++i) {
    EXPECT_EQ(run.output().actors[i].owner, run.fields[i].id);
    EXPECT_EQ(run.output().actors[i].slot, 0);
  }
  std::swap(run.fields.front(), run.fields.back());
  EXPECT_EQ(finding(run, "Worker 1"), Reason::OverBudget);
  EXPECT_EQ(run.output().stooks.size(), 40U);
}

TEST(FarmActivityTest, TheBudgetHoldsUnderAMovingCameraWhateverTheInputOrder) {
  FarmRun run = crowded_run(40);
  FarmRun reversed = crowded_run(40);
  std::reverse(reversed.fields.begin(), reversed.fields.end());
  std::set<EntityId> owners;
  for (int i = 0; i < 240; ++i) {
    run.frame.camera = frame_at(0.0, 40.0F, {0.05F * static_cast<float>(i), 0.0F, 0.0F}).camera;
    reversed.frame.camera = run.frame.camera;
    ASSERT_TRUE(same_poses(run.step(), reversed.step()));
    ASSERT_LE(run.output().actors.size(), 64U);
    for (const ActorRequest& actor : run.output().actors) owners.insert(actor.owner);
  }
  EXPECT_GT(owners.size(), 30U);
  EXPECT_TRUE(run.watch.is_smooth());
}

TEST(FarmActivityTest, AFieldIsSubmittedOnceAndOnlyWhenAskedFor) {
  FarmRun run = crowded_run(3);
  run.life.begin_frame(run.frame, {}, run.fields, run.host);
  for (const EntityId id : {run.fields[1].id, run.fields[1].id, EntityId{9999}}) {
    run.life.farms().submit(id);
  }
  run.life.end_frame();
  run.life.farms().submit(run.fields[0].id);
  EXPECT_EQ(run.output().stooks.size(), 1U);
  ASSERT_EQ(run.output().actors.size(), 3U);
  EXPECT_EQ(run.output().actors[0].role, Role::Worker);
  EXPECT_EQ(run.output().actors[0].nation, static_cast<NationId>(run.fields[1].id % 2));
}

TEST(FarmActivityTest, BareFieldsAlreadyHaveRoomForTheirPeopleAndStooks) {
  FarmRun run = crowded_run(20);
  for (Field& field : run.fields) field.growth = 0.0F;
  const std::pair lists{run.seek(0.0).actors.data(), run.output().stooks.data()};
  run.ripen();
  EXPECT_EQ(run.run(1.0).actors.size(), 60U);
  EXPECT_EQ(std::pair(run.output().actors.data(), run.output().stooks.data()), lists);
}

TEST(FarmActivityTest, BadFieldsAreCountedAndHarmNoOther) {
  constexpr float kNaN = std::numeric_limits<float>::quiet_NaN();
  FarmRun run = crowded_run(6);
  run.fields[0].growth = kNaN;
  run.fields[1].ripe_since = kNaN;
  run.fields[2].transform = placed_at({}, 0.0F, glm::vec3(0.0F));
  run.fields[3].style = FieldStyleId{77};
  run.fields[4] = run.fields[5];
  const Stats stats = run.seek(5.0).stats;
  EXPECT_EQ(std::tuple(stats.non_finite, stats.zero_scale, stats.unknown_style, stats.duplicate_id),
            std::tuple(2U, 1U, 1U, 1U));
  FarmRun alone({run.fields[5]});
  alone.frame = run.frame;
  EXPECT_TRUE(same_poses(run.output(), alone.seek(5.0)));
  run.host.ground = [](glm::vec2) { return kNaN; };
  EXPECT_TRUE(same_poses(run.step(), alone.step()));
  EXPECT_EQ(run.life.farms().inspect(run.fields[3], run.host, 60.0).findings.at(0).reason,
            Reason::BadData);
}

TEST(FarmActivityTest, TheInspectorsTimelineIsWhatThenHappens) {
  FarmRun run({growing_field(trio_ids(1)[0])}, tuned({{"farm.nap_share", 1.0}}));
  run.seek(3.0);
  const Inspection plan = run.life.farms().inspect(run.fields[0], run.host, 700.0);
  ASSERT_EQ(plan.tracks.size(), 4U);
  const auto label_at = [&](std::size_t track, double time) {
    for (const auto& [begin, end, label] : plan.tracks[track].intervals) {
      if (time >= begin && time < end) return label;
    }
    return std::string();
  };
  const double nap = plan.tracks[3].intervals.at(0).begin;
  std::optional<double> first_step;
  while (run.frame.time < 700.0) {
    const double time = run.frame.time + 0.1;
    ASSERT_EQ(run.step(0.1).nap.has_value(), !label_at(3, time).empty()) << time;
    for (const ActorRequest& actor : run.output().actors) {
      ASSERT_TRUE(time >= nap || doing_name(actor.doing) == label_at(actor.slot, time)) << time;
      const bool stood = actor.doing == Doing::Step && label_at(actor.slot, time - 0.1) != "step";
      if (!first_step && stood && time > 3.15) first_step = time;
    }
  }
  EXPECT_NEAR(plan.next_outing.value_or(0.0), first_step.value_or(99.0), 0.11);

  run.seek(3.0);
  run.life.farms().play_gag(run.fields[0].id);
  ASSERT_TRUE(run.run_into_nap());
  EXPECT_NEAR(plan.next_gag.value_or(0.0), run.frame.time, 0.02);
}

TEST(FarmActivityTest, TheInspectorNamesTheRosterAndDrawsItsLanes) {
  FarmRun run({ripe_field(ids_with_roster({0, 2}, 1)[0], {1.0F, 0.0F, 0.0F})});
  run.host.ground = [](glm::vec2 at) { return 0.1F * at.x; };
  run.seek(0.0);
  const Inspection inspection = run.life.farms().inspect(run.fields[0], run.host, 60.0);
  EXPECT_EQ(inspection.traits.at(0).value, "one lane worker and the hand");
  EXPECT_EQ(finding(run, "Worker 2"), Reason::Absent);
  EXPECT_EQ(finding(run, "Nap"), Reason::Absent);
  EXPECT_FALSE(inspection.next_gag);
  ASSERT_EQ(inspection.guides.size(), 5U);
  EXPECT_EQ(inspection.guides[3].points.at(0), run.output().stooks.at(0).position);
  const glm::vec2 from = test_field_style(run.fields[0].id % 2).lanes[0].from;
  EXPECT_EQ(inspection.guides[0].points.at(0).x, from.x + 1.0F);
}

}  // namespace
}  // namespace soi::ambient
