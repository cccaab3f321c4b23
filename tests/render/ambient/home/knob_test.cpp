#include <gtest/gtest.h>

#include <random>

#include "render/ambient/core/curves.h"
#include "tests/support/home_street.h"

namespace soi::ambient {
namespace {

using test::HomeStreet;

/// Appends every number of a frame that a house's knob can reach.
void append_home_numbers(const Output& output, std::vector<float>& numbers) {
  const auto add = [&](std::initializer_list<float> values, glm::vec3 a, glm::vec3 b) {
    numbers.insert(numbers.end(), values);
    numbers.insert(numbers.end(), {a.x, a.y, a.z, b.x, b.y, b.z});
  };
  for (const Plume& p : output.plumes) {
    add({p.size, p.density, p.drift.x, p.clock, p.intensity, p.opacity}, p.position, p.color);
  }
  for (const Lamp& lamp : output.lamps) add({lamp.intensity}, lamp.position, lamp.color);
  for (const Light& l : output.lights) add({l.radius, l.intensity}, l.position, l.color);
  for (const Decal& d : output.decals) add({d.radius, d.alpha}, d.center, d.color);
  for (const ActorRequest& a : output.actors) {
    add({a.yaw, a.phase, a.previous_weight, a.shade, static_cast<float>(a.seed),
         static_cast<float>(a.lod)},
        a.position, {a.slope, a.scale});
  }
  static const Catalog catalog = test::test_catalog();
  std::vector<Prop> props;
  for (const Dressing& dressing : output.dressings) append_props(dressing, catalog, props);
  for (const Prop& p : props) add({p.color.r, p.color.g, p.opacity}, p.origin + p.down, p.across);
}

/// A street by day and through dusk, with a spill, and then from afar.
std::vector<float> numbers_of_a_day(const Tuning& tuning) {
  HomeStreet street(test::block_of(24, 0.5F));
  street.ambient.configure(test::test_catalog(), tuning);
  street.host.ground = [](glm::vec2) { return -0.1F; };
  std::vector<float> numbers;
  for (int i = 0; i < 60; ++i) {
    street.frame.night = std::fmod(0.13F * static_cast<float>(i), 1.0F);
    append_home_numbers(street.at(4.3 * i), numbers);
  }
  street.ambient.homes().play_gag(1);
  street.cut_to(street.inspect().next_gag.value_or(0.0));
  for (int i = 0; i < 20; ++i) append_home_numbers(street.step(0.45), numbers);
  for (const float distance : {100.0F, 144.0F}) {
    street.look_from(distance);
    append_home_numbers(street.cut_to(0.0), numbers);
  }
  const Inspection inspection = street.inspect(0, 20000.0);
  for (const Inspection::Interval& spill : inspection.tracks.back().intervals) {
    numbers.push_back(static_cast<float>(spill.begin));
  }
  return numbers;
}

TEST(HomeActivityTest, EveryKnobChangesWhatIsDrawn) {
  const std::vector<float> usual = numbers_of_a_day({});
  for (const Knob& knob : knobs()) {
    // The clearance only goes to the host.
    if (!knob.name.starts_with("home.") || knob.name == "home.clearance") continue;
    const auto changes_something = [&](KnobValue value) {
      Tuning tuning;
      return !tuning.set(knob.name, value) && numbers_of_a_day(tuning) != usual;
    };
    const double near_default = knob.name == "home.gag_seconds" ? 10.0 : knob.min;
    EXPECT_TRUE(knob.type == KnobType::Color
                    ? changes_something(glm::vec3(0.0F))
                    : changes_something(knob.max) || changes_something(near_default))
        << knob.name;
  }
}

TEST(HomeActivityTest, TheHostIsAskedForTheClearanceThatIsSet) {
  struct NarrowAlley : Host {
    bool path_blocked(EntityId, glm::vec2, glm::vec2, float radius) const override {
      return radius > 0.5F;
    }
  };
  const auto comes_out = [](double clearance) {
    const HomeStreet street(test::block_of(1), {{"clearance", clearance}});
    return street.ambient.homes().inspect(street.homes[0], NarrowAlley{}, 0.0).next_outing;
  };
  EXPECT_TRUE(comes_out(0.35));
  EXPECT_FALSE(comes_out(0.6));
}

TEST(HomeActivityTest, NoAllowedValuesGiveNaNOrMakeAnyoneTeleport) {
  std::mt19937 random(21);  // NOLINT(cert-msc51-cpp): seeded on purpose
  int people = 0;
  for (int round = 0; round < 150; ++round) {
    Tuning tuning;
    for (const Knob& knob : knobs()) {
      const auto choice = random() % (round % 2 == 0 ? 3U : 12U);
      if (knob.type == KnobType::Color || choice > 2) continue;
      const double share =
          choice == 2 ? static_cast<double>(random() % 1000) / 1000.0 : static_cast<double>(choice);
      const double value = std::min(knob.min + (knob.max - knob.min) * share, knob.max);
      ASSERT_FALSE(
          tuning.set(knob.name, knob.type == KnobType::Number ? value : std::floor(value)));
    }
    HomeStreet street(test::block_of(6));
    street.ambient.configure(test::test_catalog(), tuning);
    street.frame.night = static_cast<float>(round % 5) / 4.0F;
    street.frame.wind = {3.0F, 0.0F};
    street.ambient.homes().play_gag(2);
    std::vector<ActorRequest> last =
        street.at(street.inspect(0, 600.0).next_outing.value_or(0.0)).actors;
    std::vector<float> numbers;
    for (int i = 0; i < 400; ++i) {
      const Output& output = street.step(0.1);
      if (i % 10 == 0) append_home_numbers(output, numbers);
      for (const ActorRequest& now : output.actors) {
        for (const ActorRequest& before : last) {
          if (before.owner != now.owner || before.slot != now.slot) continue;
          ASSERT_LT(glm::distance(now.position, before.position),
                    now.doing == Doing::Spill ? 0.35F : 0.12F)
              << "round " << round;
          ASSERT_LT(std::abs(wrap_angle(now.yaw - before.yaw)), 60.0F * kDegree) << round;
          ++people;
        }
      }
      last = output.actors;
    }
    for (const float number : numbers) ASSERT_TRUE(std::isfinite(number)) << "round " << round;
  }
  EXPECT_GT(people, 10000);
}

}  // namespace
}  // namespace soi::ambient
