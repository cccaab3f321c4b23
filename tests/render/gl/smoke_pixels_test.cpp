#include <gtest/gtest.h>

#include "tests/support/bare_stage.h"
#include "tests/support/pixels.h"

namespace soi::test {
namespace {

const ambient::Plume kThread{.color = glm::vec3(0.9F),
                             .drift = {1.0F, 0.0F},
                             .clock = 5.3F,
                             .seed = 0.37F,
                             .intensity = 1.0F};

QImage smoke_picture(const std::vector<ambient::Plume>& plumes) {
  BareStage stage(21.0);
  stage.look({.center = {0.0F, 1.5F, 0.0F}, .distance = 6.0F, .tilt_deg = 30.0F});
  stage.ambient.plumes = plumes;
  return picture_of(stage.plan);
}

template <typename Value>
QImage smoke_with(Value ambient::Plume::*member, Value value) {
  ambient::Plume plume = kThread;
  plume.*member = value;
  return smoke_picture({plume});
}

TEST(SmokePixelsTest, LeansDownwind) {
  const QImage clear = smoke_picture({});
  EXPECT_GT(change_between(clear, smoke_with(&ambient::Plume::drift, {1.0F, 0.0F}), 8).middle.x,
            170.0F);
  EXPECT_LT(change_between(clear, smoke_with(&ambient::Plume::drift, {-1.0F, 0.0F}), 8).middle.x,
            150.0F);
}

TEST(SmokePixelsTest, ThinsToNothingWithItsFire) {
  const QImage clear = smoke_picture({});
  const int full = change_between(clear, smoke_picture({kThread})).largest;
  EXPECT_GT(full, 80);
  EXPECT_LT(change_between(clear, smoke_with(&ambient::Plume::intensity, 0.2F)).largest,
            full * 2 / 3);
  EXPECT_LE(change_between(clear, smoke_with(&ambient::Plume::intensity, 0.002F)).largest, 2);
  EXPECT_LE(change_between(clear, smoke_with(&ambient::Plume::opacity, 0.002F)).largest, 2);
}

TEST(SmokePixelsTest, HasNoSeamWhereAWispIsRecycledOrTheClockWraps) {
  constexpr float kHalfStep = 0.0002F;
  const auto jump = [](float before, float after) {
    return change_between(smoke_with(&ambient::Plume::clock, before),
                          smoke_with(&ambient::Plume::clock, after))
        .largest;
  };
  EXPECT_LE(jump(ambient::kPlumeClockPeriod - kHalfStep, kHalfStep), 5);
  EXPECT_LE(jump(7.0F - kHalfStep, 7.0F + kHalfStep), 5);
  EXPECT_LE(jump(7.35F - kHalfStep, 7.35F + kHalfStep), 5);
  EXPECT_GT(jump(7.0F, 7.2F), 30);
}

TEST(SmokePixelsTest, ASlenderThreadCoversLess) {
  const QImage clear = smoke_picture({});
  const int usual = change_between(clear, smoke_picture({kThread}), 8).count;
  const int slender =
      change_between(clear, smoke_with(&ambient::Plume::slenderness, 1.0F), 8).count;
  EXPECT_LT(slender, usual * 3 / 4);
  EXPECT_GT(slender, usual / 4);
}

TEST(SmokePixelsTest, EachSeedIsAnotherFire) {
  EXPECT_GT(
      change_between(smoke_picture({kThread}), smoke_with(&ambient::Plume::seed, 0.38F), 10).count,
      100);
}

}  // namespace
}  // namespace soi::test
