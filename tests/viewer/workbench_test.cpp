// Laying out, handles, routines, review and the panel, with real clicks and keys.

#include <QStandardPaths>

#include "tests/viewer/desk.h"

namespace soi::arena {
namespace {

using test::bytes_in;
using test::Desk;
using test::put_file;
using test::soon;
using test::xdotool;

void select_the_house(Desk& desk) {
  xdotool(desk.move_over({-1.2F, 2.0F, 1.0F}) + " click 1");
  ASSERT_TRUE(soon([&] { return !desk.session.handles().all().empty(); }));
}

TEST(WorkbenchTest, BuildingsAndRoadsArePlacedMovedTurnedAndDeletedAndAllOfItIsUndone) {
  Desk desk;
  const auto world = [&] { return desk.session.stage()->scenario().world; };
  desk.session.camera()->zoom(-6);
  desk.click("Layout");
  desk.click("Place");
  xdotool(desk.move_over({3.0F, 0.0F, 0.0F}) + " click 1");
  EXPECT_TRUE(desk.text_of("packNotes").contains("overlap"));

  desk.click("Move");
  xdotool(desk.move_over({3.5F, 1.5F, 0.0F}) + " mousedown 1 " +
          desk.move_over({7.5F, 1.5F, 0.0F}) + " mouseup 1");
  ASSERT_TRUE(soon([&] { return world().buildings.back().position.x > 6.0F; }));
  EXPECT_FALSE(desk.shows("packNotes"));
  const glm::vec2 at = world().buildings.back().position;
  xdotool(desk.move_over({at.x, 0.0F, at.y + 4.1F}) + " mousedown 1 " +
          desk.move_over({at.x - 5.0F, 0.0F, at.y}) + " mouseup 1");
  EXPECT_TRUE(soon([&] { return world().buildings.back().rotation_deg == -90.0F; }));
  xdotool("key Delete");
  ASSERT_TRUE(soon([&] { return world().buildings.size() == 1; }));

  desk.click("Road");
  xdotool(desk.move_over({-4.0F, 0.0F, 4.0F}) + " click 1 " + desk.move_over({6.0F, 0.0F, 4.0F}) +
          " click 1 key Return");
  ASSERT_TRUE(soon([&] { return world().terrain.roads.size() == 1; }));
  EXPECT_EQ(world().terrain.roads[0].waypoints.back(), glm::vec2(6.0F, 4.0F));

  xdotool("key ctrl+z ctrl+z");
  EXPECT_TRUE(soon([&] { return world().buildings.size() == 2 && world().terrain.roads.empty(); }));
  xdotool("key ctrl+z ctrl+z ctrl+z");
  EXPECT_TRUE(soon([&] { return !desk.session.stage()->unsaved(); }));
}

TEST(WorkbenchTest, ADraggedChimneyTakesTheSmokeAlongAndIsOneStepToUndo) {
  Desk desk;
  select_the_house(desk);
  const auto outlet = [&] {
    for (const auto& guide : desk.session.inspector()->inspection().guides) {
      if (guide.name == "Smoke outlet") return guide.points.at(0);
    }
    return glm::vec3(0.0F);
  };
  const glm::vec3 from = outlet();
  const glm::vec3 to = from + glm::vec3(-1.0F, 0.0F, 0.5F);
  const QString half_way = desk.move_over((from + to) / 2.0F);
  const QString there = desk.move_over(to);
  const QPointF pointer = desk.session.lens().value_or(Lens{}).pixel_of(to).value_or(QPointF());
  xdotool(desk.move_over(from) + " mousedown 1 " + half_way);
  ASSERT_TRUE(soon([&] { return outlet() != from; }));
  xdotool(there + " mouseup 1");
  const auto is_under_pointer = [&] {
    return desk.session.lens().value_or(Lens{}).is_near(pointer, outlet());
  };
  EXPECT_TRUE(soon(is_under_pointer));
  EXPECT_LT(outlet().y, from.y - 0.1F) << "it slides down the roof from the ridge";

  const QImage edited = desk.picture();
  xdotool("key b");
  EXPECT_TRUE(soon([&] { return outlet() == from; }));
  xdotool("key b");
  ASSERT_TRUE(soon([&] { return outlet() != from; }));
  EXPECT_EQ(desk.picture(), edited);
  xdotool("key ctrl+z");
  EXPECT_TRUE(soon([&] { return outlet() == from && desk.session.tuning()->unsaved() == 0; }));
}

TEST(WorkbenchTest, ANewActivityIsWrittenPlayedAndFollowed) {
  Desk desk;
  select_the_house(desk);
  desk.click("Routines");
  desk.type("routineName", "Take air");
  xdotool("key Return");
  desk.click("add hold");
  desk.click("up 2");
  desk.click("target 0");
  desk.click("ahead");
  desk.type("seconds 2", "6-8");
  xdotool("key ctrl+s");
  ASSERT_TRUE(soon([&] { return bytes_in(desk.tuning_file).contains("take_air"); }));
  EXPECT_EQ(bytes_in(desk.tuning_file).toStdString(), R"(# Mine
[home]
smoke_always = false # off for now

[routine.take_air]
at = "home"
steps = [
  { go = "ahead" },
  { hold = "bowl" },
  { play = "look_around", seconds = [6, 8] },
]
)");

  desk.session.timeline()->setProperty("speed", 0.25);
  desk.click("playRoutine");
  const auto run = [&]() -> std::optional<double> {
    for (const auto& track : desk.session.inspector()->inspection().tracks) {
      if (track.name == "Take air" && !track.intervals.empty()) return track.intervals[0].begin;
    }
    return std::nullopt;
  };
  ASSERT_TRUE(soon([&] { return run() && desk.session.timeline()->time() >= *run(); }));
  desk.session.timeline()->step(8 * 30);
  desk.settle();
  ASSERT_EQ(desk.session.last_readout().townsfolk.shown, 1U);
  glm::vec3 furthest{0.0F};
  for (const auto& guide : desk.session.inspector()->inspection().guides) {
    if (guide.name == "Take air path") furthest = std::ranges::max(guide.points, {}, &glm::vec3::z);
  }
  xdotool(desk.move_over(furthest + glm::vec3(0.0F, 0.45F, 0.0F)) + " click 1");
  EXPECT_TRUE(desk.text_of("following").endsWith("building 7: take_air"));
  EXPECT_NE(desk.session.inspector()->route(), nullptr);

  xdotool("key ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z ctrl+s");
  EXPECT_TRUE(soon([&] {
    return bytes_in(desk.tuning_file) == "# Mine\n[home]\nsmoke_always = false # off for now\n";
  }));
}

TEST(WorkbenchTest, AStepsCommentsGoWithItAndAWrongStepIsRefused) {
  const QTemporaryDir folder;
  const QString path = folder.filePath("t.toml");
  put_file(path,
           "[routine.air]\r\nsteps = [ # all\r\n  # out first\r\n  { go = 'street' }, # left\r\n  "
           "{play='idle'}\r\n]\r\n");
  LiveTuning tuning(engine_settings(), nullptr);
  tuning.watch(path);
  RoutineEditor editor(tuning);
  editor.setProperty("name", "air");
  editor.setStepKey(1, "seconds", "1,5");
  EXPECT_TRUE(tuning.property("error").toString().contains("decimal"));
  editor.moveStep(0, 1);
  editor.addSpot();
  editor.setStepKey(1, "go", "place_a");
  editor.setKey("hours", "6:30 to 9");
  ASSERT_TRUE(tuning.save());
  EXPECT_TRUE(bytes_in(path).contains(
      "[  # all\r\n  {play='idle'},\r\n  # out first\r\n  { go = \"place_a\" },  # left\r\n]"))
      << bytes_in(path).toStdString();
  EXPECT_EQ(editor.routine()->hours, (ambient::Hours{6.5, 9.0}));
  editor.remove();
  ASSERT_TRUE(tuning.save());
  EXPECT_EQ(bytes_in(path).trimmed(), "");
}

TEST(WorkbenchTest, AReasonGivesItsNumbersAtTheGamesResolution) {
  Desk desk;
  select_the_house(desk);
  const auto detail = [&] {
    for (const auto& finding : desk.session.inspector()->inspection().findings) {
      if (finding.subject == "Residents" && finding.reason == ambient::Reason::TooSmall)
        return qt_text(finding.detail);
    }
    return QString();
  };
  put_file(desk.tuning_file, "[home]\nresident_pixels = 100\n");
  desk.session.camera()->zoom(-10);
  desk.click("Review");
  desk.click("720p");
  desk.settle();
  // A figure of 0.9, at 11 / 0.87^10 units, in a view of 45 degrees.
  EXPECT_TRUE(soon([&] { return detail() == "17.7 px; needs 100"; })) << detail().toStdString();
}

TEST(WorkbenchTest, AnAlarmAndRainAreRaisedByAClickAndSettlementsAreVisitedInTurn) {
  Desk desk;
  put_file(desk.folder.filePath("s.json"), R"({"structures": [{"type": "home", "x": 300, "z": 0},
      {"type": "home", "x": 0, "z": 0}, {"type": "home", "x": 6, "z": 0}]})");
  desk.session.documents()->open(desk.folder.filePath("s.json"));
  const TownReadout& drawn = desk.session.last_readout();
  desk.click("Review");
  desk.click("alarm");
  xdotool(desk.move_over({3.0F, 0.0F, 0.0F}) + " click 1");
  ASSERT_TRUE(soon([&] { return drawn.snapshot->alarms.size() == 1; }));
  desk.click("rain");
  EXPECT_TRUE(soon([&] { return !drawn.snapshot->showers.empty(); }));
  EXPECT_FALSE(desk.session.stage()->unsaved());
  xdotool("key n n");
  EXPECT_TRUE(soon([&] { return drawn.view.pose.center.x > 290.0F; }));
}

