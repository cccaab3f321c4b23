// What a release has promised: its stored files open whole, and its knobs keep their names.

#include <gtest/gtest.h>

#include "arena/scenario/loader.h"
#include "arena/tuning/tuning_file.h"
#include "arena/tuning/tuning_text.h"
#include "render/entity/nations.h"

namespace soi::arena {
namespace {

TEST(FormatsTest, ATuningFileOfVersionOneOpensWhole) {
  const SettingsResult loaded =
      load_settings({render::default_catalog(), render::default_tuning()},
                    {SOI_SOURCE_DIR "/tests/release_1_0/files/tuning_v1.toml"}, nullptr);
  ASSERT_EQ(loaded.error.toStdString(), "");
  const auto at = [&](const QString& path) {
    return literal_at(loaded.settings, path.split('.')).toStdString();
  };
  EXPECT_EQ(at("common.fade_seconds"), "0.5");
  EXPECT_EQ(at("budget.high_plumes"), "12");
  EXPECT_EQ(at("home.smoke_always"), "true");
  EXPECT_EQ(at("home.lamp_amber_color"), "\"#ffc070\"");
  EXPECT_EQ(at("farm.gag_seconds"), "10");
  EXPECT_EQ(at("nation.carthage.home.washing_share"), "0.8");
  EXPECT_EQ(at("house.roman_house.outlet"), "[0, 1.66, 0.3]");
  EXPECT_EQ(at("field.punic_field.lane_1_to"), "[-2, 3]");
}

TEST(FormatsTest, EveryKeyOfVersionOneIsStillKnown) {
  EXPECT_EQ(load_settings({render::default_catalog(), render::default_tuning()},
                          {SOI_SOURCE_DIR "/tests/release_1_0/files/every_key_v1.toml"}, nullptr)
                .error.toStdString(),
            "");
}

TEST(FormatsTest, AScenarioOfVersionOneOpensWhole) {
  const Scenario scenario =
      load_scenario_file(SOI_SOURCE_DIR "/tests/release_1_0/files/scenario_v1.json");
  EXPECT_EQ(scenario.notes, std::vector<std::string>{});
  ASSERT_EQ(scenario.world.buildings.size(), 3U);
  EXPECT_EQ(scenario.world.buildings[1].id, 18446744073709551615ULL);
  EXPECT_EQ(scenario.world.buildings[1].harvests, 2);
  EXPECT_EQ(scenario.world.terrain.hills.size(), 2U);
  EXPECT_EQ(scenario.events.size(), 11U);
  EXPECT_EQ(scenario.checks.size(), 1U);
}

TEST(FormatsTest, TheReferencePageIsTheTableOfKnobs) {
  EXPECT_TRUE(read_tuning_file(SOI_SOURCE_DIR "/docs/knobs.md").bytes == list_knobs().toUtf8())
      << "run: build/bin/arena_app --list-knobs > docs/knobs.md";
}

}  // namespace
}  // namespace soi::arena
