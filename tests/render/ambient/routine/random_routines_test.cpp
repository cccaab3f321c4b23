// Whatever an artist can write keeps G1 and G4-G9.

#include <set>

#include "tests/support/actor_watch.h"
#include "tests/support/output_digest.h"
#include "tests/support/random_routine.h"

namespace soi::test {
namespace {

using namespace soi::ambient;

/// Four houses and a field, turned at random on one slope, under random routines.
struct Hamlet {
  explicit Hamlet(Chance& chance) : catalog(random_catalog(chance)) {
    const float steepest = chance.one_in(2) ? 0.1F : 0.9F;
    slope = {chance.between(-steepest, steepest), chance.between(-steepest, steepest)};
    host.ground = [tilt = slope](glm::vec2 point) { return glm::dot(point, tilt); };
    const auto place = [&](glm::vec2 point, glm::vec3 scale) {
      return placed_at(raised(point, glm::dot(point, slope)), chance.between(0.0F, kTau), scale);
    };
    for (int i = 0; i < 4; ++i) {
      homes.push_back({.id = chance.bits(),
                       .transform = place({12.0F * static_cast<float>(i) - 18.0F, -10.0F},
                                          kTestHouseScale * chance.between(0.8F, 1.2F)),
                       .style = static_cast<HomeStyleId>(i % 2)});
    }
    fields.push_back(
        {.id = chance.bits(), .transform = place({0.0F, 8.0F}, glm::vec3(1.0F)), .growth = 0.5F});
    EXPECT_FALSE(tuning.set("home.outing_share", 1.0));
    EXPECT_FALSE(tuning.set("home.step_height_max", 2.0));
    start = chance.one_in(3) ? 3.6e6 : 0.0;
    frame.camera = {.eye = {0.0F, 62.0F, 10.0F}, .viewport = {8000.0F, 6000.0F}};
    frame.budget = budget_for(Quality::Unlimited);
    frame.day.set(start, 10.5, 1.0 / 30.0);
  }

  const Output& show(Ambient& life, double seconds, bool cut = false) {
    frame.time = start + seconds;
    frame.real_time = 1.0 + seconds;
    frame.cut = cut;
    return life.update(frame, homes, fields, host);
  }

