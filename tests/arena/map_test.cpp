// Files of Standard of Iron, read as that game reads them.

#include <gmock/gmock.h>

#include <QFile>
#include <algorithm>

#include "tests/support/scenario_text.h"

namespace soi::arena {
namespace {

using test::hamlet_json;
using test::refusal_of;
using test::scenario_from;
using testing::ElementsAre;
using testing::HasSubstr;

Scenario map_from(const std::string& json) {
  return parse_scenario(json, "m.json", LoadAs::Map);
}

TEST(MapTest, AMapLosesItsCameraAndCameraEvents) {
  const Scenario map = map_from(hamlet_json(R"("camera": {"distance": 300},
    "events": [{"at": 1, "do": "camera", "yaw": 9}, {"at": 2, "do": "hour", "to": 9}])"));
  EXPECT_FALSE(map.camera.has_value());
  EXPECT_EQ(map.events.size(), 1U);
}

TEST(MapTest, AHillTurnsItsWidthFromXTowardZ) {
  const std::string json = hamlet_json(R"("terrain": [
    {"type": "hill", "x": 0, "z": 0, "width": 80, "depth": 10, "rotation": 45}])");
  for (const Scenario& scenario : {scenario_from(json), map_from(json)}) {
    const game::Terrain terrain(scenario.world.terrain);
    EXPECT_GT(terrain.height({14.0F, 14.0F}), 0.5F);
    EXPECT_EQ(terrain.height({14.0F, -14.0F}), 0.0F);
  }
}

TEST(MapTest, AMapsHillIsAPlateauAndAScenariosKeepsItsShape) {
  const std::string json = hamlet_json(R"("terrain": [
    {"type": "hill", "x": 0, "z": 0, "radius": 50, "height": 2},
    {"type": "mountain", "x": 200, "z": 0, "radius": 50, "height": 9}])");
  const game::Terrain map(map_from(json).world.terrain);
  EXPECT_FLOAT_EQ(map.height({0.0F, 0.0F}), 5.6F);
  EXPECT_FLOAT_EQ(map.height({0.0F, 29.0F}), 5.6F);
  EXPECT_NEAR(map.height({40.0F, 0.0F}), 2.8F, 1e-4F);
  EXPECT_LT(map.height({49.9F, 0.0F}), 0.001F);
  EXPECT_FLOAT_EQ(map.height({200.0F, 0.0F}), 9.0F);
  const game::Terrain scenario(scenario_from(json).world.terrain);
  EXPECT_FLOAT_EQ(scenario.height({0.0F, 0.0F}), 2.0F);
  EXPECT_FLOAT_EQ(scenario.height({25.0F, 0.0F}), 1.125F);
}

TEST(MapTest, TheTimeOfDaySetsTheHourUnlessAStartTimeDoes) {
  const auto hour_of = [](const std::string& keys) {
    return scenario_from(hamlet_json(keys)).world.day.hour;
  };
  EXPECT_EQ(hour_of(R"("time_of_day": "morning")"), 7.0);
  EXPECT_EQ(hour_of(R"("time_of_day": "Day", "environment": {"time_mode": "locked"})"), 13.0);
  EXPECT_EQ(hour_of(R"("environment": {"time_of_day": "afternoon"})"), 17.0);
  EXPECT_EQ(hour_of(R"("time_of_day": "night")"), 22.0);
  EXPECT_EQ(hour_of(R"("time_of_day": "night", "environment": {"start_time": 9})"), 9.0);
  for (const std::string unknown : {R"("dusk")", "[3]"}) {
    const Scenario scenario = scenario_from(hamlet_json(R"("time_of_day": )" + unknown));
    EXPECT_EQ(scenario.world.day.hour, 12.0);
    EXPECT_THAT(scenario.notes, ElementsAre(HasSubstr("time_of_day: is none of morning, day")));
  }
}

TEST(MapTest, PlayerMinusOneIsNeutralWhereverItStands) {
  const Scenario scenario = scenario_from(R"({
    "structures": [{"type": "home", "x": 0, "z": 0, "player_id": -1}], "events": [
    {"at": 1, "do": "set", "entity_id": 1, "player_id": "-1"},
    {"at": 2, "do": "build", "entity_id": 2, "type": "farm", "x": 20, "z": 0, "player_id": -1}]})");
  EXPECT_EQ(scenario.world.buildings.at(0).owner, game::kNeutralPlayer);
  EXPECT_EQ(std::get<action::Set>(scenario.events.at(0).action).change.owner, game::kNeutralPlayer);
  EXPECT_EQ(std::get<action::Build>(scenario.events.at(1).action).building.owner,
            game::kNeutralPlayer);
  EXPECT_THAT(refusal_of(R"({"structures": [{"type": "home", "x": 0, "z": 0, "player_id": -2}]})"),
              HasSubstr("player_id: expected a whole number from -1"));
}

