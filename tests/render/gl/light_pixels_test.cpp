#include <gtest/gtest.h>

#include "render/gl/light_tiles.h"
#include "tests/support/bare_stage.h"
#include "tests/support/pixels.h"

namespace soi::test {
namespace {

TEST(LightPixelsTest, ALightReachesItsRadiusAndNothingBehindItsFacing) {
  BareStage stage(21.0);
  stage.look({.distance = 12.0F, .tilt_deg = 90.0F});
  const QImage dark = picture_of(stage.plan);
  stage.plan.lights = {{.position = {0.0F, 0.8F, 0.0F},
                        .radius = 3.8F,
                        .intensity = 0.7F,
                        .facing = {1.0F, 0.0F, 0.0F}}};
  const QImage lit = picture_of(stage.plan);
  EXPECT_EQ(change_between(dark, lit, 1, {0, 0, 160, 180}).count, 0);
  EXPECT_EQ(change_between(dark, lit, 1, {160 + 70, 0, 90, 180}).count, 0);
  EXPECT_GT(change_between(dark, lit, 20).count, 500);

  stage.plan.lights[0].facing = {};
  const PixelChange all_round = change_between(dark, picture_of(stage.plan), 20);
  EXPECT_NEAR(all_round.middle.x, 159.5F, 1.0F);
}

TEST(LightPixelsTest, AllSixteenLightsShine) {
  BareStage stage(21.0);
  stage.look({.distance = 12.0F, .tilt_deg = 90.0F});
  const QImage dark = picture_of(stage.plan);
  for (int row = 0; row < 4; ++row) {
    for (int column = 0; column < 4; ++column) {
      stage.plan.lights.push_back(
          {.position = {2 * column - 3, 0.3F, 2 * row - 3}, .radius = 1.5F, .intensity = 1.0F});
    }
  }
  const QImage lit = picture_of(stage.plan);
  for (const ambient::Light& light : stage.plan.lights) {
    EXPECT_GT(
        change_between(dark, lit, 0, area_around(stage.plan.view, light.position, 0.2F)).largest,
        60);
  }
}

TEST(LightPixelsTest, TilesKeepEveryLitPointAndLittleElse) {
  using namespace render::gl;
  render::Dice dice(7);
  std::size_t marked = 0;
  constexpr std::size_t kRounds = 40;
  for (std::size_t round = 0; round < kRounds; ++round) {
    const render::View view(
        {{}, dice.between(3.0F, 60.0F), dice.between(10.0F, 90.0F), dice.spread(180.0F)},
        {1280, 720});
    const float yaw = dice.spread(3.2F);
    const ambient::Light light{.position = {dice.spread(5.0F), 1.0F, dice.spread(5.0F)},
                               .radius = 3.8F,
                               .facing = {std::sin(yaw), 0.0F, std::cos(yaw)}};
    const LightMasks masks = cull_lights(view, {&light, 1});
    marked += static_cast<std::size_t>(std::count(masks.begin(), masks.end(), 1));
    for (int sample = 0; sample < 2000; ++sample) {
      const glm::vec3 offset{dice.spread(3.8F), dice.spread(3.8F), dice.spread(3.8F)};
      const glm::vec3 at = view.to_screen(light.position + offset);
      const glm::vec2 unit{at.x / 1280.0F, 1.0F - at.y / 720.0F};
      const bool lit = glm::length(offset) < light.radius && glm::dot(offset, light.facing) > 0.0F;
      if (!lit || at.z < view.near_plane || glm::floor(unit) != glm::vec2(0.0F)) continue;
      const glm::uvec2 tile(unit * glm::vec2(kLightTileColumns, kLightTileRows));
      ASSERT_EQ(masks[tile.y * kLightTileColumns + tile.x], 1) << round;
    }
  }
  EXPECT_LT(marked, kRounds * kLightTileColumns * kLightTileRows / 4);
}

TEST(LightPixelsTest, AWallHidesAPool) {
  BareStage stage(21.0);
  stage.ambient.decals = {{.radius = 1.0F, .color = {1.0F, 0.7F, 0.3F}, .alpha = 0.42F}};
  const auto pool_pixels = [&] {
    const QImage with = picture_of(stage.plan);
    const auto decals = std::exchange(stage.ambient.decals, {});
    const int count = change_between(with, picture_of(stage.plan)).count;
    stage.ambient.decals = decals;
    return count;
  };
  EXPECT_GT(pool_pixels(), 400);
  stage.plan.meshes.add(box_mesh({{-2.0F, 0.0F, 1.0F}, {2.0F, 2.5F, 1.1F}}), {});
  EXPECT_EQ(pool_pixels(), 0);
}

}  // namespace
}  // namespace soi::test
