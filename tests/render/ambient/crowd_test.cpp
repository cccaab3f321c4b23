// A linked city on hills, under fog, with far more people than its budget shows.

#include <set>

#include "render/ambient/routine/run.h"
#include "render/ambient/site/content.h"
#include "tests/support/city.h"
#include "tests/support/heap_meter.h"
#include "tests/support/output_digest.h"
#include "tests/support/street_town.h"

namespace soi::ambient {
namespace {

class CrowdTest : public testing::Test {
 protected:
  CrowdTest() { city.frame.budget = budget_for(Quality::High); }

  Ambient opened() {
    Ambient life(catalog, city.tuning());
    life.set_links(links, city.homes, city.fields);
    return life;
  }

  /// To and fro across the city from noon into the night, with an alarm, rain and two jumps.
  std::uint64_t pan(Ambient& life) {
    test::Digest digest;
    city.stand_off(50.0F);
    city.frame.time = city.frame.real_time = 1000.0;
    city.frame.day.set(1000.0, 12.0, 0.1);
    city.frame.alarms = alarms;
    city.frame.showers = showers;
    for (int step = 0; step < 400; ++step) {
      city.middle.x = city.size().x * (0.5F + 0.5F * sin_turns(static_cast<float>(step) / 150.0F));
      city.frame.night = static_cast<float>(step) / 400.0F;
      city.frame.cut = step % 170 == 0;
      digest.add_output(city.step(life, 0.25));
    }
    return digest.value();
  }

  Catalog catalog = test::town_catalog();
  test::City city{catalog, 300, 20};
  std::vector<Link> links = city.links();
  std::array<Alarm, 1> alarms{{{0.5F * city.size(), 60.0F, 1020.0, 1035.0}}};
  std::array<Shower, 1> showers{{{1060.0, 1075.0}}};
};

TEST_F(CrowdTest, WithTheCapacityThatItNeededAPanAllocatesNothing) {
  Ambient first = opened();
  pan(first);
  const Capacity needed = first.capacity_needed();
  EXPECT_GT(needed.people, city.frame.budget.townsfolk);
  EXPECT_LT(needed.houses, city.homes.size());

  Ambient second = opened();
  second.reserve(needed);
  const std::int64_t before = test::heap_use().allocations;
  pan(second);
  EXPECT_EQ(test::heap_use().allocations, before);
}

TEST_F(CrowdTest, TooSmallACapacityAllocatesAndShowsTheSame) {
  Ambient free = opened();
  Ambient cramped = opened();
  cramped.reserve({.houses = 2, .people = 3});
  const std::int64_t before = test::heap_use().allocations;
  const std::uint64_t shown = pan(cramped);
  EXPECT_GT(test::heap_use().allocations, before);
  EXPECT_EQ(shown, pan(free));
}

TEST_F(CrowdTest, EachBudgetIsFilledFromThoseOfALargerOneWhateverWasShownBefore) {
  const auto townsfolk = [&](Ambient& life, std::uint32_t budget) {
    city.frame.budget.townsfolk = budget;
    city.frame.cut = true;
    std::set<std::tuple<EntityId, EntityId, Role, std::uint8_t, float>> people;
    for (const ActorRequest& one :
         life.update(city.frame, city.homes, city.fields, city.host).actors) {
      if (one.role != Role::Resident && one.role != Role::Worker)
        people.emplace(one.owner, one.to, one.role, one.slot, one.position.x);
    }
    EXPECT_EQ(life.output().stats.townsfolk_over_budget > 0, budget != kUnlimited);
    return people;
  };
  Ambient used = opened();
  city.advance();
  const auto everyone = townsfolk(used, kUnlimited);
  for (const std::uint32_t budget : {200U, 20U, 400U, 100U}) {
    Ambient fresh = opened();
    const auto shown = townsfolk(fresh, budget);
    EXPECT_EQ(shown, townsfolk(used, budget));
    EXPECT_TRUE(std::ranges::includes(everyone, shown));
    // A pair holds two places while one of them is still indoors.
    EXPECT_LE(shown.size(), budget);
    EXPECT_GT(shown.size(), budget * 3 / 4);
  }
}

TEST_F(CrowdTest, ACloseViewHasEveryWalkerThatTheWholeHasAtItsFocus) {
  city.frame.budget = budget_for(Quality::Unlimited);
  city.frame.cut = true;
  Ambient life = opened();
  std::vector<ActorRequest> walkers;
  std::ranges::copy_if(city.step(life).actors, std::back_inserter(walkers),
                       [](const ActorRequest& one) { return one.role == Role::Walker; });
  ASSERT_GT(walkers.size(), 100U);
  const glm::vec3 back = glm::normalize(city.frame.camera.eye - city.frame.camera.focus);
  for (const ActorRequest& walker : walkers) {
    city.frame.camera.focus = walker.position;
    city.frame.camera.eye = walker.position + 8.0F * back;
    const Output& close = life.update(city.frame, city.homes, city.fields, city.host);
    EXPECT_TRUE(std::ranges::any_of(close.actors, [&](const ActorRequest& one) {
      return one.owner == walker.owner && one.position == walker.position;
    })) << walker.owner;
  }
}

TEST_F(CrowdTest, EachLitHouseNamesItsOwnLamp) {
  city.frame.night = 0.6F;
  Ambient life = opened();
  const Output& output = city.step(life);
  ASSERT_GT(output.lamps.size(), 50U);
  for (const Dressing& dressing : output.dressings) {
    const auto lamp = std::ranges::find(output.lamps, dressing.owner, &Lamp::owner);
    EXPECT_EQ(dressing.lamp, lamp == output.lamps.end() ? kNoLamp : lamp - output.lamps.begin());
  }
}

TEST_F(CrowdTest, ARunThatIsOnlyTimedTakesAsLongAsWhenItIsStaged) {
  const Content content(catalog, {});
  int runs = 0;
  for (const float steepness : {0.1F, 0.22F, 0.3F, 0.6F}) {
    for (const Home& home : std::span(city.homes).first(120)) {
      const SiteKit& kit = content.kit_of(home);
      const NationKit& nation = content.nations[content.nation_of(home)];
      const Grounds grounds(home.id, home.transform, kit.layout, nation);
      // It is level at the door, whose steps would otherwise be the steepest part of any way.
      // Beyond that are terraces, which a rough survey takes for an even slope.
      const glm::vec2 door = grounds.porch().at(0.0F, 0.0F);
      const float level = grounds.porch().reach() + 0.5F;
      test::ScriptedHost host;
      host.ground = [&](glm::vec2 at) {
        const float beyond = std::max(glm::distance(at, door) - level, 0.0F);
        return home.transform[3].y + steepness * 0.6F * std::ceil(beyond / 0.6F);
      };
      for (const RotaKit& rota : kit.rotas) {
        for (const RoutineId routine : rota.routines) {
          if (!nation.plays(routine, Seed::of(home.id))) continue;
          const Program& program = nation.program(routine);
          const RunPlan plan{
              .pair = program.company > 0.0F, .program = &program, .seed = Seed::of(home.id)};
          ambient::Run timed;
          ambient::Run staged;
          staged.stage(plan, 0, grounds, host);
          ASSERT_EQ(timed.time(plan, grounds, host), staged.seconds()) << home.id;
          ++runs;
        }
      }
    }
  }
  EXPECT_GT(runs, 1000);
}

}  // namespace
}  // namespace soi::ambient
