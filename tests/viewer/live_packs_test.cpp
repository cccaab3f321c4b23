#include <gmock/gmock.h>

#include <QDir>

#include "arena/tuning/tuning_text.h"
#include "tests/support/gltf_file.h"
#include "tests/viewer/desk.h"

namespace soi::arena {
namespace {

using test::put_file;
using test::soon;

TEST(LivePacksTest, EveryPackIsWatchedAndAMistakeKeepsAllTheLastGoodOnes) {
  const QTemporaryDir folder;
  const QString first = folder.filePath("first.toml");
  const QString second = folder.filePath("second.toml");
  put_file(first, "version = 2\n[site.kiln]\noutlet = [0, 1, 0]");
  put_file(second, "[site.kiln]\nplume_scale = 2");
  LiveTuning tuning(engine_settings(), nullptr, {second});
  tuning.set_scenario_packs({first});
  const auto kiln = [&](const char* key) {
    return literal_at(*tuning.settings(), {"site", "kiln", key});
  };
  const auto error = [&] { return tuning.property("error").toString(); };
  EXPECT_EQ(error(), "");

  put_file(first, "version = 2\n[site.kiln]\noutlet = [0, 2, 0]");
  EXPECT_TRUE(soon([&] { return kiln("outlet") == "[0, 2, 0]"; }));
  put_file(first, "version = 2\n[site.oven]\noutlet = [0, 3, 0]");
  EXPECT_TRUE(soon([&] { return error().contains("second.toml:1:7: there is no site kiln"); }));
  EXPECT_EQ(kiln("outlet"), "[0, 2, 0]");
  EXPECT_EQ(kiln("plume_scale"), "2");
  put_file(second, "[site.oven]\nplume_scale = 2");
  EXPECT_TRUE(soon([&] { return error().isEmpty() && kiln("outlet").isEmpty(); }));
}

TEST(LivePacksTest, ThePanelListsAPacksAnchorsAndSavesToTheTuningFileAlone) {
  const QTemporaryDir folder;
  const QString pack = folder.filePath("p.toml");
  const QString file = folder.filePath("t.toml");
  put_file(pack, "");
  LiveTuning tuning(engine_settings(), nullptr, {pack});
  tuning.watch(file);
  KnobList knobs(tuning);
  knobs.setProperty("search", "beacon.outlet");
  const QByteArray beacon = "version = 2\n[nation.gaul]\n[site.beacon]\noutlet = [0, 9, 0]";
  put_file(pack, beacon);
  ASSERT_TRUE(soon([&] { return knobs.rowCount({}) == 3; }));
  EXPECT_EQ(knobs.property("scopes").toStringList().back(), "gaul");
  knobs.setText(1, "10");
  ASSERT_TRUE(tuning.save());
  EXPECT_EQ(read_tuning_file(file).bytes, "version = 1\n\n[site.beacon]\noutlet = [0, 10, 0]\n");
  EXPECT_EQ(read_tuning_file(pack).bytes, beacon);
  knobs.restore(1);
  EXPECT_EQ(literal_at(*tuning.settings(), {"site", "beacon", "outlet"}), "[0, 9, 0]");
}

TEST(LivePacksTest, AScenarioOpensWithAWrongPackAndIsLoadedAgainOnceThatIsMended) {
  test::Desk desk;
  const QString pack = desk.folder.filePath("p.toml");
  put_file(pack, "version = 2\n[site.kiln]\noutlet = 3");
  put_file(desk.folder.filePath("s.json"),
           R"({"name": "packed", "packs": ["p.toml"], "structures": []})");
  Stage& stage = *desk.session.stage();
  stage.open(desk.folder.filePath("s.json"));
  EXPECT_EQ(stage.property("name"), "packed");
  EXPECT_TRUE(desk.item("tuningError")->property("text").toString().contains("p.toml:3:10: "));

  desk.session.timeline()->seek(40.0);
  put_file(pack, "version = 2\n[site.kiln]\n[home]\nlamp_duty_max = 0.3");
  EXPECT_TRUE(
      soon([&] { return stage.scenario().settings.catalog.find_site("kiln").has_value(); }));
  EXPECT_EQ(desk.session.timeline()->time(), 40.0);
  EXPECT_EQ(desk.session.tuning()->property("error"), "");
  EXPECT_TRUE(desk.item("packNotes")->property("text").toString().contains("p.toml:4:1: "));
}

TEST(LivePacksTest, AModelSavedAgainIsDrawnAndABrokenOneKeepsTheLastGood) {
  test::Desk desk;
  const auto save = [&](const std::string& bytes) {
    put_file(desk.folder.filePath("hut.glb"), QByteArray::fromStdString(bytes));
  };
  const auto height = [&] {
    const auto& model = desk.session.tuning()->settings()->catalog.home_styles.back().model;
    return model ? model->bounds.high.y : 0.0F;
  };
  const auto error = [&] { return desk.session.tuning()->property("error").toString(); };
  save(test::hut_file(0.5F).glb());
  put_file(desk.folder.filePath("p.toml"), "version = 2\n[site.hut]\nmodel = 'hut.glb'\nscale = 4");
  put_file(
      desk.folder.filePath("s.json"),
      R"({"packs": ["p.toml"], "camera": {"distance": 11}, "structures": [{"type": "hut", "x": 0, "z": 0}]})");
  desk.session.stage()->open(desk.folder.filePath("s.json"));
  const QImage low = desk.picture();

  save(test::hut_file(1.0F).glb());
  ASSERT_TRUE(soon([&] { return height() == 1.0F; }));
  const QImage high = desk.picture();
  EXPECT_NE(high, low);

  save(test::hut_file(0.5F).glb().substr(0, 200));
  ASSERT_TRUE(soon([&] { return error().contains("hut.glb: it is cut short"); }));
  EXPECT_EQ(desk.picture(), high);

  save(test::hut_file(0.5F).glb());
  ASSERT_TRUE(soon([&] { return error().isEmpty(); }));
  EXPECT_EQ(desk.picture(), low);
}

TEST(LivePacksTest, TheLineupShowsARigsClipsAndFollowsItsPack) {
  test::Desk desk;
  put_file(desk.folder.filePath("f.glb"), QByteArray::fromStdString(test::FigureFile().glb()));
  const QByteArray pack =
      "version = 2\n[nation.gaul]\nrig = 'celt'\n[rig.celt]\nmodel = 'f.glb'\nhide = "
      "'Sword'\nclips.walk = 'Stroll'\n";
  put_file(desk.folder.filePath("p.toml"), pack);
  put_file(desk.folder.filePath("s.json"), R"({"packs": ["p.toml"], "structures": []})");
  Stage& stage = *desk.session.stage();
  stage.open(desk.folder.filePath("s.json"));
  desk.click("lineup");
  desk.click("celt");
  ASSERT_TRUE(soon([&] { return stage.scenario().lineup.size() == 2; }));
  EXPECT_NE(desk.item("lineupLabels"), desk.window.contentItem());
  EXPECT_THAT(stage.scenario().lineup[1].details,
              testing::ElementsAre("\"Stroll\"", "1.00 s, stride 0.720"));
  EXPECT_THAT(stage.scenario().lineup[0].details.at(2), testing::StartsWith("for "));

  put_file(desk.folder.filePath("p.toml"), pack + "clips.talk = 'Crouch'");
  EXPECT_TRUE(soon([&] { return stage.scenario().lineup.size() == 3; }));
  desk.click("lineup");
  desk.click("Back to the town");
  EXPECT_TRUE(soon([&] { return stage.scenario().lineup.empty(); }));
}

}  // namespace
}  // namespace soi::arena
