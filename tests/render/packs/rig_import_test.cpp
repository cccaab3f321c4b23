#include <gmock/gmock.h>

#include "soi/ambient/model_import.h"
#include "tests/support/gltf_file.h"

namespace soi::ambient {
namespace {

using test::FigureFile;
using testing::HasSubstr;

constexpr int kHipsNode = 2;

RigRecipe figure_recipe(std::vector<ClipChoice> more = {}) {
  more.insert(more.begin(), {{"idle"}, {"walk", "Stroll"}});
  return {.height = 1.0F, .hide = {"Sword"}, .clips = std::move(more)};
}

ModelResult import_figure(const test::GltfFile& file, const RigRecipe& recipe = figure_recipe()) {
  return import_model(file.glb(), {"m.glb", ModelContent::Whole, recipe});
}

ModelRig figure_rig(const test::GltfFile& file, const RigRecipe& recipe = figure_recipe()) {
  const ModelResult result = import_figure(file, recipe);
  if (!result || !result.model->rig) throw std::runtime_error(result.error);
  return *result.model->rig;
}

glm::mat4x3 joint_in(const ModelRig& rig, const char* clip, float phase, const std::string& name) {
  const auto joint = std::find_if(rig.joints.begin(), rig.joints.end(),
                                  [&](const ModelJoint& one) { return one.name == name; });
  return posed_joint(rig, {rig.find_clip(clip)->frame_at(phase)},
                     static_cast<std::size_t>(joint - rig.joints.begin()));
}

/// The most that the stillest foot moves over the ground, as a share of the body's way.
float worst_slip(const ModelRig& rig) {
  const ModelClip& walk = *rig.find_clip("walk");
  constexpr float kStep = 1.0F / 288.0F;
  float worst = 0.0F;
  for (int step = 0; step < 288; ++step) {
    float least = 1e9F;
    for (const std::size_t foot : rig.feet) {
      const auto at = [&](int when) {
        return posed_joint(rig, {walk.frame_at(static_cast<float>(when) * kStep)}, foot)[3];
      };
      const glm::vec3 moved = (at(step + 1) - at(step)) / (walk.timing.stride * kStep);
      least = std::min(least, std::hypot(moved.x, moved.z + 1.0F));
    }
    worst = std::max(worst, least);
  }
  return worst;
}

TEST(RigImportTest, AnyFigureGetsItsStrideFromItsFeetAndDoesNotSkate) {
  for (const test::FigureShape& shape :
       std::vector<test::FigureShape>{{},
                                      {.legs = 4},
                                      {.root_motion = true},
                                      {.root_motion = true, .yaw = 3.14159F},
                                      {.yaw = 1.5708F},
                                      {.legs = 4, .plain_names = true}}) {
    SCOPED_TRACE(testing::Message() << shape.legs << " legs, yaw " << shape.yaw << ", root motion "
                                    << shape.root_motion);
    const ModelRig rig = figure_rig(FigureFile(shape));
    ASSERT_EQ(rig.feet.size(), static_cast<std::size_t>(shape.legs));
    EXPECT_EQ(rig.joints[rig.feet[0]].name.back(), shape.legs == 2 ? '1' : '3') << "front left";
    EXPECT_EQ(rig.find_clip("idle")->timing.seconds, 2.0F);
    EXPECT_NEAR(rig.find_clip("walk")->timing.stride, FigureFile::kStride / 2.0F, 0.01F);
    EXPECT_LT(worst_slip(rig), 0.02F);
    for (const float phase : {0.0F, 0.5F, 1.0F})
      EXPECT_NEAR(joint_in(rig, "walk", phase, "hips")[3].z, 0.0F, 0.05F);
    const glm::vec3 first_foot =
        posed_joint(rig, {rig.find_clip("walk")->frame_at(0.0F)}, rig.feet[0])[3];
    EXPECT_NEAR(first_foot.y, 0.05F, 1e-3F);
    EXPECT_NEAR(first_foot.z, shape.legs == 2 ? 0.0F : 0.3F, 0.03F);
  }
}

TEST(RigImportTest, WhatIsHiddenIsNeitherDrawnNorMeasured) {
  RigRecipe armed = figure_recipe();
  armed.hide.clear();
  EXPECT_NEAR(figure_rig(FigureFile()).scale, 0.5F, 1e-6F);
  EXPECT_NEAR(figure_rig(FigureFile(), armed).scale, 1.0F / 3.0F, 1e-6F);
  EXPECT_EQ(import_figure(FigureFile(), armed).model->levels[0].indices.size(),
            import_figure(FigureFile()).model->levels[0].indices.size() + 36);
}

TEST(RigImportTest, AFigureStandsOnItsSolesThoughItsWeaponHangsLower) {
  FigureFile file;
  constexpr std::size_t kSwordNode = 5;
  file.json["nodes"][kSwordNode]["rotation"] = {1, 0, 0, 0};
  RigRecipe armed = figure_recipe();
  armed.hide.clear();
  const ModelRig rig = figure_rig(file, armed);
  EXPECT_NEAR(rig.scale, 0.5F, 1e-6F);
  for (const char* clip : {"idle", "walk"})
    EXPECT_NEAR(joint_in(rig, clip, 0.0F, "foot.1")[3].y, 0.05F, 1e-3F);
}

TEST(RigImportTest, TheThreeInterpolationsAreSampledAsSpecified) {
  const auto height_at_a_fifth = [](const char* curve, const std::vector<float>& values) {
    FigureFile file;
    file.move(static_cast<std::size_t>(file.add("animations", {{"name", "rise"}})), kHipsNode,
              {1, 3}, values, curve);
    return 2.0F *
           joint_in(figure_rig(file, figure_recipe({{.name = "rise", .kind = ClipKind::Once}})),
                    "rise", 0.2F, "hips")[3]
               .y;
  };
  EXPECT_NEAR(height_at_a_fifth("STEP", {0, 1, 0, 0, 2, 0}), 1.0F, 1e-5F);
  EXPECT_NEAR(height_at_a_fifth("LINEAR", {0, 1, 0, 0, 2, 0}), 1.2F, 1e-5F);
  // 0.896 * 1 + 0.128 * 2 s * 1 + 0.104 * 2 - 0.032 * 2 s * 3.
  EXPECT_NEAR(
      height_at_a_fifth("CUBICSPLINE", {0, 9, 0, 0, 1, 0, 0, 1, 0, 0, 3, 0, 0, 2, 0, 0, 9, 0}),
      1.168F, 1e-5F);
}

TEST(RigImportTest, ARotationTakesTheShortWayEvenlyAndALoopIsClosed) {
  FigureFile file;
  file.move(static_cast<std::size_t>(file.add("animations", {{"name", "turn"}})), kHipsNode, {0, 1},
            {0, 0, 0, 1, 0, -0.8660254F, 0, -0.5F}, "LINEAR", "rotation");
  const ModelRig rig =
      figure_rig(file, figure_recipe({{.name = "turn", .kind = ClipKind::Once},
                                      {.name = "sway", .animation = "turn", .to = 0.1F}}));
  const auto degrees = [&](const char* clip, float phase) {
    const glm::vec3 front = joint_in(rig, clip, phase, "hips")[2];
    return std::atan2(front.x, front.z) * 57.29578F;
  };
  EXPECT_NEAR(degrees("turn", 0.2F), 24.0F, 0.01F);
  EXPECT_NEAR(degrees("sway", 1.0F), 0.0F, 0.01F);
  EXPECT_FLOAT_EQ(rig.find_clip("sway")->timing.seconds, 0.1F);
}

TEST(RigImportTest, RootMotionIsTakenOutOfAClipOnTheSpot) {
  FigureFile file;
  file.move(static_cast<std::size_t>(file.add("animations", {{"name", "lunge"}})), 1, {0, 0.5F, 1},
            {0, 0, 0, 0, 0, 0, 1, 0, 2});
  const ModelRig rig = figure_rig(file, figure_recipe({{.name = "lunge", .kind = ClipKind::Once}}));
  for (const float phase : {0.5F, 0.8F, 1.0F}) {
    EXPECT_LT(glm::distance(joint_in(rig, "lunge", phase, "hips")[3], {0.0F, 0.5F, 0.0F}), 1e-4F);
  }
}

TEST(RigImportTest, AWayDownThatTheFileLacksIsBlended) {
  const ModelRig rig =
      figure_rig(FigureFile(), figure_recipe({{.name = "sit_down", .blends_into = {"sit"}},
                                              {.name = "kneel", .blends_into = {"scrub"}},
                                              {"sit", "Crouch"}}));
  EXPECT_EQ(rig.find_clip("kneel"), nullptr);
  EXPECT_NEAR(joint_in(rig, "sit_down", 0.0F, "hips")[3].y, 0.5F, 1e-5F);
  EXPECT_NEAR(joint_in(rig, "sit_down", 1.0F, "hips")[3].y, 0.3F, 1e-5F);
}

TEST(RigImportTest, PropsGoToTheHandAndHeadOrToTheJointNamed) {
  RigRecipe recipe = figure_recipe();
  recipe.grips = {{.prop = "hoe", .joint = "HIPS", .offset = {0.0F, 0.0F, -0.25F}}};
  const ModelRig rig = figure_rig(FigureFile(), recipe);
  const auto place_of = [&](const std::optional<ModelMount>& mount) {
    return mount ? composed(posed_joint(rig, {}, mount->joint), mount->placement)[3]
                 : glm::vec3(9.0F);
  };
  EXPECT_LT(glm::distance(place_of(rig.hand), {-0.25F, 0.5F, 0.0F}), 1e-5F);
  EXPECT_LT(glm::distance(place_of(rig.head), {0.0F, 0.9F, 0.0F}), 1e-5F);
  EXPECT_LT(glm::distance(place_of(rig.grips.at(0)), {0.0F, 0.5F, -0.25F}), 1e-5F);
}

TEST(RigImportTest, AWalkWithoutAStrideIsNotedUnlessItIsGivenOne) {
  RigRecipe recipe{.clips = {{"idle"}, {"walk", "Idle"}}};
  EXPECT_THAT(import_figure(FigureFile(), recipe).model->notes,
              testing::ElementsAre(HasSubstr("will skate")));
  recipe.clips[1].stride = 0.4F;
  EXPECT_THAT(import_figure(FigureFile(), recipe).model->notes, testing::IsEmpty());
  EXPECT_EQ(figure_rig(FigureFile(), recipe).find_clip("walk")->timing.stride, 0.4F);
}

TEST(RigImportTest, ASkinnedMeshAsABuildingStandsAsItsJointsHoldIt) {
  FigureFile file;
  file.json["nodes"][kHipsNode]["translation"] = {0, 5, 0};
  file.json["nodes"].back()["translation"] = {100, 0, 0};
  const ModelResult result = import_model(file.glb(), {"m.glb"});
  ASSERT_TRUE(result);
  EXPECT_NEAR(result.model->bounds.high.y, 7.0F, 1e-5F);
  EXPECT_NEAR(result.model->bounds.high.x, 0.3F, 1e-5F);
}

TEST(RigImportTest, BadSkinsAndAnimationsAreRefused) {
  for (const auto& [pointer, value, cause] :
       std::vector<std::tuple<std::string, test::Json, std::string>>{
           {"/skins/0/joints", {2, 3}, "joint 2, which is out of range"},
           {"/skins/0/joints/0", 99, "skin 0 refers to node 99"},
           {"/animations/0/channels/0/sampler", 7, "animation 0 refers to sampler 7"},
           {"/animations/0/channels/0/target/node", 70, "animation 0 refers to node 70"},
           {"/animations/0/samplers/0/interpolation", "CUBICSPLINE", "3 values for 3 key times"},
           {"/animations/0/name", "Rest", "needs the clip idle"}}) {
    FigureFile file;
    file.json[test::Json::json_pointer(pointer)] = value;
    EXPECT_THAT(import_figure(file).error, HasSubstr(cause));
  }
}

TEST(RigImportTest, OnlyJointsThatMoveSomethingCountAgainstTheLimit) {
  FigureFile file;
  int tip = kHipsNode;
  for (int link = 0; link < 300; ++link) tip = file.node({{"name", "link"}}, tip);
  EXPECT_EQ(import_figure(file).error, "");
  file.node({{"mesh", 0}}, tip);
  EXPECT_THAT(import_figure(file).error, HasSubstr("joints or more, and the limit is 255"));
}

}  // namespace
}  // namespace soi::ambient
