#include <set>

#include "tests/support/farm_run.h"

namespace soi::ambient {
namespace {

using namespace soi::test;

/// The least and the most of the values added.
struct Spread {
  float least = 1e9F;
  float most = -1e9F;

  void add(double value) {
    least = std::min(least, static_cast<float>(value));
    most = std::max(most, static_cast<float>(value));
  }

  /// Inside the bounds, and reaching near to both.
  [[nodiscard]] testing::AssertionResult fills(float from, float to) const {
    const float near = 0.06F * (to - from);
    const float over = 1e-3F * to;
    if (least > from - over && least < from + near && most < to + over && most > to - near) {
      return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << "from " << least << " to " << most;
  }
};

TEST(FarmActivityTest, RostersComeInTheStatedShares) {
  std::array<int, 4> sizes{};
  int gatherer_pairs = 0;
  for (EntityId id = 1; id <= 10000; ++id) {
    const Roster roster = farm_activity_roster(id << 40U, {});
    ++sizes[roster.count];
    gatherer_pairs += roster.count == 2 && roster.has(kHeadlandSlot);
    ASSERT_EQ(roster.slots[0], 0);
    ASSERT_EQ(roster.has(0) + roster.has(1) + roster.has(2), roster.count);
  }
  EXPECT_NEAR(sizes[3], 5500, 150);
  EXPECT_NEAR(sizes[2], 3500, 150);
  EXPECT_NEAR(sizes[1], 1000, 100);
  EXPECT_NEAR(gatherer_pairs, 1750, 120);
}

TEST(FarmActivityTest, OneWorkerInFiveGoesBareHeaded) {
  std::array<int, kPostCount> bare{};
  for (EntityId id = 1; id <= 5000; ++id) {
    for (std::uint8_t slot = 0; slot < kPostCount; ++slot) {
      bare[slot] += roll_worker(id, slot, {}).hat == Outfit::Plain;
    }
    ASSERT_EQ(roll_worker(id, 0, {}).hat | roll_worker(id, 1, {}).hat, Outfit::Hat);
  }
  for (const int count : bare) EXPECT_NEAR(count, 1000, 90);
}

TEST(FarmActivityTest, EveryBoutHasItsOwnBreatherAndSteps) {
  for (EntityId id = 1; id <= 20; ++id) {
    std::string order;
    std::set<float> breathers;
    for (const Beat& beat : RolledJob(growing_field(id), 0).round()) {
      const char letter = doing_name(beat.doing)[0];
      if (order.empty() || order.back() != letter) order += letter;
      if (beat.doing == Doing::Breather && beat.clip == Clip::Idle) breathers.insert(beat.seconds);
    }
    // A round opens as the last breather blends into the first step.
    order.erase(0, 1);
    ASSERT_EQ(order.size() % 9, 0U);
    for (std::size_t i = 0; i < order.size(); i += 3) ASSERT_EQ(order.substr(i, 3), "swb");
    EXPECT_EQ(breathers.size(), kPassesPerLap);
  }
}

TEST(FarmActivityTest, BoutsKeepToTheStatedFigures) {
  Spread strokes, stroke, kneeling, breather, tilt, speed, steps, breath;
  for (EntityId id = 1; id <= 300; ++id) {
    const RolledJob worker(growing_field(id), id % 4 / 2);
    double set_off = 0.0;
    for (const Beat& beat : worker.round()) {
      if (beat.doing == Doing::Work) {
        ASSERT_EQ(beat.clip, Clip::ConstructChisel);
        ASSERT_TRUE(has(beat.outfit, Outfit::Hoe));
        ASSERT_EQ(beat.cycles, std::round(beat.cycles));
        ASSERT_EQ(beat.fade_seconds, 0.35F);
        strokes.add(beat.cycles);
        stroke.add(beat.seconds / beat.cycles);
        tilt.add(std::abs(beat.turn) / kDegree);
        steps.add(beat.begin - set_off);
      } else if (beat.doing == Doing::Breather) {
        set_off = beat.end;
        if (beat.clip == Clip::Walk) continue;
        ASSERT_EQ(beat.clip, Clip::Idle);
        breather.add(beat.seconds + 0.35F);
        breath.add(beat.seconds / beat.cycles);
      } else {
        speed.add(beat.length * beat.stretches_per_walk / beat.walk.cruise());
      }
    }
    for (const Beat& beat : RolledJob(growing_field(id), kHeadlandSlot).beats(0.0, 40.0)) {
      if (beat.clip == Clip::ConstructKneelChisel) kneeling.add(beat.seconds / beat.cycles);
    }
  }
  EXPECT_TRUE(strokes.fills(3.0F, 6.0F));
  EXPECT_TRUE(stroke.fills(2.6F * 0.86F, 2.6F * 1.14F));
  EXPECT_TRUE(kneeling.fills(3.0F * 0.86F, 3.0F * 1.14F));
  EXPECT_TRUE(breather.fills(1.3F, 3.7F));
  EXPECT_TRUE(tilt.fills(30.0F, 50.0F));
  EXPECT_TRUE(speed.fills(0.62F, 0.80F));
  EXPECT_TRUE(steps.fills(1.0F, 2.1F));
  EXPECT_NEAR(breath.least, 8.0F, 1e-3F);
  EXPECT_NEAR(breath.most, 8.0F, 1e-3F);
}

TEST(FarmActivityTest, ARipeBoutIsWholeStrokesNearTheReapingRhythm) {
  double seconds = 0.0;
  double strokes = 0.0;
  for (EntityId id = 1; id <= 200; ++id) {
    for (const Beat& beat : RolledJob(ripe_field(id), 0).beats(0.0, 200.0)) {
      ASSERT_TRUE(has(beat.outfit, Outfit::Sickle));
      if (beat.doing != Doing::Work) continue;
      ASSERT_EQ(beat.clip, Clip::ConstructReap);
      ASSERT_EQ(beat.cycles, std::round(beat.cycles));
      ASSERT_NEAR(beat.seconds / beat.cycles, 2.2F, 0.7F);
      seconds += beat.end - beat.begin;
      strokes += beat.cycles;
    }
  }
  EXPECT_NEAR(seconds / strokes, 2.2, 0.05);
}

TEST(FarmActivityTest, AWorkerWalksItsClearedLaneOutAndBack) {
  std::set<float> offsets;
  for (EntityId id = 1; id <= 60; ++id) {
    const std::size_t slot = id % 4 / 2;
    const FieldStyle style = test_field_style(id % 2);
    const float length = glm::distance(style.lanes[slot].from, style.lanes[slot].to);
    const glm::vec2 course = (style.lanes[slot].to - style.lanes[slot].from) / length;
    const RolledJob worker(growing_field(id), slot);
    Spread along;
    int half_circles = 0;
    for (const Beat& beat : worker.round()) {
      for (const double share : {0.0, 0.25, 0.5, 0.75}) {
        const glm::vec2 point = pose_at(beat, beat.begin + share * beat.seconds).point;
        ASSERT_TRUE(farm_activity_clearing(style, point));
        along.add(glm::dot(point - style.lanes[slot].from, course));
      }
      if (beat.bend == 0.0F) continue;
      ++half_circles;
      EXPECT_NEAR(beat.length, 0.5F, 1e-3F);
    }
    EXPECT_EQ(half_circles, 2);
    EXPECT_GE(along.least, -0.01F);
    EXPECT_LE(along.most, length + 0.01F);
    EXPECT_GT(along.most - along.least, 0.75F * length);
    EXPECT_GT(worker.round_seconds(), 120.0);
    offsets.insert(glm::dot(worker.loop().lane().middle, {course.y, course.x}));
  }
  EXPECT_EQ(offsets.size(), 60U);
}

TEST(FarmActivityTest, StaysPutAgreesWithWhereTheWorkerIs) {
  std::array<int, 2> answers{};
  for (EntityId id = 1; id <= 10; ++id) {
    const RolledJob worker(growing_field(id), id % 3);
    for (double time = 0.0; time < 60.0; time += 0.73) {
      bool still = !worker.beat_at(time + 9.0).moves();
      for (double later = time; later < time + 9.0; later += 0.25) {
        still = still && !worker.beat_at(later).moves();
      }
      ASSERT_EQ(farm_worker_stays_put(worker.job, worker.grounds, time, 9.0), still)
          << id << " at " << time;
      ++answers[still];
    }
  }
  EXPECT_GT(std::min(answers[0], answers[1]), 100);
}

TEST(FarmActivityTest, NobodySnapsOrSlidesThroughAWholeRound) {
  for (const EntityId id : trio_ids(4)) {
    for (Field field : {growing_field(id), ripe_field(id)}) {
      field.transform = placed_at({2.0F, 0.0F, -1.0F}, static_cast<float>(id));
      FarmRun run({field});
      run.seek(id % 2 == 0 ? 0.0 : 3.6e6);
      run.run(420.0);
      EXPECT_TRUE(run.watch.is_smooth()) << id;
      EXPECT_GT(run.watch.speed, 0.6F);
    }
  }
}

TEST(FarmActivityTest, AFieldsScaleMovesLanesButNotPeoplesSizeOrSpeed) {
  const EntityId id = trio_ids(1)[0];
  const float stature = FarmRun({ripe_field(id)}).seek(0.0).actors.at(0).scale;
  for (const float scale : {0.1F, 0.5F, 2.0F}) {
    Field field = ripe_field(id);
    field.style = FieldStyleId{0};
    field.transform = placed_at({}, 0.0F, glm::vec3(scale));
    FarmRun run({field});
    run.look_from(40.0F);
    run.seek(0.0);
    run.run(200.0);
    EXPECT_EQ(run.worker(0)->scale, stature);
    EXPECT_NEAR(run.worker(0)->position.z, -1.5F * scale, 0.3F);
    EXPECT_TRUE(run.watch.is_smooth()) << scale;
    EXPECT_LT(run.watch.speed, 0.87F);
  }
}

TEST(FarmActivityTest, AMovedFieldKeepsItsPeopleAndTheirRhythm) {
  const EntityId id = trio_ids(1)[0];
  FarmRun here({ripe_field(id)});
  FarmRun there({ripe_field(id, {3.0F, 0.0F, 1.0F})});
  here.seek(77.0);
  there.seek(77.0);
  for (std::size_t slot = 0; slot < kPostCount; ++slot) {
    EXPECT_EQ(here.worker(slot)->seed, there.worker(slot)->seed);
    EXPECT_NEAR(here.worker(slot)->phase, there.worker(slot)->phase, 1e-3F);
    EXPECT_NEAR(here.worker(slot)->position.x + 3.0F, there.worker(slot)->position.x, 1e-3F);
  }
}

TEST(FarmActivityTest, AnyRouteToATimeGivesTheSameBits) {
  const auto hillside = [] {
    std::vector<Field> fields;
    for (EntityId id = 1; id <= 12; ++id) {
      fields.push_back(id % 3 == 0 ? growing_field(id) : ripe_field(id));
      fields.back().ripe_since = 3.6e6 + static_cast<double>(id);
    }
    FarmRun run(fields, tuned({{"farm.nap_share", 0.0}}));
    run.host.ground = [](glm::vec2 at) { return 0.02F * at.x * at.y; };
    run.seek(3.6e6);
    return run;
  };
  FarmRun slow = hillside();
  FarmRun quick = hillside();
  for (int second = 1; second <= 20; ++second) {
    for (int i = 0; i < 32; ++i) slow.step(1.0 / 32.0);
    for (int i = 0; i < 256; ++i) quick.step(1.0 / 256.0);
    FarmRun jump = hillside();
    ASSERT_TRUE(same_poses(slow.output(), quick.output())) << second;
    ASSERT_TRUE(same_poses(slow.output(), jump.seek(3.6e6 + second))) << second;
  }
  EXPECT_GT(slow.output().actors.size(), 20U);
}

}  // namespace
}  // namespace soi::ambient
