// Props and what comes with a clip, judged on their meshes as they are drawn.

#include <set>

#include "tests/support/people.h"

namespace soi::test {
namespace {

using ambient::Clip;
using ambient::Outfit;
using render::Bone;
using render::PosedSkeleton;
using render::Socket;

class HeldThingsTest : public testing::Test {
 protected:
  struct Drawn {
    PosedSkeleton pose{};
    std::vector<glm::vec3> points{};  ///< Of the shape in one socket.
  };

  Outfit prop(const char* name) const {
    return people_.catalog.find_prop(name).value_or(Outfit::Plain);
  }

  Drawn draw(Clip clip, float phase, Outfit outfit, Socket socket) {
    Drawn drawn{people_.drawn({.phase = phase, .outfit = outfit, .clip = clip})};
    const render::ActorInstance& instance = people_.plan.instances[0].back();
    if (instance.shapes[static_cast<std::size_t>(socket)] == 0) return drawn;
    for (const render::SkinVertex& vertex : shape_of(sheet_, instance, socket)) {
      drawn.points.push_back(skinned(vertex, drawn.pose));
    }
    return drawn;
  }

  static float gap_to(const Drawn& drawn, glm::vec3 point) {
    float gap = 1e9F;
    for (const glm::vec3 other : drawn.points) gap = std::min(gap, glm::distance(point, other));
    return gap;
  }

  Worst deepest_in_body(Clip clip, Outfit outfit, Socket socket) {
    Worst depth;
    for (const float phase : phases(61)) {
      const Drawn drawn = draw(clip, phase, outfit, socket);
      for (const glm::vec3 point : drawn.points) {
        depth.see(depth_in_body(drawn.pose, point), phase, static_cast<int>(outfit));
      }
    }
    return depth;
  }