TEST(MapTest, WhatTheGameAcceptsOpensAsAMapWithANoteAndIsRefusedAsAScenario) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"{}", "structures: is missing, so"},
      {R"({"structures": [{"x": 0, "z": 0}]})", "structures[0].type: is missing, so"},
      {R"({"structures": [{"type": "home", "x": 0, "z": 0, "nation": ""}]})",
       R"(structures[0].nation: the nation "" is unknown, so roman_republic)"},
      {R"({"structures": [{"type": "home", "x": 0, "z": 0, "nation": "cartage"}]})",
       "(did you mean carthage?)"},
      {hamlet_json(R"("coord_system": "grid")"), "grid: is missing, so"},
      {hamlet_json(R"("coord_system": "grid", "grid": {"width": 9})"), "grid.height: is missing"},
      {hamlet_json(R"("terrain": [{"x": 0, "z": 0, "radius": 9}])"), "terrain[0].type: is missing"},
      {hamlet_json(R"("terrain": [{"type": "hill", "x": 0, "z": 0, "height": 2}])"),
       "terrain[0]: has no size"},
      {hamlet_json(R"("terrain": [{"type": "hill", "x": 0, "z": 0, "width": 0, "depth": 0}])"),
       "terrain[0]: has no size"},
      {hamlet_json(R"("forests": [{"x": 0, "z": 0}, {"x": 9, "z": 0}])"),
       "forests[0].radius and 1 more: is missing"}};
  for (const auto& [json, note] : cases) {
    const Scenario map = map_from(json);
    EXPECT_THAT(map.notes, ElementsAre(HasSubstr(note))) << json;
    EXPECT_TRUE(map.world.terrain.hills.empty() && map.world.terrain.forests.empty()) << json;
    EXPECT_NE(refusal_of(json), "accepted") << json;
  }
}

TEST(MapTest, AVillageIsABarracksAndItsNeighboursKeepTheirIds) {
  const std::string json = R"({"structures": [{"x": 0, "z": 0, "type": "Village", "player_id": 2},
    {"type": "home", "x": 20, "z": 0}]})";
  const Scenario map = map_from(json);
  ASSERT_EQ(map.world.buildings.size(), 2U);
  EXPECT_EQ(map.world.buildings[0].type, game::BuildingType::Barracks);
  EXPECT_EQ(map.world.buildings[0].owner, 2);
  EXPECT_EQ(map.world.buildings[1].id, 2U);
  EXPECT_THAT(map.notes, ElementsAre("structures[0].type: a village is built as a barracks"));
  EXPECT_EQ(scenario_from(json).world.buildings.size(), 1U);
}

TEST(MapTest, TheRealMapsOpenUnedited) {
  const std::string folder = SOI_SOURCE_DIR "/../shared/maps/";
  if (!QFile::exists(QString::fromStdString(folder))) GTEST_SKIP() << folder << " is missing";
  for (const auto& [name, homes] : {std::pair{"cannae", 13}, {"trebia", 18}, {"zama", 19}}) {
    const Scenario map = load_scenario_file(folder + "map_battle_" + name + ".json", LoadAs::Map);
    EXPECT_EQ(std::ranges::count(map.world.buildings, game::BuildingType::Home,
                                 &game::BuildingSpec::type),
              homes);
  }
}

}  // namespace
}  // namespace soi::arena
