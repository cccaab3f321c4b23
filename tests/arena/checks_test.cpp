#include <gmock/gmock.h>

#include <functional>

#include "arena/checks/check_run.h"
#include "tests/support/scenario_text.h"

namespace soi::arena {
namespace {

using Script = std::function<void(TraceStep&)>;

RunConditions whole_run() {
  return {.last_step = 30.0, .step_seconds = 0.1, .budget = {.plumes = 2}};
}

RunConditions run_changing(const std::string& condition) {
  RunConditions run = whole_run();
  run.changed.push_back(condition);
  return run;
}

std::string with_check(const std::string& keys) {
  return test::hamlet_json(R"("checks": [{"name": "c", )" + keys + "}]");
}

/// Judges one check on the steps that `script` fills in.
Verdict verdict_of(const std::string& keys, const Script& script,
                   const RunConditions& run = whole_run()) {
  const Scenario scenario = test::scenario_from(with_check(keys));
  CheckRun checks(scenario.checks, run);
  for (auto tenth = std::lround(run.first_step * 10); tenth <= std::lround(run.last_step * 10);
       ++tenth) {
    TraceStep step{.time = static_cast<double>(tenth) / 10.0};
    script(step);
    checks.observe(step);
  }
  return checks.results().at(0).verdict;
}

/// Houses 1 to `count` smoke from `from` until `to`. A stook stands throughout.
Script smoke(ambient::EntityId count, double from = 0.0, double to = 99.0) {
  return [=](TraceStep& step) {
    step.stooks.push_back({.owner = 2});
    for (ambient::EntityId id = 1; id <= count && step.time >= from && step.time < to; ++id) {
      step.plumes.push_back({.owner = id});
    }
  };
}

Script walker(float speed, float radians_a_second = 0.0F,
              ambient::Doing doing = ambient::Doing::Step) {
  return [=](TraceStep& step) {
    const auto time = static_cast<float>(step.time);
    step.actors.push_back({.owner = 2,
                           .position = {speed * time, 0.0F, 0.0F},
                           .yaw = std::fmod(radians_a_second * time, 6.2831853F),
                           .outfit = ambient::Outfit::Sickle,
                           .role = ambient::Role::Worker,
                           .doing = doing});
  };
}

Script spill_lasting(double seconds, ambient::Clip second_beat = ambient::Clip::Trip) {
  using ambient::Clip;
  const std::array beats{Clip::CarryBowl, second_beat,   Clip::LieFaceDown,
                         Clip::GetUp,     Clip::Despair, Clip::Hurry};
  return [=](TraceStep& step) {
    if (step.time >= seconds) return;
    step.spill = 1;
    step.actors.push_back(
        {.owner = 1, .clip = beats.at(static_cast<std::size_t>(step.time / seconds * 6))});
  };
}

void draw_nothing(TraceStep& /*step*/) {}

TEST(ChecksTest, CountsHoldAlwaysOrEverWithinTheirTime) {
  EXPECT_EQ(verdict_of(R"("count": "plumes", "always": 2)", smoke(2)), Verdict::Passed);
  EXPECT_EQ(verdict_of(R"("count": "plumes", "always": 2)", smoke(2, 0, 30)), Verdict::Failed);
  EXPECT_EQ(verdict_of(R"("count": "plumes", "always": 2, "from": 5, "to": 9)", smoke(2, 5, 9.1)),
            Verdict::Passed);
  EXPECT_EQ(verdict_of(R"("count": "plumes", "ever": {"min": 2})", smoke(2, 5, 5.1)),
            Verdict::Passed);
  EXPECT_EQ(verdict_of(R"("count": "plumes", "ever": {"min": 3})", smoke(2)), Verdict::Failed);
}

TEST(ChecksTest, FiltersNarrowTheList) {
  const auto seen = [](const std::string& list, const std::string& where) {
    return verdict_of(R"("ever": 1, "count": ")" + list + R"(", "where": {)" + where + "}",
                      walker(0)) == Verdict::Passed;
  };
  EXPECT_TRUE(seen(
      "workers", R"("owner": [1, 2], "doing": "step", "prop": ["hat", "sickle"], "clip": "idle")"));
  EXPECT_FALSE(seen("residents", ""));
  for (const char* where : {R"("owner": 1)", R"("doing": "work")", R"("prop": "hat")",
                            R"("clip": "walk")", R"("role": "builder")", R"("lod": "minimal")"}) {
    EXPECT_FALSE(seen("actors", where)) << where;
  }
}

TEST(ChecksTest, StoppingMeansAtOnceAndForGood) {
  const std::string stops = R"("stops": "plumes", "where": {"owner": 1}, "at": 12)";
  EXPECT_EQ(verdict_of(stops, smoke(1, 0, 12)), Verdict::Passed);
  EXPECT_EQ(verdict_of(stops, smoke(1, 0, 12.1)), Verdict::Failed);
  EXPECT_EQ(verdict_of(stops, smoke(1, 0, 11)), Verdict::Failed);
}

TEST(ChecksTest, ACapMustBeReachedHeldAndNeverPassed) {
  EXPECT_EQ(verdict_of(R"("cap": "plumes")", smoke(2)), Verdict::Passed);
  EXPECT_EQ(verdict_of(R"("cap": "plumes")", smoke(1)), Verdict::Failed);
  EXPECT_EQ(verdict_of(R"("cap": "plumes")", smoke(3)), Verdict::Failed);
  EXPECT_EQ(verdict_of(R"("cap": "plumes")", smoke(2, 0, 5)), Verdict::Failed);
}

TEST(ChecksTest, AGagNeedsEveryBeatAndItsWholeTime) {
  EXPECT_EQ(verdict_of(R"("gag": "spill")", spill_lasting(9.5)), Verdict::Passed);
  EXPECT_EQ(verdict_of(R"("gag": "spill")", spill_lasting(8.5)), Verdict::Failed);
  EXPECT_EQ(verdict_of(R"("gag": "spill")", spill_lasting(9.5, ambient::Clip::Idle)),
            Verdict::Failed);
  EXPECT_EQ(verdict_of(R"("gag": "nap")", spill_lasting(9.5)), Verdict::Failed);
}

TEST(ChecksTest, ChangesAreCountedInAWindow) {
  const Script one_a_second = [](TraceStep& step) {
    smoke(static_cast<ambient::EntityId>(step.time))(step);
  };
  EXPECT_EQ(
      verdict_of(R"("changes": "plumes", "at_most": 2, "within": 2, "total": 30)", one_a_second),
      Verdict::Passed);
  EXPECT_EQ(verdict_of(R"("changes": "plumes", "at_most": 2, "within": 2.5)", one_a_second),
            Verdict::Failed);
  EXPECT_EQ(verdict_of(R"("changes": "plumes", "at_most": 2)", smoke(3, 0, 5)), Verdict::Failed);
}

TEST(ChecksTest, SpeedCoversWalkingAndTurning) {
  const std::string limit = R"("speed": "workers", "max": 1.2, "max_turn": 600)";
  EXPECT_EQ(verdict_of(limit, walker(1.1F, 10.0F)), Verdict::Passed);
  EXPECT_EQ(verdict_of(limit, walker(1.3F)), Verdict::Failed);
  EXPECT_EQ(verdict_of(limit, walker(1.3F, 0.0F, ambient::Doing::Stare)), Verdict::Passed);
  EXPECT_EQ(verdict_of(limit, walker(3.6F, 0.0F, ambient::Doing::Stare)), Verdict::Failed);
  EXPECT_EQ(verdict_of(limit, walker(0.0F, 11.0F)), Verdict::Failed);
}

TEST(ChecksTest, NonePassesOnAnEmptyPicture) {
  for (const char* keys :
       {R"("never": "lamps")", R"("count": "plumes", "always": {"max": 5})",
        R"("count": "plumes", "ever": 0)", R"("speed": "actors", "max": 1)",
        R"("changes": "lamps", "at_most": 1)", R"("stops": "plumes", "at": 3)"}) {
    EXPECT_EQ(verdict_of(keys, draw_nothing), Verdict::Failed) << keys;
  }
  EXPECT_EQ(verdict_of(R"("never": "lamps")", smoke(1)), Verdict::Passed);
  EXPECT_EQ(verdict_of(R"("never": "plumes")", smoke(1, 29.9)), Verdict::Failed);
}

TEST(ChecksTest, WhatTheRunMakesMeaninglessIsSkipped) {
  const std::string smokes = R"("count": "plumes", "ever": 1)";
  for (const char* condition :
       {"camera", "fog", "quality", "hour", "styles", "home.smoke_always"}) {
    EXPECT_EQ(verdict_of(smokes, smoke(0), run_changing(condition)), Verdict::Skipped) << condition;
  }
  EXPECT_EQ(verdict_of(smokes, smoke(0), run_changing("farm.gag_seconds")), Verdict::Failed);
  EXPECT_EQ(verdict_of(smokes + R"(, "despite": "fog")", smoke(0), run_changing("fog")),
            Verdict::Failed);
  EXPECT_EQ(verdict_of(smokes + R"(, "needs": "fog")", smoke(1)), Verdict::Skipped);
  EXPECT_EQ(verdict_of(smokes + R"(, "needs": "fog")", smoke(1), run_changing("fog")),
            Verdict::Passed);
  EXPECT_EQ(verdict_of(R"("never": "plumes")", smoke(1), run_changing("camera")), Verdict::Failed);

  RunConditions far = run_changing("camera");
  EXPECT_EQ(verdict_of(smokes + R"(, "despite": "camera")", smoke(0), far), Verdict::Failed);
  far.magnification = 0.3;
  EXPECT_EQ(verdict_of(smokes + R"(, "despite": "camera")", smoke(0), far), Verdict::Skipped);

  RunConditions run = whole_run();
  run.last_step = 5.0;
  EXPECT_EQ(verdict_of(smokes, smoke(1, 10), run), Verdict::Skipped);
  EXPECT_EQ(verdict_of(smokes, smoke(1), run), Verdict::Passed);
  EXPECT_EQ(verdict_of(R"("never": "plumes", "from": 6)", smoke(0), run), Verdict::Skipped);
  run.ambient = false;
  EXPECT_EQ(verdict_of(R"("never": "plumes")", smoke(0), run), Verdict::Skipped);
}

TEST(ChecksTest, ACheckThatCouldNotFailIsRefused) {
  for (const auto& [keys, place] : std::vector<std::pair<std::string, std::string>>{
           {R"("count": "plumes", "always": {"min": 0})", ".always: any count would pass"},
           {R"("never": "plumes", "where": {"owner": 9})", ".where.owner: no building"},
           {R"("never": "plumes", "where": {"doing": "sit"})", ".where.doing: has no meaning here"},
           {R"("never": "plumes", "from": 31)", ".from: expected a number from 0 to 30"},
           {R"("never": "plumes", "needs": "mist")", ".needs: expected the name of a knob"},
           {R"("from": 1)", ": needs one of the keys"}}) {
    EXPECT_THAT(test::refusal_of(with_check(keys)),
                testing::StartsWith("s.json: checks[0]" + place));
  }
}

}  // namespace
}  // namespace soi::arena
