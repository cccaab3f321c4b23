#include "render/ambient/fixtures/lamp.h"

#include <gtest/gtest.h>

#include <set>

#include "tests/support/home_street.h"

namespace soi::ambient {
namespace {

using test::HomeStreet;
using test::Samples;

test::HomeSettings every_lamp_burns() {
  return {{"lamp_dark_share", 0}, {"lamp_duty_min", 1}, {"lamp_duty_max", 1}};
}

TEST(HomeActivityTest, AFifthOfHouseholdsAreDarkAndTheRestKeepTheirOwnHours) {
  Samples dark, threshold, complete, period, duty, flicker, green;
  for (EntityId id = 1; id <= 3000; ++id) {
    const LampCharacter lamp = lamp_character(id, HomeKnobs{});
    dark.add(lamp.duty == 0.0F ? 1.0 : 0.0);
    if (lamp.duty == 0.0F) continue;
    threshold.add(lamp.lighting.begins);
    complete.add(lamp.lighting.done(0.75F));
    period.add(lamp.cycle.period());
    duty.add(lamp.duty);
    flicker.add(1.0 / lamp.flicker.period());
    green.add(lamp.color.g);
    ASSERT_TRUE(lamp.color.r > 0.99F && lamp.color.b < lamp.color.g);
  }
  EXPECT_NEAR(dark.mean(), 0.2, 0.02);
  EXPECT_SPANS(threshold, 0.10, 0.52);
  EXPECT_EQ(complete.least, 1.0);
  EXPECT_SPANS(period, 240.0, 460.0);
  EXPECT_SPANS(duty, 0.7, 0.9);
  EXPECT_SPANS(flicker, 1.6, 3.8);
  EXPECT_SPANS(green, 0x94 / 255.0, 0xb8 / 255.0);
}

TEST(HomeActivityTest, ALampEasesInWithDuskAndGoesOutAtBedtime) {
  const LampCharacter lamp = lamp_character(3, HomeKnobs{.lamp_dark_share = 0.0F});
  Samples lit;
  float last = lamp_state(lamp, 0.0, 1.0F).level;
  double awake = 0.0;
  for (int tick = 0; tick < lamp.cycle.period() * 10.0; ++tick) {
    const float level = lamp_state(lamp, 0.1 * tick, 1.0F).level;
    ASSERT_LT(std::abs(level - last), 0.06F);
    lit.add(level > 0.0F ? 1.0 : 0.0);
    if (level == 1.0F) awake = 0.1 * tick;
    last = level;
  }
  EXPECT_NEAR(lit.mean(), lamp.duty, 0.005);
  EXPECT_EQ(lamp_state(lamp, awake, lamp.lighting.begins).level, 0.0F);
  const float midway = 0.5F * (lamp.lighting.begins + lamp.lighting.ends());
  EXPECT_NEAR(lamp_state(lamp, awake, midway).level, 0.5F, 0.01F);
}

TEST(HomeActivityTest, FlickerStaysUnderATenthAndStopsUnderReducedMotion) {
  HomeStreet street(test::block_of(40), every_lamp_burns());
  street.frame.night = 1.0F;
  std::vector<Samples> flames(41);
  for (int i = 0; i < 600; ++i) {
    for (const Lamp& lamp : street.step().lamps) flames[lamp.owner].add(lamp.intensity);
  }
  for (EntityId id = 1; id <= 40; ++id) {
    EXPECT_LE(flames[id].most, 1.0);
    EXPECT_GT(flames[id].most - flames[id].least, 0.03);
    EXPECT_LT(flames[id].most - flames[id].least, 0.1);
  }
  street.frame.reduced_motion = true;
  ASSERT_EQ(street.step().lamps.size(), 40U);
  for (const Lamp& lamp : street.step().lamps) EXPECT_EQ(lamp.intensity, 1.0F);
}

TEST(HomeActivityTest, ALampIsADimPoolOnTheThresholdAndASmallLightOutOfTheDoor) {
  HomeStreet street({test::house_at(1, {}, 0, 0.5F * kPi)}, every_lamp_burns());
  EXPECT_TRUE(street.at(0.0).lamps.empty());
  street.frame.night = 0.75F;
  street.frame.reduced_motion = true;
  const Output& output = street.cut_to(0.0);
  const Light& light = output.lights.at(0);
  EXPECT_FLOAT_EQ(light.radius, 3.8F);
  EXPECT_FLOAT_EQ(light.intensity, 0.72F);
  EXPECT_NEAR(light.facing.x, 1.0F, 1e-5F);
  EXPECT_NEAR(light.position.x, 0.8F * 1.8F + 0.15F, 1e-4F);

  ASSERT_EQ(output.decals.size(), 2U);
  const Decal& threshold = output.decals[0];
  EXPECT_FLOAT_EQ(threshold.alpha, 0.42F);
  EXPECT_FALSE(threshold.on_ground);
  EXPECT_FLOAT_EQ(threshold.center.y, 0.24F);
  EXPECT_NEAR(threshold.center.x + threshold.radius, 1.17F * 1.8F, 1e-4F) << "the plinth's edge";
  const Decal& on_street = output.decals[1];
  EXPECT_TRUE(on_street.on_ground);
  EXPECT_LT(on_street.alpha, 0.42F);
  EXPECT_GT(on_street.center.x - on_street.radius, 0.8F * 1.8F) << "the front wall";
}

TEST(HomeActivityTest, TheEightNearestLampsGetLightsAndEveryLampKeepsItsPool) {
  std::vector<Home> homes;
  for (EntityId id = 1; id <= 20; ++id) {
    homes.push_back(test::house_at(id, {0.0F, 0.0F, -static_cast<float>(21 - id)}));
  }
  HomeStreet street(homes, every_lamp_burns());
  street.frame.night = 1.0F;
  const Output& output = street.at(0.0);
  std::set<EntityId> lit;
  for (const Light& light : output.lights) lit.insert(light.owner);
  EXPECT_EQ(lit, (std::set<EntityId>{13, 14, 15, 16, 17, 18, 19, 20}));
  EXPECT_EQ(output.stats.lights_over_budget, 12U);
  EXPECT_EQ(output.lamps.size(), 20U);
  EXPECT_EQ(output.decals.size(), 40U);
}

}  // namespace
}  // namespace soi::ambient
