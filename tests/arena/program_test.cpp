// Runs the real arena_app, as a script would.

#include <gmock/gmock.h>

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include "arena/scenario/built_in.h"
#include "tests/support/arena_folder.h"
#include "tests/support/scenario_text.h"

namespace soi::arena {
namespace {

using test::ArenaFolder;

TEST(ProgramTest, EveryBuiltInScenarioPassesItsChecks) {
  ArenaFolder arena;
  EXPECT_EQ(arena.run("--batch --all --no-render"), 0) << arena.out << arena.err;
  std::string names;
  for (const std::string& name : built_in_scenarios()) {
    names += name + '\n';
    int judged = 0;
    const QJsonArray checks =
        arena.report("out/" + QString::fromStdString(name)).value("checks").toArray();
    for (const auto& check : checks) {
      judged += check.toObject()["skipped"].toBool() ? 0 : 1;
    }
    EXPECT_GT(judged, 0) << name;
  }
  EXPECT_EQ(arena.run("--list-scenarios"), 0);
  EXPECT_EQ(arena.out, names);
  EXPECT_EQ(arena.err, "");
}

TEST(ProgramTest, BadInputGetsExitTwoOneMessageAndNoOutput) {
  ArenaFolder arena;
  arena.write("bad.json", R"({"structures": [{"type": "home", "x": 1e6, "z": 0}]})");
  arena.write("bad.toml", "[home]\nsmoke_always = 7\n");
  for (const auto& [flags, message] : std::vector<std::pair<QString, std::string>>{
           {"--map bad.json", "bad.json: structures[0].x: expected a number"},
           {"--map gone.json", "gone.json: cannot be read"},
           {"--map .", "is a folder"},
           {"--scenario citty", "did you mean city?"},
           {"--trace", "needs one of --scenario"},
           {"--all --map bad.json", "only one of"},
           {"--all --fsp 3", "--fsp is not a flag"},
           {"--all --fps 0", "--fps: expected a number"},
           {"--all --start -1", "--start: expected a number"},
           {"--all --duration --trace", "--duration needs a value"},
           {"--all --duration 1e9", "the limit is 10000000"},
           {"--all --size 8193x10", "--size: expected WxH"},
           {"--all --graphics-quality best", "expected low, medium"},
           {"--all --video v.avi", ".mp4, .webm or .gif"},
           {"--all --tuning bad.toml", "bad.toml:2:"},
           {"--scenario two_buildings --artifact-dir bad.json/out", "cannot be made a folder"}}) {
    EXPECT_EQ(arena.run("--batch " + flags), 2) << message;
    EXPECT_THAT(arena.err, testing::HasSubstr(message));
    EXPECT_EQ(std::count(arena.err.begin(), arena.err.end(), '\n'), 1) << arena.err;
    EXPECT_EQ(arena.listing("."), "bad.json bad.toml");
  }
}

TEST(ProgramTest, AFailedCheckGetsExitOneAndASkippedOneDoesNot) {
  ArenaFolder arena;
  arena.write("s.json", test::hamlet_json(
                            R"("duration": 1, "checks": [{"name": "n", "never": "shutters"}])"));
  EXPECT_EQ(arena.run("--batch --no-render --scenario s.json"), 1);
  EXPECT_EQ(arena.report().value("passed"), QJsonValue(false));
  EXPECT_EQ(arena.run("--batch --no-render --scenario s.json --no-ambient"), 0);
  EXPECT_EQ(arena.report().value("checks")[0]["skipped"], QJsonValue(true));
}

TEST(ProgramTest, TheScenariosThatCheckFogPassUnderIt) {
  ArenaFolder arena;
  for (const char* name : {"home_ambient_street", "farm_activity_single"}) {
    EXPECT_EQ(arena.run(QString("--batch --no-render --fog-of-war --fps 5 --scenario ") + name), 0)
        << arena.out;
  }
}

TEST(ProgramTest, TheCityIsPeopledAtTenAndNearlyEmptyAtTwo) {
  ArenaFolder arena;
  const auto in_view = [&](const QString& flags) {
    EXPECT_EQ(arena.run("--batch --no-render --scenario showcase_city --size 1920x1080 --duration "
                        "60 --fps 0.1 " +
                        flags),
              0)
        << arena.out;
    return QJsonDocument::fromJson(arena.read("out/report.json"))["in_view"].toObject();
  };
  const QJsonObject day = in_view("--time 10");
  const double people = day["people"].toDouble();
  EXPECT_GT(day["homes"].toDouble(), 50.0);
  EXPECT_GE(people, 0.7 * day["homes"].toDouble());
  EXPECT_GE(day["walking"].toDouble(), people / 3.0);
  EXPECT_LE(in_view("--time 2")["people"].toDouble(), people / 10.0);
  EXPECT_LE(in_view("--life doorstep")["people"].toDouble(), 12.0);
}

TEST(ProgramTest, TheTraceListsWhatIsDrawnWithExactIdsAndFiveDecimals) {
  ArenaFolder arena;
  arena.environment.insert("SOI_HOME_SMOKE_ALWAYS", "1");
  arena.write("città.json", R"({"camera": {"distance": 25}, "structures": [
    {"type": "home", "player_id": 1, "x": -8, "z": 0, "entity_id": 18446744073709551615},
    {"type": "home", "player_id": 1, "x": -8, "z": -6, "entity_id": 7},
    {"type": "farm", "player_id": 1, "x": 4, "z": 0, "growth": 1}]})");
  const QString flags =
      "--batch --no-render --trace --start 3600000 --duration 1 --fps 4 --scenario città.json";
  ASSERT_EQ(arena.run(flags), 0) << arena.err;
  EXPECT_EQ(arena.listing(), "report.json trace.jsonl");
  const QByteArray trace = arena.read("out/trace.jsonl");
  EXPECT_EQ(trace.count('\n'), 5);
  EXPECT_THAT(trace.toStdString(),
              testing::StartsWith(R"({"t": 3600000.00000, "night": 0.00000, "sim_hash": ")"));
  EXPECT_TRUE(trace.contains(R"({"owner": 18446744073709551615, "pos": [)"));

  const QJsonObject line = arena.last_trace_line();
  EXPECT_EQ(line.keys().join(' ').toStdString(),
            "actors flares lamps nap night numbers plumes ripe_glows shutters sim_hash spill "
            "stooks t washing");
  EXPECT_EQ(line["plumes"][0]["owner"].toInt(), 7);
  EXPECT_EQ(line["stooks"][0]["sheaves"].toInt(), 5);
  EXPECT_EQ(line["ripe_glows"], QJsonValue(QJsonArray{3}));
  const QJsonValue worker = line["actors"][0];
  EXPECT_EQ(worker.toObject().keys().join(' ').toStdString(),
            "body clip doing feet lod opacity owner phase pos props role slot yaw");
  EXPECT_NEAR(worker["feet"][1][0].toDouble(), worker["pos"][0].toDouble(), 0.5);

  ASSERT_EQ(arena.run(flags + " --no-ambient"), 0);
  EXPECT_EQ(arena.last_trace_line().value("plumes"), QJsonValue(QJsonArray{}));
  EXPECT_EQ(arena.last_trace_line().value("sim_hash"), line["sim_hash"]);
}

TEST(ProgramTest, AReusedFolderKeepsNoStaleFramesAndLosesNothingElse) {
  ArenaFolder arena;
  const QString flags = "--batch --scenario two_buildings --size 160x90 --duration 2";
  ASSERT_EQ(arena.run(flags + " --capture-interval 1 --trace"), 0) << arena.err;
  EXPECT_EQ(
      arena.listing(),
      "contact_sheet.png frame_0000.png frame_0001.png frame_0002.png report.json trace.jsonl");
  const QJsonObject report = arena.report();
  EXPECT_EQ(report["steps"].toInt(), 61);
  EXPECT_EQ(report["captures"].toInt(), 3);
  EXPECT_EQ(report["homes"].toInt(), 1);
  EXPECT_EQ(report["farms"].toInt(), 1);
  EXPECT_GT(report["draw_calls"].toInt(), report["ambient_draw_calls"].toInt());
  EXPECT_GT(report["frame_ms"]["p50"].toDouble(), 0.0);
  EXPECT_GT(report["flat_pass_ratio"].toDouble(), 0.0);
  const QImage with_overlay(arena.path("out/frame_0002.png"));
  EXPECT_EQ(with_overlay.size(), QSize(160, 90));

  arena.write("out/frame_0007.png", "mine");
  arena.write("out/frame_best.png", "mine too");
  ASSERT_EQ(arena.run(flags + " --clean-capture"), 0) << arena.err;
  EXPECT_EQ(arena.listing(),
            "contact_sheet.png frame_0000.png frame_0007.png.kept frame_best.png report.json");
  EXPECT_EQ(arena.read("out/frame_0007.png.kept"), "mine");
  const QImage clean(arena.path("out/frame_0000.png"));
  EXPECT_NE(clean, with_overlay);
  EXPECT_EQ(clean.copy(0, 50, 160, 40), with_overlay.copy(0, 50, 160, 40));
}

TEST(ProgramTest, AFullDiskLeavesNoHalfWrittenFile) {
  for (const char* flags : {"", " --trace"}) {
    ArenaFolder arena;
    arena.wrapper = {"prlimit", "--fsize=300"};
    EXPECT_EQ(arena.run(QString("--batch --scenario two_buildings --no-render") + flags), 1);
    EXPECT_THAT(arena.err, testing::HasSubstr("cannot be written"));
    EXPECT_EQ(arena.listing("."), "");
  }
}

TEST(ProgramTest, AnOldGlIsNamedAndDoesNotMatterWithoutRendering) {
  ArenaFolder arena;
  const QString flags = "--batch --scenario two_buildings --duration 0 --size 16x16";
  ASSERT_EQ(arena.run(flags), 0) << arena.err;
  if (!arena.report().value("gl_renderer").toString().contains("llvmpipe"))
    GTEST_SKIP() << "needs Mesa";
  arena.environment.insert("MESA_GL_VERSION_OVERRIDE", "2.1");
  EXPECT_EQ(arena.run(flags), 1);
  EXPECT_THAT(arena.err, testing::HasSubstr("3.3"));
  EXPECT_EQ(arena.listing(), "");
  EXPECT_EQ(arena.run(flags + " --no-render"), 0);
}

#ifdef SOI_USE_EGL
TEST(ProgramTest, AContextThatQtTakesForOpenGlEsDrawsTheSamePicture) {
  ArenaFolder arena;
  const QString flags = "--batch --scenario showcase_town --time 21 --duration 0 --size 320x180";
  ASSERT_EQ(arena.run(flags), 0) << arena.err;
  const QImage usual(arena.path("out/frame_0000.png"));
  arena.environment.insert("LD_PRELOAD", SOI_PASS_FOR_NVIDIA);
  ASSERT_EQ(arena.run(flags), 0) << arena.err;
  EXPECT_EQ(arena.err, "");
  EXPECT_EQ(QImage(arena.path("out/frame_0000.png")), usual);
}
#endif

TEST(ProgramTest, AFailedVideoLeavesNoFolderOfItsOwnMaking) {
  ArenaFolder arena;
  arena.write("ffmpeg", "#!/bin/sh\necho no such encoder >&2\nexit 1\n");
  QFile::setPermissions(arena.path("ffmpeg"), QFile::ReadOwner | QFile::ExeOwner);
  arena.environment.insert("PATH", arena.path("."));
  ASSERT_TRUE(QDir().mkdir(arena.path("mine")));
  for (const char* video : {"new/er/v.mp4", "mine/v.gif", "mine/new/v.webm", "out/new/v.mp4"}) {
    EXPECT_EQ(
        arena.run("--batch --scenario two_buildings --duration 0 --size 16x16 --video", {video}),
        1);
    EXPECT_THAT(arena.err, testing::HasSubstr("no such encoder"));
    // The capture was written before the video could fail, unless ffmpeg had gone by then.
    QFile::remove(arena.path("out/frame_0000.png"));
    EXPECT_EQ(arena.listing(), "") << video;
    QDir().rmdir(arena.path("out"));
    EXPECT_EQ(arena.listing("."), "ffmpeg mine") << video;
    EXPECT_EQ(arena.listing("mine"), "") << video;
  }
}

TEST(ProgramTest, AVideoSaysWhatItsColoursMean) {
  if (QStandardPaths::findExecutable("ffprobe").isEmpty()) GTEST_SKIP() << "needs ffmpeg";
  for (const char* name : {"new/v.mp4", "new/v.webm"}) {
    ArenaFolder arena;
    ASSERT_EQ(
        arena.run("--batch --scenario two_buildings --duration 0 --size 64x36 --video", {name}), 0)
        << arena.err;
    QProcess probe;
    probe.start("ffprobe",
                {"-show_entries", "stream=color_range,color_space,color_transfer,color_primaries",
                 "-of", "csv", arena.path(name)});
    probe.waitForFinished(-1);
    EXPECT_EQ(probe.readAllStandardOutput().trimmed().toStdString(),
              "stream,tv,bt709,iec61966-2-1,bt709");
  }
}

TEST(ProgramTest, AMissingFfmpegIsNamed) {
  ArenaFolder arena;
  arena.environment.insert("PATH", arena.path("none"));
  EXPECT_EQ(arena.run("--batch --scenario two_buildings --video v.mp4"), 2);
  EXPECT_THAT(arena.err, testing::HasSubstr("ffmpeg is not on the PATH"));
}

TEST(ProgramTest, AVideoOfAnyNameAppearsWhole) {
  if (QStandardPaths::findExecutable("ffmpeg").isEmpty()) GTEST_SKIP() << "needs ffmpeg";
  for (const auto& [name, mark] :
       {std::pair{"-y %d; $(è).MP4", "avc1"}, {"pipe:1.webm", "V_VP9"}, {"a.gif", "GIF89a"}}) {
    ArenaFolder arena;
    ASSERT_EQ(
        arena.run("--batch --scenario two_buildings --duration 0.1 --size 65x37 --video", {name}),
        0)
        << arena.err;
    EXPECT_TRUE(arena.read(name).contains(mark)) << name;
    EXPECT_THAT(arena.listing("."), testing::Not(testing::HasSubstr(".arena")));
  }
}

}  // namespace
}  // namespace soi::arena
