// What a rig plays for the clips that it lacks, and how fast.

#include "soi/ambient/rigs.h"

#include <gtest/gtest.h>

#include "tests/support/home_street.h"

namespace soi::ambient {
namespace {

struct FieldWork {
  std::array<test::Samples, kClipCount> cycle_seconds{};
  test::Samples speed{};
};

/// Watches sixteen fields that people of this rig work.
FieldWork work_of(const Rig& rig, float growth) {
  Catalog catalog = test::test_catalog();
  catalog.nations[0].rig = rig;
  Ambient ambient(catalog, {});
  std::vector<Field> fields;
  fields.reserve(16);
  for (EntityId id = 1; id <= 16; ++id)
    fields.push_back({.id = id, .ripe_since = -100.0, .growth = growth});
  FieldWork work;
  std::vector<ActorRequest> before;
  constexpr float kStep = 0.1F;
  for (int step = 0; step < 400; ++step) {
    Frame frame = test::frame_at(step * static_cast<double>(kStep), 14.0F);
    frame.budget = budget_for(Quality::Unlimited);
    const std::vector<ActorRequest>& now = ambient.update(frame, {}, fields).actors;
    for (std::size_t i = 0; i < std::min(now.size(), before.size()); ++i) {
      const float advance = now[i].phase - before[i].phase;
      if (now[i].owner != before[i].owner || now[i].slot != before[i].slot ||
          now[i].clip != before[i].clip)
        continue;
      if (now[i].doing == Doing::Gather)
        work.speed.add(glm::distance(now[i].position, before[i].position) / kStep);
      if (now[i].doing == Doing::Work && now[i].previous_weight == 0.0F && advance > 0.0F) {
        work.cycle_seconds[static_cast<std::size_t>(now[i].clip)].add(kStep / advance);
      }
    }
    before = now;
  }
  return work;
}

double cycle_of(Clip clip, const Rig& rig, float growth) {
  return work_of(rig, growth).cycle_seconds[static_cast<std::size_t>(clip)].mean();
}

TEST(RigsTest, TheThreeWorkClipsTakeAsLongAsTheRigSays) {
  for (const auto& [clip, growth] : {std::pair{Clip::ConstructChisel, 0.3F},
                                     {Clip::ConstructKneelChisel, 0.3F},
                                     {Clip::ConstructReap, 1.0F}}) {
    Rig rig;
    rig[clip].seconds = 1.2F;
    EXPECT_NEAR(cycle_of(clip, rig, growth), 1.2, 0.15) << clip_name(clip);
  }
}

TEST(RigsTest, AFallbackPlaysAtItsOwnSpeedAndNoWorkerVanishes) {
  Rig rig = bare_rig({1.5F}, {1.0F, 0.7F});
  EXPECT_NEAR(cycle_of(Clip::Idle, rig, 0.3F), 1.5, 0.2);
  rig[Clip::ConstructChisel] = {1.0F};
  EXPECT_NEAR(cycle_of(Clip::ConstructChisel, rig, 1.0F), 1.0, 0.08);
}

TEST(RigsTest, AClipInAPostureNeedsTheWayDownToIt) {
  const Catalog catalog;
  Rig rig = bare_rig({1.5F}, {1.0F, 0.7F});
  rig[Clip::Scrub] = {1.0F};
  EXPECT_EQ(clip_played(Clip::Bundle, rig, catalog), std::nullopt);
  EXPECT_EQ(clip_or_plainest(Clip::Bundle, rig, catalog), Clip::Idle);
  rig[Clip::Kneel] = {1.0F};
  EXPECT_EQ(clip_played(Clip::Bundle, rig, catalog), Clip::Scrub);
}

TEST(RigsTest, ARigsPaceSlowsItsWalks) {
  EXPECT_LT(work_of({.pace = 0.5F}, 1.0F).speed.most, 0.7 * work_of({}, 1.0F).speed.most);
}

}  // namespace
}  // namespace soi::ambient
