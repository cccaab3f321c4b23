// Scenarios that name what a pack has added to the catalog.

#include <gmock/gmock.h>

#include "arena/checks/check_run.h"
#include "arena/playback/playback.h"
#include "render/entity/nations.h"
#include "tests/support/scenario_text.h"

namespace soi::arena {
namespace {

using testing::HasSubstr;

SettingsResult with_a_forge(const QStringList& /*packs*/, Life /*life*/) {
  ambient::Catalog catalog = render::default_catalog();
  const ambient::NationId gaul = catalog.add(ambient::Nation{"gaul"});
  catalog.add(ambient::HomeStyle{.name = "forge", .site = "forge"});
  catalog.add(ambient::HomeStyle{.name = "round_hut", .nation = gaul});
  catalog.add(ambient::HomeStyle{.name = "Long_Hut", .nation = gaul});
  catalog.add_prop({.name = "hammer", .looks_like = "hoe"});
  catalog.add_clip({.name = "cheer"});
  catalog.add_routine({.name = "smith", .at = "forge"});
  catalog.add_routine({.name = "quench", .at = "forge"});
  return {.settings = {catalog, render::default_tuning()}};
}

Scenario forge_town(const std::string& keys, const std::string& more = "") {
  return parse_scenario(R"({"structures": [{"x": 0, "z": 0, )" + keys + "}]" + more + "}", "s.json",
                        LoadAs::Scenario, with_a_forge);
}

std::string forge_town_refusal(const std::string& keys, const std::string& more = "") {
  try {
    forge_town(keys, more);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(SiteScenarioTest, StructuresAndEventsNameAPacksSitesNationsAndStyles) {
  Playback playback(forge_town(R"("type": "home", "nation": "Gaul", "style": "long_hut")",
                               R"(, "events": [
      {"at": 1, "do": "set", "entity_id": 1, "style": "round_hut"},
      {"at": 2, "do": "set", "entity_id": 1, "type": "forge"},
      {"at": 3, "do": "set", "entity_id": 1, "type": "home", "nation": "carthage"}])"));
  const auto design_at = [&](double time) {
    playback.seek(time);
    const auto design = playback.world().buildings().find(1)->design;
    return design ? design->name : "ordinary";
  };
  EXPECT_EQ(design_at(3.0), "ordinary");
  EXPECT_EQ(design_at(2.0), "forge");
  EXPECT_EQ(design_at(1.0), "round_hut");
  EXPECT_EQ(design_at(0.0), "Long_Hut");
  EXPECT_TRUE(playback.scenario().notes.empty());
}

TEST(SiteScenarioTest, APlaybackFollowsAPackThatIsEdited) {
  Playback playback(forge_town(R"("type": "forge")"));
  playback.step_to(4.0);
  ambient::Catalog catalog = playback.scenario().settings.catalog;
  catalog.home_styles.at(2).size = {8.0F, 3.0F, 5.0F};
  EXPECT_TRUE(playback.follow(catalog));
  EXPECT_FALSE(playback.follow(render::default_catalog()));
  EXPECT_EQ(playback.time(), 4.0);
  EXPECT_EQ(playback.world().buildings().find(1)->footprint().max, glm::vec2(4.0F, 2.5F));
}

TEST(SiteScenarioTest, ASlipIsAnsweredWithTheNearestName) {
  EXPECT_THAT(forge_town(R"("type": "forje")").notes,
              testing::ElementsAre(HasSubstr("mean forge")));
  EXPECT_THAT(forge_town_refusal(R"("type": "home", "nation": "gauls")"), HasSubstr("mean gaul"));
  EXPECT_THAT(forge_town_refusal(R"("type": "home", "nation": "gaul", "style": "round_hat")"),
              testing::AllOf(HasSubstr("structures[0].style"), HasSubstr("mean round_hut")));
  EXPECT_THAT(forge_town_refusal(
                  R"("type": "home")",
                  R"(, "events": [{"at": 1, "do": "set", "entity_id": 1, "style": "round_hut"}])"),
              HasSubstr("events[0].style: a home of roman_republic has no style"));
  EXPECT_THAT(
      forge_town_refusal(R"("type": "home")", R"(, "lineup": [{"clip": "cheer", "x": 0, "z": 0}])"),
      HasSubstr("lineup[0].clip: no body has this clip"));
}

TEST(SiteScenarioTest, TheTraceAndChecksUseTheCatalogsNames) {
  const Scenario scenario = forge_town(R"("type": "forge")", R"(, "duration": 1, "checks": [
      {"name": "a", "count": "townsfolk", "always": 1,
       "where": {"role": "local", "doing": "smith", "clip": "stoop", "prop": "hammer"}},
      {"name": "b", "count": "townsfolk", "always": 1, "where": {"doing": ["quench", "sit"]}},
      {"name": "c", "count": "residents", "always": 1},
      {"name": "d", "count": "workers", "always": 1}])");
  const ambient::Catalog& catalog = scenario.settings.catalog;
  render::Renderer renderer;
  renderer.configure(catalog, scenario.settings.tuning);
  const std::vector<ambient::ActorRequest> smith{{.owner = 1,
                                                  .outfit = *catalog.find_prop("hammer"),
                                                  .clip = ambient::kStoopClip,
                                                  .role = ambient::Role::Local,
                                                  .doing = ambient::Doing::Routine,
                                                  .routine = *catalog.find_routine("smith")}};
  const render::FramePlan& plan =
      renderer.plan(game::World().snapshot(), {.ambient = false, .extra_actors = smith});
  TraceStep step;
  step.read(plan);
  std::string line;
  append_trace_line(line, step, plan.actors, catalog);
  EXPECT_THAT(line, HasSubstr(R"("role": "local", "doing": "smith", "clip": "stoop")"));
  EXPECT_THAT(line, HasSubstr(R"("props": ["hammer"])"));

  CheckRun checks(scenario.checks, {.last_step = 1.0, .step_seconds = 1.0});
  checks.observe(step);
  step.time = 1.0;
  checks.observe(step);
  std::vector<Verdict> verdicts;
  for (const CheckResult& result : checks.results()) verdicts.push_back(result.verdict);
  using enum Verdict;
  EXPECT_EQ(verdicts, (std::vector{Passed, Failed, Failed, Failed}));
}

}  // namespace
}  // namespace soi::arena
