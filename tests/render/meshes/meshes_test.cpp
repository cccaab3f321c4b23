#include "soi/ambient/meshes.h"

#include <gtest/gtest.h>

#include "render/creature/posed_skeleton.h"
#include "render/meshes/civilians.h"

namespace soi::ambient {
namespace {

void expect_drawable(const std::shared_ptr<const Model>& model) {
  ASSERT_NE(model, nullptr);
  ASSERT_FALSE(model->levels.empty());
  for (const ModelLevel& level : model->levels) {
    ASSERT_EQ(level.parts.size(), model->materials.size());
    EXPECT_EQ(level.parts.back().first_index + level.parts.back().index_count,
              level.indices.size());
    ASSERT_FALSE(level.indices.empty());
    EXPECT_LT(std::ranges::max(level.indices), level.vertices.size());
    EXPECT_LE(level.indices.size(), model->levels.front().indices.size());
    EXPECT_TRUE(std::ranges::all_of(level.vertices, [](const ModelVertex& vertex) {
      return std::abs(glm::length(vertex.normal) - 1.0F) < 0.01F;
    }));
  }
}

TEST(MeshesTest, ACiviliansJointsAreWhereTheBakedClipsPutThem) {
  const Catalog catalog = standard_catalog();
  const auto model = civilian_model(catalog, {});
  expect_drawable(model);
  if (!model || !model->rig) FAIL();
  const ModelRig& rig = *model->rig;
  render::Civilians civilians(catalog);
  render::ActorPlan plan;
  civilians.pipeline.begin_frame({}, plan);
  EXPECT_EQ(rig.clips.size(), civilians.pipeline.clips().size());
  for (const ModelClip& clip : rig.clips) {
    for (const float phase : {0.0F, 0.5F, 1.0F}) {
      const auto drawn = render::posed_skeleton(
          plan, {.phase = phase, .clip = catalog.find_clip(clip.name).value_or(Clip::Idle)});
      for (const render::Bone bone :
           {render::Bone::Head, render::Bone::FingersR, render::Bone::ShinL, render::Bone::FootR}) {
        const glm::vec3 joint =
            posed_joint(rig, {clip.frame_at(phase)}, render::bone_index(bone) + 1)[3];
        EXPECT_LT(glm::distance(joint, drawn.joint(bone)), 0.01F) << clip.name << " " << phase;
      }
    }
  }
  EXPECT_EQ(civilian_model(catalog, {.body = catalog.find_body("hen").value_or(kNationsBody)}),
            nullptr);
  EXPECT_EQ(civilian_model(catalog, {.nation = NationId{9}}), nullptr);
}

TEST(MeshesTest, AHouseFitsItsAnchorsAndThingsStandAboutTheirFeet) {
  const Catalog catalog = standard_catalog();
  const auto house = building_model(catalog, {}, 7);
  expect_drawable(house);
  const HomeStyle& style = catalog.home_styles.front();
  EXPECT_NEAR(house->bounds.high.y, style.smoke.position.y, 0.4F);
  EXPECT_GT(house->base.high.z, style.door.threshold.z);
  EXPECT_GT(house->levels.front().parts.back().index_count, 0U) << "nothing glows";
  EXPECT_EQ(building_model(catalog, HomeStyleId{99}, 7), nullptr);

  expect_drawable(panel_model(PropKind::ShutterLeaf));
  for (const auto& thing :
       {pile_model("bread"), stook_model({.position = {50.0F, 9.0F, 0.0F}, .sheaves = 5})}) {
    expect_drawable(thing);
    EXPECT_NEAR(thing->bounds.low.y, 0.0F, 0.1F);
    EXPECT_LT(thing->bounds.high.x, 1.0F);
  }
  const auto farm = farm_model(catalog, {}, 3, 0.1F);
  expect_drawable(farm);
  EXPECT_NEAR(farm->bounds.high.x, 6.8F, 0.5F);
}

}  // namespace
}  // namespace soi::ambient
