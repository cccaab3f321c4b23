// Who is about, and how the town answers the hour, danger, rain and a change of its links.

#include <gmock/gmock.h>

#include <set>

#include "tests/support/output_digest.h"
#include "tests/support/street_town.h"

namespace soi::test {
namespace {

using namespace soi::ambient;

/// The mean number of actors that `counts` takes, over ten minutes.
template <class Counts>
double mean_count(StreetTown& town, Counts counts) {
  Ambient life = town.life();
  double sum = 0.0;
  for (int step = 0; step < 60; ++step) {
    sum += static_cast<double>(std::ranges::count_if(town.show(life, 10.0 * step).actors, counts));
  }
  return sum / 60.0;
}

TEST(TownLifeTest, ThePackHasNoProblemsWithOrWithoutItsBuildings) {
  for (Catalog catalog : {town_catalog(), test_catalog()}) {
    add_town_life(catalog);
    for (const Problem& problem : validate(catalog))
      ADD_FAILURE() << problem.name << ": " << problem.cause;
  }
}

TEST(TownLifeTest, EveryRoutineIsSeenInSomeTown) {
  std::set<std::string> unseen;
  for (const Routine& routine : town_routines()) {
    if (routine.when != Trigger::Gag && routine.at != "defense_tower" && routine.at != "wall_gate")
      unseen.insert(routine.name);
  }
  for_seeds(12, [&](Chance& chance) {
    StreetTown town(chance, 30, chance.one_in(3) ? 22.0 : 10.0);
    mean_count(town, [&](const ActorRequest& actor) {
      return unseen.erase(town.catalog.routines[static_cast<std::size_t>(actor.routine)].name) > 0;
    });
  });
  EXPECT_THAT(unseen, testing::IsEmpty());
}

TEST(TownLifeTest, TheMorningIsFullAndTheNightNearlyEmpty) {
  for_seeds(6, [](Chance& chance) {
    constexpr int kHouses = 24;
    StreetTown town(chance, kHouses, 10.0);
    const double by_day = mean_count(town, is_person);
    EXPECT_GT(by_day, 1.0 * kHouses);
    EXPECT_GT(
        mean_count(town, [](const ActorRequest& actor) { return actor.role == Role::Walker; }),
        by_day / 3.0);
    town.frame.day = {};
    town.frame.day.set(0.0, 2.0);
    const Outfit lantern = *town.catalog.find_prop("lantern");
    const double by_night = mean_count(town, [&](const ActorRequest& actor) {
      EXPECT_TRUE(is_person(actor) ? has(actor.outfit, lantern)
                                   : doing_name(actor, town.catalog) == "goat")
          << describe(actor, town.catalog);
      return is_person(actor);
    });
    EXPECT_LT(by_night, 0.1 * by_day);
    EXPECT_GT(by_night, 0.0);
  });
}

TEST(TownLifeTest, WaterComesEarlyTheMarketUntilMiddayAndStrollingTowardDusk) {
  Chance chance(3);
  StreetTown town(chance, 50, 0.0);
  const auto at = [&](double hour, const char* routine) {
    town.frame.day = {};
    town.frame.day.set(0.0, hour);
    return mean_count(town, [&](const ActorRequest& actor) {
      return doing_name(actor, town.catalog) == routine;
    });
  };
  EXPECT_GT(at(6.5, "fetch_water"), 1.5 * at(14.0, "fetch_water"));
  EXPECT_GT(at(10.0, "shop"), 2.0 * at(14.5, "shop"));
  EXPECT_GT(at(18.0, "stroll"), 1.5 * at(7.5, "stroll"));
}

TEST(TownLifeTest, AnAlarmClearsItsCircleInTenSecondsAndPeopleComeBackOneByOne) {
  for_seeds(20, [](Chance& chance) {
    StreetTown town(chance, 24, 10.0);
    const Alarm alarm{{chance.between(0.3F, 0.7F) * town.length, 0.0F},
                      chance.between(15.0F, 60.0F),
                      town.start + 5.0,
                      town.start + 60.0};
    town.alarms = {alarm};
    Ambient life = town.life();
    std::vector<std::ptrdiff_t> inside;
    for (int step = 0; step <= 4 * 100; ++step) {
      const Output& output = town.show(life, step / 4.0);
      inside.push_back(std::ranges::count_if(output.actors, [&](const ActorRequest& actor) {
        const bool in_danger = is_person(actor) &&
                               glm::distance(flattened(actor.position), alarm.place) < alarm.radius;
        EXPECT_FALSE(in_danger && step >= 4 * 15 && step < 4 * 60)
            << step / 4.0 << ' ' << describe(actor, town.catalog);
        return in_danger;
      }));
      ASSERT_FALSE(testing::Test::HasFailure());
    }
    EXPECT_GT(inside[0], 5);
    EXPECT_LE(inside[4 * 62], inside[0] / 5 + 2);
    EXPECT_GE(inside[4 * 100], inside[0] / 4);
  });
}

TEST(TownLifeTest, RainSendsTwoThirdsIndoorsAndTheRestHurry) {
  for_seeds(12, [](Chance& chance) {
    StreetTown town(chance, 24, 10.0);
    town.showers = {{town.start + 5.0}};
    Ambient life = town.life();
    const std::size_t before = people_in(town.show(life, 0.0));
    for (int second = 1; second < 200; ++second) {
      const Output& output = town.show(life, second);
      if (second < 35) continue;
      ASSERT_LE(people_in(output), before / 3);
      for (const ActorRequest& actor : output.actors) {
        const bool under_an_awning = doing_name(actor, town.catalog) == "sell";
        ASSERT_TRUE(!is_person(actor) || under_an_awning || town.clip_of(actor) == "run" ||
                    town.clip_of(actor) == "idle")
            << second << ' ' << describe(actor, town.catalog);
      }
    }
  });
}

TEST(TownLifeTest, WhenATempleFallsItsOwnLifeStopsAndItsVisitorsWalkHome) {
  int visitors = 0;
  for_seeds(8, [&](Chance& chance) {
    StreetTown town(chance, 16, 18.0);
    const EntityId temple = town.lot_of("temple").id;
    Ambient life = town.life();
    ActorWatch watch = town.watch();
    ASSERT_TRUE(watch.see(town.show(life, 0.0).actors, 0.04));
    std::erase_if(town.homes, [&](const Home& home) { return home.id == temple; });
    for (Link& link : town.links) link.until = link.to == temple ? town.start : kForGood;
    life.set_links(town.links, town.homes, town.fields);
    watch.forget(temple);
    for (int step = 1; step < 25 * 100; ++step) {
      const Output& output = town.show(life, step / 25.0);
      ASSERT_TRUE(watch.see(output.actors, 0.04));
      ASSERT_EQ(std::ranges::count(output.actors, temple, &ActorRequest::owner), 0);
      if (step == 1)
        visitors += static_cast<int>(std::ranges::count(output.actors, temple, &ActorRequest::to));
    }
    EXPECT_EQ(std::ranges::count(life.output().actors, temple, &ActorRequest::to), 0);
    EXPECT_EQ(life.output().stats.bad_links, 0U);
  });
  EXPECT_GT(visitors, 20);
}

TEST(TownLifeTest, ANewLinkDisturbsNobodyAndItsPeopleBeginAtTheirDoor) {
  for_seeds(6, [](Chance& chance) {
    StreetTown town(chance, 16, 10.0);
    const std::vector<Link> all = town.links;
    town.links.clear();
    Ambient life = town.life();
    ActorWatch watch = town.watch();
    for (int step = 0; step < 25 * 150; ++step) {
      if (step % 20 == 0 && town.links.size() < all.size()) {
        town.links.insert(town.links.begin(), all[town.links.size()])->since =
            town.start + step / 25.0;
        life.set_links(town.links, town.homes, town.fields);
      }
      ASSERT_TRUE(watch.see(town.show(life, step / 25.0).actors, 0.04)) << step;
    }
    EXPECT_GT(std::ranges::count(life.output().actors, Role::Walker, &ActorRequest::role), 5);
  });
}

TEST(TownLifeTest, HandsWalkHomeAtDuskAndOutAtDawnFromAHouseOrElseTheHut) {
  for (const bool has_houses : {true, false}) {
    Chance chance(2);
    StreetTown town(chance, 16, 12.0);
    if (!has_houses) town.links.clear();
    town.frame.day.set(town.start + 1.0, 22.0);
    town.frame.day.set(town.start + 150.0, 7.0);
    Ambient life = town.life();
    std::map<int, std::ptrdiff_t> hands;
    float furthest = 0.0F;
    for (int second = 0; second <= 300; ++second) {
      for (const ActorRequest& actor : town.show(life, second).actors) {
        if (actor.role != Role::Worker) continue;
        ++hands[second];
        const glm::vec3 field =
            std::ranges::find(town.fields, actor.owner, &Field::id)->transform[3];
        furthest = std::max(furthest, glm::distance(actor.position, field));
      }
    }
    EXPECT_GT(hands[0], 1);
    EXPECT_EQ(hands[140], 0);
    EXPECT_EQ(hands[300], hands[0]);
    EXPECT_EQ(furthest > 10.0F, has_houses) << furthest;
  }
}

TEST(TownLifeTest, AWalkerWhoseHouseIsOffScreenIsSeen) {
  Chance chance(1);
  StreetTown town(chance, 24, 10.0);
  town.frame.camera = frame_at(0.0, 12.0F, {0.5F * town.length, 0.0F, 0.0F}).camera;
  Ambient life = town.life();
  town.homes.clear();
  town.fields.clear();
  std::size_t walkers = 0;
  for (int second = 0; second < 100; ++second) walkers += people_in(town.show(life, second));
  EXPECT_GT(walkers, 200U);
}

TEST(TownLifeTest, AFullBudgetThinsTheWholeViewEvenly) {
  Chance chance(4);
  StreetTown town(chance, 40, 10.0);
  const auto at_the_edges = [&](const ActorRequest& actor) {
    return actor.role >= Role::Local && std::abs(actor.position.x / town.length - 0.5F) > 0.3F;
  };
  const auto townsfolk = [](const ActorRequest& actor) { return actor.role >= Role::Local; };
  const double whole_share = mean_count(town, at_the_edges) / mean_count(town, townsfolk);
  town.frame.budget.townsfolk = 30;
  const double shown = mean_count(town, townsfolk);
  EXPECT_LE(shown, 30.0);
  EXPECT_GT(shown, 27.0);
  EXPECT_GT(mean_count(town, at_the_edges) / shown, 0.65 * whole_share);
}

TEST(TownLifeTest, TheOrderOfLinksDoesNotMatterAndBadOnesAreSkippedAndCounted) {
  Chance chance(5);
  StreetTown town(chance, 12, 10.0);
  Ambient clean = town.life();
  const Link good = town.links[0];
  std::reverse(town.links.begin(), town.links.end());
  const auto add = [&](auto spoil) { spoil(town.links.emplace_back(good)); };
  add([](Link&) {});
  add([](Link& link) { link.points[1].x = std::numeric_limits<float>::quiet_NaN(); });
  add([](Link& link) { link.points.assign(link.points.size(), link.points[0]); });
  add([](Link& link) { link.points.clear(); });
  add([](Link& link) { link.to = 1; });
  add([](Link& link) { link.from = 1; });
  add([](Link& link) { link.since = std::numeric_limits<double>::quiet_NaN(); });
  add([](Link& link) { link.points.back().x += kMaxLinkLength + 50.0F; });
  Ambient spoilt = town.life();
  EXPECT_EQ(town.show(spoilt, 0.0).stats.bad_links, 8U);
  EXPECT_EQ(town.show(clean, 0.0).stats.bad_links, 0U);
  EXPECT_EQ(digest_of(spoilt.output(), false), digest_of(clean.output(), false));
}

TEST(TownLifeTest, TheInspectorForetellsAHousesErrandsAndSaysWhyNobodyVisits) {
  Chance chance(6);
  StreetTown town(chance, 10, 10.0);
  const Home home = *std::ranges::find(town.homes, town.lot_of("home").id, &Home::id);
  Ambient life = town.life();
  town.show(life, 0.0);
  std::vector<Inspection::Interval> foretold;
  for (const Inspection::Track& track : life.homes().inspect(home, town.host, 900.0).tracks) {
    if (track.name.starts_with("To "))
      foretold.insert(foretold.end(), track.intervals.begin(), track.intervals.end());
  }
  ASSERT_GT(foretold.size(), 4U);
  for (const Inspection::Interval& errand : foretold) {
    const Output& output = town.show(life, errand.end - 3.0 - town.start, true);
    EXPECT_TRUE(std::ranges::any_of(output.actors, [&](const ActorRequest& actor) {
      return actor.owner == home.id && doing_name(actor, town.catalog) == errand.label;
    })) << errand.label;
  }
  life.set_links({}, town.homes, town.fields);
  EXPECT_EQ(life.homes().inspect(home, town.host, 0.0).findings.back().reason, Reason::NoLinks);
}

TEST(NeighboursTest, InDoorstepModeNobodyStandsInSomeoneFromAcrossTheLane) {
  std::size_t both_out = 0;
  for_seeds(30, [&](Chance& chance) {
    const float apart = chance.between(5.4F, 7.0F);
    const std::array homes{Home{.id = chance.bits(),
                                .transform = placed_at({0.0F, 0.0F, 0.0F}, 0.0F, kTestHouseScale)},
                           Home{.id = chance.bits(),
                                .transform = placed_at({0.0F, 0.0F, apart}, kPi, kTestHouseScale)}};
    Tuning tuning;
    EXPECT_FALSE(tuning.set("home.outing_share", 1.0));
    EXPECT_FALSE(tuning.set("home.spill_window_share", 0.0));
    Ambient life(test_catalog(), tuning);
    for (int second = 0; second < 4000; ++second) {
      const std::vector<ActorRequest>& actors =
          life.update(frame_at(second, 14.0F), homes, {}).actors;
      for (const ActorRequest& one : actors) {
        for (const ActorRequest& other : actors) {
          if (one.owner == other.owner || one.clip == Clip::Walk || other.clip == Clip::Walk)
            continue;
          ++both_out;
          ASSERT_GE(glm::distance(one.position, other.position), 0.25F) << second;
        }
      }
    }
  });
  EXPECT_GT(both_out, 5000U);
}

}  // namespace
}  // namespace soi::test
