#include <gmock/gmock.h>

#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>

#include "arena/tuning/tuning_text.h"
#include "tests/viewer/desk.h"

namespace soi::arena {
namespace {

using test::Desk;
using test::soon;
using test::xdotool;

bool has_reason(Desk& desk, ambient::Reason reason) {
  const auto& findings = desk.session.inspector()->inspection().findings;
  return std::any_of(findings.begin(), findings.end(),
                     [&](const auto& finding) { return finding.reason == reason; });
}

void drop_file(Desk& desk, const QString& path) {
  QMimeData data;
  data.setUrls({QUrl::fromLocalFile(path)});
  QDragEnterEvent enter({300, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
  QDropEvent drop({300, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
  QGuiApplication::sendEvent(&desk.window, &enter);
  QGuiApplication::sendEvent(&desk.window, &drop);
}

TEST(ViewerTest, ScrubbingHoursAheadAndBackRestoresThePicture) {
  Desk desk;
  const Timeline& timeline = *desk.session.timeline();
  const QImage at_start = desk.picture();
  xdotool(desk.move_to("scrubber", 0.2) + " mousedown 1 " + desk.move_to("scrubber", 0.7) +
          " mouseup 1");
  ASSERT_TRUE(soon([&] { return timeline.time() > 5 * 3600.0; }));
  EXPECT_NE(desk.picture(), at_start);
  xdotool("key Home");
  ASSERT_TRUE(soon([&] { return timeline.time() == 0.0; }));
  EXPECT_EQ(desk.picture(), at_start);

  xdotool("key period period comma");
  desk.click("step");
  ASSERT_TRUE(soon([&] { return std::abs(timeline.time() - 2.0 / 30.0) < 1e-9; }));
  desk.click("8×");
  xdotool("key space");
  EXPECT_TRUE(soon([&] { return timeline.playing() && timeline.time() > 8.0; }));
  EXPECT_EQ(timeline.property("speed").toDouble(), 8.0);
}

TEST(ViewerTest, APickedHouseExplainsItselfAndPlaysItsGag) {
  Desk desk;
  const Inspector& inspector = *desk.session.inspector();
  desk.click("town");
  ASSERT_TRUE(soon([&] { return inspector.property("title") == "House 7"; }));
  EXPECT_GE(inspector.track_count(), 4);
  EXPECT_FALSE(inspector.inspection().guides.empty());

  desk.click("playGag");
  EXPECT_TRUE(soon([&] { return desk.session.last_readout().spill == 7U; }));

  desk.click("Scene");
  desk.click("Low");
  EXPECT_TRUE(soon([&] { return desk.session.last_readout().residents.shown == 0; }));
  desk.click("reducedMotion");
  EXPECT_TRUE(soon([&] { return has_reason(desk, ambient::Reason::ReducedMotion); }));
  xdotool("key Escape");
  EXPECT_TRUE(soon([&] { return !inspector.building(); }));
}

TEST(ViewerTest, MouseAndKeysMoveTheCamera) {
  Desk desk;
  const render::CameraPose& pose = desk.session.last_readout().view.pose;
  xdotool(desk.move_to("town") + " mousedown 1 " + desk.move_to("town", 0.8) + " mouseup 1");
  EXPECT_TRUE(soon([&] { return pose.center.x < -2.0F; }));
  EXPECT_FALSE(desk.session.inspector()->building());
  xdotool("click 5 click 5");
  EXPECT_TRUE(soon([&] { return pose.distance > 14.0F; }));
  xdotool("keydown w");
  EXPECT_TRUE(soon([&] { return pose.center.z < -1.0F; }));
  xdotool("keyup w mousedown 3 " + desk.move_to("town", 0.5) + " mouseup 3");
  EXPECT_TRUE(soon([&] { return pose.yaw_deg > 30.0F; }));
}

TEST(ViewerTest, EditingTheFileChangesThePictureAndAMistakeKeepsTheLastGoodValues) {
  Desk desk;
  const QImage before = desk.picture();
  test::put_file(desk.tuning_file, "[house.roman_house]\r\ncloth_color = \"#00ff00\"\r\n");
  ASSERT_TRUE(
      soon([&] { return desk.in_force("house.roman_house.cloth_color") == "\"#00ff00\""; }));
  const QImage green = desk.picture();
  EXPECT_NE(green, before);

  test::put_file(desk.tuning_file, "[home]\nsmoke_alwys = true\n");
  EXPECT_THAT(desk.item("tuningError")->property("text").toString().toStdString(),
              testing::EndsWith("réglages.toml:2:1: there is no knob home.smoke_alwys; the nearest "
                                "is home.smoke_always"));
  EXPECT_EQ(desk.picture(), green);
  EXPECT_FALSE(desk.session.tuning()->save());
  EXPECT_EQ(read_tuning_file(desk.tuning_file).bytes, "[home]\nsmoke_alwys = true\n");
}

TEST(ViewerTest, ThePanelSavesAmongTheArtistsCommentsAndClosingAsksFirst) {
  Desk desk;
  desk.click("Tuning");
  desk.click("search");
  xdotool("type smoke_always");
  ASSERT_TRUE(soon([&] { return desk.session.knobs()->rowCount({}) == 1; }));
  EXPECT_EQ(desk.item("heading Hearth")->property("text"), "Hearth");
  desk.click("flag smoke always");
  ASSERT_TRUE(soon([&] { return desk.in_force("home.smoke_always") == "true"; }));
  desk.click("save");
  EXPECT_TRUE(desk.text_of("question").contains("home.smoke_always"));
  desk.click("Save them on");
  ASSERT_TRUE(soon([&] { return desk.session.tuning()->unsaved() == 0; }));
  EXPECT_EQ(read_tuning_file(desk.tuning_file).bytes,
            "# Mine\n[home]\nsmoke_always = true # off for now\n");

  desk.click("flag smoke always");
  xdotool("key ctrl+q");
  desk.click("Discard");
  EXPECT_TRUE(soon([&] { return !desk.window.isVisible(); }));
  EXPECT_TRUE(read_tuning_file(desk.tuning_file).bytes.contains("true"));
}

TEST(ViewerTest, ItOpensFromTheListAndFromADropAndSavesAScreenshotAfterAResize) {
  Desk desk;
  const Stage& stage = *desk.session.stage();
  desk.click("scenarios");
  desk.click("farm_activity_single");
  ASSERT_TRUE(soon([&] { return desk.session.last_readout().workers.shown > 0; }));

  test::put_file(desk.folder.filePath("bad.json"),
                 R"({"structures": [{"type": "home", "x": "far", "z": 0}]})");
  drop_file(desk, desk.folder.filePath("bad.json"));
  EXPECT_TRUE(desk.item("notice")->property("text").toString().contains("structures[0].x"));
  EXPECT_EQ(stage.property("name"), "farm_activity_single");
  test::put_file(desk.folder.filePath("50% #1.json"), R"({"name": "dropped", "structures": []})");
  drop_file(desk, desk.folder.filePath("50% #1.json"));
  EXPECT_EQ(stage.property("name"), "dropped");

  const double width = desk.item("town")->width();
  xdotool(QStringLiteral("windowsize %1 1100 600").arg(desk.window.winId()));
  ASSERT_TRUE(soon([&] { return desk.item("town")->width() == width + 100.0; }));
  const QString path = desk.folder.filePath("shot.png");
  desk.click("screenshot");
  desk.name_file("shot");
  ASSERT_TRUE(soon([&] { return QFile::exists(path); }));
  EXPECT_EQ(QImage(path).size(), desk.item("town")->size().toSize());
}

TEST(ViewerTest, TheProgramOpensAWindowAndClosesCleanly) {
  QProcess program;
  program.start(SOI_ARENA_APP, {"--scenario", "home_ambient_soup"});
  xdotool("search --sync --onlyvisible --name home_ambient_soup windowfocus --sync sleep 1");
  // Apart from the search, which would address the key's release to a window that has closed.
  xdotool("key ctrl+q");
  ASSERT_TRUE(soon([&] { return program.state() == QProcess::NotRunning; }));
  EXPECT_EQ(program.exitStatus(), QProcess::NormalExit);
  EXPECT_EQ(program.exitCode(), 0);

  QProcessEnvironment without_display = QProcessEnvironment::systemEnvironment();
  without_display.remove("DISPLAY");
  program.setProcessEnvironment(without_display);
  program.start(SOI_ARENA_APP, QStringList{});
  ASSERT_TRUE(program.waitForFinished());
  EXPECT_EQ(program.exitCode(), 2);
  EXPECT_TRUE(program.readAllStandardError().contains("add --batch"));
}

TEST(LiveTuningTest, AnUnsavedEditOutlastsAChangeOnTheDiskAndAWrongEntryIsRefused) {
  const QTemporaryDir folder;
  const QString path = folder.filePath("t.toml");
  LiveTuning tuning({render::default_catalog(), render::default_tuning()}, nullptr);
  tuning.watch(path);
  KnobList knobs(tuning);
  knobs.setProperty("search", "roman_house.outlet");
  ASSERT_EQ(knobs.rowCount({}), 3);
  knobs.setText(0, "0.25");
  knobs.setText(1, "tall\"");
  EXPECT_TRUE(tuning.property("error").toString().startsWith("outlet takes a list of 3 numbers"));
  tuning.edit({{"home", "gag_seconds"}, "5"});

  test::put_file(path, "[home]\ngag_seconds = 9\nwashing_share = 0.25\n");
  ASSERT_TRUE(tuning.save());
  const Settings saved = load_settings(tuning.defaults(), {path}, nullptr).settings;
  EXPECT_EQ(literal_at(saved, {"home", "gag_seconds"}), "5");
  EXPECT_EQ(literal_at(saved, {"home", "washing_share"}), "0.25");
  EXPECT_EQ(saved.catalog.home_styles[0].smoke.position.x, 0.25F);
}

}  // namespace
}  // namespace soi::arena
