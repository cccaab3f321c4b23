// Release 1.0's files, flags and output keys, through the arena_app program alone.

#include <gmock/gmock.h>

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace release_1_0 {
namespace {

using testing::HasSubstr;

QString frozen(const QString& name) {
  return RELEASE_DIR "/" + name;
}

QByteArray bytes_of(const QString& path) {
  QFile file(path);
  EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << path.toStdString();
  return file.readAll();
}

QStringList lines_of(const QString& path) {
  return QString(bytes_of(path)).split('\n', Qt::SkipEmptyParts);
}

/// Runs the program in a scratch folder, as a script would.
class Release10Test : public testing::Test {
 protected:
  Release10Test() {
    for (const QString& name : environment.keys()) {
      if (name.startsWith("SOI_") || name.endsWith("DISPLAY")) environment.remove(name);
    }
  }

  /// `flags` are split at spaces; `more` are passed as they are.
  int run(const QString& flags, const QStringList& more = {}) {
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.setProcessEnvironment(environment);
    process.start(ARENA_APP, flags.split(' ') + more);
    process.waitForFinished(-1);
    out = process.readAllStandardOutput().toStdString();
    err = process.readAllStandardError().toStdString();
    return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
  }

  [[nodiscard]] QJsonObject report(const QString& name = "out") const {
    return QJsonDocument::fromJson(bytes_of(folder.filePath(name + "/report.json"))).object();
  }

  /// The first line of the trace of the frozen showcase, run with these flags too.
  QJsonObject traced(const QString& flags) {
    EXPECT_EQ(run("--batch --no-render --trace --duration 0 " + flags,
                  {frozen("files/scenarios/showcase_town.json")}),
              0)
        << flags.toStdString() << '\n'
        << out << err;
    return QJsonDocument::fromJson(bytes_of(folder.filePath("out/trace.jsonl")).split('\n')[0])
        .object();
  }

  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  QTemporaryDir folder;
  std::string out;
  std::string err;
};

QStringList names_of(const QJsonArray& checks) {
  QStringList names;
  for (const auto& check : checks) names += check.toObject().value("name").toString();
  return names;
}

struct ReleasedScenario {
  QString file;
  int homes = 0;
  int farms = 0;
  int steps = 0;
  /// Not where a check counts on a worker being at some point of his loop, which is not promised.
  bool must_pass = true;
};

TEST_F(Release10Test, EveryScenarioFileOpensWhole) {
  for (const ReleasedScenario& scenario :
       std::vector<ReleasedScenario>{{"scenario_v1", 1, 1, 361},
                                     {"scenarios/civilian_clips", 1, 0, 241},
                                     {"scenarios/farm_activity_dense", 0, 12, 1201, false},
                                     {"scenarios/farm_activity_harvest", 0, 1, 781},
                                     {"scenarios/farm_activity_lazy_farmer", 0, 1, 601, false},
                                     {"scenarios/farm_activity_single", 0, 2, 841, false},
                                     {"scenarios/farm_activity_terrain", 0, 4, 841, false},
                                     {"scenarios/home_ambient_dense", 88, 0, 961},
                                     {"scenarios/home_ambient_dusk", 11, 0, 1201},
                                     {"scenarios/home_ambient_night", 11, 0, 721},
                                     {"scenarios/home_ambient_soup", 2, 0, 661},
                                     {"scenarios/home_ambient_street", 11, 0, 901},
                                     {"scenarios/showcase_town", 20, 6, 2161, false},
                                     {"scenarios/two_buildings", 1, 1, 601}}) {
    SCOPED_TRACE(scenario.file.toStdString());
    const QString path = frozen("files/" + scenario.file + ".json");
    const int status = run("--batch --no-render --scenario", {path});
    ASSERT_TRUE(status == 0 || (status == 1 && !scenario.must_pass)) << out << err;
    const QJsonObject written = QJsonDocument::fromJson(bytes_of(path)).object();
    const QJsonObject result = report();
    EXPECT_EQ(result["passed"], status == 0);
    EXPECT_EQ(QJsonDocument(result["notes"].toArray()).toJson(QJsonDocument::Compact).toStdString(),
              "[]");
    EXPECT_EQ(result["scenario"].toString(), written["name"].toString());
    EXPECT_EQ(result["homes"].toInt(), scenario.homes);
    EXPECT_EQ(result["farms"].toInt(), scenario.farms);
    EXPECT_EQ(result["steps"].toInt(), scenario.steps);
    const QStringList checks = names_of(written["checks"].toArray());
    EXPECT_FALSE(checks.isEmpty());
    EXPECT_EQ(names_of(result["checks"].toArray()), checks);
  }
}

using Values = std::map<std::string, QString>;

/// The "table.key" and value of each line of a tuning file in the form that --dump-tuning prints.
Values values_in(const QString& text) {
  static const QRegularExpression kTable(R"(^\[(.+)\])");
  static const QRegularExpression kPair(R"(^(\w+) = ("[^"]*"|\[[^\]]*\]|\S+))");
  Values values;
  QString table;
  for (const QString& line : text.split('\n')) {
    if (const auto match = kTable.match(line); match.hasMatch()) table = match.captured(1);
    if (const auto match = kPair.match(line); match.hasMatch() && !table.isEmpty()) {
      values[(table + '.' + match.captured(1)).toStdString()] = match.captured(2);
    }
  }
  return values;
}

QStringList parts_of(QString value) {
  return value.remove('[').remove(']').split(", ");
}

void expect_holds(const std::string& dump, const Values& expected) {
  Values dumped = values_in(QString::fromStdString(dump));
  const auto same = [](const QString& a, const QString& b) {
    bool numbers = false;
    return a == b ||
           (std::abs(a.toDouble() - b.toDouble(&numbers)) < 1e-5 && numbers && !a.isEmpty());
  };
  for (const auto& [key, value] : expected) {
    const QStringList found = parts_of(dumped[key]);
    const QStringList wanted = parts_of(value);
    EXPECT_TRUE(std::equal(found.begin(), found.end(), wanted.begin(), wanted.end(), same))
        << key << " is " << dumped[key].toStdString() << ", not " << value.toStdString();
  }
}

TEST_F(Release10Test, ATuningFileOpensWholeAndAVariableOverridesIt) {
  ASSERT_EQ(run("--dump-tuning --tuning", {frozen("files/tuning_v1.toml")}), 0) << err;
  EXPECT_EQ(err, "");
  expect_holds(out, {{"common.fade_seconds", "0.5"},
                     {"budget.high_plumes", "12"},
                     {"home.smoke_always", "true"},
                     {"home.gag_seconds", "12"},
                     {"home.lamp_amber_color", "\"#ffc070\""},
                     {"farm.gag_seconds", "10"},
                     {"nation.carthage.home.washing_share", "0.8"},
                     {"house.roman_house.outlet", "[0, 1.66, 0.3]"},
                     {"house.roman_house.cloth_color", "\"#336699\""},
                     {"field.punic_field.lane_1_to", "[-2, 3]"}});
  environment.insert("SOI_HOME_GAG_SECONDS", "30");
  ASSERT_EQ(run("--dump-tuning --tuning", {frozen("files/tuning_v1.toml")}), 0) << err;
  expect_holds(out, {{"home.gag_seconds", "30"}, {"farm.gag_seconds", "10"}});
}

TEST_F(Release10Test, EveryTuningKeyIsStillRead) {
  Values values = values_in(bytes_of(frozen("files/every_key_v1.toml")));
  ASSERT_EQ(values.size(), 316U);
  ASSERT_EQ(run("--dump-tuning --tuning", {frozen("files/every_key_v1.toml")}), 0) << err;
  EXPECT_EQ(err, "");
  expect_holds(out, values);

  // That file holds the defaults, so a key that was passed over would not show. Move each a little.
  QFile moved(folder.filePath("moved.toml"));
  ASSERT_TRUE(moved.open(QIODevice::WriteOnly));
  for (auto& [key, value] : values) {
    if (value.startsWith('"')) {
      value = "\"#123456\"";
    } else if (key.ends_with("_outward")) {
      value = "[0.6, 0, 0.8]";
    } else if (key.starts_with("house.") || key.starts_with("field.")) {
      const QString first = parts_of(value)[0];
      value.replace(value.indexOf(first), first.size(), QString::number(first.toDouble() + 0.01));
    }
    moved.write((QString::fromStdString(key) + " = " + value + '\n').toUtf8());
  }
  moved.close();
  ASSERT_EQ(run("--dump-tuning --tuning moved.toml"), 0) << err;
  expect_holds(out, values);
}

TEST_F(Release10Test, TheFlagsThatPrintStillDo) {
  for (const char* flag : {"--help", "-h"}) {
    EXPECT_EQ(run(flag), 0);
    EXPECT_THAT(out, HasSubstr("--batch"));
  }
  EXPECT_EQ(run("--list-knobs"), 0);
  EXPECT_THAT(out, HasSubstr("SOI_HOME_SMOKE_ALWAYS"));
  EXPECT_EQ(run("--batch --scenario no_such_town"), 2);
}

TEST_F(Release10Test, EveryBuiltInScenarioKeepsItsName) {
  EXPECT_EQ(run("--list-scenarios"), 0);
  const std::string listed = '\n' + out;
  EXPECT_EQ(run("--batch --all --no-render --duration 0 --artifact-dir all"), 0) << out << err;
  QStringList files = QDir(frozen("files/scenarios")).entryList(QDir::Files);
  files += "city.json";
  for (QString& name : files) {
    name.remove(".json");
    EXPECT_THAT(listed, HasSubstr('\n' + name.toStdString() + '\n'));
    EXPECT_EQ(report("all/" + name)["scenario"].toString(), name);
  }
}

TEST_F(Release10Test, TheFlagsThatShapeARunStillDo) {
  const auto count = [&](const QString& flags, const char* list) {
    return traced(flags).value(list).toArray().size();
  };
  const QJsonObject plain = traced("--scenario");
  const qsizetype plumes = plain["plumes"].toArray().size();
  ASSERT_GT(plumes, 0);
  ASSERT_GT(plain["actors"].toArray().size(), 0);
  EXPECT_GT(count("--map", "shutters"), 0);
  EXPECT_EQ(count("--no-ambient --scenario", "plumes"), 0);
  EXPECT_EQ(count("--reduced-motion --scenario", "actors"), 0);
  EXPECT_EQ(count("--scenario-distance 50 --scenario", "plumes"), 0);
  EXPECT_EQ(count("--size 32x18 --scenario", "plumes"), 0);
  EXPECT_EQ(count("--graphics-quality low --scenario", "plumes"), 0);
  for (const QString quality : {"medium", "high", "ultra", "unlimited"}) {
    EXPECT_GT(count("--graphics-quality " + quality + " --scenario", "plumes"), 0);
  }
  EXPECT_EQ(traced("--time 12 --scenario")["night"].toDouble(-1.0), 0.0);
  EXPECT_GT(traced("--time 21.5 --scenario")["night"].toDouble(), 0.7);
  EXPECT_EQ(traced("--time 18:30 --scenario")["night"].toDouble(),
            traced("--time 18.5 --scenario")["night"].toDouble());
  EXPECT_EQ(traced("--start 3600 --scenario")["t"].toDouble(), 3600.0);

  EXPECT_EQ(run("--batch --no-render --duration 2 --fps 4 --scenario two_buildings"), 0)
      << out << err;
  EXPECT_EQ(report()["steps"].toInt(), 9);

  const auto shutters_in_street = [&](const QString& flags) {
    EXPECT_EQ(run("--batch --no-render --trace --duration 0 " + flags,
                  {frozen("files/scenarios/home_ambient_street.json")}),
              0)
        << out << err;
    return bytes_of(folder.filePath("out/trace.jsonl")).count("\"degrees\"");
  };
  EXPECT_LT(shutters_in_street("--fog-of-war --scenario"), shutters_in_street("--scenario"));
}

/// Adds "path type" for every value inside `value`, such as "actors[].pos[] number".
void add_keys(const QJsonValue& value, const QString& path, std::set<std::string>& keys) {
  const QJsonObject object = value.toObject();
  for (const QString& key : object.keys()) {
    add_keys(object[key], path.isEmpty() ? key : path + '.' + key, keys);
  }
  for (const auto& item : value.toArray()) add_keys(item, path + "[]", keys);
  const char* type = value.isBool()     ? "bool"
                     : value.isDouble() ? "number"
                     : value.isString() ? "string"
                     : value.isNull()   ? "null"
                                        : nullptr;
  if (type != nullptr) keys.insert(path.toStdString() + ' ' + type);
}

void expect_keys(const std::set<std::string>& keys, const QString& list) {
  for (const QString& key : lines_of(frozen(list))) {
    EXPECT_TRUE(keys.contains(key.toStdString())) << key.toStdString();
  }
}

TEST_F(Release10Test, TheTraceHasEveryKey) {
  std::set<std::string> keys;
  environment.insert("SOI_FARM_GAG_SECONDS", "10");
  for (const QString name : {"farm_activity_harvest", "farm_activity_lazy_farmer",
                             "home_ambient_soup", "home_ambient_dusk"}) {
    EXPECT_THAT(run("--batch --no-render --trace --fps 4 --scenario",
                    {frozen("files/scenarios/" + name + ".json")}),
                testing::AnyOf(0, 1))
        << err;
    const QStringList lines = lines_of(folder.filePath("out/trace.jsonl"));
    EXPECT_EQ(lines.size(), report()["steps"].toInt());
    for (const QString& line : lines)
      add_keys(QJsonDocument::fromJson(line.toUtf8()).object(), "", keys);
  }
  expect_keys(keys, "arena/trace_keys.txt");
}

TEST_F(Release10Test, ADrawnRunWritesItsPicturesAndEveryKeyOfTheReport) {
  QFile scenario(folder.filePath("one.json"));
  ASSERT_TRUE(scenario.open(QIODevice::WriteOnly));
  scenario.write(R"({"structures": [{"type": "home", "player_id": 1, "x": 0, "z": 0}],
      "no_such_key": 1, "checks": [{"name": "none", "count": "workers", "always": 0}]})");
  scenario.close();
  const bool has_ffmpeg = !QStandardPaths::findExecutable("ffmpeg").isEmpty();
  ASSERT_EQ(run("--batch --scenario one.json --size 96x54 --duration 1 --fps 1 --capture-interval "
                "1 --clean-capture",
                has_ffmpeg ? QStringList{"--video", "one.gif"} : QStringList{}),
            0)
      << out << err;

  std::set<std::string> keys;
  add_keys(report(), "", keys);
  expect_keys(keys, "arena/report_keys.txt");
  EXPECT_EQ(report()["captures"].toInt(), 2);
  for (const QString name : {"frame_0000.png", "frame_0001.png"}) {
    const QByteArray picture = bytes_of(folder.filePath("out/" + name));
    EXPECT_EQ(picture.mid(12, 12), "IHDR" + QByteArray::fromHex("00000060 00000036"));
  }
  EXPECT_TRUE(bytes_of(folder.filePath("out/contact_sheet.png")).startsWith("\x89PNG"));
  if (!has_ffmpeg) GTEST_SKIP() << "--video needs ffmpeg";
  EXPECT_TRUE(bytes_of(folder.filePath("one.gif")).startsWith("GIF8"));
}

}  // namespace
}  // namespace release_1_0
