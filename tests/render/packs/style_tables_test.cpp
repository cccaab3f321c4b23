#include "render/packs/keys.h"
#include "tests/support/packed.h"

namespace soi::ambient {
namespace {

using test::kBakeryPack;
using test::Packed;
using test::refusal_of;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(PackStylesTest, ANewSiteFillsInWhatFollowsFromItsOutletDoorAndScale) {
  const Packed packed{kBakeryPack};
  const HomeStyle& site = packed.catalog.home_styles.back();
  EXPECT_EQ(site.name, "bakery");
  EXPECT_EQ(site.site, "bakery");
  EXPECT_EQ(site.smoke.scale, 0.5F);
  EXPECT_EQ(site.door.outward, glm::vec3(1.0F, 0.0F, 0.0F));
  EXPECT_EQ(site.door.width, 0.36F);
  EXPECT_EQ(site.door.depth, 0.4F);
  EXPECT_FLOAT_EQ(site.lamp.x, 0.725F);
  EXPECT_FLOAT_EQ(site.lamp.y, 0.33F);
  EXPECT_TRUE(site.spots ==
              (std::vector<Spot>{{"trough", {1.5F, 0, 1}}, {"shelf", {1.5F, 0, -1}}}));
}

TEST(PackStylesTest, ALaterPackMovesOneSpotAndLeavesAHearthThatWasPutOut) {
  const Packed packed{kBakeryPack, "[site.bakery]\nplume_scale = 0\nspots.shelf = [2, 0, 0]",
                      "version = 2\n[site.bakery]\noutlet = [0, 1.4, 0]"};
  const HomeStyle& site = packed.catalog.home_styles.back();
  EXPECT_EQ(site.smoke.scale, 0.0F);
  EXPECT_TRUE(site.spots == (std::vector<Spot>{{"trough", {1.5F, 0, 1}}, {"shelf", {2, 0, 0}}}));
}

TEST(PackStylesTest, TreadsAndWindowsAreMadeOnDemandForAModelInCentimetres) {
  const std::string hall = "version = 2\n[house.hall]\nscale = 0.005\ndoor = [0, 40, 400]\n";
  const Packed packed{hall +
                      "window_1 = [-400, 150, 100]\ntread_2_reach = 150\ntread_1_reach = 60"};
  const HomeStyle& house = packed.catalog.home_styles.back();
  ASSERT_EQ(house.windows.size(), 1U);
  EXPECT_EQ(house.windows[0].outward, glm::vec3(-1.0F, 0.0F, 0.0F));
  EXPECT_FLOAT_EQ(house.windows[0].width, 100.0F);
  ASSERT_EQ(house.door.treads.size(), 2U);
  EXPECT_EQ(house.door.treads[0].height, 40.0F);
  EXPECT_EQ(house.door.treads[1].height, 20.0F);
  EXPECT_EQ(refusal_of(hall + "window_2 = [1, 1, 1]"),
            "p.toml:5:1: there is no window_1; number them from 1, without gaps");
  EXPECT_EQ(refusal_of(hall + "window_5 = [1, 1, 1]"), "p.toml:5:1: a style has at most 4 windows");
  EXPECT_THAT(refusal_of(hall + "window_1_width = 80"), HasSubstr("hall needs window_1"));
  // The panel saves files of version 1, and must be able to move these anchors.
  EXPECT_EQ((Packed{hall, "[house.hall]\ndoor = [0, 40, 410]"})
                .catalog.home_styles.back()
                .door.threshold.z,
            410.0F);
}

TEST(PackStylesTest, ANewNationBuildsLikeTheFirstUntilAPackGivesItItsOwn) {
  Packed packed;
  packed.catalog.nations[0].rig.height = 1.1F;
  const auto load = [&](std::string_view pack) {
    EXPECT_EQ(load_pack(pack, "p.toml", packed.catalog, packed.tuning).error, "");
  };
  load("version = 2\n[nation.gaul.home]\nwashing_share = 0.9");
  EXPECT_EQ(packed.catalog.nations.at(2).rig.height, 1.1F);
  EXPECT_EQ(packed.knob("home.washing_share", "gaul"), 0.9);
  EXPECT_THAT(packs::names_of(packed.catalog.home_styles),
              ElementsAre("tiled", "flat roofed", "gaul_default_house"));
  EXPECT_EQ(packed.catalog.home_styles[2].nation, NationId{2});
  EXPECT_EQ(packed.catalog.home_styles[2].door.width, 0.4F);

  load("version = 2\n[house.hut]\nnation = 'gaul'\n[house.hall]\nnation = 'gaul'");
  EXPECT_THAT(packs::names_of(packed.catalog.home_styles),
              ElementsAre("tiled", "flat roofed", "hut", "hall"));
  EXPECT_EQ(packed.catalog.field_styles.at(2).name, "gaul_default_field");
  load("version = 2\n[field.strip]\nnation = 'gaul'\nheadland_to = [6, -2]");
  EXPECT_EQ(packed.catalog.field_styles.at(2).name, "strip");
  EXPECT_EQ(packed.catalog.field_styles.at(2).gate, glm::vec2(6.0F, -2.0F));
}

TEST(PackStylesTest, ASlipOfTheKeysMakesNothingNew) {
  EXPECT_EQ(refusal_of("version = 2\n[nation.cartage.home]\nwashing_share = 1"),
            "p.toml:2:9: there is no nation cartage; the nearest is carthage");
  EXPECT_EQ(refusal_of("version = 2\n[nation.gual.home]\n[nation.gaul]"),
            "p.toml:2:9: there is no nation gual; the nearest is gaul");
  EXPECT_EQ(refusal_of("version = 2\n[house.tilled]\nplume_scale = 1"),
            "p.toml:2:8: there is no house style tilled; the nearest is tiled; to make a new one, "
            "give it a nation");
  EXPECT_EQ(refusal_of("version = 2\n[house.hut]\nnation = 'cartage'"),
            "p.toml:3:10: there is no nation cartage; the nearest is carthage");
  EXPECT_THAT(refusal_of("version = 2\n[site.farm]"), HasSubstr("farms [field.NAME]"));
  const Packed meant{"version = 2\n[nation.cartage.home]\n[house.hut]\nnation = 'cartage'"};
  EXPECT_EQ(meant.catalog.nations.size(), 3U);
}

TEST(PackStylesTest, VersionOneMakesNothingAndKeepsItsRanges) {
  EXPECT_EQ(refusal_of("[site.kiln]"),
            "p.toml:1:7: there is no site kiln; to make it, begin with version = 2");
  EXPECT_THAT(refusal_of("version = 1\n[nation.gaul]"), HasSubstr("there is no nation gaul"));
  EXPECT_THAT(refusal_of("[house.tiled]\ntread_3_reach = 1"), HasSubstr("there is no key"));
  EXPECT_THAT(refusal_of("[field.'along x']\nstook = [11, 0]"), HasSubstr("from -10 to 10"));
}

TEST(PackStylesTest, AnOddAnchorIsANoteAtItsKey) {
  EXPECT_THAT(Packed{"version = 2\n[house.tiled]\n\noutlet = [900, 1, 0]"}.result.notes,
              ElementsAre(testing::StartsWith("p.toml:4:10: house tiled, outlet: ")));
}

TEST(PackStylesTest, AnyAnchorsThatVersionOneTookStillOpen) {
  const Packed packed{
      "[field.'along x']\nlane_1_from = [0, 0]\nlane_1_to = [0, 0]\n"
      "[house.tiled]\ndoor_depth = 0\nwindow_1_width = 0\ndoor = [4, 4, 4]"};
  EXPECT_EQ(packed.catalog.field_styles[0].lanes[0].to, glm::vec2(0.0F));
}

}  // namespace
}  // namespace soi::ambient