  Catalog catalog;
  Tuning tuning;
  ScriptedHost host;
  glm::vec2 slope{0.0F};
  std::vector<Home> homes;
  std::vector<Field> fields;
  Frame frame;
  double start = 0.0;
};

TEST(RandomRoutineTest, G5G6G7NobodyTeleportsSkatesOrPops) {
  std::size_t strides = 0;
  for_seeds(60, [&](Chance& chance) {
    Hamlet hamlet(chance);
    Ambient life(hamlet.catalog, hamlet.tuning);
    ActorWatch watch(hamlet.catalog);
    watch.may_run = [&](const ActorRequest& actor) {
      return hamlet.catalog.routines[static_cast<std::size_t>(actor.routine)].when == Trigger::Gag;
    };
    for (int step = 0; step < 4000; ++step) {
      ASSERT_TRUE(watch.see(hamlet.show(life, step / 50.0).actors, 1.0 / 50.0)) << step;
    }
    strides += watch.strides;
  });
  EXPECT_GT(strides, 200000U);
}

TEST(RandomRoutineTest, G9FeetAreOnTheGroundAndOutsideTheWalls) {
  std::size_t outside = 0;
  for_seeds(150, [&](Chance& chance) {
    Hamlet hamlet(chance);
    Ambient life(hamlet.catalog, hamlet.tuning);
    for (int step = 0; step < 400; ++step) {
      for (const ActorRequest& actor : hamlet.show(life, step / 5.0).actors) {
        const float above = actor.position.y - glm::dot(flattened(actor.position), hamlet.slope);
        ASSERT_GT(above, -1e-3F) << describe(actor, hamlet.catalog);
        const auto home = std::find_if(hamlet.homes.begin(), hamlet.homes.end(),
                                       [&](const Home& one) { return one.id == actor.owner; });
        if (home == hamlet.homes.end()) continue;
        const glm::vec3 local =
            glm::inverse(glm::mat4(home->transform)) * glm::vec4(actor.position, 1.0F);
        if (std::abs(local.x) < 0.1F && local.z > 0.0F && local.z < 1.6F) continue;
        // A spot may lie on the terrace, which the walls' footprint takes in.
        const bool by_the_terrace = std::abs(local.x) < 1.25F && local.z > 0.8F && local.z < 1.7F;
        if (by_the_terrace && (above > 1e-3F || local.z < 1.17F)) {
          if (local.z < 1.0F && above > 1e-3F) {
            ASSERT_NEAR(local.y, 0.16F, 1e-3F) << describe(actor, hamlet.catalog);
          }
          continue;
        }
        ++outside;
        ASSERT_GT(std::max(std::abs(local.x), std::abs(local.z)), 1.0F)
            << describe(actor, hamlet.catalog);
        if (std::abs(local.x) > 0.3F) {
          ASSERT_NEAR(above, 0.0F, 1e-3F) << describe(actor, hamlet.catalog);
        }
      }
    }
  });
  EXPECT_GT(outside, 50000U);
}

TEST(RandomRoutineTest, G4AJumpFindsWhatSteppingDoes) {
  std::size_t people = 0;
  for_seeds(100, [&](Chance& chance) {
    Hamlet hamlet(chance);
    // A running gag is allowed a memory.
    std::erase_if(hamlet.catalog.routines, [](const Routine& r) { return r.when == Trigger::Gag; });
    Ambient stepped(hamlet.catalog, hamlet.tuning);
    Ambient jumped(hamlet.catalog, hamlet.tuning);
    for (int step = 0; step < 16 * 90; ++step) {
      const Output& output = hamlet.show(stepped, step / 16.0);
      if (step % 100 != 99) continue;
      jumped.reset();
      ASSERT_EQ(digest_of(output, false), digest_of(hamlet.show(jumped, step / 16.0), false))
          << step;
      people += output.actors.size();
    }
  });
  EXPECT_GT(people, 3000U);
}

TEST(RandomRoutineTest, G1AHundredBuildingsNeverMoveTogether) {
  int changes = 0;
  for_seeds(12, [&](Chance& chance) {
    Hamlet hamlet(chance);
    hamlet.homes.resize(100, hamlet.homes[0]);
    for (std::size_t i = 0; i < hamlet.homes.size(); ++i) {
      hamlet.homes[i] = {.id = (i + 1) << 40U, .transform = hamlet.homes[0].transform};
    }
    Ambient life(hamlet.catalog, hamlet.tuning);
    constexpr int kFrames = 1000;
    std::map<BodyKey, Clip> clips;
    int most = 0;
    int all = 0;
    for (int step = 0; step <= kFrames; ++step) {
      std::set<EntityId> changed;
      for (const ActorRequest& actor : hamlet.show(life, step / 50.0).actors) {
        const auto [last, is_new] = clips.try_emplace(key_of(actor), actor.clip);
        if (std::exchange(last->second, actor.clip) != actor.clip || is_new)
          changed.insert(actor.owner);
      }
      if (step == 0) continue;
      most = std::max(most, static_cast<int>(changed.size()));
      all += static_cast<int>(changed.size());
    }
    // As many as independent schedules reach by chance.
    EXPECT_LE(most, 7 + 3 * all / kFrames);
    changes += all;
  });
  EXPECT_GT(changes, 5000);
}

TEST(RandomRoutineTest, G8TheBudgetsHoldAndFogHidesEveryone) {
  std::size_t full = 0;
  for_seeds(40, [&](Chance& chance) {
    Hamlet hamlet(chance);
    hamlet.frame.budget.townsfolk = 3;
    hamlet.host.fog = [](glm::vec2 point) {
      return point.x > 7.0F ? Sight::Remembered : Sight::Visible;
    };
    Ambient life(hamlet.catalog, hamlet.tuning);
    for (int step = 0; step < 600; ++step) {
      const Output& output = hamlet.show(life, step / 10.0);
      ASSERT_LE(output.actors.size(), 3U);
      for (const ActorRequest& actor : output.actors) ASSERT_LE(actor.position.x, 7.0F);
      full += output.actors.size() == 3 ? 1U : 0U;
    }
  });
  EXPECT_GT(full, 5000U);
}

}  // namespace
}  // namespace soi::test
