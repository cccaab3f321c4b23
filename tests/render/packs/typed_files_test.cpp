// Packs as people really type and save them.

#include "tests/support/packed.h"

namespace soi::ambient {
namespace {

using namespace std::string_literals;
using test::kBakeryPack;
using test::Packed;
using test::refusal_of;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;

/// With a byte order mark.
template <class Unit>
std::string saved_as(const std::basic_string<Unit>& text, bool big_endian) {
  std::string bytes;
  for (const Unit unit : Unit{0xfeff} + text) {
    for (std::size_t i = 0; i < sizeof(Unit); ++i) {
      bytes += static_cast<char>(unit >> 8 * (big_endian ? sizeof(Unit) - 1 - i : i));
    }
  }
  return bytes;
}

TEST(TypedPacksTest, EveryEncodingReadsAlikeAndAnEditKeepsIt) {
  const auto check = [](const std::string& file, const std::string& edited) {
    const Packed packed{file};
    EXPECT_EQ(packed.catalog.clips.back().name, "é🔥");
    EXPECT_EQ(packed.catalog.clips.back().seconds, 2.0F);
    const std::array edits{PackEdit{{"clip", "é🔥", "seconds"}, "3"}};
    EXPECT_EQ(edit_pack(file, edits, "p.toml").bytes, edited);
  };
  for (const bool big : {false, true}) {
    check(saved_as(u"# a//b/\r\nclip.'é🔥'.seconds = 2\r\n"s, big),
          saved_as(u"# a//b/\r\nclip.'é🔥'.seconds = 3\r\n"s, big));
    check(saved_as(U"clip.'é🔥'.seconds = 2\n"s, big), saved_as(U"clip.'é🔥'.seconds = 3\n"s, big));
  }
  EXPECT_EQ(refusal_of("\xff\xfe#\0\0\xd8#\0"s),
            "p.toml: this is not whole UTF-16; save the file as UTF-8");
  EXPECT_THAT(refusal_of("[\0h\0"s), EndsWith("save the file as UTF-8"));
}

TEST(TypedPacksTest, LetterCaseMakesNoDifference) {
  const Packed shouted{kBakeryPack, R"(VERSION = 2
      [Home]
      Smoke_Always = true
      [Nation.Carthage.HOME]
      washing_share = 0.9
      [House.Tiled]
      Outlet = [0, 1, 0]
      [Routine.Bake]
      At = "Bakery"
      When = "Rest"
      Weight = "Home.Sit_Weight"
      Steps = [{ Go = "Shelf" }, { Play = "KNEAD", Hold = "Loaf", Face = "Door", Doing = "Work" }]
      [routine.sit]
      weight = 2)"};
  const Packed plain{kBakeryPack, R"(version = 2
      home.smoke_always = true
      nation.carthage.home.washing_share = 0.9
      house.tiled.outlet = [0, 1, 0]
      routine.sit.weight = 2
      routine.bake.weight = "home.sit_weight"
      routine.bake.steps = [{ go = "shelf" }, { play = "knead", hold = "loaf", face = "door", doing = "work" }])"};
  EXPECT_EQ(shouted.dump(), plain.dump());
  EXPECT_EQ(refusal_of("[home]\ngag_seconds = 1\n[Home]\ngag_seconds = 2"),
            "p.toml:4:1: gag_seconds is given twice: line 2 has it too");
  const std::array edits{PackEdit{{"home", "gag_seconds"}, "3"}};
  EXPECT_EQ(edit_pack("[Home]\nGag_Seconds = 1\n", edits, "p.toml").bytes,
            "[Home]\nGag_Seconds = 3\n");
}

TEST(TypedPacksTest, NumbersMayBeInQuotesAndHoursAsOnAClock) {
  const Packed packed{R"([house.tiled]
      outlet = ["0", " 1.66", "+0.3"]
      [routine.sit]
      hours = ["6:15", "17:30"]
      weight = "2"
      long_outing = "yes"
      [routine.talk]
      hours = [07:45:00, "12:30 AM"])"};
  EXPECT_EQ(packed.catalog.home_styles[0].smoke.position, glm::vec3(0.0F, 1.66F, 0.3F));
  EXPECT_TRUE(packed.routine("sit").hours == (Hours{6.25, 17.5}));
  EXPECT_TRUE(packed.routine("sit").weight == Amount(2));
  EXPECT_TRUE(packed.routine("sit").long_outing);
  EXPECT_TRUE(packed.routine("talk").hours == (Hours{7.75, 0.5}));
  EXPECT_THAT(refusal_of("[routine.sit]\nhours = ['6:75', 9]"), HasSubstr("hours takes a pair"));
  EXPECT_THAT(refusal_of("[routine.sit]\nhours = [6, 17:30]"), EndsWith("as in \"17:30\""));
}

TEST(TypedPacksTest, ADecimalCommaGetsAHintWhereverItStands) {
  for (const char* pack : {"[home]\nwashing_share = 0,5", "[home]\nwashing_share = '0,5'",
                           "[house.tiled]\noutlet = [0, 1,66, 0]",
                           "[house.tiled]\noutlet = [0, '1,66', 0]", "[routine.sit]\nshare = '0,5'",
                           "[routine.sit]\nsteps = [{ play = 'sit', seconds = 2,5 }]"}) {
    EXPECT_THAT(refusal_of(pack), EndsWith("with a decimal point, as in 0.5")) << pack;
  }
}

TEST(TypedPacksTest, MessagesShowNumbersAsTheyWereTypedAndNameTheCause) {
  EXPECT_THAT(refusal_of("[house.tiled]\noutlet = [0.3, 0.1]"), EndsWith("not [ 0.3, 0.1 ]"));
  EXPECT_THAT(refusal_of("[home]\nwashing_share = [0.3]"), EndsWith("not [ 0.3 ]"));
  Packed packed;
  EXPECT_EQ(load_pack_file(SOI_SOURCE_DIR, packed.catalog, packed.tuning).error,
            SOI_SOURCE_DIR ": cannot be read: Is a directory");
  EXPECT_EQ(load_pack_file("no/such.toml", packed.catalog, packed.tuning).error,
            "no/such.toml: cannot be read: No such file or directory");
}

TEST(TypedPacksTest, AMinimumAboveItsMaximumGetsANote) {
  EXPECT_THAT(
      Packed{"[home]\nlamp_duty_min = 0.95\nlamp_duty_max = 0.3\n"
             "[nation.carthage.farm]\nwalk_speed_max = 0.5\n[routine.sit]\npace = [0.8, 0.7]"}
          .result.notes,
      ElementsAre(
          "p.toml:2:1: home.lamp_duty_min, 0.95, is above home.lamp_duty_max, 0.3",
          "p.toml:5:1: farm.walk_speed_min, 0.62, is above farm.walk_speed_max, 0.5, for carthage",
          "p.toml:7:8: pace has its minimum above its maximum: [ 0.8, 0.7 ]"));
}

TEST(TypedPacksTest, BrokenSyntaxIsRefusedAtItsPlace) {
  for (const char* pack :
       {"[[", "[\n", "[=", "a = {\n", "a = [}", "[a.]", "a = 1979-05-27T", "\u00a7 = 1"}) {
    EXPECT_THAT(refusal_of(pack), testing::StartsWith("p.toml:1:")) << pack;
  }
  EXPECT_THAT(refusal_of("[routine.sit]\nat = \u201chome\u201d"), EndsWith("in straight quotes"));
}

}  // namespace
}  // namespace soi::ambient