TEST(WorkbenchTest, ABeforeAndAfterClipHasBothSides) {
  if (QStandardPaths::findExecutable("ffmpeg").isEmpty()) GTEST_SKIP() << "no ffmpeg";
  Desk desk;
  desk.session.tuning()->edit({{"house", "roman_house", "cloth_color"}, "'#00ff00'"});
  desk.session.review()->setProperty("clipSeconds", 1);
  desk.session.review()->setProperty("resolution", QSize(256, 144));
  desk.click("Review");
  desk.click("recordBoth");
  desk.name_file("both");
  ASSERT_TRUE(soon([&] { return desk.session.review()->is_recording(); }));
  for (double done = -1.0; desk.session.review()->is_recording();
       done = desk.session.review()->progress())
    ASSERT_TRUE(soon([&] { return desk.session.review()->progress() != done; }));
  ASSERT_EQ(
      QProcess::execute("ffmpeg", {"-loglevel", "error", "-i", desk.folder.filePath("both.mp4"),
                                   desk.folder.filePath("%d.png")}),
      0);
  const QImage last(desk.folder.filePath("30.png"));
  ASSERT_EQ(last.size(), QSize(512, 144));
  const auto greenest = [&](int from) {
    int most = 0;
    for (int i = 0; i < 256 * 144; ++i) {
      const QRgb pixel = last.pixel(from + i % 256, i / 256);
      most = std::max(most, qGreen(pixel) - qRed(pixel));
    }
    return most;
  };
  EXPECT_GT(greenest(256), greenest(0) + 20);
}

