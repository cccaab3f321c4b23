// Bodies that are a Model, through Renderer and the real backend.

#include <gtest/gtest.h>

#include "render/creature/model_actors.h"
#include "soi/ambient/rigs.h"
#include "tests/support/pixels.h"
#include "tests/support/town.h"

namespace soi::test {
namespace {

/// A white sail on a joint that its walk carries one unit to the left. Each level is half as wide.
std::shared_ptr<const ambient::Model> sail_model() {
  ambient::Model model{.materials = {{}}, .coats = {{1.0F, 0.0F, 0.0F}, {0.0F, 0.0F, 1.0F}}};
  for (const float half : {0.4F, 0.2F, 0.1F}) {
    ambient::ModelLevel level{0.4F - half, {}, {0, 1, 2}, {{0, 3}}};
    for (const glm::vec3 corner : {glm::vec3(-half, 0, 0), {half, 0, 0}, {0, 1, 0}}) {
      level.vertices.push_back({.position = corner, .normal = {0, 0, 1}, .joints = {1, 0, 0, 0}});
    }
    model.levels.push_back(level);
  }
  ambient::ModelRig& rig = model.rig.emplace();
  rig.joints = {{"root"}, {"mast", 0}};
  rig.keys.resize(2 * 5);
  rig.keys[2 * 3 + 1].translation.x = 1.0F;
  rig.clips = {{"idle", {}, ambient::ClipKind::Rest, {1.0F}, 0},
               {"walk", {}, ambient::ClipKind::Gait, {1.0F, 1.0F}, 2}};
  rig.feet = {1};
  return std::make_shared<const ambient::Model>(std::move(model));
}

class ModelPassTest : public testing::Test {
 protected:
  ModelPassTest() {
    ambient::Catalog catalog = town.renderer.catalog();
    sail.body = catalog.add_body({"sail", rig_of(sail_model(), catalog)}).value_or(sail.body);
    town.renderer.configure(catalog, town.renderer.tuning());
    town.options = {.camera = {.center = {0.0F, 0.5F, 0.0F},
                               .distance = 5.0F,
                               .tilt_deg = 10.0F,
                               .yaw_deg = 0.0F},
                    .size = {320, 180}};
  }

  const render::FramePlan& plan_with(const std::vector<ambient::ActorRequest>& actors) {
    town.options.extra_actors = actors;
    return town.cut_to(0.0);
  }
  QRgb color_at(glm::vec3 point) {
    const render::FramePlan& plan = plan_with({sail});
    return pixel_at(picture_of(plan), plan.view, point);
  }
  bool covers(glm::vec3 point) {
    const QRgb color = color_at(point);
    return std::max(qRed(color), qBlue(color)) > 3 * qGreen(color);
  }

  Town town{{}};
  ambient::ActorRequest sail{};
};

TEST_F(ModelPassTest, ABodyIsDrawnWhereItsFootIsTraced) {
  sail.clip = ambient::Clip::Walk;
  sail.phase = 0.75F;
  sail.scale = 1.5F;
  const auto feet = render::feet_of(sail, town.renderer.catalog(), plan_with({sail}).actors);
  ASSERT_EQ(feet.size(), 1U);
  EXPECT_NEAR(feet[0].x, 1.125F, 1e-5F);
  EXPECT_TRUE(covers(feet[0] + glm::vec3(0.0F, 1.1F, 0.0F)));
  EXPECT_FALSE(covers({0.0F, 0.4F, 0.0F}));
}

TEST_F(ModelPassTest, ASlopeShearsAllOfABeastAndOnlyTheLegsOfAPerson) {
  const auto tip_is_raised = [&](std::size_t feet) {
    ambient::Model model = *sail_model();
    if (model.rig) model.rig->feet.assign(feet, 1);
    ambient::Catalog catalog = town.renderer.catalog();
    catalog.add_body({"sail", rig_of(std::make_shared<const ambient::Model>(model), catalog)});
    town.renderer.configure(catalog, town.renderer.tuning());
    return covers({1.0F, 1.15F, 0.0F});
  };
  sail.clip = ambient::Clip::Walk;
  sail.phase = 1.0F;
  sail.slope = {0.6F, 0.0F};
  EXPECT_TRUE(tip_is_raised(4));
  EXPECT_FALSE(tip_is_raised(2));
}

TEST_F(ModelPassTest, TheSeedPicksACoat) {
  int red = 0;
  for (sail.seed = 0; sail.seed < 6; ++sail.seed) {
    const QRgb color = color_at({0.0F, 0.4F, 0.0F});
    red += qRed(color) > qBlue(color) ? 1 : 0;
  }
  EXPECT_GT(red, 0);
  EXPECT_LT(red, 6);
}

TEST_F(ModelPassTest, EachCreatureLodHasItsLevel) {
  EXPECT_TRUE(covers({0.24F, 0.2F, 0.0F}));
  sail.lod = ambient::CreatureLOD::Minimal;
  EXPECT_FALSE(covers({0.24F, 0.2F, 0.0F}));
  EXPECT_TRUE(covers({0.12F, 0.2F, 0.0F}));
  sail.lod = ambient::CreatureLOD::Crowd;
  EXPECT_FALSE(covers({0.12F, 0.2F, 0.0F}));
  EXPECT_TRUE(covers({0.0F, 0.2F, 0.0F}));
}

TEST_F(ModelPassTest, DrawsDoNotGrowWithTheNumberOfBodies) {
  const int for_one = gl_backend().draw(plan_with({sail})).draw_calls;
  EXPECT_GT(for_one, gl_backend().draw(plan_with({})).draw_calls);
  EXPECT_EQ(gl_backend().draw(plan_with(std::vector(200, sail))).draw_calls, for_one);
}

}  // namespace
}  // namespace soi::test
