// Changing a scenario's text, the notes on a layout, and --compare.

#include <gmock/gmock.h>

#include <QImage>

#include "arena/playback/layout_notes.h"
#include "arena/scenario/built_in.h"
#include "arena/scenario/loader.h"
#include "arena/scenario/scenario_editing.h"
#include "tests/support/arena_folder.h"

namespace soi::arena {
namespace {

TEST(ScenarioEditingTest, CommentsUnknownKeysLineEndsAndIdsStay) {
  const std::string text =
      "\xEF\xBB\xBF{ // mine\r\n"
      " \"Structures\": [\r\n"
      "  {\"type\": \"home\", \"x\": 0, \"z\": 0},\r\n"
      "  {\"type\": \"home\", \"X\": \"8\", \"z\": 0, \"theirs\": [1]} // last\r\n"
      " ],\r\n"
      " \"events\": [{\"at\": 1, \"do\": \"gag\", \"entity_id\": 2}, {\"at\": 1, \"do\": \"gag\", "
      "\"entity_id\": 1}]}";
  const game::BuildingSpec second = parse_scenario(text, "s").world.buildings.at(1);
  game::BuildingSpec moved = second;
  moved.position = {-2.5F, 1.0F};
  game::EntityId id = 0;
  EXPECT_EQ(
      without_building(
          with_building(with_changed_building(text, second, moved), {"home", "carthage"}, id), 1),
      "\xEF\xBB\xBF{ // mine\r\n"
      " \"Structures\": [\r\n"
      "  {\"type\": \"home\", \"X\": -2.5, \"z\": 1, \"entity_id\": 2, \"theirs\": [1]}, // "
      "last\r\n"
      "  {\"type\": \"home\", \"entity_id\": 3, \"nation\": \"carthage\", \"player_id\": 1, "
      "\"x\": 0, \"z\": 0, \"rotation\": 0}\r\n"
      " ],\r\n"
      " \"events\": [{\"at\": 1, \"do\": \"gag\", \"entity_id\": 2} ]}");
}

TEST(ScenarioEditingTest, AGridMapInUtf16IsWrittenInItsOwnCoordinates) {
  const QString map =
      R"({"coord_system": "grid", "grid": {"width": 101, "height": 51, "tile_size": 2},
      "structures": [{"type": "wall_segment", "start": [50, 25], "end": [55, 25]},]})";
  std::string text(reinterpret_cast<const char*>(map.utf16()),
                   2 * static_cast<std::size_t>(map.size()));
  const game::BuildingSpec wall = parse_scenario(text, "s").world.buildings.at(0);
  game::BuildingSpec turned = wall;
  turned.rotation_deg = 90.0F;
  const std::vector<glm::vec2> road{{-7.0F, 3.0F}, {9.0F, 4.0F}};
  text = with_road(with_changed_building(text, wall, turned), road, 2.0F);
  const game::WorldSetup world = parse_scenario(text, "s").world;
  EXPECT_EQ(world.buildings.at(0).position, wall.position);
  EXPECT_FLOAT_EQ(world.buildings.at(0).rotation_deg, 90.0F);
  EXPECT_EQ(world.terrain.roads.at(0).waypoints, road);
  EXPECT_TRUE(parse_scenario(without_road(text, 0), "s").world.terrain.roads.empty());
}

TEST(ScenarioEditingTest, PacksAreNamedFromTheNewFolder) {
  EXPECT_EQ(with_packs(R"({"packs": "p.toml"})", "/a/b/s.json", {"/a/p.toml"}, "/a/b/t.toml"),
            R"({"tuning": "t.toml", "packs": "../p.toml"})");
}

TEST(LayoutNotesTest, TheReportNamesWhatOverlapsAndWhatIsNeutral) {
  test::ArenaFolder arena;
  arena.write("s.json", R"({"structures": [
      {"type": "home", "player_id": 1, "x": 0, "z": 0}, {"type": "home", "player_id": 1, "x": 4.2, "z": 0},
      {"type": "home", "player_id": 1, "x": 8.4, "z": 0, "rotation": 45},
      {"type": "home", "x": 0, "z": 20}, {"type": "well", "x": 0, "z": 40}]})");
  ASSERT_EQ(arena.run("--batch --no-render --duration 0 --scenario s.json"), 0) << arena.err;
  EXPECT_EQ(arena.report()["notes"].toArray(),
            (QJsonArray{"These buildings overlap: house 2 and house 3",
                        "Nobody lives or works at what is neutral, with no player_id: house 4"}));
}

TEST(LayoutNotesTest, NoBuiltInScenarioHasAny) {
  for (const std::string& name : built_in_scenarios())
    EXPECT_THAT(layout_notes(Playback(load_scenario(name))), testing::IsEmpty()) << name;
}

TEST(CompareTest, EachHalfIsWhatARunOfItsOwnDraws) {
  test::ArenaFolder arena;
  arena.write(
      "t.toml",
      "[house.roman_house]\ncloth_color = '#0000ff'\n[house.punic_house]\ncloth_color = '#0000ff'");
  arena.write(
      "p.toml",
      "[house.roman_house]\ncloth_color = '#00ff00'\n[house.punic_house]\ncloth_color = '#00ff00'");
  const auto capture = [&](const QString& flags) {
    EXPECT_EQ(
        arena.run(
            "--batch --scenario home_ambient_soup --duration 0.1 --size 320x180 --clean-capture " +
            flags),
        0)
        << arena.err;
    return QImage(arena.path("out/frame_0000.png"));
  };
  const QImage both = capture("--tuning t.toml --compare p.toml");
  const QImage without = capture("--tuning t.toml");
  const QImage with = capture("--tuning p.toml");
  ASSERT_EQ(both.size(), QSize(640, 180));
  const QRect above_labels(1, 0, 318, 150);
  EXPECT_NE(with.copy(above_labels), without.copy(above_labels));
  EXPECT_EQ(both.copy(above_labels), without.copy(above_labels));
  EXPECT_EQ(both.copy(above_labels.translated(320, 0)), with.copy(above_labels));
  EXPECT_NE(both.copy(1, 150, 318, 30), without.copy(1, 150, 318, 30));

  EXPECT_EQ(arena.run("--batch --scenario two_buildings --compare gone.toml"), 2);
  EXPECT_THAT(arena.err, testing::HasSubstr("gone.toml: cannot be read"));
}

}  // namespace
}  // namespace soi::arena
