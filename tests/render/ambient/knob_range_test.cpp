#include <gtest/gtest.h>

#include <random>

#include "tests/support/grid_town.h"
#include "tests/support/sound_output.h"

namespace soi::ambient {
namespace {

void set_share_of_range(Tuning& tuning, const Knob& knob, double share) {
  const double number = std::lerp(knob.min, knob.max, share);
  KnobValue value = knob.type == KnobType::Number ? number : std::round(number);
  if (knob.type == KnobType::Color) value = glm::vec3(static_cast<float>(share));
  ASSERT_EQ(tuning.set(knob.name, value), std::nullopt);
}

/// Plays dusk, a ripening and both gags, and returns how many people were drawn.
std::size_t play_soundly(const Tuning& tuning, const std::string& what) {
  test::GridTown town(4, 4);
  Ambient ambient(test::test_catalog(), tuning);
  std::size_t people = 0;
  for (std::size_t step = 0; step < 60; ++step) {
    town.frame.night = static_cast<float>(step) / 60.0F;
    if (step == 20) town.fields[1].growth = 1.0F, town.fields[1].ripe_since = town.frame.time;
    ambient.homes().play_gag(town.homes[step / 15].id);
    ambient.farms().play_gag(town.fields[step / 15].id);
    const Output& output = town.step(ambient, step == 45 ? 3.6e6 : 1.3);
    EXPECT_TRUE(test::is_sound(output, ambient.catalog())) << what << ", step " << step;
    people += output.actors.size();
  }
  EXPECT_FALSE(ambient.homes().inspect(town.homes[0], Host{}, 60.0).findings.empty()) << what;
  EXPECT_FALSE(ambient.farms().inspect(town.fields[0], Host{}, 60.0).findings.empty()) << what;
  return people;
}

TEST(KnobRangeTest, EachKnobAtEitherEndGivesSoundOutput) {
  ASSERT_GT(play_soundly({}, "defaults"), 100U);
  for (const Knob& knob : knobs()) {
    for (const double end : {0.0, 1.0}) {
      Tuning tuning;
      set_share_of_range(tuning, knob, end);
      play_soundly(tuning, std::string(knob.name) + " at " + std::to_string(end));
    }
  }
}

TEST(KnobRangeTest, AnyMixOfAllowedValuesGivesSoundOutput) {
  std::size_t people = 0;
  for (unsigned seed = 0; seed < 300; ++seed) {
    std::mt19937 random(seed);
    Tuning tuning;
    for (const Knob& knob : knobs()) {
      // Half of the draws fall on an end of the range.
      const double share =
          std::clamp(static_cast<double>(random() % 2000) / 1000.0 - 0.5, 0.0, 1.0);
      if (random() % 4 <= seed % 4) set_share_of_range(tuning, knob, share);
    }
    people += play_soundly(tuning, "seed " + std::to_string(seed));
  }
  EXPECT_GT(people, 10'000U);
}

}  // namespace
}  // namespace soi::ambient
