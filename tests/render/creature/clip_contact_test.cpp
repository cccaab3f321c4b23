// What the posed body touches, and what it must keep out of.

#include <algorithm>
#include <cmath>

#include "tests/support/people.h"

namespace soi::test {
namespace {

using ambient::Clip;
using render::Bone;
using render::PosedSkeleton;
using render::rig::kRigScale;

/// The shape in one socket of a Roman builder, whose legs are bare.
std::vector<render::SkinVertex> builder_shape(render::Socket socket, ambient::Outfit outfit = {}) {
  People people(render::View({.distance = 2.0F}, {1280, 720}));
  people.submit({.outfit = outfit, .role = ambient::Role::Builder});
  return shape_of(people.plan.assets->build_wardrobe().sheets[0], people.plan.instances[0].at(0),
                  socket);
}

TEST(ClipContactTest, TheBodyRestsOnTheGroundAndNeverSinksIn) {
  const People people;
  std::vector<render::SkinVertex> body = builder_shape(render::Socket::Body);
  // Cloth may lie in the ground, as it would lie on it.
  std::erase_if(body, [](const render::SkinVertex& vertex) {
    return vertex.swatch != render::Swatch::Skin && vertex.swatch != render::Swatch::Hair;
  });
  for (const Clip clip : all_clips()) {
    Worst sunk;
    Worst afloat;
    for (const float phase : phases(47)) {
      const float lowest = lowest_point(body, people.posed(clip, phase));
      sunk.see(-lowest, phase);
      afloat.see(lowest, phase);
    }
    EXPECT_TRUE(sunk.under(0.016F, clip));
    if (clip == Clip::Trip || clip == Clip::Jolt) continue;
    EXPECT_TRUE(afloat.under(0.012F, clip));
  }
}

TEST(ClipContactTest, FeetStayPlantedWhileTheRestWorks) {
  const People people;
  for (const Clip clip :
       {Clip::Idle, Clip::LookAround, Clip::Talk, Clip::Listen, Clip::Sweep, Clip::Scrub,
        Clip::SitDown, Clip::Sit, Clip::ConstructChisel, Clip::ConstructReap,
        Clip::ConstructKneelChisel, Clip::Bundle, ambient::kStoopClip}) {
    const auto start = people.posed(clip, 0.0F).ankles();
    Worst drift;
    for (const float phase : phases()) {
      const auto ankles = people.posed(clip, phase).ankles();
      for (const render::Side side : render::kSides) {
        drift.see(glm::distance(ankles[side], start[side]), phase, side);
      }
    }
    EXPECT_TRUE(drift.under(0.002F, clip));
  }
}

TEST(ClipContactTest, KneesAndSeatMeetWhatTheyRestOn) {
  const People people;
  for (const Clip clip : {Clip::Scrub, Clip::ConstructKneelChisel, Clip::Bundle}) {
    Worst height;
    for (const float phase : phases()) {
      const PosedSkeleton pose = people.posed(clip, phase);
      height.see(std::max(pose.joint(Bone::KneeL).y, pose.joint(Bone::KneeR).y), phase);
    }
    EXPECT_TRUE(height.under(0.045F, clip));
  }
  const glm::vec3 hips = people.posed(Clip::Sit, 0.5F).joint(Bone::Pelvis);
  EXPECT_NEAR(hips.y, 0.12F + 0.045F, 0.01F);
  EXPECT_NEAR(hips.z, -people.catalog.nations[0].rig.seat_back, 0.001F);
}

TEST(ClipContactTest, NoArmPassesThroughTheBody) {
  const People people;
  for (const Clip clip : all_clips()) {
    Worst depth;
    for (const float phase : phases()) {
      const PosedSkeleton pose = people.posed(clip, phase);
      for (const render::Side side : render::kSides) {
        for (const float along : phases(3)) {
          depth.see(
              depth_in_body(pose, glm::mix(pose.joint(render::sided(Bone::ForearmL, side)),
                                           pose.joint(render::sided(Bone::HandL, side)), along)),
              phase, side);
        }
      }
    }
    EXPECT_TRUE(depth.under(0.0F, clip));
  }
}

TEST(ClipContactTest, APoleStaysInTheFistAndOutOfTheBody) {
  const People people;
  for (const Clip clip : {Clip::ConstructChisel, Clip::Sweep, Clip::Idle, Clip::Walk, Clip::Stare,
                          Clip::Kneel, Clip::LieDown, Clip::Sleep, Clip::Jolt}) {
    const bool two_handed = clip == Clip::ConstructChisel || clip == Clip::Sweep;
    Worst off_shaft;
    Worst depth;
    for (const float phase : phases()) {
      const PosedSkeleton pose = people.posed(clip, phase);
      for (const Bone hand : {Bone::HandR, two_handed ? Bone::HandL : Bone::HandR}) {
        const glm::vec3 fist = seen_from(pose, Bone::Pole, pose.joint(hand));
        const glm::vec3 shaft(0.0F, 0.0F, std::clamp(fist.z, -render::rig::kPoleLength, 0.0F));
        off_shaft.see(glm::distance(fist, shaft), phase, static_cast<int>(hand));
      }
      for (const float along : phases(20)) {
        const glm::vec4 point(0.0F, 0.0F, -along * render::rig::kPoleLength * kRigScale, 1.0F);
        depth.see(depth_in_body(pose, pose.bones[render::bone_index(Bone::Pole)] * point), phase);
      }
    }
    EXPECT_TRUE(off_shaft.under(0.025F, clip));
    EXPECT_TRUE(depth.under(0.0F, clip));
  }
}

TEST(ClipContactTest, BothHandsHoldALoad) {
  const People people;
  struct Hold {
    Clip clip = Clip::Idle;
    float from = 0.0F;
    float to = 1.0F;
  };
  for (const Hold hold : {Hold{Clip::CarrySheaf}, Hold{Clip::LiftSheaf, 0.2F},
                          Hold{Clip::SetDownSheaf, 0.0F, ambient::kSheafReleasePhase},
                          Hold{Clip::CarryBowl}, Hold{Clip::Trip, 0.0F, 0.85F}}) {
    const bool bowl = hold.clip == Clip::CarryBowl || hold.clip == Clip::Trip;
    Worst gap;
    for (const float share : phases()) {
      const float phase = glm::mix(hold.from, hold.to, share);
      const PosedSkeleton pose = people.posed(hold.clip, phase);
      for (const Bone hand : {Bone::HandL, Bone::HandR}) {
        const glm::vec3 fist = seen_from(pose, bowl ? Bone::Bowl : Bone::Sheaf, pose.joint(hand));
        gap.see(std::hypot(fist.x, fist.z) -
                    (bowl ? render::rig::kBowlRadius : render::rig::kSheafRadius),
                phase, static_cast<int>(hand));
      }
    }
    EXPECT_TRUE(gap.under(0.065F, hold.clip));
  }
}

TEST(ClipContactTest, ToolsReachTheGroundThatTheyWork) {
  const People people;
  const auto lowest = [&](ambient::Outfit tool, Clip clip, float phase) {
    return lowest_point(builder_shape(render::Socket::Tool, tool), people.posed(clip, phase));
  };
  EXPECT_NEAR(lowest(ambient::Outfit::Hoe, Clip::ConstructChisel, 0.52F), -0.02F, 0.025F);
  EXPECT_NEAR(lowest(ambient::Outfit::Broom, Clip::Sweep, 0.2F), 0.0F, 0.015F);
  EXPECT_NEAR(lowest(ambient::Outfit::Brush, Clip::Scrub, 0.25F), 0.0F, 0.015F);
}

TEST(ClipContactTest, APailIsCarriedDownToTheGroundAndLeftThere) {
  const People people;
  const auto pail = builder_shape(render::Socket::Load, ambient::Outfit::Brush);
  Worst step;
  for (const float phase : phases(100)) {
    step.see(glm::distance(people.posed(Clip::Kneel, phase).joint(Bone::Pail),
                           people.posed(Clip::Kneel, phase + 0.01F).joint(Bone::Pail)),
             phase);
  }
  EXPECT_TRUE(step.under(0.012F, Clip::Kneel));
  EXPECT_NEAR(lowest_point(pail, people.posed(Clip::Kneel, 1.0F)), 0.0F, 0.002F);
  EXPECT_NEAR(lowest_point(pail, people.posed(Clip::Scrub, 0.4F)), 0.0F, 0.002F);
}

TEST(ClipContactTest, LoadsAreHeldInBothArmsWhileStandingAndStooping) {
  for (const auto& [outfit, bone, radius] :
       {std::tuple(ambient::Outfit::Bowl, Bone::Bowl, render::rig::kBowlRadius),
        std::tuple(ambient::Outfit::Sheaf, Bone::Sheaf, render::rig::kSheafRadius)}) {
    People people(render::View({.distance = 2.0F}, {1280, 720}));
    for (const Clip clip : {Clip::Idle, Clip::LookAround, Clip::Talk, Clip::Listen, Clip::Stare,
                            ambient::kStoopClip}) {
      Worst gap;
      Worst depth;
      for (const float phase : phases()) {
        const PosedSkeleton pose = people.drawn({.phase = phase, .outfit = outfit, .clip = clip});
        depth.see(depth_in_body(pose, pose.joint(bone)), phase);
        for (const Bone hand : {Bone::HandL, Bone::HandR}) {
          const glm::vec3 fist = seen_from(pose, bone, pose.joint(hand));
          gap.see(std::hypot(fist.x, fist.z) - radius, phase, static_cast<int>(hand));
          if (bone == Bone::Bowl) gap.see(std::abs(fist.y), phase, static_cast<int>(hand));
          depth.see(depth_in_body(pose, pose.joint(hand)), phase, static_cast<int>(hand));
        }
      }
      EXPECT_TRUE(gap.under(0.085F, clip));
      EXPECT_TRUE(depth.under(0.0F, clip));
    }
  }
}

TEST(ClipContactTest, MidwayThroughTheStoopEveryPropRestsOnTheGroundAndTheBodyDoesNotJump) {
  using enum ambient::Outfit;
  People people(render::View({.distance = 2.0F}, {1280, 720}));
  const render::SkinSheet sheet = people.plan.assets->build_wardrobe().sheets[0];
  const PosedSkeleton bare = people.drawn({.phase = 0.5F, .clip = ambient::kStoopClip});
  for (const Bone hand : {Bone::HandL, Bone::HandR}) {
    EXPECT_NEAR(bare.joint(hand).z, 0.3F, 0.03F);
    EXPECT_LT(bare.joint(hand).y, 0.05F);
  }
  for (const ambient::Outfit outfit : {Hoe, Sickle, Sheaf, Bowl, Broom, Brush}) {
    SCOPED_TRACE(static_cast<unsigned>(outfit));
    const PosedSkeleton pose =
        people.drawn({.phase = 0.5F, .outfit = outfit, .clip = ambient::kStoopClip});
    for (std::size_t bone = 0; bone <= render::bone_index(Bone::Hat); ++bone) {
      EXPECT_LT(glm::distance(pose.bones[bone][3], bare.bones[bone][3]), 1e-4F) << bone;
    }
    const render::ActorInstance& instance = people.plan.instances[0].back();
    for (const render::Socket socket : {render::Socket::Tool, render::Socket::Load}) {
      if (instance.shapes[static_cast<std::size_t>(socket)] == 0) continue;
      // It rests if it touches the ground on both sides of its middle, along its length.
      std::vector<render::SkinVertex> shape = shape_of(sheet, instance, socket);
      const int axis = outfit == Sheaf ? 0 : 2;
      const auto along = [&](const render::SkinVertex& vertex) {
        return skinned(vertex, pose)[axis];
      };
      const auto [first, last] = std::ranges::minmax(shape, {}, along);
      const float middle = (along(first) + along(last)) / 2.0F;
      const auto far = std::partition(shape.begin(), shape.end(),
                                      [&](const auto& vertex) { return along(vertex) < middle; });
      EXPECT_NEAR(lowest_point({shape.begin(), far}, pose), 0.0F, 0.008F);
      EXPECT_NEAR(lowest_point({far, shape.end()}, pose), 0.0F, 0.008F);
    }
  }
}

TEST(ClipContactTest, GagsAndSheavesLandWhereTheSchedulesExpect) {
  const People people;
  const PosedSkeleton set = people.posed(Clip::SetDownSheaf, ambient::kSheafReleasePhase);
  EXPECT_NEAR(set.joint(Bone::Sheaf).z, 0.35F, 0.01F);
  EXPECT_NEAR(lowest_point(builder_shape(render::Socket::Load, ambient::Outfit::Sheaf), set), 0.0F,
              0.005F);

  const PosedSkeleton fallen = people.posed(Clip::Trip, 1.0F);
  EXPECT_NEAR(fallen.joint(Bone::Bowl).z, 0.9F, 0.05F);
  EXPECT_LT(glm::length(fallen.bones[render::bone_index(Bone::Bowl)][0]), 0.001F);
  EXPECT_GT(fallen.joint(Bone::Head).z, 0.5F);
  EXPECT_LT(fallen.joint(Bone::Head).y, 0.1F);

  const PosedSkeleton asleep = people.posed(Clip::Sleep, 0.0F);
  for (const render::SkinVertex& vertex : builder_shape(render::Socket::Body)) {
    ASSERT_GT(skinned(vertex, asleep).z, -0.72F);
  }
}

}  // namespace
}  // namespace soi::test