  People people_{render::View({.distance = 2.0F}, {1280, 720})};
  render::SkinSheet sheet_ = people_.plan.assets->build_wardrobe().sheets[0];
};

TEST_F(HeldThingsTest, ALoadStaysInTheLeftHandAndOutOfTheBodyWhateverItsBearerDoes) {
  for (const char* load : {"jar", "basket", "sack", "lantern"}) {
    SCOPED_TRACE(load);
    for (const std::string& name : std::vector<std::string>{
             std::string("carry_") + load, "idle", "look_around", "talk", "listen", "walk", "hurry",
             "run", "lead", "haggle", "browse", "wave"}) {
      const Clip clip = clip_named(name);
      Worst gap;
      for (const float phase : phases(31)) {
        const Drawn drawn = draw(clip, phase, prop(load), Socket::Load);
        gap.see(gap_to(drawn, drawn.pose.joint(Bone::HandL)), phase);
      }
      EXPECT_TRUE(gap.under(0.05F, clip));
      // A jar sits a little way into the hair.
      EXPECT_TRUE(deepest_in_body(clip, prop(load), Socket::Load).under(0.05F, clip));
    }
  }
}

TEST_F(HeldThingsTest, ALoadGoesDownPastTheBodyAndRestsOnTheGround) {
  for (const char* load : {"jar", "basket", "sack", "lantern", "plank"}) {
    SCOPED_TRACE(load);
    EXPECT_TRUE(deepest_in_body(ambient::kStoopClip, prop(load), Socket::Load)
                    .under(0.05F, ambient::kStoopClip));
    const Drawn down = draw(ambient::kStoopClip, 0.5F, prop(load), Socket::Load);
    EXPECT_NEAR(std::ranges::min(down.points, {}, [](glm::vec3 point) { return point.y; }).y, 0.0F,
                0.005F);
  }
}

TEST_F(HeldThingsTest, WhoeverKneelsStandsTheLoadDownOnTheWay) {
  for (const char* load : {"jar", "basket", "sack", "lantern"}) {
    SCOPED_TRACE(load);
    const auto place = [&](Clip clip, float phase) {
      return draw(clip, phase, prop(load), Socket::Load).pose.joint(Bone::Pail);
    };
    EXPECT_LT(glm::distance(place(Clip::Idle, 0.0F), place(Clip::Kneel, 0.0F)), 0.001F);
    EXPECT_LT(glm::distance(place(Clip::Kneel, 1.0F), place(clip_named("pray"), 0.4F)), 0.001F);
    EXPECT_TRUE(deepest_in_body(Clip::Kneel, prop(load), Socket::Load).under(0.05F, Clip::Kneel));
  }
}

TEST_F(HeldThingsTest, NoToolPassesThroughTheBody) {
  for (const auto& [tool, work] : {std::pair("sickle", "construct_reap"),
                                   {"hammer", "hammer"},
                                   {"hammer", "nail"},
                                   {"axe", "chop"},
                                   {"peel", "bake"},
                                   {"spindle", "spin"}}) {
    for (const char* name : {work, "idle", "walk", "stare", "look_around", "stoop", "run"}) {
      SCOPED_TRACE(tool);
      EXPECT_TRUE(deepest_in_body(clip_named(name), prop(tool), Socket::Tool)
                      .under(0.0F, clip_named(name)));
    }
  }
  for (const Clip clip : {Clip::Kneel, Clip::LiftSheaf, Clip::CarrySheaf, Clip::SetDownSheaf,
                          Clip::LieDown, Clip::Sleep, Clip::Jolt}) {
    EXPECT_TRUE(deepest_in_body(clip, Outfit::Sickle, Socket::Tool).under(0.0F, clip));
  }
}

TEST_F(HeldThingsTest, NoFingerSinksIntoTheHeadOrTheTrunk) {
  people_.submit({});
  std::vector<render::SkinVertex> hands =
      shape_of(sheet_, people_.plan.instances[0].back(), Socket::Body);
  std::erase_if(hands, [](const render::SkinVertex& vertex) {
    const Bone bone{vertex.bones[0]};
    return bone != Bone::HandL && bone != Bone::HandR && bone < Bone::FingersL;
  });
  for (const Clip clip : all_clips()) {
    Worst depth;
    for (const float phase : phases(61)) {
      const PosedSkeleton pose = people_.posed(clip, phase);
      for (const render::SkinVertex& vertex : hands) {
        depth.see(depth_in_body(pose, skinned(vertex, pose)), phase, vertex.bones[0]);
      }
    }
    EXPECT_TRUE(depth.under(0.0F, clip));
  }
}

TEST_F(HeldThingsTest, ToolsMeetWhatTheyWorkOn) {
  const auto gap = [&](const char* clip, float phase, const char* tool, glm::vec3 point) {
    return gap_to(draw(clip_named(clip), phase, prop(tool), Socket::Tool), point);
  };
  EXPECT_LT(gap("hammer", 0.6F, "hammer", {0.0F, 0.4F, 0.42F}), 0.04F);
  EXPECT_LT(gap("chop", 0.6F, "axe", {0.0F, 0.29F, 0.48F}), 0.06F);
  EXPECT_LT(gap("bake", 0.38F, "peel", {0.0F, 0.42F, 0.95F}), 0.05F);
  EXPECT_LT(gap("draw_water", 0.5F, "jar", {0.0F, 1.05F, 0.75F}), 0.04F);
  Worst afloat;
  for (const float phase : phases()) {
    const Drawn broom = draw(Clip::Sweep, phase, Outfit::Broom, Socket::Tool);
    afloat.see(std::ranges::min(broom.points, {}, [](glm::vec3 point) { return point.y; }).y,
               phase);
  }
  EXPECT_TRUE(afloat.under(0.015F, Clip::Sweep));
}

TEST_F(HeldThingsTest, WeedsAndStalksComeWithTheirClipsAndGoWithThem) {
  const Drawn weeding = draw(Clip::ConstructKneelChisel, 0.59F, Outfit::Hat, Socket::Load);
  EXPECT_LT(gap_to(weeding, weeding.pose.joint(Bone::HandL)), 0.03F);
  const Drawn bundling = draw(Clip::Bundle, 0.5F, Outfit::Sheaf, Socket::Tool);
  EXPECT_LT(gap_to(bundling, bundling.pose.joint(Bone::HandL)), 0.03F);
  EXPECT_TRUE(draw(Clip::Scrub, 0.5F, Outfit::Hat, Socket::Load).points.empty());

  const PosedSkeleton leaving = people_.drawn({.previous_phase = 0.59F,
                                               .previous_weight = 0.1F,
                                               .previous_clip = Clip::ConstructKneelChisel});
  EXPECT_NE(people_.plan.instances[0].back().shapes[static_cast<std::size_t>(Socket::Load)], 0);
  EXPECT_NEAR(glm::length(leaving.bones[render::bone_index(Bone::Extra)][0]), 0.1F, 0.01F);
}

TEST_F(HeldThingsTest, ALanternOutranksAnyOtherLoad) {
  const auto load = [&](Outfit outfit) {
    return draw(Clip::Idle, 0.0F, outfit, Socket::Load).points;
  };
  EXPECT_EQ(load(prop("lantern") | prop("jar")), load(prop("lantern")));
}

TEST_F(HeldThingsTest, ASpeakerRaisesOneOpenHandAtATime) {
  std::set<render::Side> raised;
  for (const float phase : phases()) {
    const PosedSkeleton pose = people_.posed(Clip::Talk, phase);
    EXPECT_LT(std::min(pose.joint(Bone::HandL).y, pose.joint(Bone::HandR).y), 0.45F) << phase;
    for (const render::Side side : render::kSides) {
      const glm::mat4x3& palm = pose.bones[render::bone_index(render::sided(Bone::HandL, side))];
      if (palm[3].y < 0.52F) continue;
      raised.insert(side);
      EXPECT_GT(
          glm::dot(palm[1], pose.bones[render::bone_index(render::sided(Bone::FingersL, side))][1]),
          0.9F)
          << phase;
    }
  }
  EXPECT_EQ(raised.size(), 2U);
}

}  // namespace
}  // namespace soi::test
