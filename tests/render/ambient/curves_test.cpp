#include <gtest/gtest.h>

#include <bit>
#include <glm/geometric.hpp>

#include "render/ambient/core/hash.h"
#include "render/ambient/motion/beat.h"

namespace soi::ambient {
namespace {

TEST(AmbientHashTest, EveryBitOfAnIdFlipsAboutHalfOfTheSeed) {
  for (unsigned bit = 0; bit < 64; ++bit) {
    int flipped = 0;
    for (std::uint64_t id = 0; id < 500; ++id) {
      flipped += std::popcount(ambient_hash(id * 3) ^ ambient_hash((id * 3) ^ (1ULL << bit)));
    }
    EXPECT_NEAR(flipped / 500.0, 32.0, 1.0) << bit;
  }
}

TEST(CurvesTest, TheCheapCurvesFollowTheRealOnes) {
  for (int step = -2000; step <= 2000; ++step) {
    const float angle = static_cast<float>(step) * 0.01F;
    ASSERT_NEAR(sin_turns(angle / kTau), std::sin(angle), 0.0011F);
    ASSERT_NEAR(wrap_angle(yaw_of({std::sin(angle), std::cos(angle)}) - angle), 0.0F, 0.0003F);
  }
  EXPECT_EQ(phase_of(3.6e9 + 0.25), 0.25F);
  EXPECT_EQ(phase_of(-0.25), 0.75F);
}

TEST(BeatTest, AnArcIsWalkedFacingForwardWithThePhaseFollowingTheDistance) {
  const Beat beat{.seconds = 4.0F,
                  .length = kPi,
                  .bend = 0.5F * kPi,
                  .walk = {4.0F, 0.5F, 0.5F},
                  .cycles = 0.9F,
                  .kind = ClipKind::Gait};
  ActorRequest last;
  float covered = 0.0F;
  for (int step = 1; step <= 40; ++step) {
    ActorRequest actor;
    play(beat, static_cast<float>(step) * 0.1F, actor);
    const glm::vec3 moved = actor.position - last.position;
    covered += glm::length(moved);
    ASSERT_NEAR(yaw_of({moved.x, moved.z}), actor.yaw, 0.05F);
    ASSERT_NEAR(actor.phase, 0.9F * covered / kPi, 0.003F);
    ASSERT_LT(glm::length(moved), step == 1 || step == 40 ? 0.01F : 0.092F);
    last = actor;
  }
  EXPECT_LT(glm::distance(last.position, {2.0F, 0.0F, 2.0F}), 0.005F);
}

}  // namespace
}  // namespace soi::ambient
