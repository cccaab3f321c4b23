// The keys of town mode: life, walls, water, rain and alarms.

#include <gmock/gmock.h>

#include "arena/playback/framing.h"
#include "arena/playback/playback.h"
#include "tests/support/scenario_text.h"

namespace soi::arena {
namespace {

using test::hamlet_json;

using test::scenario_from;
using testing::HasSubstr;

TEST(TownKeysTest, AMapIsATownAndAScenarioIsNotUnlessTheySay) {
  const auto has_hens = [](const std::string& keys, LoadAs mode) {
    return parse_scenario(hamlet_json(keys), "s.json", mode)
        .settings.catalog.find_routine("hens")
        .has_value();
  };
  EXPECT_TRUE(has_hens("", LoadAs::Map));
  EXPECT_FALSE(has_hens("", LoadAs::Scenario));
  EXPECT_TRUE(has_hens(R"("life": "Town")", LoadAs::Scenario));
  EXPECT_FALSE(has_hens(R"("life": "doorstep")", LoadAs::Map));
  EXPECT_THAT(test::refusal_of(hamlet_json(R"("life": "twon")")),
              HasSubstr("life: expected doorstep"));
}

TEST(TownKeysTest, WallsAndWaterLieWhereTheirGridCoordinatesSay) {
  const Playback playback(
      scenario_from(R"({"coord_system": "grid", "grid": {"width": 101, "height": 101},
    "structures": [{"type": "wall_segment", "start": [50, 50], "end": [56, 58], "width": 1}],
    "rivers": [{"start": [0, 80], "end": [100, 80], "width": 6}],
    "lakes": [{"x": 20, "z": 20, "width": 30, "depth": 6, "rotation": 45}],
    "bridges": [{"start": [60, 77], "end": [60, 83], "width": 4, "height": 0.6}]})"));
  const game::Building& wall = *playback.world().buildings().find(1);
  EXPECT_TRUE(wall.met_at({6.0F, 8.0F}, {6.0F, 8.0F}, 0.0F));
  EXPECT_FALSE(wall.met_at({6.0F, 0.0F}, {6.0F, 6.0F}, 0.0F));
  const game::Terrain& land = playback.world().terrain();
  EXPECT_TRUE(land.is_wet({0.0F, 32.0F}, 0.0F));
  EXPECT_FALSE(land.is_wet({10.0F, 32.0F}, 0.0F));
  EXPECT_TRUE(land.is_wet({-22.0F, -22.0F}, 0.0F));
  EXPECT_FALSE(land.is_wet({-22.0F, -38.0F}, 0.0F));
}

TEST(TownKeysTest, RainAndAlarmsReachTheSnapshotAfterAJump) {
  Playback playback(scenario_from(hamlet_json(R"(
    "rain": {"enabled": true, "intensity": "heavy", "type": "snow", "active_duration": 20},
    "events": [{"at": 3, "do": "alarm", "x": 1, "z": 2, "radius": 9, "seconds": 4},
               {"at": 25, "do": "rain", "to": 0.5, "over": 4}])")));
  playback.seek(10.0);
  game::SnapshotHandle seen = playback.world().snapshot();
  EXPECT_EQ(seen->precipitation.intensity, 1.0F);
  EXPECT_TRUE(seen->precipitation.is_snow);
  EXPECT_EQ(seen->alarms.at(0).spell.until, 7.0);
  playback.seek(28.0);
  EXPECT_EQ(playback.world().snapshot()->showers.at(1).since, 27.0);
}

TEST(TownKeysTest, MistakesAreNamedByPlaceAndCause) {
  std::string alarms;
  for (int i = 0; i < 257; ++i)
    alarms += R"({"at": 1, "do": "alarm", "x": 0, "z": 0, "radius": 1, "seconds": 1},)";
  for (const auto& [keys, message] : std::vector<std::pair<std::string, const char*>>{
           {R"("rain": {"enabled": "perhaps"})", "rain.enabled: expected true or false"},
           {R"("rain": {"enabled": true, "intensity": "hevy"})", "did you mean heavy"},
           {R"("rain": {"enabled": true, "cycle_duration": 0})", "rain.cycle_duration"},
           {R"("bridges": [{"start": [1, 1], "end": [1, 1]}])", "bridges[0]: is 0.00 long"},
           {R"("rivers": [{"width": 3}])", "rivers[0]: needs two waypoints"},
           {R"("lakes": [{"x": 0, "z": 0, "radius": 501}])", "lakes[0]: may be at most 1000"},
           {R"("events": [{"at": 1, "do": "alarm", "x": 0, "z": 0, "radius": 3}])", "seconds"},
           {R"("events": [{"at": 1, "do": "set", "entity_id": 1, "type": "wall_segment"}])",
            "events[0].type: a wall"},
           {R"("events": [)" + alarms + "]", "events[256]: more than 256 alarms"}}) {
    EXPECT_THAT(test::refusal_of(hamlet_json(keys)), HasSubstr(message));
  }
  EXPECT_THAT(
      test::refusal_of(std::string(
          R"({"structures": [{"type": "wall_segment", "start": [0, 0], "end": [501, 0]}]})")),
      HasSubstr("structures[0]: is 501.0 long, and the limit for a wall is 500"));
}

TEST(TownKeysTest, AMapIsFramedOnItsHousesAndNotOnItsTowers) {
  const Scenario map = scenario_from(R"({"structures": [{"type": "home", "x": 100, "z": 0},
    {"type": "defense_tower", "x": 0, "z": 0}, {"type": "wall_gate", "x": 8, "z": 0}]})");
  EXPECT_EQ(largest_group(map.world.buildings), std::vector{glm::vec2(100.0F, 0.0F)});
}

}  // namespace
}  // namespace soi::arena
