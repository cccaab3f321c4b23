#include <functional>

#include "tests/support/farm_run.h"

namespace soi::ambient {
namespace {

using namespace soi::test;

/// A run in the first frame of a nap that was asked for at `from`.
FarmRun napping(const Field& field, double from = 0.0) {
  FarmRun run({field}, tuned({{"farm.nap_share", 0.0}}));
  run.seek(from);
  run.life.farms().play_gag(field.id);
  EXPECT_TRUE(run.run_into_nap());
  return run;
}

std::size_t sleeper_of(const FarmRun& run) {
  return run.worker(0)->doing == Doing::Nap ? 0 : 1;
}

bool is_back_in_its_loops(const FarmRun& run) {
  FarmRun plain(run.fields, tuned({{"farm.nap_share", 0.0}}));
  plain.frame = run.frame;
  return same_poses(run.output(), plain.seek(run.frame.time));
}

/// The moments at which naps begin.
std::vector<double> nap_starts(FarmRun& run, double seconds, double step) {
  std::vector<double> starts;
  std::optional<EntityId> holder;
  for (const double end = run.frame.time + seconds; run.frame.time < end;) {
    run.frame.time += step;
    const Output& output = run.life.update(run.frame, {}, run.fields, run.host);
    if (output.nap && output.nap != holder) starts.push_back(run.frame.time);
    holder = output.nap;
    const auto asleep = [&](const ActorRequest& actor) { return actor.doing == Doing::Nap; };
    EXPECT_LE(std::count_if(output.actors.begin(), output.actors.end(), asleep), holder ? 1 : 0);
  }
  return starts;
}

TEST(FarmActivityTest, TheSleeperPlaysEveryBeatOnOneSpot) {
  for (const EntityId id : trio_ids(12)) {
    const Clip work = id % 3 == 0 ? Clip::ConstructChisel : Clip::ConstructReap;
    FarmRun run = napping(id % 3 == 0 ? growing_field(id) : ripe_field(id));
    const double start = run.frame.time;
    const std::size_t slot = sleeper_of(run);
    const glm::vec3 spot = run.worker(slot)->position;
    const auto at = [&](double seconds) {
      run.run(start + seconds - run.frame.time);
      EXPECT_EQ(run.output().actors.size(), 3U);
      EXPECT_EQ(run.output().nap, id);
      EXPECT_EQ(run.worker(slot)->position, spot);
      return *run.worker(slot);
    };
    EXPECT_EQ(at(1.15).clip, Clip::LieDown);
    EXPECT_TRUE(has(at(1.25).outfit, Outfit::HatOverFace));
    const glm::vec2 lying = heading(at(2.0).yaw);
    EXPECT_GT(std::abs(id % 2 == 0 ? lying.x : lying.y), 0.99F);
    EXPECT_EQ(at(3.95).clip, Clip::Sleep);
    EXPECT_TRUE(has(at(4.05).outfit, Outfit::Hat));
    EXPECT_EQ(at(4.65).clip, Clip::Jolt);
    const float phase = at(4.75).phase;
    const float strokes_a_second = (at(4.95).phase - phase) / 0.2F;
    EXPECT_EQ(at(7.15).clip, work);
    const Beat usual = RolledJob(run.fields[0], slot).beat_at(start);
    EXPECT_GT(strokes_a_second, 2.0F * usual.cycles / usual.seconds);
    EXPECT_NE(at(7.25).doing, Doing::Nap);
    at(8.95);
    EXPECT_FALSE(run.run(0.1).nap);
  }
}

TEST(FarmActivityTest, TheCoworkerComesOverStaresAndWalksBack) {
  int reached = 0;
  for (const EntityId id : trio_ids(30)) {
    FarmRun run = napping(ripe_field(id));
    const std::size_t slot = 1 - sleeper_of(run);
    const glm::vec2 sleeper = spot_of(*run.worker(1 - slot));
    run.run(0.75);
    EXPECT_NE(run.worker(slot)->doing, Doing::Stare);
    const glm::vec2 home = spot_of(*run.worker(slot));
    run.run(2.9);
    const ActorRequest staring = *run.worker(slot);
    const float gap = glm::distance(spot_of(staring), sleeper);
    EXPECT_EQ(staring.clip, Clip::Stare);
    EXPECT_LT(gap, glm::distance(home, sleeper) - 1.5F);
    EXPECT_GT(gap, 0.5F);
    EXPECT_LT(degrees_between(staring.yaw, yaw_of(sleeper - spot_of(staring))), 25.0F);
    reached += gap < 1.3F;
    run.run(3.5);
    EXPECT_EQ(run.worker(slot)->position, staring.position);
    EXPECT_EQ(run.worker(slot)->clip, Clip::Stare);

    FarmRun plain(run.fields, tuned({{"farm.nap_share", 0.0}}));
    plain.seek(run.frame.time);
    EXPECT_TRUE(same_pose(*run.worker(kHeadlandSlot), *plain.worker(kHeadlandSlot)));
    run.run(30.0);
    EXPECT_TRUE(run.watch.is_smooth()) << id;
    EXPECT_TRUE(is_back_in_its_loops(run)) << id;
  }
  EXPECT_GT(reached, 0);
}

TEST(FarmActivityTest, ANapCalledOffAtAnyMomentSnapsNobody) {
  for (const EntityId id : trio_ids(3)) {
    for (double moment = 0.0; moment < 14.0; moment += 0.13) {
      FarmRun run = napping(growing_field(id), 17.0 * moment);
      run.run(moment);
      run.fields[0].growth = 0.8F;
      ASSERT_FALSE(run.step().nap);
      for (const ActorRequest& actor : run.output().actors) ASSERT_NE(actor.doing, Doing::Nap);
      run.run(0.1 * static_cast<double>(id));
      run.ripen();
      run.run(30.0);
      ASSERT_TRUE(run.watch.is_smooth()) << id << " at " << moment;
      ASSERT_TRUE(is_back_in_its_loops(run)) << id << " at " << moment;
    }
  }
}

TEST(FarmActivityTest, EveryLossCancelsTheNapAtOnce) {
  const std::vector<std::function<void(FarmRun&)>> losses{
      [](FarmRun& run) { run.fields[0].condition = Condition::Dying; },
      [](FarmRun& run) { run.fields[0].has_builder = true; },
      [](FarmRun& run) { run.fields[0].growth = 0.0F; },
      [](FarmRun& run) { run.fields[0].growth = 0.75F; },
      [](FarmRun& run) { run.ripen(); },
      [](FarmRun& run) { run.fields[0].transform[3].x += 3.0F; },
      [](FarmRun& run) { run.fields.clear(); },
      [](FarmRun& run) { run.host.fog = [](glm::vec2) { return Sight::Remembered; }; },
      [](FarmRun& run) { run.host.lens = [](glm::vec3) { return true; }; },
      [](FarmRun& run) {
        run.frame.camera = frame_at(0.0, 20.0F, {90.0F, 0.0F, 0.0F}).camera;
      },
      [](FarmRun& run) { run.look_from(60.0F); },
      [](FarmRun& run) { run.frame.budget.workers = 1; },
      [](FarmRun& run) { run.frame.budget.workers_per_field = 1; },
      [](FarmRun& run) { run.frame.reduced_motion = true; },
      [](FarmRun& run) { run.frame.time -= 1.0; },
      [](FarmRun& run) { run.life.reset(); }};
  for (std::size_t i = 0; i < losses.size(); ++i) {
    FarmRun run = napping(growing_field(trio_ids(1)[0]));
    run.fields[0].growth = 0.7F;
    ASSERT_TRUE(run.run(2.0).nap);
    losses[i](run);
    EXPECT_FALSE(run.step().nap) << i;
    for (const ActorRequest& actor : run.output().actors) EXPECT_NE(actor.doing, Doing::Nap) << i;
    EXPECT_FALSE(run.run(1.0).nap) << i;
  }
}

TEST(FarmActivityTest, APauseHoldsTheNap) {
  FarmRun run = napping(ripe_field(trio_ids(1)[0]));
  const Output before = run.run(2.0);
  for (int i = 0; i < 30; ++i) {
    run.frame.real_time += 1.0;
    run.life.update(run.frame, {}, run.fields);
  }
  EXPECT_TRUE(run.output().nap);
  EXPECT_TRUE(same_poses(before, run.output()));
}

TEST(FarmActivityTest, TheNapNeedsBothLaneWorkersInView) {
  const Tuning forced = tuned({{"farm.gag_seconds", 10.0}});
  EXPECT_TRUE(FarmRun({ripe_field(ids_with_roster({0, 1}, 1)[0])}, forced).run_into_nap());
  EXPECT_FALSE(FarmRun({ripe_field(ids_with_roster({0, 2}, 1)[0])}, forced).run_into_nap());
  EXPECT_FALSE(FarmRun({ripe_field(ids_with_roster({0}, 1)[0])}, forced).run_into_nap());
  FarmRun small({ripe_field(trio_ids(1)[0])}, forced);
  small.look_from(60.0F);
  EXPECT_FALSE(small.run_into_nap());
  FarmRun medium({ripe_field(trio_ids(1)[0])}, forced);
  medium.frame.budget = budget_for(Quality::Medium);
  EXPECT_FALSE(medium.run_into_nap());
}

TEST(FarmActivityTest, OneFieldTakesAboutAQuarterOfItsChancesToNap) {
  std::size_t naps = 0;
  for (const EntityId id : trio_ids(10)) {
    FarmRun run({ripe_field(id)});
    const std::vector<double> starts = nap_starts(run, 40 * 640.0, 2.0);
    for (std::size_t i = 1; i < starts.size(); ++i) EXPECT_GE(starts[i] - starts[i - 1], 598.0);
    naps += starts.size();
  }
  EXPECT_NEAR(static_cast<double>(naps), 100.0, 25.0);
}

TEST(FarmActivityTest, ATownHasOneNapAtATimeAndACooldownOfAtLeast300) {
  EXPECT_EQ(FarmRun({}).life.farms().cooldown_seconds(), 600.0);
  std::vector<Field> fields;
  for (const EntityId id : trio_ids(20)) fields.push_back(ripe_field(id));
  FarmRun run(fields, tuned({{"farm.cooldown_seconds", 5.0}}));
  EXPECT_EQ(run.life.farms().cooldown_seconds(), 300.0);
  const std::vector<double> starts = nap_starts(run, 6000.0, 1.0);
  EXPECT_GT(starts.size(), 10U);
  for (std::size_t i = 1; i < starts.size(); ++i) EXPECT_GE(starts[i] - starts[i - 1], 299.0);
}

TEST(FarmActivityTest, ANapMissedOffScreenIsNotQueued) {
  const Field field = ripe_field(trio_ids(1)[0]);
  FarmRun watched({field});
  const double start = nap_starts(watched, 8000.0, 1.0).at(0);
  FarmRun away({field});
  away.host.fog = [](glm::vec2) { return Sight::Unseen; };
  away.seek(start - 5.0);
  away.run(6.0);
  away.host.fog = {};
  EXPECT_FALSE(away.run_into_nap(300.0));
  EXPECT_TRUE(FarmRun({field}).seek(start + 2.0).nap);
}

TEST(FarmActivityTest, TheHookForcesANapInEachPeriodAndBreaksNoGuarantee) {
  std::vector<Field> fields;
  for (const EntityId id : trio_ids(12)) fields.push_back(ripe_field(id));
  FarmRun town(fields, tuned({{"farm.gag_seconds", 12.0}}));
  town.seek(0.0);
  const std::vector<double> starts = nap_starts(town, 119.0, 0.1);
  ASSERT_EQ(starts.size(), 10U);
  for (std::size_t i = 0; i < starts.size(); ++i) {
    EXPECT_NEAR(starts[i], 12.0 * static_cast<double>(i) + 0.5, 0.55);
  }
  for (const Field& field : fields) {
    FarmRun run({field}, tuned({{"farm.gag_seconds", field.id % 2 == 0 ? 10.0 : 0.5}}));
    EXPECT_TRUE(run.run_into_nap());
    run.run(150.0);
    EXPECT_TRUE(run.watch.is_smooth()) << field.id;
  }
}

TEST(FarmActivityTest, ANapIsTheSameAtAnyFrameRate) {
  const auto played = [](double step) {
    FarmRun run({ripe_field(trio_ids(1)[0])}, tuned({{"farm.gag_seconds", 64.0}}));
    run.seek(63.0);
    std::vector<Output> seconds;
    while (run.frame.time < 110.0) {
      if (run.step(step); run.frame.time == std::floor(run.frame.time)) {
        seconds.push_back(run.output());
      }
    }
    return seconds;
  };
  const std::vector<Output> slow = played(1.0 / 4.0);
  const std::vector<Output> quick = played(1.0 / 256.0);
  EXPECT_TRUE(std::equal(slow.begin(), slow.end(), quick.begin(), quick.end(), same_poses));
  EXPECT_TRUE(std::any_of(slow.begin(), slow.end(), [](const Output& out) { return out.nap; }));
}

}  // namespace
}  // namespace soi::ambient
