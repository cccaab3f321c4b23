#include "render/draw/lighting.h"

#include <gtest/gtest.h>

#include <glm/geometric.hpp>
#include <limits>

#include "soi/ambient/input.h"

namespace soi::render {
namespace {

float night_at_hour(double hour) {
  const Lighting light = mediterranean_summer(hour);
  return ambient::night_factor(light.primary_color, light.primary_intensity);
}

TEST(LightingTest, TheNightFactorFollowsTheSummerDay) {
  for (int minute = 7 * 60; minute <= 18 * 60 + 49; ++minute) {
    ASSERT_EQ(night_at_hour(minute / 60.0), 0.0F) << minute;
  }
  for (int minute = 18 * 60 + 52; minute < 23 * 60; ++minute) {
    ASSERT_GT(night_at_hour((minute + 1) / 60.0), night_at_hour(minute / 60.0)) << minute;
  }
  EXPECT_NEAR(night_at_hour(21.0), 0.765F, 0.01F);
  EXPECT_FLOAT_EQ(mediterranean_summer(21.0).primary_intensity, 0.44F);
  EXPECT_NEAR(night_at_hour(0.0), 1.0F, 0.01F);
}

TEST(LightingTest, NothingJumpsAllDayOrOverMidnight) {
  for (int minute = -5; minute < 24 * 60 + 5; ++minute) {
    const Lighting a = mediterranean_summer(minute / 60.0);
    const Lighting b = mediterranean_summer((minute + 1) / 60.0);
    ASSERT_LT(glm::distance(a.to_light, b.to_light), 0.015F) << minute;
    ASSERT_LT(glm::distance(a.primary_color * a.primary_intensity * a.exposure,
                            b.primary_color * b.primary_intensity * b.exposure),
              0.03F)
        << minute;
    ASSERT_LT(glm::distance(a.haze_color, b.haze_color), 0.02F) << minute;
    ASSERT_NEAR(a.color_loss, b.color_loss, 0.03F) << minute;
    ASSERT_GT(a.to_light.y, 0.2F) << minute;
    ASSERT_LT(a.to_light.y, 0.85F) << "an overhead sun flattens every form; minute " << minute;
    ASSERT_GT(a.to_light.z, 0.25F) << "door fronts are lit; minute " << minute;
  }
}

TEST(LightingTest, AnHourThatIsNoNumberIsNoon) {
  EXPECT_EQ(mediterranean_summer(std::numeric_limits<double>::quiet_NaN()).to_light,
            mediterranean_summer(12.0).to_light);
}

}  // namespace
}  // namespace soi::render