TEST(WorkbenchTest, ThePanelFoldsFiltersMarksOverridesAndPreviewsAColour) {
  Desk desk;
  KnobList& knobs = *desk.session.knobs();
  desk.click("Tuning");
  const int folded = knobs.rowCount({});
  desk.click("heading Hearth");
  EXPECT_TRUE(soon([&] { return knobs.rowCount({}) > folded; }));
  desk.search("washing_share");
  EXPECT_TRUE(desk.text_of("overridden washing share").contains("carthage has"));

  const QString key = "house.roman_house.cloth_color";
  const QString usual = desk.in_force(key);
  desk.search("colour roman_house.");
  desk.click("swatch cloth color");
  desk.click("hue", 0.4);
  desk.click("hue", 0.6);
  ASSERT_TRUE(soon([&] { return desk.in_force(key) != usual; }));
  desk.click("colorCancel");
  ASSERT_TRUE(desk.comes_to(key, usual));

  desk.session.tuning()->edit({{"home", "smoke_always"}, "true"});
  desk.click("search");
  xdotool("key ctrl+a BackSpace");
  desk.click("changedOnly");
  EXPECT_TRUE(soon([&] { return knobs.rowCount({}) == 1; }));
  xdotool("key ctrl+s");
  desk.click("Switch off and save");
  EXPECT_TRUE(soon([&] { return !bytes_in(desk.tuning_file).contains("smoke_always"); }));
}

}  // namespace
}  // namespace soi::arena
