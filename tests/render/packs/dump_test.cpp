#include "tests/support/packed.h"

namespace soi::ambient {
namespace {

using test::Packed;
using testing::HasSubstr;

std::vector<Routine> loaded_alone(const std::string& pack) {
  Packed packed;
  packed.catalog.routines.clear();
  const PackResult result = load_pack(pack, "p.toml", packed.catalog, packed.tuning);
  EXPECT_EQ(result.error, "");
  EXPECT_THAT(result.notes, testing::ElementsAre());
  return packed.catalog.routines;
}

TEST(PackDumpTest, TheDoorstepPackLoadsAsTheBuiltInRoutines) {
  const std::string pack = dump_built_in_pack("doorstep");
  EXPECT_TRUE(loaded_alone(pack) == doorstep_routines());
  EXPECT_TRUE(Packed{pack}.catalog.routines == doorstep_routines());
  EXPECT_EQ(dump_built_in_pack("doorstop"), "");
}

TEST(PackDumpTest, TheTownPackLoadsAsTheBuiltInRoutines) {
  Packed packed;
  add_town_life(packed.catalog);
  const std::vector<Routine> built_in = std::exchange(packed.catalog.routines, doorstep_routines());
  const PackResult result =
      load_pack(dump_built_in_pack("town"), "p.toml", packed.catalog, packed.tuning);
  EXPECT_EQ(result.error, "");
  EXPECT_THAT(result.notes, testing::ElementsAre());
  EXPECT_TRUE(packed.catalog.routines == built_in);
}

TEST(PackDumpTest, ARoutineShowsOnlyWhatDiffersAndAStepALine) {
  const std::array routines{
      Routine{.name = "sun bathe",
              .hours = Hours{11.5, 15},
              .steps = {{.go = "street"}, {.play = "idle", .seconds = {{0.3, 4}}}}}};
  EXPECT_THAT(dump_routines(routines), testing::EndsWith(R"(version = 2

[routine."sun bathe"]
hours = [11.5, 15]  # When a run may start.
steps = [  # What the person does.
  { go = "street" },
  { play = "idle", seconds = [0.3, 4] },
]
)"));
}

TEST(PackDumpTest, SettingsWithEveryKindOfTableLoadBackAsTheyWere) {
  const Packed first{test::kBakeryPack, R"(version = 2
      nation.gaul.home.washing_share = 0.25
      house.hut = { nation = "gaul", door = [0, 0.1, 1], tread_1_reach = 0.3, window_1 = [1, 1, 0] }
      house.tiled.spots.well = [2, 0, 2]
      site.punic_bakery = { site = "bakery", nation = "carthage", door = [0, 0, 1], spots = { trough = [1, 0, 2], shelf = [0, 0, 3] } }
      pool.bakers.limits = [1, 2, 3, 4]
      clip.rest = { fallback = "sit", kind = "loop" }
      routine.sweep = { breath = [], companion = [], spots.corner = [1, 0, 2], seconds = [14, 20] })"};
  const Packed second{first.dump()};
  EXPECT_EQ(second.dump(), first.dump());
  EXPECT_TRUE(second.tuning == first.tuning);
  EXPECT_TRUE(second.catalog.routines == first.catalog.routines);
  EXPECT_TRUE(second.catalog.clips == first.catalog.clips);
  EXPECT_TRUE(second.catalog.props == first.catalog.props);
  EXPECT_TRUE(second.catalog.pools == first.catalog.pools);
  EXPECT_THAT(Packed{"home.smoke_always = true"}.dump(), HasSubstr("\nversion = 1\n"));
}

/// Each binding stops compiling when its struct gains a member, which then needs a key.
TEST(PackKeysTest, EveryMemberButTheNameHasAKey) {
  [[maybe_unused]] const auto [r0, r1, r2, r3, r4, r5, r6, r7, r8, r9, r10, r11, r12, r13, r14, r15,
                               r16, r17, r18, r19, r20, r21, r22, r23, r24, r25, r26, r27, r28, r29,
                               r30, r31, r32, r33, r34, r35, r36, r37] = Routine{};
  EXPECT_EQ(table_keys("routine").size(), 37U);
  [[maybe_unused]] const auto [s1, s2, s3, s4, s5, s6, s7, s8, s9, s10, s11, s12, s13, s14, s15,
                               s16, s17, s18, s19, s20, s21, s22, s23, s24] = RoutineStep{};
  EXPECT_EQ(table_keys("step").size(), 24U);
  [[maybe_unused]] const auto [c0, c1, c2, c3, c4, c5, c6] = ClipInfo{};
  EXPECT_EQ(table_keys("clip").size(), 6U);
  [[maybe_unused]] const auto [p0, p1, p2, p3, p4, p5, p6, p7] = PropInfo{};
  EXPECT_EQ(table_keys("prop").size(), 7U);
  [[maybe_unused]] const auto [b0, b1, b2, b3, b4, b5] = PoolInfo{};
  EXPECT_EQ(table_keys("pool").size(), 5U);
}

TEST(PackKeysTest, TheReferencePageHasEveryKeyUnderItsTable) {
  const std::string page = read_pack_file(SOI_SOURCE_DIR "/docs/pack-keys.md").bytes;
  for (const auto& [table, heading] : {std::pair{"house", "Houses and sites"},
                                       {"site", "Houses and sites"},
                                       {"field", "Fields"},
                                       {"customs", "Customs"},
                                       {"routine", "Routines"},
                                       {"step", "Steps"},
                                       {"rig", "Rigs"},
                                       {"clip", "Clips"},
                                       {"prop", "Props"},
                                       {"pool", "Pools"}}) {
    const std::size_t start = page.find(std::string("\n## ") + heading + '\n');
    ASSERT_NE(start, std::string::npos) << heading;
    const std::string section = page.substr(start, page.find("\n## ", start + 1) - start);
    EXPECT_FALSE(table_keys(table).empty());
    for (const PackKey& key : table_keys(table)) {
      EXPECT_NE(section.find("\n| `" + key.name + '`'), std::string::npos)
          << table << '.' << key.name;
    }
  }
}

}  // namespace
}  // namespace soi::ambient
