#include <gtest/gtest.h>

#include "tests/support/bare_stage.h"
#include "tests/support/pixels.h"

namespace soi::test {
namespace {

QImage effect_picture(const std::vector<ambient::Flame>& flames,
                      const std::vector<ambient::Puff>& puffs = {}) {
  BareStage stage(21.0);
  stage.look({.center = {0.0F, 1.0F, 0.0F}, .distance = 4.0F, .tilt_deg = 30.0F});
  stage.ambient.flames = flames;
  stage.ambient.puffs = puffs;
  return picture_of(stage.plan);
}

QImage flame_at(float clock) {
  return effect_picture({{.position = {0.0F, 0.8F, 0.0F},
                          .size = 0.6F,
                          .intensity = 1.0F,
                          .clock = clock,
                          .seed = 0.3F}});
}

TEST(FlamePixelsTest, IsBrightAndWarmAtNight) {
  const QImage picture = flame_at(1.0F);
  const QRgb heart = picture.pixel(picture.width() / 2, picture.height() / 2);
  EXPECT_GT(qRed(heart), 230);
  EXPECT_GT(qRed(heart), qBlue(heart) + 60);
}

TEST(FlamePixelsTest, LeapsWithNoSeamWhereTheClockWraps) {
  EXPECT_GT(change_between(flame_at(1.0F), flame_at(1.15F)).largest, 60);
  EXPECT_LE(
      change_between(flame_at(ambient::kPlumeClockPeriod - 0.0001F), flame_at(0.0001F)).largest, 5);
}

TEST(FlamePixelsTest, DustShowsByItsAlpha) {
  const QImage clear = effect_picture({});
  const auto change_at = [&](float alpha) {
    return change_between(clear, effect_picture({}, {{0, {0.0F, 1.0F, 0.0F}, 0.4F, alpha}}))
        .largest;
  };
  EXPECT_GT(change_at(0.8F), 15);
  EXPECT_LE(change_at(0.004F), 1);
}

}  // namespace
}  // namespace soi::test
