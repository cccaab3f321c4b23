// Water, walls and weather, drawn through Renderer and the real backend.

#include "tests/support/pixels.h"
#include "tests/support/river_town.h"

namespace soi::test {
namespace {

QImage small_picture_of(Town& town, double time) {
  town.options.size = {320, 180};
  return picture_of(town.cut_to(time));
}

TEST(LandPixelsTest, WaterIsBlueWhereTheMapHasItAndABridgeLiesOverIt) {
  Town town({.terrain = {.rivers = {{{{-60.0F, 0.0F}, {60.0F, 0.0F}}, 6.0F}},
                         .lakes = {{{12.0F, -9.0F}, {7.0F, 3.0F}}},
                         .bridges = {{{-8.0F, -3.0F}, {-8.0F, 3.0F}, 4.0F}}}});
  town.options.camera = {.distance = 36.0F, .tilt_deg = 80.0F};
  const QImage picture = small_picture_of(town, 0.0);
  const auto is_blue = [&](float x, float z) {
    const QRgb pixel = pixel_at(picture, town.renderer.last_plan().view, {x, game::kWaterLevel, z});
    return qBlue(pixel) > qRed(pixel) + 15;
  };
  EXPECT_TRUE(is_blue(0.0F, 0.0F));
  EXPECT_TRUE(is_blue(16.0F, -9.0F));
  EXPECT_FALSE(is_blue(12.0F, -13.0F));
  EXPECT_FALSE(is_blue(0.0F, 3.5F));
  EXPECT_FALSE(is_blue(-8.0F, 0.0F));
}

TEST(LandPixelsTest, AWallIsDrawnFromEndToEndAndLiesLowWhenRuined) {
  Town bare({});
  Town town({.buildings = {wall_spec(1, {}, 20.0F)}});
  const QImage land = small_picture_of(bare, 0.0);
  const QImage standing = small_picture_of(town, 0.0);
  const render::View view = town.renderer.last_plan().view;
  for (const float x : {-9.5F, 0.0F, 9.5F}) {
    const QRect top = area_around(view, {x, 2.0F, 0.0F}, 0.3F);
    EXPECT_GT(change_between(land, standing, 20, top).count, top.width() * top.height() / 2) << x;
  }
  town.world.destroy(1);
  const QRect top = area_around(view, {0.0F, 2.3F, -0.7F}, 0.2F);
  EXPECT_GT(change_between(standing, small_picture_of(town, 0.0), 20, top).count, 10);
}

TEST(LandPixelsTest, RainAndSnowFallByTheClockAndNotWithReducedMotion) {
  for (const bool is_snow : {false, true}) {
    Town town({.rain = {.active_seconds = 300.0, .intensity = 1.0F, .is_snow = is_snow}});
    const QImage wet = small_picture_of(town, 20.0);
    EXPECT_EQ(change_between(wet, small_picture_of(town, 20.0)).count, 0);
    town.options.reduced_motion = true;
    EXPECT_GT(change_between(wet, small_picture_of(town, 20.0), 10).count, 300) << is_snow;
    town.options.reduced_motion = false;
    EXPECT_GT(change_between(wet, small_picture_of(town, 20.5), 10).count, 600) << is_snow;
  }
}

}  // namespace
}  // namespace soi::test
