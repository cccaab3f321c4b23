// The keys that the town's places are written in.

#include <gmock/gmock.h>

#include "soi/ambient/town_places.h"
#include "tests/support/packed.h"

namespace soi::ambient {
namespace {

using testing::HasSubstr;

struct Places {
  Places() {
    for (const char* nation : {"roman_republic", "carthage"}) catalog.add(Nation{nation});
    catalog.add(HomeStyle{.name = "roman_house", .cloth = {.color = glm::vec3(1.0F)}});
    catalog.add(FieldStyle{.name = "roman_field"});
  }

  PackResult load(const std::string& text) {
    return load_pack("version = 2\n" + text, "p.toml", catalog, tuning);
  }
  [[nodiscard]] const HomeStyle& style(const std::string& name) const {
    return catalog.home_styles.at(
        static_cast<std::size_t>(std::ranges::find(catalog.home_styles, name, &HomeStyle::name) -
                                 catalog.home_styles.begin()));
  }

  Catalog catalog;
  Tuning tuning;
};

TEST(PlaceTablesTest, TheTownsPlacesComeBackFromTheirDump) {
  Places town;
  add_town_places(town.catalog);
  Places loaded;
  const std::string dump = dump_settings(town.catalog, town.tuning, loaded.catalog);
  const PackResult result = load_pack(dump, "p.toml", loaded.catalog, loaded.tuning);
  ASSERT_EQ(result.error, "");
  EXPECT_THAT(result.notes, testing::IsEmpty());
  EXPECT_EQ(loaded.catalog.customs, town.catalog.customs);
  EXPECT_EQ(loaded.catalog.field_styles[0].spots, town.catalog.field_styles[0].spots);
  ASSERT_EQ(loaded.catalog.home_styles.size(), town.catalog.home_styles.size());
  const auto members = [](const HomeStyle& s) {
    return std::tie(s.nation, s.site, s.smoke, s.door, s.lamp, s.windows, s.cloth, s.washing,
                    s.spots, s.size, s.fires, s.hearth_hours, s.plot, s.is_public, s.like, s.yard);
  };
  for (HomeStyle style : town.catalog.home_styles) {
    // A pack's colours are bytes, and that of a cloth which is not there is not one.
    if (style.cloth.drop == 0.0F) style.cloth.color = loaded.style(style.name).cloth.color;
    EXPECT_TRUE(members(loaded.style(style.name)) == members(style)) << style.name;
  }
}

TEST(PlaceTablesTest, TheBuiltInPackHasThem) {
  const std::string pack = dump_built_in_pack("town");
  for (const char* text :
       {"[customs]", "[site.punic_temple]", "[house.roman_house_hens]", "hut_via = "}) {
    EXPECT_NE(pack.find(text), std::string::npos) << text;
  }
}

TEST(PlaceTablesTest, AStyleBeginsAsTheOneThatItIsLike) {
  Places places;
  add_town_places(places.catalog);
  ASSERT_EQ(places
                .load("[site.tavern]\nlike = 'punic_bakery'\nfire_2 = [1, 0.6, "
                      "2]\nfire_2_after_dark = true\n"
                      "[site.inn]\nlike = 'Tavern'\n")
                .error,
            "");
  const HomeStyle& inn = places.style("inn");
  EXPECT_EQ(inn.site, "inn");
  EXPECT_EQ(inn.like, "punic_bakery");
  EXPECT_EQ(inn.door, places.style("punic_bakery").door);
  EXPECT_EQ(inn.fires.at(1), (FireAnchor{{1.0F, 0.6F, 2.0F}, 0.4F, true}));
}

TEST(PlaceTablesTest, AHouseWithAYardFollowsTheOneWithoutExceptWhereItDiffers) {
  Places places;
  add_town_places(places.catalog);
  ASSERT_EQ(
      places
          .load(
              "[house.roman_narrow_dog]\nplume_scale = 2\n[house.roman_narrow]\nplume_scale = 0.5\n"
              "spots = { guest = [1, 0, 4], bench = [-1, 0, 4] }")
          .error,
      "");
  EXPECT_EQ(places.style("roman_narrow_dog").smoke.scale, 2.0F);
  EXPECT_EQ(places.style("roman_narrow_hens").smoke.scale, 0.5F);
  EXPECT_THAT(places.style("roman_narrow_hens").spots,
              testing::IsSupersetOf({Spot{"guest", {1, 0, 4}}, Spot{"bench", {-1, 0, 4}}}));
  EXPECT_NE(places.style("roman_winged_hens").smoke.scale, 0.5F);
}

TEST(PlaceTablesTest, MistakesAreRefusedWithTheirPlace) {
  Places places;
  add_town_places(places.catalog);
  EXPECT_THAT(places.load("[site.inn]\nlike = 'punic_bakry'").error,
              testing::AllOf(HasSubstr("p.toml:3:8"), HasSubstr("punic_bakery")));
  EXPECT_THAT(places.load("[site.inn]\nfire_1_size = 1").error, HasSubstr("needs fire_1"));
  EXPECT_THAT(places.load("[site.inn]\nfire_5 = [0, 0, 0]").error, HasSubstr("at most 4 fires"));
  EXPECT_THAT(places.load("[customs]\nlit_windows = 2").error, HasSubstr("from 0 to 1"));
}

TEST(PlaceTablesTest, ASiteNamedForAKindTakesItOver) {
  Places places;
  add_town_sites(places.catalog);
  ASSERT_EQ(places.load("[site.well]\ndoor = [0, 0, 1]").error, "");
  for (const NationId nation : {NationId{0}, NationId{1}}) {
    const auto found = static_cast<std::size_t>(places.catalog.find_site("well", nation).value());
    EXPECT_EQ(places.catalog.home_styles[found].name, "well");
  }
  EXPECT_EQ(places.style("punic_well").site, "punic_well");
}

}  // namespace
}  // namespace soi::ambient
