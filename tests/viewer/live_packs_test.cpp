#include <gmock/gmock.h>

#include <QDir>

#include "arena/tuning/tuning_text.h"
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
  knobs.setProperty("search", "tower.outlet");
  const QByteArray tower = "version = 2\n[nation.gaul]\n[site.tower]\noutlet = [0, 9, 0]";
  put_file(pack, tower);
  ASSERT_TRUE(soon([&] { return knobs.rowCount({}) == 3; }));
  EXPECT_EQ(knobs.property("scopes").toStringList().back(), "gaul");
  knobs.setText(1, "10");
  ASSERT_TRUE(tuning.save());
  EXPECT_EQ(read_tuning_file(file).bytes, "version = 1\n\n[site.tower]\noutlet = [0, 10, 0]\n");
  EXPECT_EQ(read_tuning_file(pack).bytes, tower);
  knobs.restore(1);
  EXPECT_EQ(literal_at(*tuning.settings(), {"site", "tower", "outlet"}), "[0, 9, 0]");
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

}  // namespace
}  // namespace soi::arena
