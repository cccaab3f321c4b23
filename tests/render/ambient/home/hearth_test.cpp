#include "render/ambient/fixtures/hearth.h"

#include <gtest/gtest.h>

#include <random>
#include <set>

#include "tests/support/home_street.h"

namespace soi::ambient {
namespace {

using test::HomeStreet;
using test::Samples;

std::vector<EntityId> plume_owners(const Output& output) {
  std::vector<EntityId> owners;
  owners.reserve(output.plumes.size());
  for (const Plume& plume : output.plumes) owners.push_back(plume.owner);
  return owners;
}

TEST(HomeActivityTest, ARhythmIsASineAtAnyTime) {
  const Rhythm rhythm(0.25F, 0.125F);
  for (const double start : {-40.0, 0.0, 3.6e6, 1e10}) {
    for (int i = 0; i < 400; ++i) {
      const double turns = 0.125 + i / 400.0;
      ASSERT_NEAR(rhythm.sine(start + 0.01 * i), std::sin(kTau * turns), 0.0032);
      ASSERT_NEAR(rhythm.sine(start + 0.01 * i, 0.25F), std::cos(kTau * turns), 0.0032);
    }
  }
}

TEST(HomeActivityTest, EveryHearthIsADifferentFire) {
  Samples period, strength, size, density, warmth, wisp_life;
  std::set<float> seeds;
  for (EntityId id = 1; id <= 400; ++id) {
    const HearthCharacter hearth = hearth_character(id, HomeKnobs{});
    period.add(hearth.cycle.period());
    strength.add(hearth.strength);
    size.add(hearth.size);
    density.add(hearth.density);
    warmth.add(hearth.color.r - hearth.color.b);
    wisp_life.add(hearth.rise.period() / kPlumeClockPeriod);
    seeds.insert(hearth.seed);
  }
  EXPECT_SPANS(period, 150.0, 240.0);
  EXPECT_SPANS(strength, 0.55, 1.0);
  EXPECT_SPANS(size, 0.8, 1.25);
  EXPECT_SPANS(density, 0.62, 1.0);
  EXPECT_SPANS(wisp_life, 5.5, 8.0);
  EXPECT_LT(warmth.least, 0.0);
  EXPECT_GT(warmth.most, 0.0);
  EXPECT_EQ(seeds.size(), 400U);
}

TEST(HomeActivityTest, AThirdOfHearthsAreAlightAtNoonAndMoreAtTwilight) {
  HomeStreet street(test::block_of(1000));
  const auto alight = [&](float night) {
    street.frame.night = night;
    Samples share;
    for (int i = 0; i < 10; ++i)
      share.add(static_cast<double>(street.cut_to(53.0 * i).plumes.size()));
    return share.mean() / 1000.0;
  };
  EXPECT_NEAR(alight(0.0F), 1.0 / 3.0, 0.015);
  EXPECT_NEAR(alight(0.5F), 1.35 / 0.8 / 3.0, 0.02);
  EXPECT_NEAR(alight(1.0F), 0.64 / 0.8 / 3.0, 0.015);
}

TEST(HomeActivityTest, MealBiasFollowsTheLight) {
  Tuning tuning;
  ASSERT_FALSE(tuning.set("home.meal_bias_day", 0.5, "carthage"));
  const Ambient ambient(test::test_catalog(), tuning);
  EXPECT_FLOAT_EQ(ambient.homes().meal_bias(0.0F), 0.8F);
  EXPECT_FLOAT_EQ(ambient.homes().meal_bias(0.5F), 1.35F);
  EXPECT_FLOAT_EQ(ambient.homes().meal_bias(1.0F), 0.64F);
  EXPECT_FLOAT_EQ(ambient.homes().meal_bias(0.0F, NationId{1}), 0.5F);
  EXPECT_FLOAT_EQ(ambient.homes().meal_bias(NAN, NationId{9}), 0.8F);
}

TEST(HomeActivityTest, AFireBuildsUpAndDiesDownOverNineSeconds) {
  HomeStreet street({test::house_at(7)}, {{"hearth_pulse_depth", 0}});
  street.at(0.0);
  const Inspection::Interval burn = street.inspect(0, 600.0).tracks.at(0).intervals.at(1);
  const auto fire = [&](double time) {
    const Output& output = street.cut_to(time);
    return output.plumes.empty() ? 0.0F : output.plumes[0].intensity;
  };
  const float full = hearth_character(7, HomeKnobs{}).strength;
  EXPECT_EQ(fire(burn.begin - 0.01), 0.0F);
  EXPECT_NEAR(fire(burn.begin + 0.1), 0.0F, 0.001F);
  EXPECT_NEAR(fire(burn.begin + 4.5), 0.5F * full, 0.01F);
  EXPECT_FLOAT_EQ(fire(burn.begin + 9.01), full);
  EXPECT_FLOAT_EQ(fire(burn.end - 9.01), full);
  EXPECT_NEAR(fire(burn.end - 4.5), 0.5F * full, 0.01F);
  EXPECT_EQ(fire(burn.end + 0.01), 0.0F);
}

TEST(HomeActivityTest, SmokeAlwaysLightsEveryHearthAndEachStillBreathes) {
  HomeStreet street(test::block_of(30), {{"smoke_always", 1}});
  Samples fire;
  for (int i = 0; i < 300; ++i) {
    const Output& output = street.step(0.9);
    ASSERT_EQ(output.plumes.size(), 30U);
    fire.add(test::owned_by(output.plumes, 1)->intensity);
  }
  EXPECT_NEAR(fire.least / fire.most, 0.84, 0.01);
}

TEST(HomeActivityTest, SmokeStartsInItsOutletUnderAnyRotationAndScale) {
  HomeStreet street({test::house_at(1, {}, 1)}, {{"smoke_always", 1}});
  const Plume plain = street.cut_to(5.0).plumes.at(0);
  EXPECT_FLOAT_EQ(plain.size, 0.60F * 1.5F * hearth_character(1, HomeKnobs{}).size);

  street.homes[0].transform = test::placed_at({2.0F, 1.0F, -3.0F}, 0.5F * kPi, {2.0F, 3.0F, 4.0F});
  const Plume moved = street.cut_to(5.0).plumes.at(0);
  EXPECT_LT(glm::distance(moved.position, {2.0F - 0.46F * 4.0F, 1.0F + 5.1F, -3.0F - 0.96F}),
            1e-4F);
  EXPECT_FLOAT_EQ(moved.size, 2.0F * plain.size);
  EXPECT_EQ(std::tie(moved.seed, moved.clock, moved.intensity),
            std::tie(plain.seed, plain.clock, plain.intensity));
}

TEST(HomeActivityTest, SmokeIsDimmerAndThinnerAtNightAndGivesNoLight) {
  HomeStreet street({test::house_at(1)}, {{"smoke_always", 1}, {"lamp_dark_share", 1}});
  const Plume day = street.cut_to(5.0).plumes.at(0);
  street.frame.night = 0.75F;
  const Output& night = street.cut_to(5.0);
  EXPECT_LT(night.plumes.at(0).color.g, 0.7F * day.color.g);
  EXPECT_LT(night.plumes.at(0).density, 0.8F * day.density);
  EXPECT_TRUE(night.lights.empty() && night.decals.empty());
}

TEST(HomeActivityTest, PlumesShareTheWindButKeepTheirOwnClocks) {
  HomeStreet street(test::block_of(20), {{"smoke_always", 1}});
  street.frame.wind = {0.0F, -2.0F};
  std::set<float> clocks;
  for (const Plume& plume : street.at(0.0).plumes) {
    EXPECT_EQ(plume.drift.x, 0.0F);
    EXPECT_NEAR(plume.drift.y, -2.0F, 0.301F);
    clocks.insert(plume.clock);
  }
  EXPECT_EQ(clocks.size(), 20U);

  const auto advance_at = [&](double time) {
    const float before = test::owned_by(street.cut_to(time).plumes, 1)->clock;
    street.frame.wind = -street.frame.wind * 0.5F;
    return test::owned_by(street.step(1.0 / 240.0).plumes, 1)->clock - before;
  };
  const float early = advance_at(60.0);
  EXPECT_GT(early, 0.0F);
  EXPECT_NEAR(advance_at(3.6e6), early, 0.02F * early);
}

TEST(HomeActivityTest, PlumesRunFarToNearWhereverTheCameraGoes) {
  HomeStreet street(test::block_of(400, 3.0F));
  std::mt19937 random(4);  // NOLINT(cert-msc51-cpp): seeded on purpose
  float yaw = 0.0F;
  for (int i = 0; i < 200; ++i) {
    yaw += i % 20 == 0 ? 2.0F : 0.02F;
    street.frame.camera.eye = {50.0F * std::sin(yaw), 40.0F, 50.0F * std::cos(yaw)};
    std::shuffle(street.homes.begin(), street.homes.end(), random);
    float last = 1e9F;
    for (const Plume& plume : street.step(0.5).plumes) {
      const float distance = glm::distance(plume.position, street.frame.camera.eye);
      ASSERT_LE(distance, last + 0.301F);
      last = std::min(last, distance);
    }
    ASSERT_GT(street.ambient.output().plumes.size(), 50U);
  }
}

TEST(HomeActivityTest, OverlappingPlumesKeepTheirOrderWhileTheCameraJitters) {
  HomeStreet street({test::house_at(1, {-0.5F, 0.0F, 0.0F}), test::house_at(2, {0.5F, 0.0F, 0.0F})},
                    {{"smoke_always", 1}});
  const std::vector<EntityId> order = plume_owners(street.at(0.0));
  ASSERT_EQ(order.size(), 2U);
  for (int i = 0; i < 20; ++i) {
    street.frame.camera.eye.x = i % 2 == 0 ? 0.1F : -0.1F;
    EXPECT_EQ(plume_owners(street.step()), order);
  }
}

}  // namespace
}  // namespace soi::ambient
