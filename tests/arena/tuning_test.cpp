#include <gmock/gmock.h>

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>

#include "arena/tuning/settings.h"
#include "arena/tuning/tuning_file.h"
#include "arena/tuning/tuning_text.h"
#include "arena/whole_file.h"
#include "tests/support/ambient_town.h"

namespace soi::arena {
namespace {

SettingsResult tuned(const QByteArray& toml, const char* variable = nullptr) {
  const std::array<const char*, 2> environment{variable, nullptr};
  return parse_settings({test::test_catalog()}, toml, "t.toml", environment.data());
}

double knob_in(const SettingsResult& result, const char* name, const char* nation = "") {
  EXPECT_EQ(result.error.toStdString(), "");
  return std::get<double>(result.settings.tuning.get(*ambient::find_knob(name), nation));
}

std::string tuning_error(const QByteArray& toml) {
  return tuned(toml).error.toStdString();
}

QString dumped(const Settings& settings) {
  return qt_text(dump_settings(settings.catalog, settings.tuning, test::test_catalog()));
}

std::string edited(const QByteArray& toml, const QString& path, const std::optional<QString>& to) {
  const std::array edits{TuningEdit{path.split('.'), to}};
  const TuningBytes result = edit_tuning(toml, edits, "t.toml");
  return result.error.isEmpty() ? result.bytes.toStdString() : result.error.toStdString();
}

TEST(TuningFileTest, NationsOverrideTheTownAndVariablesOverrideBoth) {
  const QByteArray toml =
      "[nation.carthage.home]\nwashing_share = 0.9\n[home]\nwashing_share = 0.1";
  EXPECT_EQ(knob_in(tuned(toml), "home.washing_share", "roman_republic"), 0.1);
  EXPECT_EQ(knob_in(tuned(toml), "home.washing_share", "carthage"), 0.9);
  EXPECT_EQ(knob_in(tuned(toml, "SOI_HOME_WASHING_SHARE=0.5"), "home.washing_share", "carthage"),
            0.5);
}

TEST(TuningFileTest, AFlagIsReadHoweverItIsSpelt) {
  for (const char* spelling : {"true", "1", "\"yes\""}) {
    EXPECT_EQ(knob_in(tuned(QByteArray("[home]\nsmoke_always = ") + spelling), "home.smoke_always"),
              1.0);
  }
}

TEST(TuningFileTest, BomCrlfAndUtf16ReadLikeACleanFile) {
  const QString text = "# Fumée\rversion = '1'\r\n[home]\r\ngag_seconds = 12\r\n";
  for (const auto encoding :
       {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
    QStringEncoder encoder(encoding, QStringConverter::Flag::WriteBom);
    EXPECT_EQ(knob_in(tuned(encoder(text)), "home.gag_seconds"), 12.0);
  }
}

TEST(TuningFileTest, AMistakeIsNamedByPlaceAndCause) {
  EXPECT_EQ(tuning_error("[home]\nwashing_share = 7"),
            "t.toml:2:17: home.washing_share takes a number from 0 to 1, not 7");
  EXPECT_EQ(tuning_error("[home]\n  smoke_alwys = true"),
            "t.toml:2:3: there is no knob home.smoke_alwys; the nearest is home.smoke_always");
  EXPECT_EQ(tuning_error("[hoem]"), "t.toml:1:2: there is no table hoem; the nearest is home");
  EXPECT_EQ(tuning_error("[nation.cartage.home]"),
            "t.toml:1:9: there is no nation cartage; the nearest is carthage");
  EXPECT_EQ(tuning_error("version = 3"), "t.toml:1:11: this program reads versions 1 to 2, not 3");
  EXPECT_EQ(tuning_error("smoke_always = true"),
            "t.toml:1:1: smoke_always stands outside any table; the nearest knob is "
            "home.smoke_always");
  EXPECT_EQ(tuning_error("# ok\n# caf\xe9\n"),
            "t.toml:2:6: this is not UTF-8; save the file as UTF-8");
  using testing::StartsWith;
  EXPECT_THAT(tuning_error("[home]\nwashing_share = 0,5"), StartsWith("t.toml:2:18: "));
  EXPECT_THAT(tuning_error("[home]\nwashing_share = nan"), StartsWith("t.toml:2:17: "));
  EXPECT_THAT(tuning_error("[home]\nwashing_share = true"), StartsWith("t.toml:2:17: "));
  EXPECT_THAT(tuning_error("[nation.carthage.home]\ngag_seconds = 5"),
              testing::HasSubstr("one value for the whole town"));
  EXPECT_THAT(tuning_error(QByteArray("a.").repeated(200000) + "a = 1"),
              testing::HasSubstr("at most 64 dots"));
}

TEST(TuningFileTest, StyleKeysMoveAnchors) {
  const SettingsResult result = tuned(
      "[house.tiled]\noutlet = [0.5, 1, -0.25]\ncloth_color = \"#ff0000\"\n"
      "[field.\"along z\"]\nlane_2_to = [3, 4.5]");
  ASSERT_EQ(result.error.toStdString(), "");
  EXPECT_EQ(result.settings.catalog.home_styles[0].smoke.position, glm::vec3(0.5F, 1.0F, -0.25F));
  EXPECT_EQ(result.settings.catalog.home_styles[0].cloth.color, glm::vec3(1.0F, 0.0F, 0.0F));
  EXPECT_EQ(result.settings.catalog.field_styles[1].lanes[1].to, glm::vec2(3.0F, 4.5F));
  EXPECT_EQ(tuning_error("[house.tiled]\noutlet = [1, 2]"),
            "t.toml:2:10: outlet takes a list of 3 numbers from -4 to 4, not [ 1, 2 ]");
  EXPECT_THAT(tuning_error("[house.tiled]\ndoor_outward = [0, 1, 0]"),
              testing::HasSubstr("x or z other than 0"));
  EXPECT_THAT(tuning_error("[house.tiled]\noutlett = 1"), testing::EndsWith("nearest is outlet"));
}

TEST(TuningFileTest, ADumpLoadsBackAsItWas) {
  const SettingsResult first = tuned(
      "[farm]\nripe_glow_color = \"#102030\"\n[nation.carthage.home]\nwashing_share = 0.123456789\n"
      "[house.\"flat roofed\"]\nlamp = [0.1, 0.2, 0.3]");
  const QString dump = dumped(first.settings);
  const SettingsResult second = tuned(dump.toUtf8());
  ASSERT_EQ(second.error.toStdString(), "");
  EXPECT_TRUE(second.settings.tuning == first.settings.tuning);
  EXPECT_EQ(second.settings.catalog.home_styles[1].lamp, glm::vec3(0.1F, 0.2F, 0.3F));
  EXPECT_EQ(dumped(second.settings), dump);
}

TEST(TuningFileTest, AnEditKeepsCommentsAndLayout) {
  EXPECT_EQ(edited("# top\n[home] # h\n  a   = 1   # why\nb = 2\n", "home.a", "0.25"),
            "# top\n[home] # h\n  a   = 0.25   # why\nb = 2\n");
  EXPECT_EQ(edited("[home]\n  a = 1 # why\n\n# farms\n[farm]\n", "home.b", "2"),
            "[home]\n  a = 1 # why\n  b = 2\n\n# farms\n[farm]\n");
  EXPECT_EQ(edited("[home] # h\n[farm]", "home.b", "2"), "[home] # h\nb = 2\n[farm]\n");
  EXPECT_EQ(edited("[home]\na = [1,\n  2] # list\n", "home.a", "[3, 4]"),
            "[home]\na = [3, 4] # list\n");
  EXPECT_EQ(edited("[home]\na = 1 # why\nb = 2\n", "home.a", {}), "[home]\n# why\nb = 2\n");
  EXPECT_EQ(edited("", "nation.carthage.home.a", "1"),
            "version = 1\n\n[nation.carthage.home]\na = 1\n");
  EXPECT_EQ(
      edited("\xef\xbb\xbf[home]\r\na = \"#102030\" # \xf0\x9f\x94\xa5\r\n", "home.a", "true"),
      "\xef\xbb\xbf[home]\r\na = true # \xf0\x9f\x94\xa5\r\n");
}

TEST(TuningFileTest, AnEditFollowsDottedKeysAndInlineTables) {
  EXPECT_EQ(edited("home.a = 1\n", "home.b", "2"), "home.a = 1\nhome.b = 2\n");
  EXPECT_EQ(edited("home = { a = 1 }\n", "home.b", "2"), "home = { b = 2, a = 1 }\n");
  EXPECT_EQ(edited("home = { a = 1, b = 2 }\n", "home.a", {}), "home = { b = 2 }\n");
  EXPECT_EQ(edited("home = { a = 1, b = 2 }\n", "home.b", {}), "home = { a = 1 }\n");
}

TEST(TuningFileTest, AFileIsWrittenWholeOrNotAtAll) {
  const QTemporaryDir folder;
  const QString path = folder.filePath("réglages.toml");
  ASSERT_EQ(write_whole_file(path, "[home]\ngag_seconds = 12").toStdString(), "");
  EXPECT_EQ(knob_in(load_settings({}, {path}, nullptr), "home.gag_seconds"), 12.0);
  EXPECT_THAT(write_whole_file(folder.filePath("missing/t.toml"), "#").toStdString(),
              testing::HasSubstr("cannot be written"));
  EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files).size(), 1);
  EXPECT_THAT(edited("# mine\n[home\n", "home.a", "1"), testing::StartsWith("t.toml:2:"));
}

}  // namespace
}  // namespace soi::arena
