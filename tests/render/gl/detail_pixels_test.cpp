// Changes of detail, as they are drawn.

#include <gtest/gtest.h>

#include "render/backend/shadow_map.h"
#include "tests/support/bare_stage.h"
#include "tests/support/pixels.h"
#include "tests/support/town.h"

namespace soi::test {
namespace {

TEST(DetailPixelsTest, TwoCoveragesFillEveryPixelAndEveryShadowBetweenThem) {
  const render::Box box{{-1.0F, 0.0F, -1.0F}, {1.0F, 2.0F, 1.0F}};
  const render::MeshHandle pale = box_mesh(box);
  const auto picture_with = [&](const render::MeshHandle& incoming, float done) {
    BareStage stage(16.0);
    stage.plan.meshes.add(incoming, {.coverage = done});
    if (done < 1.0F) stage.plan.meshes.add(pale, {.coverage = done - 1.0F});
    return picture_of(stage.plan);
  };
  const QImage whole = picture_with(pale, 1.0F);
  const render::MeshHandle black = box_mesh(box, {.color = glm::vec3(0.0F)});
  const int all = change_between(whole, picture_with(black, 1.0F)).largest;
  for (const float done : {0.1F, 0.5F, 0.77F}) {
    EXPECT_EQ(change_between(whole, picture_with(box_mesh(box), done), 1).count, 0) << done;
    EXPECT_NEAR(change_between(whole, picture_with(black, done)).largest,
                std::ceil(4.0F * done) / 4.0F * static_cast<float>(all), 4)
        << done;
  }
}

TEST(DetailPixelsTest, ADissolveStartsAndEndsOnTheWholePictureAndTakesSmallSteps) {
  Town town({.buildings = {home_spec(2, {}), farm_spec(3, {0.0F, -10.0F}, 0.9F)},
             .terrain = {.trees = {{{4.0F, 0.0F}}}},
             .wind = {}});
  // Everything is held but the detail, which a narrower angle leads to.
  town.options = {.camera = {.distance = 8.0F}, .size = {320, 180}, .ambient = false};
  const render::View view = town.cut_to(1.0).view;
  const auto picture = [&](render::FramePlan plan) {
    plan.view = view;
    return picture_of(plan);
  };
  town.options.camera.fov_y_deg = 30.0F;
  const QImage after = picture(town.cut_to(1.0));
  town.options.camera.fov_y_deg = 45.0F;
  town.cut_to(1.0);
  town.options.camera.fov_y_deg = 30.0F;
  const QImage before = picture(town.pause(1e-5));

  constexpr int kNoticeable = 24;
  const int at_once = change_between(before, after, kNoticeable).count;
  ASSERT_GT(at_once, 500);
  QImage last = before;
  for (int frame = 0; frame < 14; ++frame) {
    QImage next = picture(town.pause(1.0 / 30.0));
    EXPECT_LT(change_between(last, next, kNoticeable).count, at_once / 10) << frame;
    last = std::move(next);
  }
  EXPECT_EQ(change_between(last, after).count, 0);
}

TEST(DetailPixelsTest, ATurningSunMovesShadowTexelsNoFasterFarFromTheOrigin) {
  const auto texels_swept = [](glm::vec3 focus) {
    const render::View view({.center = focus, .distance = 12.0F}, {1280, 720});
    const auto place_at = [&](float turn) {
      const glm::vec3 to_light = glm::normalize(glm::vec3(std::sin(turn), 1.0F, std::cos(turn)));
      const glm::vec2 clip =
          render::gl::fit_shadows(view, to_light, focus).world_to_clip * glm::vec4(focus, 1.0F);
      return clip * (0.5F * render::gl::kShadowMapSize);
    };
    // The map moves by whole texels, which changes nothing.
    const glm::vec2 swept = place_at(0.5001F) - place_at(0.5F);
    return glm::length(swept - glm::round(swept));
  };
  for (const float x : {5.0F, 300.0F, 1000.0F, 3000.0F})
    EXPECT_LT(texels_swept({x, 0.0F, 0.0F}), 0.12F) << x;
}

}  // namespace
}  // namespace soi::test
