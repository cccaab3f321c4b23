// Clocks that waver, origins that shift, and towns that lie far out.

#include "tests/support/street_town.h"

namespace soi::test {
namespace {

using namespace soi::ambient;

void shift(StreetTown& town, glm::vec2 by) {
  for (Home& home : town.homes) home.transform[3] += raised(by);
  for (Field& field : town.fields) field.transform[3] += raised(by);
  for (Link& link : town.links) {
    for (glm::vec2& point : link.points) point += by;
  }
  town.frame.camera.eye += raised(by);
  town.frame.camera.focus += raised(by);
  town.host.ground = [ground = town.host.ground, by](glm::vec2 point) {
    return ground(point - by);
  };
}

void force_both_gags(StreetTown& town) {
  EXPECT_FALSE(town.tuning.set("home.gag_seconds", 11.0));
  EXPECT_FALSE(town.tuning.set("farm.gag_seconds", 11.0));
  EXPECT_FALSE(town.tuning.set("farm.trio_share", 1.0));
}

TEST(HostClockTest, ASmallStepBackForgetsNothing) {
  for (const bool has_real_time : {true, false}) {
    Chance chance(1);
    StreetTown town(chance, 20, 10.0);
    town.frame.budget.townsfolk = 20;
    Ambient steady = town.life();
    Ambient wavering = town.life();
    for (int step = 0; step < 600; ++step) {
      Frame frame = town.frame;
      frame.time = town.start + step / 20.0;
      frame.real_time = has_real_time ? frame.time : 0.0;
      const Output& expected = steady.update(frame, town.homes, town.fields, town.host);
      wavering.update(frame, town.homes, town.fields, town.host);
      frame.time -= 0.002;
      const Output& output = wavering.update(frame, town.homes, town.fields, town.host);
      ASSERT_TRUE(same_people(expected.actors, output.actors, town.catalog)) << step;
      for (std::size_t i = 0; i < output.actors.size(); ++i)
        ASSERT_EQ(output.actors[i].opacity, expected.actors[i].opacity);
      ASSERT_EQ(output.stats.bad_frame, 0U);
    }
  }
}

TEST(HostClockTest, ARealClockThatStandsOrRunsBackIsCountedAndPeopleStillFadeIn) {
  for (const double rate : {0.0, -1.0}) {
    const std::array fields{Field{.id = 1, .growth = 0.5F}};
    Ambient life(test_catalog());
    for (int step = 0; step < 20; ++step) {
      Frame frame = frame_at(0.1 * step);
      frame.real_time = 100.0 + rate * frame.time;
      frame.reduced_motion = step < 5;
      life.update(frame, {}, fields);
    }
    EXPECT_EQ(life.output().stats.bad_frame, 1U);
    EXPECT_EQ(life.output().actors.at(0).opacity, 1.0F);
  }
}

TEST(HostClockTest, AShiftedOriginKeepsFadesWalkersAndBothGags) {
  Chance chance(2);
  StreetTown town(chance, 14, 10.0);
  force_both_gags(town);
  Ambient life = town.life();
  ActorWatch watch = town.watch();
  watch.may_run = [](const ActorRequest&) { return true; };
  glm::vec3 origin{0.0F};
  std::array<int, 2> shifted_gags{};
  for (int step = 0; step < 25 * 60; ++step) {
    const std::array before{life.output().spill, life.output().nap};
    const bool shifts = step % 70 == 69;
    if (shifts) {
      const glm::vec2 by = origin.x == 0.0F ? glm::vec2(256.0F, -128.0F) : -flattened(origin);
      shift(town, by);
      origin += raised(by);
      life.set_links(town.links, town.homes, town.fields);
    }
    const Output& output = town.show(life, step / 25.0);
    std::vector<ActorRequest> actors = output.actors;
    for (ActorRequest& actor : actors) actor.position -= origin;
    ASSERT_TRUE(watch.see(actors, 0.04)) << step;
    shifted_gags[0] += shifts && before[0] && output.spill == before[0] ? 1 : 0;
    shifted_gags[1] += shifts && before[1] && output.nap == before[1] ? 1 : 0;
  }
  EXPECT_GT(shifted_gags[0], 3);
  EXPECT_GT(shifted_gags[1], 3);
}

TEST(HostClockTest, G5HoldsAtTheEdgeOfTheStatedRange) {
  Chance chance(3);
  StreetTown town(chance, 14, 10.0);
  shift(town, {kSmoothRange - town.length, kSmoothRange - 20.0F});
  Ambient life = town.life();
  std::map<BodyKey, ActorRequest> last;
  int steps = 0;
  for (int step = 0; step < 60 * 60; ++step) {
    std::map<BodyKey, ActorRequest> now;
    for (const ActorRequest& actor : town.show(life, step / 60.0).actors) {
      now[key_of(actor)] = actor;
      const auto before = last.find(key_of(actor));
      if (before == last.end() || !is_person(actor) || town.clip_of(actor) == "run" ||
          town.clip_of(before->second) == "run")
        continue;
      ++steps;
      ASSERT_LT(glm::distance(actor.position, before->second.position) * 60.0F, 1.2F)
          << describe(actor, town.catalog);
      ASSERT_LT(std::abs(wrap_angle(actor.yaw - before->second.yaw)) * 60.0F, 600.0F * kDegree)
          << describe(actor, town.catalog);
    }
    last = std::move(now);
  }
  EXPECT_GT(steps, 50000);
}

}  // namespace
}  // namespace soi::test
