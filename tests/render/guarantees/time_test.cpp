// G1 and G4: what is drawn follows from id and time, and from nothing else.

#include <set>

#include "tests/support/output_digest.h"
#include "tests/support/random_town.h"

namespace soi::test {
namespace {

template <class List>
std::set<ambient::EntityId> owners_in(const List& list) {
  std::set<ambient::EntityId> owners;
  for (const auto& item : list) owners.insert(item.owner);
  return owners;
}

std::size_t changes_between(const std::set<ambient::EntityId>& a,
                            const std::set<ambient::EntityId>& b) {
  std::vector<ambient::EntityId> changed;
  std::set_symmetric_difference(a.begin(), a.end(), b.begin(), b.end(),
                                std::back_inserter(changed));
  return changed.size();
}

TEST(GuaranteeTest, G1DuskReachesAnySixtyFourIdsAFewAtATime) {
  for_seeds(8, [](Chance& chance) {
    std::vector<game::BuildingSpec> houses = square_of(home_spec(0, {}), 8, 5.0F);
    const std::uint64_t first = chance.bits();
    const std::uint64_t stride = chance.one_in(2) ? 1ULL << 33U : 1 + chance.bits() % 1000;
    for (game::BuildingSpec& house : houses) house.id = first + house.id * stride;
    Town town({.buildings = houses});
    town.options = whole_view(chance);
    ambient::Output before = *town.cut_to(0.0).ambient;
    for (int step = 1; step <= 100; ++step) {
      town.world.override_night(step / 100.0);
      const ambient::Output& now = *town.cut_to(0.0).ambient;
      ASSERT_LE(changes_between(owners_in(before.plumes), owners_in(now.plumes)), 6U);
      ASSERT_LE(changes_between(owners_in(before.lamps), owners_in(now.lamps)), 8U);
      before = now;
    }
    EXPECT_GT(before.lamps.size(), 28U);
  });
}

TEST(GuaranteeTest, G1AMovedTownKeepsItsCharacter) {
  for_seeds(4, [](Chance& chance) {
    game::WorldSetup setup = random_setup(chance);
    const render::RenderOptions view = whole_view(chance);
    const auto character = [&] {
      Town town(setup);
      town.options = view;
      const ambient::Output& out = *town.cut_to(500.0).ambient;
      std::map<ambient::EntityId, std::vector<float>> rolled;
      for (const auto& d : out.dressings)
        rolled[d.owner].assign(d.shutter_angles.begin(), d.shutter_angles.end());
      for (const auto& p : out.plumes)
        rolled[p.owner].insert(rolled[p.owner].end(), {p.seed, p.clock, p.intensity});
      return rolled;
    };
    const auto before = character();
    EXPECT_EQ(before.size(), 12U);
    std::swap(setup.buildings[0].position, setup.buildings[11].position);
    for (game::BuildingSpec& spec : setup.buildings) spec.position += glm::vec2(1.3F, -0.7F);
    EXPECT_EQ(character(), before);
  });
}

TEST(GuaranteeTest, G4AnyFrameRateAndOneJumpReachTheSameFrame) {
  for_seeds(6, [](Chance& chance) {
    const game::WorldSetup setup = random_setup(chance);
    const render::RenderOptions view = whole_view(chance);
    const double goal =
        std::floor(chance.one_in(2) ? chance.between(4.0F, 30.0F) : chance.between(100.0F, 3.6e6F));
    const auto reached_at = [&](int rate) {
      Town town(setup);
      town.options = view;
      // A running gag is allowed a memory, so there is none here.
      set_knobs(town, {{"home.spill_window_share", 0.0}, {"farm.nap_share", 0.0}});
      const int steps = 2 * rate;
      town.cut_to(goal - (steps > 0 ? 2.0 : 0.0));
      for (int step = 1; step <= steps; ++step) {
        town.world.advance_to(goal - static_cast<double>(steps - step) / rate);
        town.pause(1.0 / rate);
      }
      // Whoever has just come into the clear finishes fading in.
      return digest_of(*town.pause(1.0).ambient, false);
    };
    const std::uint64_t by_jump = reached_at(0);
    for (const int rate : {1, 30, 240}) EXPECT_EQ(reached_at(rate), by_jump) << rate << " Hz";
  });
}

TEST(GuaranteeTest, G4AMinuteWithGagsIsTheSameAtAnyFrameRate) {
  std::size_t in_gags = 0;
  for_seeds(4, [&](Chance& chance) {
    const game::WorldSetup setup = random_setup(chance);
    const render::RenderOptions view = whole_view(chance);
    const double start = chance.one_in(2) ? 0.0 : 3.6e6;
    const auto each_second = [&](int rate) {
      Town town(setup);
      town.options = view;
      force_gags(town);
      town.cut_to(start);
      std::vector<std::uint64_t> digests;
      for (int step = 1; step <= 60 * rate; ++step) {
        town.world.advance_to(start + static_cast<double>(step) / rate);
        town.pause(1.0 / rate);
        if (step % rate != 0) continue;
        const ambient::Output& output = *town.pause(1.0).ambient;
        in_gags += output.spill || output.nap ? 1U : 0U;
        digests.push_back(digest_of(output, false));
      }
      return digests;
    };
    EXPECT_EQ(each_second(8), each_second(64));
  });
  EXPECT_GT(in_gags, 200U);
}

TEST(GuaranteeTest, G4APauseStopsEverythingAndARewindOrANewWorldForgetsAGag) {
  for_seeds(6, [](Chance& chance) {
    const game::WorldSetup setup = random_setup(chance);
    Town town(setup);
    town.options = whole_view(chance);
    town.options.quality = ambient::Quality::High;
    const game::World pristine = town.world;
    const std::uint64_t fresh = digest_of(*town.cut_to(1.0).ambient);
    for (const bool new_world : {false, true}) {
      for (int step = 0; step < 2000 && !town.renderer.last_plan().ambient->spill; ++step) {
        town.renderer.ambient().homes().play_gag(chance.any_of(setup.buildings).id);
        town.step(0.1);
      }
      town.step(0.5);
      town.pause(1.0);
      const ambient::Output paused = *town.pause(1.0).ambient;
      ASSERT_TRUE(paused.spill);
      EXPECT_EQ(digest_of(*town.pause(chance.between(0.01F, 100.0F)).ambient), digest_of(paused));

      // A new world is forgotten even though its clock does not go back.
      const double time = new_world ? town.world.time() : 1.0;
      town.world = new_world ? game::World(setup) : pristine;
      town.world.advance_to(time);
      const ambient::Output& after = *town.pause(0.01).ambient;
      EXPECT_FALSE(after.spill);
      EXPECT_TRUE(new_world || digest_of(after) == fresh);
    }
  });
}

TEST(GuaranteeTest, G4NoPhaseJumpsWhenTheWindOrTheNightChangesAfterAThousandHours) {
  for_seeds(4, [](Chance& chance) {
    Town town(random_setup(chance));
    town.options = whole_view(chance);
    set_knobs(town, {{"home.smoke_always", 1.0}});
    ambient::Output before = *town.cut_to(3.6e6).ambient;
    town.world.set_wind({-2.0F, 1.0F}, 3.0);
    town.world.override_night(0.5, 3.0);
    std::map<ambient::EntityId, float> first_steps;
    town.run(4.0, [&](const render::FramePlan& plan) {
      ASSERT_EQ(plan.ambient->plumes.size(), 12U);
      for (const ambient::Plume& plume : plan.ambient->plumes) {
        const auto last =
            std::find_if(before.plumes.begin(), before.plumes.end(),
                         [&](const auto& other) { return other.owner == plume.owner; });
        const float step = std::remainder(plume.clock - last->clock, ambient::kPlumeClockPeriod);
        ASSERT_GT(step, 0.001F);
        ASSERT_NEAR(step, first_steps.emplace(plume.owner, step).first->second, 2e-4F);
      }
      for (std::size_t i = 0; i < before.dressings.size(); ++i) {
        ASSERT_NEAR(plan.ambient->dressings[i].cloth_tail[2], before.dressings[i].cloth_tail[2],
                    0.2F);
      }
      before = *plan.ambient;
    });
  });
}

}  // namespace
}  // namespace soi::test
