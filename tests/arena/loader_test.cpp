#include <gmock/gmock.h>

#include <QStringEncoder>
#include <algorithm>

#include "arena/limits.h"
#include "arena/scenario/built_in.h"
#include "tests/support/scenario_text.h"

namespace soi::arena {
namespace {

using test::hamlet_json;
using test::refusal_of;
using test::scenario_from;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

std::string with_second_structure(const std::string& keys) {
  return R"({"structures": [{"type": "home", "x": 0, "z": 0}, {"type": "farm", )" + keys + "}]}";
}

std::ptrdiff_t count_of(const Scenario& scenario, game::BuildingType type) {
  return std::count_if(scenario.world.buildings.begin(), scenario.world.buildings.end(),
                       [&](const game::BuildingSpec& spec) { return spec.type == type; });
}

TEST(LoaderTest, OnlyStructuresIsRequired) {
  const Scenario scenario = scenario_from(with_second_structure(R"("x": 3, "z": 4)"));
  EXPECT_EQ(scenario.name, "s");
  EXPECT_EQ(scenario.world.day.hour, 12.0);
  EXPECT_FALSE(scenario.world.day.continuous);
  EXPECT_EQ(scenario.world.local_player, 1);
  EXPECT_THAT(scenario.notes, ElementsAre());
  const game::BuildingSpec& farm = scenario.world.buildings.at(1);
  EXPECT_EQ(farm.id, 2U);
  EXPECT_EQ(farm.nation, "roman_republic");
  EXPECT_EQ(farm.owner, 0);
  EXPECT_EQ(farm.growth_seconds, 60.0F);
  EXPECT_EQ(refusal_of("{}"), "s.json: structures: is missing");
}

TEST(LoaderTest, GridCoordinatesBecomeWorldUnitsEverywhere) {
  const Scenario scenario = scenario_from(R"({"coord_system": "Grid",
    "grid": {"width": 11, "height": 21, "tile_size": 2}, "camera": {"center": [6, 1, 12]},
    "structures": [{"type": "home", "x": 6, "z": 12}], "roads": [{"start": [6, 12], "end": [0, 0]}],
    "terrain": [{"type": "mountain", "x": 6, "z": 12, "width": 8, "depth": 6, "height": 3}],
    "fog": {"explored": [{"x": 6, "z": 12, "radius": 5}]}, "trees": [{"x": 6, "z": 12}],
    "events": [{"at": 1, "do": "set", "entity_id": 1, "z": 12}]})");
  const glm::vec2 spot{2.0F, 4.0F};
  const game::TerrainFeatures& land = scenario.world.terrain;
  EXPECT_EQ(scenario.world.buildings.at(0).position, spot);
  EXPECT_EQ(scenario.camera.value_or(render::CameraPose{}).center, glm::vec3(2.0F, 1.0F, 4.0F));
  EXPECT_THAT(land.roads.at(0).waypoints, ElementsAre(spot, glm::vec2(-10.0F, -20.0F)));
  EXPECT_EQ(land.hills.at(0).center, spot);
  EXPECT_EQ(land.hills.at(0).radii, glm::vec2(4.0F, 3.0F));
  EXPECT_EQ(land.hills.at(0).shape, game::HillShape::Mountain);
  EXPECT_EQ(land.trees.at(0).position, spot);
  EXPECT_EQ(scenario.world.fog.explored.at(0).center, spot);
  EXPECT_EQ(std::get<action::Set>(scenario.events.at(0).action).change.z, 4.0F);
}

TEST(LoaderTest, IdsAreExactOverTheWholeUnsignedRange) {
  for (const std::uint64_t id : {0ULL, (1ULL << 53U) + 1, (1ULL << 63U) + 1, ~0ULL}) {
    for (const std::string& text : {std::to_string(id), '"' + std::to_string(id) + '"'}) {
      const Scenario scenario =
          scenario_from(with_second_structure(R"("x": 9, "z": 0, "entity_id": )" + text));
      EXPECT_EQ(scenario.world.buildings.at(1).id, id);
    }
  }
  for (const std::string text :
       {"18446744073709551616", "-1", "1.5", "9007199254740993.0", "true"}) {
    EXPECT_THAT(refusal_of(with_second_structure(R"("x": 9, "z": 0, "entity_id": )" + text)),
                StartsWith("s.json: structures[1].entity_id: expected a whole number"));
  }
}

TEST(LoaderTest, FilesReadAlikeHoweverTheyWereSaved) {
  const QString text = QString::fromUtf8(
      "\r\n// A comment\r\n{\"Name\": \"Città // è\", /* another */ \"STRUCTURES\": [\r\n"
      "{\"type\": \"Home\", \"nation\": \" CARTHAGE \", \"x\": \" -1.5\", \"z\": "
      "\"2e1\",},\r\n],}\r\n");
  using Flag = QStringConverter::Flag;
  for (const auto encoding :
       {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
    for (const Flag flag : {Flag::Default, Flag::WriteBom}) {
      const QByteArray bytes = QStringEncoder(encoding, flag).encode(text);
      const Scenario scenario = scenario_from(bytes.toStdString());
      EXPECT_EQ(scenario.name, "Città // è");
      EXPECT_EQ(scenario.world.buildings.at(0).nation, "carthage");
      EXPECT_EQ(scenario.world.buildings.at(0).position, glm::vec2(-1.5F, 20.0F));
    }
  }
}

TEST(LoaderTest, BadSyntaxIsNamedByLineAndColumn) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "is empty"},
      {"{\n \"é\" 1}", "line 2, column 6: expected a colon"},
      {"{\"a\": 12345678901234567890,\n \"b\": 1 \"c\": 2}", "line 2, column 9: expected a key"},
      {"{\"a\": [1,\n 2", "line 1, column 7: the file ends before this [ is closed"},
      {"{\"a\": \"b,\n}", "line 1, column 7: this text has no closing quote"},
      {"{\"x\": 1,\n\"X\": 2}", "line 2, column 1: the key \"x\" is given twice"},
      {"{\"a\": \"caf\xe9\"}", "line 1, column 11: this text is not UTF-8"},
      {"{\"a\": NaN}", "line 1, column 7: expected a value"},
      {"{} /* ", "line 1, column 4: this comment is never closed"},
      {"{} {}", "line 1, column 4: there is more"},
      {"{\"a\": [,]}", "line 1, column 8"},
      {"{\r\"a\": 1\r\n\"b\": 2}", "line 3, column 1: expected a key"},
      {R"({"a": "C:\users"})", "line 1, column 7: a backslash in a text must be doubled"},
      {R"({"a": [1 2]})", "line 1, column 10: expected a comma or ]"},
      {R"({"a": 1e999})", "line 1, column 7: expected a value"},
      {R"({a: 1})", "line 1, column 2: expected a key in double quotes"},
      {std::string("{} \0{}", 6), "line 1, column 4: there is more"},
      {"[]", "expected an object"}};
  for (const auto& [json, message] : cases)
    EXPECT_THAT(refusal_of(json), StartsWith("s.json: " + message));
}

