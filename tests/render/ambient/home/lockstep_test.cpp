#include <gtest/gtest.h>

#include <set>

#include "render/ambient/fixtures/hearth.h"
#include "render/ambient/fixtures/lamp.h"
#include "tests/support/home_street.h"

namespace soi::ambient {
namespace {

using test::HomeStreet;

/// The most things that change in one of a hundred steps of dusk, and how many change in all.
/// `read` lists a number for each thing that is on.
template <class Read>
std::pair<std::size_t, std::size_t> changes_through_dusk(Read read) {
  HomeStreet street(test::block_of(64));
  std::set<EntityId> last = read(street.at(0.0));
  std::pair<std::size_t, std::size_t> changes;
  for (int step = 1; step <= 100; ++step) {
    street.frame.night = 0.01F * static_cast<float>(step);
    const std::set<EntityId> now = read(street.cut_to(0.0));
    std::vector<EntityId> changed;
    std::set_symmetric_difference(last.begin(), last.end(), now.begin(), now.end(),
                                  std::back_inserter(changed));
    changes = {std::max(changes.first, changed.size()), changes.second + changed.size()};
    last = now;
  }
  return changes;
}

template <class Item>
std::set<EntityId> owners_among(const std::vector<Item>& items) {
  std::set<EntityId> owners;
  for (const Item& item : items) owners.insert(item.owner);
  return owners;
}

TEST(HomeActivityTest, DuskLightsHearthsAndLampsOneByOne) {
  const auto hearths = changes_through_dusk([](const Output& o) { return owners_among(o.plumes); });
  EXPECT_LE(hearths.first, 3U);
  EXPECT_GE(hearths.second, 20U);
  const auto lamps = changes_through_dusk([](const Output& o) { return owners_among(o.lamps); });
  EXPECT_LE(lamps.first, 5U);
  EXPECT_GE(lamps.second, 30U);
}

TEST(HomeActivityTest, DuskClosesWindowsAndTakesWashingInOneByOne) {
  const auto count = [](auto is_on) {
    return changes_through_dusk([&](const Output& output) {
      std::set<EntityId> on;
      for (const Dressing& dressing : output.dressings) {
        for (std::size_t i = 0; i < kMaxWindows; ++i) {
          if (is_on(dressing, i)) on.insert(dressing.owner * kMaxWindows + i);
        }
      }
      return on;
    });
  };
  // 200 open windows share 54 steps, and 46 pieces about as many.
  const auto windows =
      count([](const Dressing& d, std::size_t i) { return d.shutter_angles[i] > 0.0F; });
  EXPECT_LE(windows.first, 11U);
  EXPECT_GE(windows.second, 170U);
  const auto pieces = count([](const Dressing& d, std::size_t i) { return i < d.washing_count; });
  EXPECT_LE(pieces.first, 5U);
  EXPECT_GE(pieces.second, 30U);
}

TEST(HomeActivityTest, NoOtherSetOfIdsFallsIntoLockstep) {
  const HomeKnobs knobs;
  std::array<float, 101> nights{};
  std::array<float, 101> biases{};
  for (std::size_t step = 0; step <= 100; ++step) {
    nights[step] = 0.01F * static_cast<float>(step);
    biases[step] = meal_bias(nights[step], knobs);
  }
  int crowded_sets = 0;
  for (std::uint64_t set = 1; set <= 2000; ++set) {
    std::array<int, 101> hearths{};
    std::array<int, 101> lamps{};
    for (std::uint64_t i = 0; i < 64; ++i) {
      const EntityId id = set % 2 == 0 ? 1000 * set + i * set : set + ((i + 1) << (33U + set % 24));
      const HearthCharacter hearth = hearth_character(id, knobs);
      const LampCharacter lamp = lamp_character(id, knobs);
      std::pair<bool, bool> last;
      for (std::size_t step = 0; step <= 100; ++step) {
        const std::pair now{hearth_intensity(hearth, 0.0, biases[step], knobs) > 0.0F,
                            lamp_state(lamp, 0.0, nights[step]).level > 0.0F};
        hearths[step] += step > 0 && now.first != last.first ? 1 : 0;
        lamps[step] += now.second != last.second ? 1 : 0;
        last = now;
      }
    }
    const bool crowded = *std::max_element(hearths.begin(), hearths.end()) > 6 ||
                         *std::max_element(lamps.begin(), lamps.end()) > 8;
    crowded_sets += crowded ? 1 : 0;
  }
  EXPECT_LE(crowded_sets, 2);
}

TEST(HomeActivityTest, AHundredHousesNeverStirOrStepOutTogether) {
  HomeStreet street(test::block_of(100));
  std::set<float> swings;
  for (const Dressing& dressing : street.at(0.0).dressings) swings.insert(dressing.cloth_upper[0]);
  EXPECT_EQ(swings.size(), 100U);

  std::set<EntityId> last = owners_among(street.ambient.output().actors);
  test::Samples outside, leaving;
  for (int second = 0; second < 600; ++second) {
    const std::set<EntityId> now = owners_among(street.step(1.0).actors);
    outside.add(static_cast<double>(now.size()));
    leaving.add(static_cast<double>(
        std::count_if(now.begin(), now.end(), [&](EntityId id) { return !last.contains(id); })));
    last = now;
  }
  EXPECT_NEAR(outside.mean(), 14.5, 1.5);
  EXPECT_GE(outside.least, 3.0);
  EXPECT_LE(outside.most, 28.0);
  EXPECT_LE(leaving.most, 5.0);
}

}  // namespace
}  // namespace soi::ambient
