// How the baked clips move: gaits, loops, chains and cross-fades.

#include <algorithm>
#include <cmath>
#include <utility>

#include "tests/support/people.h"

namespace soi::test {
namespace {

using ambient::Clip;
using render::Bone;
using render::PosedSkeleton;

std::vector<Clip> all_gaits() {
  return {Clip::Walk,
          Clip::CarryBowl,
          Clip::CarrySheaf,
          Clip::Hurry,
          clip_named("carry_jar"),
          clip_named("carry_basket"),
          clip_named("carry_sack"),
          clip_named("carry_lantern"),
          clip_named("lead"),
          clip_named("run")};
}
constexpr std::array kOneShots{Clip::Kneel,        Clip::SitDown,      Clip::Trip,
                               Clip::LieFaceDown,  Clip::GetUp,        Clip::Despair,
                               Clip::LieDown,      Clip::Jolt,         Clip::LiftSheaf,
                               Clip::SetDownSheaf, ambient::kStoopClip};

/// How far apart two poses are: joints, and points a hand's breadth from them, up to `last`.
Worst pose_gap(const PosedSkeleton& a, const PosedSkeleton& b, Bone last = Bone::Pole) {
  Worst gap;
  for (std::size_t bone = 0; bone <= render::bone_index(last); ++bone) {
    for (const glm::vec4 probe : {glm::vec4(0.05F, 0, 0, 1), glm::vec4(0, 0, 0.05F, 1)}) {
      gap.see(glm::distance(a.bones[bone] * probe, b.bones[bone] * probe), 0.0F,
              static_cast<int>(bone));
    }
  }
  return gap;
}

/// The length of each limb bone against the bind pose, as (arms, legs) of the worst ratios off 1.
std::pair<float, float> length_errors(const PosedSkeleton& pose) {
  const auto error = [&](Bone from, Bone to) {
    float worst = 0.0F;
    for (const render::Side side : render::kSides) {
      const Bone a = render::sided(from, side);
      const Bone b = render::sided(to, side);
      const float bind = glm::distance(render::bind_position(a), render::bind_position(b));
      const float posed = glm::distance(pose.joint(a), pose.joint(b));
      worst = std::max(worst, std::abs(posed / (bind * render::rig::kRigScale) - 1.0F));
    }
    return worst;
  };
  return {std::max(error(Bone::UpperArmL, Bone::ForearmL), error(Bone::ForearmL, Bone::HandL)),
          std::max(error(Bone::ThighL, Bone::ShinL), error(Bone::ShinL, Bone::FootL))};
}

TEST(ClipMotionTest, TheLowerFootOfEveryGaitStandsStillOnASlope) {
  const People people;
  for (const Clip gait : all_gaits()) {
    ambient::ActorRequest request{
        .yaw = 0.7F, .slope = {0.3F, -0.2F}, .scale = 1.06F, .clip = gait};
    const float stride = people.catalog.nations[0].rig[gait].stride * request.scale;
    const glm::vec2 heading(std::sin(request.yaw), std::cos(request.yaw));
    const auto ankles_at = [&](float phase) {
      const glm::vec2 place = heading * stride * phase;
      request.position = {place.x, glm::dot(place, request.slope), place.y};
      request.phase = glm::fract(phase);
      return people.posed(request).ankles();
    };
    const auto clearance = [&](glm::vec3 at) {
      return at.y - glm::dot({at.x, at.z}, request.slope);
    };

    constexpr float kStep = 0.002F;
    Worst slip;
    for (const float phase : phases(499)) {
      const auto before = ankles_at(phase);
      const auto after = ankles_at(phase + kStep);
      const auto slip_of = [&](std::size_t foot) {
        return glm::distance(before[foot], after[foot]) / (stride * kStep);
      };
      const float rise = clearance(before[0]) - clearance(before[1]);
      slip.see(
          std::abs(rise) < 0.002F ? std::min(slip_of(0), slip_of(1)) : slip_of(rise > 0.0F ? 1 : 0),
          phase);
    }
    EXPECT_TRUE(slip.under(0.02F, gait));
  }
}

TEST(ClipMotionTest, EveryGaitStartsWithTheLeftFootPassingForward) {
  const People people;
  for (const Clip gait : all_gaits()) {
    const auto ankles = people.posed(gait, 0.0F).ankles();
    EXPECT_NEAR(ankles[0].z, ankles[1].z, 0.005F) << ambient::clip_name(gait);
    EXPECT_GT(ankles[0].y, ankles[1].y + 0.015F) << ambient::clip_name(gait);
    EXPECT_GT(people.posed(gait, 0.25F).ankles()[0].z, 0.15F) << ambient::clip_name(gait);
  }
}

TEST(ClipMotionTest, ArmsSwingAgainstTheLegs) {
  const PosedSkeleton left_ahead = People().posed(Clip::Walk, 0.25F);
  EXPECT_GT(left_ahead.joint(Bone::HandR).z, 0.1F);
  EXPECT_LT(left_ahead.joint(Bone::HandL).z, -0.05F);
}

TEST(ClipMotionTest, TheRigHasTheTimingsThatTheSpecificationStates) {
  const ambient::Rig rig = People().catalog.nations[1].rig;
  EXPECT_FLOAT_EQ(rig.height, 0.9F);
  EXPECT_NEAR(rig[Clip::Walk].stride, 0.65F, 0.001F);
  EXPECT_NEAR(1.0F / rig[Clip::Walk].seconds, 1.09F, 0.01F);
  EXPECT_FLOAT_EQ(rig[Clip::Idle].seconds, 8.0F);
  for (const Clip clip : all_clips()) {
    const bool gait = std::ranges::count(all_gaits(), clip) > 0;
    EXPECT_EQ(rig[clip].stride > 0.0F, gait) << ambient::clip_name(clip);
  }
}

TEST(ClipMotionTest, LoopsCloseAndMove) {
  const People people;
  for (const Clip clip : all_clips()) {
    if (std::count(kOneShots.begin(), kOneShots.end(), clip) > 0) continue;
    const PosedSkeleton start = people.posed(clip, 0.0F);
    EXPECT_TRUE(pose_gap(start, people.posed(clip, 1.0F), Bone::HandTool).under(0.001F, clip));
    EXPECT_GT(pose_gap(start, people.posed(clip, 0.3F)).value, 0.01F) << ambient::clip_name(clip);
  }
}

TEST(ClipMotionTest, EachClipEndsWhereTheNextBegins) {
  const People people;
  const std::vector<std::vector<Clip>> chains{
      {Clip::Idle, Clip::Kneel, Clip::Scrub, Clip::ConstructKneelChisel, Clip::Bundle,
       Clip::LiftSheaf, Clip::CarrySheaf, Clip::SetDownSheaf, Clip::Idle},
      {Clip::Idle, ambient::kStoopClip, Clip::LookAround, Clip::SitDown, Clip::Sit},
      {Clip::CarryBowl, Clip::Trip, Clip::LieFaceDown, Clip::GetUp, Clip::Despair, Clip::Hurry},
      {Clip::Idle, Clip::LieDown, Clip::Sleep, Clip::Jolt, Clip::Idle}};
  for (const std::vector<Clip>& chain : chains) {
    for (std::size_t i = 1; i < chain.size(); ++i) {
      EXPECT_TRUE(pose_gap(people.posed(chain[i - 1], 1.0F), people.posed(chain[i], 0.0F))
                      .under(0.001F, chain[i]));
    }
  }
  EXPECT_TRUE(pose_gap(people.posed(Clip::ConstructChisel, 0.0F),
                       people.posed(Clip::ConstructReap, 0.0F), Bone::Head)
                  .under(0.001F, Clip::ConstructReap));
}

TEST(ClipMotionTest, NoBoneSnapsBetweenFrames) {
  const People people;
  for (const Clip clip : all_clips()) {
    constexpr float kFrame = 1.0F / 60.0F;
    const float step = kFrame / people.catalog.nations[0].rig[clip].seconds;
    Worst turn;
    for (const float phase : phases(199)) {
      const PosedSkeleton before = people.posed(clip, phase);
      const PosedSkeleton after = people.posed(clip, phase + step);
      for (std::size_t bone = 0; bone <= render::bone_index(Bone::Pole); ++bone) {
        for (int axis = 0; axis < 3; ++axis) {
          turn.see(glm::distance(before.bones[bone][axis], after.bones[bone][axis]), phase,
                   static_cast<int>(bone));
        }
      }
    }
    const bool slapstick = clip == Clip::Trip || clip == Clip::LieFaceDown || clip == Clip::Jolt ||
                           clip == Clip::Hurry || clip == clip_named("run");
    EXPECT_TRUE(turn.under(slapstick ? 0.7F : 0.35F, clip));
  }
}

TEST(ClipMotionTest, LimbsKeepTheirLengths) {
  const People people;
  for (const Clip clip : all_clips()) {
    Worst error;
    for (const float phase : phases()) {
      const auto [arms, legs] = length_errors(people.posed(clip, phase));
      error.see(std::max(arms, legs), phase);
    }
    EXPECT_TRUE(error.under(0.005F, clip));
  }
}

TEST(ClipMotionTest, AnyTwoClipsCrossFadeWithoutCollapsing) {
  const People people;
  for (const Clip clip : all_clips()) {
    Worst arms;
    Worst legs;
    Worst sunk;
    for (const Clip previous : all_clips()) {
      for (const float phase : {0.0F, 0.3F, 0.55F, 1.0F}) {
        const PosedSkeleton pose = people.posed({.phase = phase,
                                                 .previous_phase = 1.0F - phase,
                                                 .previous_weight = 0.5F,
                                                 .clip = clip,
                                                 .previous_clip = previous});
        const auto errors = length_errors(pose);
        arms.see(errors.first, phase, static_cast<int>(previous));
        legs.see(errors.second, phase, static_cast<int>(previous));
        for (const glm::vec3 ankle : pose.ankles())
          sunk.see(-ankle.y, phase, static_cast<int>(previous));
      }
    }
    EXPECT_TRUE(arms.under(0.001F, clip));
    EXPECT_TRUE(legs.under(0.02F, clip));
    EXPECT_TRUE(sunk.under(-0.02F, clip));
  }
}

TEST(ClipMotionTest, AFullWeightShowsTheOutgoingClip) {
  const People people;
  const PosedSkeleton faded = people.posed({.previous_phase = 0.4F,
                                            .previous_weight = 1.0F,
                                            .clip = Clip::Idle,
                                            .previous_clip = Clip::ConstructReap});
  EXPECT_TRUE(pose_gap(faded, people.posed(Clip::ConstructReap, 0.4F)).under(1e-4F, Clip::Idle));
}

}  // namespace
}  // namespace soi::test