TEST(LoaderTest, LooseNumbersAndTextsThatReleaseOneTookStillRead) {
  const std::vector<std::pair<std::string, std::string>> names{
      {".5", "0.5"},
      {"-.5", "-0.5"},
      {"5.", "5"},
      {"1.e2", "100"},
      {"0.3", "0.3"},
      {"12345678901", "12345678901"},
      {"\"a\tb\"", "a\tb"},
      {R"("it\'s \"1.\" \\")", R"(it's "1." \)"},
      {"\"a\\\nb\"", "a\nb"},
      {R"("\ud83d\ude00 \ud83d")", "\U0001F600 \uFFFD"},
      {"\"a\" /* caf\xe9 */, /* , */ // ]\r", "a"}};
  for (const auto& [typed, name] : names) {
    EXPECT_EQ(scenario_from(hamlet_json(R"("name": )" + typed)).name, name) << typed;
  }
}

TEST(LoaderTest, AnHourMayBeTypedAsOnAClock) {
  const std::vector<std::pair<std::string, double>> hours{
      {"17:30", 17.5}, {" 7:15 ", 7.25},  {"17:30:36", 17.51}, {"24:00", 24.0},
      {"17.5", 17.5},  {"5:30 PM", 17.5}, {"12am", 0.0},       {"12:30pm", 12.5}};
  for (const auto& [typed, hour] : hours) {
    const Scenario scenario =
        scenario_from(hamlet_json(std::string(R"("environment": {"start_time": ")")
                                      .append(typed)
                                      .append(R"("}, "events": [{"at": 1, "do": "hour", "to": ")")
                                      .append(typed)
                                      .append(R"("}])")));
    EXPECT_DOUBLE_EQ(scenario.world.day.hour, hour) << typed;
    EXPECT_DOUBLE_EQ(std::get<action::Hour>(scenario.events.at(0).action).to, hour) << typed;
  }
  for (const std::string typed : {"17:60", "24:01", "17:3", "13 pm", "noon", ""}) {
    EXPECT_THAT(refusal_of(hamlet_json(R"("environment": {"start_time": ")" + typed + R"("})")),
                StartsWith("s.json: environment.start_time: expected an hour from 0 to 24"));
  }
  EXPECT_THAT(refusal_of(R"({"to": 17:30})"), HasSubstr("(a time goes in quotes)"));
}

TEST(LoaderTest, NumbersInListsMayBeQuoted) {
  const Scenario scenario = scenario_from(
      hamlet_json(R"("wind": ["1.66", " +0.5"], "roads": [{"waypoints": [["1", 2], [3, "4."]]}])"));
  EXPECT_EQ(scenario.world.wind, glm::vec2(1.66F, 0.5F));
  EXPECT_THAT(scenario.world.terrain.roads.at(0).waypoints,
              ElementsAre(glm::vec2(1.0F, 2.0F), glm::vec2(3.0F, 4.0F)));
}

TEST(LoaderTest, ADecimalCommaGetsAHintWhereverItStands) {
  for (const std::string keys :
       {R"("duration": 1,5)", R"("duration": "1,5")", R"("wind": [0,8, 0,6])", R"("wind": [1,05])",
        R"("camera": {"center": [1,5, 0, 2]})", R"("environment": {"start_time": "17,5"})"}) {
    EXPECT_THAT(refusal_of(hamlet_json(keys)), HasSubstr("with a decimal point")) << keys;
  }
}

TEST(LoaderTest, AnEventAfterTheEndIsKeptAndNoted) {
  const auto notes = [](const std::string& duration) {
    const Scenario scenario = scenario_from(hamlet_json(R"("duration": )" + duration + R"(,
      "events": [{"at": 9, "do": "hour", "to": 3}, {"at": 0.7, "do": "gag", "entity_id": 1}])"));
    EXPECT_EQ(scenario.events.size(), 2U);
    return scenario.notes;
  };
  EXPECT_THAT(notes("9"), ElementsAre());
  EXPECT_THAT(notes("8"), ElementsAre(StartsWith("events[0], at 9 s, comes after")));
  EXPECT_THAT(notes("0.3"),
              ElementsAre(StartsWith(
                  "events[1], at 0.7 s, and 1 more come after the scenario's end at 0.3 s")));
}

TEST(LoaderTest, BadValuesAreNamedByPlaceAndCause) {
  const std::vector<std::pair<std::string, std::string>> structures{
      {R"("x": 100001, "z": 0)", "x: expected a number from -100000 to 100000, found 100001"},
      {R"("x": "1,5", "z": 0)",
       "x: expected a number from -100000 to 100000 (with a decimal point"},
      {R"("x": "nan", "z": 0)", "x: expected a number"},
      {R"("x": 1)", "z: is missing"},
      {R"("x": 1, "z": 0, "nation": "gaul")",
       "nation: expected roman_republic or carthage, found \"gaul\""},
      {R"("x": 1, "z": 0, "entity_id": 1)", "entity_id: 1 is a duplicate: structures[0]"},
      {R"("x": 1, "z": 0, "health": 1.5)", "health: expected a number from 0 to 1"},
      {R"("x": 1, "z": 0, "harvests": 0.5)", "harvests: expected a whole number"},
      {R"("x": 1, "z": 0, "state": "burning")", "state: expected normal, preview"}};
  for (const auto& [keys, message] : structures) {
    EXPECT_THAT(refusal_of(with_second_structure(keys)),
                StartsWith("s.json: structures[1]." + message));
  }
  const std::vector<std::pair<std::string, std::string>> others{
      {R"("events": [{"at": 1, "do": "destroy", "entity_id": 7}])",
       "events[0].entity_id: no building"},
      {R"("events": [{"at": 5, "do": "gag", "entity_id": 1}, {"at": 1, "do": "remove", "entity_id": 1}])",
       "events[0].entity_id: no building has the id 1 at 5 s"},
      {R"("events": [{"at": 1, "do": "builder", "entity_id": 1, "task": "harvest"}])",
       "events[0].task"},
      {R"("events": [{"at": 1, "do": "explode"}])", "events[0].do: expected set, destroy"},
      {R"("events": [{"at": -1, "do": "hour", "to": 3}])", "events[0].at"},
      {R"("environment": {"start_time": 25})", "environment.start_time"},
      {R"("camera": {"distance": 0})", "camera.distance"},
      {R"("terrain": [{"type": "hill", "x": 0, "z": 0}])", "terrain[0]: needs a radius"},
      {R"("roads": [{"start": [0, 0]}])", "roads[0]: needs two waypoints"},
      {R"("coord_system": "grid")", "grid: is missing"},
      {R"("checks": [{"name": "n", "count": "lamps", "ever": {"min": 5, "max": 0.3}}])",
       "checks[0].ever: min, 5, is above max, 0.3,"},
      {R"("checks": [{"name": "n", "never": "lamps", "from": 5, "to": 3}])",
       "checks[0]: it starts at 5 s, after its end at 3 s"},
      {R"("wind": [3, 3])", "wind: may be at most 3"},
      {R"("version": 2)", "version: this program reads the format up to version 1"}};
  for (const auto& [keys, message] : others) {
    EXPECT_THAT(refusal_of(hamlet_json(keys)), StartsWith("s.json: " + message));
  }
}

TEST(LoaderTest, WhatIsPassedOverIsNamedInOneNote) {
  const Scenario scenario = scenario_from(R"({"spawns": [], "durration": 3, "structures": [
    {"type": "aqueduct", "nation": "gaul"}, {"type": "hom"}, {"type": "home", "x": 0, "z": 0, "helth": 0}]})");
  EXPECT_EQ(scenario.world.buildings.at(0).id, 3U);
  EXPECT_THAT(scenario.notes,
              ElementsAre(AllOf(HasSubstr("durration (did you mean duration?)"),
                                HasSubstr("structures[].helth (did you mean health?)"),
                                HasSubstr("1 hom (did you mean home?)"), HasSubstr("1 aqueduct"),
                                HasSubstr("spawns"))));
  EXPECT_THAT(scenario_from(hamlet_json(R"("environment": {"lighting_profile": "iron"})")).notes,
              ElementsAre(HasSubstr("lighting profile \"iron\" is unknown")));
}

TEST(LoaderTest, ANullIsNotedAndFallsBackUnlessTheKeyIsRequired) {
  const Scenario scenario = scenario_from(hamlet_json(R"("environment": {"start_time": null})"));
  EXPECT_EQ(scenario.world.day.hour, 12.0);
  EXPECT_THAT(scenario.notes, ElementsAre("Passed over the key environment.start_time (null)"));
  EXPECT_EQ(refusal_of(R"({"structures": null})"), "s.json: structures: is null");
}

TEST(LoaderTest, LimitsAreRefusedByName) {
  EXPECT_THAT(refusal_of(std::string(100'000, '[')),
              HasSubstr("column 65: nested more than 64 deep"));
  std::string entries;
  for (std::size_t i = 0; i < kMaxListEntries; ++i) entries += "0,";
  EXPECT_THAT(refusal_of(R"({"structures": [)" + entries + "0]}"),
              HasSubstr("structures has more than 500000 entries"));
  EXPECT_EQ(refusal_of(hamlet_json(R"("other": [)" + entries + "]")), "accepted");
}

TEST(LoaderTest, AHeapOfBuildingsIsRefusedWhenItGrowsPastTheLimit) {
  std::string heap = R"({"structures": [{"type": "farm", "x": 40, "z": 3})";
  for (std::size_t i = 0; i < kMaxBuildingsInSquare; ++i)
    heap += R"(,{"type": "home", "x": 2, "z": 3})";
  const auto with_events = [&](const std::string& events) {
    return refusal_of(heap + R"(], "events": [)" + events + "]}");
  };
  const std::string build =
      R"({"at": 2, "do": "build", "entity_id": 0, "type": "home", "x": 9, "z": 9})";
  EXPECT_EQ(with_events(R"({"at": 1, "do": "set", "entity_id": 2, "x": 5})"), "accepted");
  EXPECT_EQ(with_events(build + R"(, {"at": 1, "do": "remove", "entity_id": 2})"), "accepted");
  EXPECT_THAT(with_events(build), StartsWith("s.json: events[0]: more than 1000 buildings"));
  EXPECT_THAT(with_events(R"({"at": 1, "do": "set", "entity_id": 1, "x": 5})"),
              HasSubstr("near x 5.0, z 3.0"));
  EXPECT_THAT(refusal_of(heap + R"(, {"type": "home", "x": 2, "z": 3}]})"),
              StartsWith("s.json: structures: more than 1000 buildings"));
}

TEST(LoaderTest, TheCityHasTenThousandHousesAndAThousandFields) {
  const Scenario city = load_scenario("City");
  EXPECT_EQ(count_of(city, game::BuildingType::Home), 10'000);
  EXPECT_EQ(count_of(city, game::BuildingType::Farm), 1'000);
}

TEST(LoaderTest, BuiltInScenariosGoByTheirFilesNamesAndHaveChecksAndNoStrayKeys) {
  for (const std::string& name : built_in_scenarios()) {
    const Scenario scenario = load_scenario(name);
    EXPECT_EQ(scenario.name, name);
    EXPECT_FALSE(scenario.checks.empty()) << name;
    EXPECT_THAT(scenario.notes, ElementsAre()) << name;
  }
}

}  // namespace
}  // namespace soi::arena
