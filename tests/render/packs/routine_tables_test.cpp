#include "tests/support/packed.h"

namespace soi::ambient {
namespace {

using test::kBakeryPack;
using test::Packed;
using test::refusal_of;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

TEST(PackRoutinesTest, TablesInAnyOrderMakeARoutineWithItsSiteClipAndProp) {
  const Packed packed{kBakeryPack};
  EXPECT_THAT(packed.result.notes, ElementsAre());
  const Routine expected{.name = "bake",
                         .at = "bakery",
                         .hours = Hours{4.0, 9.5},
                         .steps = {{.go = "trough"},
                                   {.play = "knead", .seconds = {{4, 6}}},
                                   {.hold = "loaf"},
                                   {.go = "shelf"},
                                   {.drop = "loaf"}}};
  EXPECT_TRUE(packed.routine("bake") == expected) << dump_routines(packed.catalog.routines);
  const ClipInfo& knead = packed.catalog.clips.back();
  EXPECT_EQ(knead.kind, ClipKind::Stroke);
  EXPECT_EQ(knead.posture, Posture::Kneeling);
  EXPECT_EQ(packed.catalog.props.back().gait, "carry_bowl");
}

TEST(PackRoutinesTest, ATableChangesOnlyItsOwnKeysAndTheLaterPackWins) {
  Routine sweep = Packed().routine("sweep");
  sweep.hours = Hours{6.0, 9.0};
  EXPECT_TRUE(Packed{"[routine.sweep]\nhours = [6, 9]"}.routine("sweep") == sweep);
  sweep.hours.reset();
  sweep.weight = 3;
  const Packed both{"[routine.sweep]\nhours = [6, 9]\nweight = 2",
                    "[routine.sweep]\nhours = []\nweight = 3"};
  EXPECT_TRUE(both.routine("sweep") == sweep);
}

TEST(PackRoutinesTest, InheritanceFollowsAChainWrittenBackwardsAndYieldsToWhatIsSaid) {
  const Packed packed{
      "[clip.c]\nfallback = 'b'\n[clip.b]\nkind = 'loop'\nfallback = 'sit'\n"
      "[prop.tray]\nlooks_like = 'bowl'\ngait = ''"};
  const ClipInfo& c = packed.catalog.clips[standard_clips().size()];
  EXPECT_EQ(c.kind, ClipKind::Loop);
  EXPECT_EQ(c.posture, Posture::Sitting);
  EXPECT_EQ(packed.catalog.props.back().gait, "");
}

TEST(PackRoutinesTest, APoolTakesLimitsAndAmounts) {
  const PoolInfo expected{.name = "guards", .limits = {0, 2, 4, 8}, .min_pixels = 12};
  EXPECT_TRUE(
      Packed{"[pool.guards]\nlimits = [0, 2, '4', 8]\nmin_pixels = 12"}.catalog.pools.back() ==
      expected);
  EXPECT_EQ(refusal_of("[pool.guards]\nlimits = [0, 2.5, 4, 8]"),
            "p.toml:2:10: limits takes a list of 4 whole numbers from 0 to 1000000, not [ 0, 2.5, "
            "4, 8 ]");
}

TEST(PackRoutinesTest, AWrongKeyOrTypeIsNamed) {
  EXPECT_EQ(refusal_of("[routine.sit]\nsteps = [{ og = 'step' }]"),
            "p.toml:2:12: there is no key og; the nearest is go");
  EXPECT_EQ(refusal_of("[routine.sit]\nwhen = 'often'"),
            R"(p.toml:2:8: when takes "rest", "outing", "loop", "gag" or "visit", not "often")");
  EXPECT_THAT(refusal_of("[routine.sit]\nrest = [1, 2, 3]"), StartsWith("p.toml:2:8: rest takes"));
  EXPECT_THAT(refusal_of("[routine.sit]\nshare = nan"), StartsWith("p.toml:2:9: share takes"));
  EXPECT_THAT(refusal_of("[routine.sit]\nsteps = ['sit']"), StartsWith("p.toml:2:10: a step is"));
  EXPECT_EQ(
      refusal_of("[routine.swep]\nhours = [6, 9]"),
      "p.toml:1:10: there is no routine swep; the nearest is sweep; to make it, give it steps");
  EXPECT_THAT(refusal_of("[house.tiled]\nmodel = 'a'"), HasSubstr("begins with version = 2"));
  EXPECT_THAT(refusal_of("[routine.sit]\nbody = 'gaul'"), HasSubstr("p.toml:2:8: "));
}

TEST(PackRoutinesTest, WhatTheLibraryFindsIsRefusedAtItsPlaceWithTheNearestName) {
  const auto with = [](std::string_view right, std::string_view wrong) {
    std::string pack(kBakeryPack);
    return refusal_of(pack.replace(pack.find(right), right.size(), wrong));
  };
  const auto says = [](const char* place, const char* nearest) {
    return testing::AllOf(StartsWith(place), HasSubstr(nearest));
  };
  EXPECT_THAT(with("shelf", "shelff"),
              says("p.toml:10:10: routine bake, step 4, go: ", "is \"shelf\""));
  EXPECT_THAT(with("knead", "kneadd"), says("p.toml:8:12: ", "knead"));
  EXPECT_THAT(with("loaf", "loav"), says("p.toml:9:12: ", "loaf"));
  EXPECT_THAT(with("bakery", "bakeri"), says("p.toml:3:6: ", "bakery"));
  EXPECT_THAT(with("scrub", "skrub"), says("p.toml:19:12: ", "scrub"));
  EXPECT_THAT(with("[4, \"9:30\"]", "[4, 25]"), StartsWith("p.toml:4:9: "));
  EXPECT_THAT(refusal_of("[routine.sit]\nweight = 'home.sit_wieght'"),
              says("p.toml:2:10: ", "home.sit_weight"));
}

TEST(PackRoutinesTest, APackThatSpoilsAnotherPacksRoutineIsBlamedAtTheCause) {
  EXPECT_THAT(refusal_of("[clip.nod]\nfallback = 'idle'\n[clip.hurry]\nkind = 'loop'"),
              StartsWith("p.toml:3:7: "));
}

TEST(PackRoutinesTest, AProblemThatWasThereBeforeIsNotThePacks) {
  Packed packed;
  packed.catalog.add_routine({.name = "odd", .steps = {{.go = "nowhere"}}});
  const PackResult result = load_pack(kBakeryPack, "p.toml", packed.catalog, packed.tuning);
  EXPECT_EQ(result.error, "");
  EXPECT_THAT(result.notes, ElementsAre());
}

TEST(PackRoutinesTest, EachLimitIsNamedWhereItIsPassed) {
  const auto repeated = [](std::size_t count, const std::string& before, const std::string& after) {
    std::string text;
    for (std::size_t i = 0; i < count; ++i)
      text.append(before).append(std::to_string(i)).append(after);
    return text;
  };
  const auto steps = [&](std::size_t count) {
    return "[routine.long]\nsteps = [\n" +
           repeated(count, "{ play = 'idle', seconds = 1 }, # ", "\n") + "]";
  };
  EXPECT_EQ(Packed{steps(kMaxRoutineSteps)}.routine("long").steps.size(), kMaxRoutineSteps);
  EXPECT_THAT(refusal_of(steps(5000)), testing::AllOf(StartsWith("p.toml:2:"), HasSubstr("200")));
  EXPECT_THAT(refusal_of(repeated(kMaxRoutines, "[routine.r", "]\n")), HasSubstr("limit is 1024"));
  EXPECT_EQ(refusal_of(repeated(40, "[prop.p", "]\n")),
            "p.toml:25:7: there is no room for the prop p24; the limit is 32");
  EXPECT_THAT(refusal_of("[routine.sit.spots]\n" + repeated(201, "s", " = [0, 0, 2]\n")),
              HasSubstr("limit is 200"));
  EXPECT_THAT(refusal_of("version = 2\n" + repeated(100, "[nation.n", "]\n")),
              HasSubstr("limit is 100"));
  EXPECT_THAT(refusal_of("[clip." + std::string(65, 'a') + "]"), HasSubstr("1 to 64 bytes"));
  EXPECT_EQ(refusal_of(std::string(kMaxPackBytes + 1, '#')),
            "p.toml: a pack holds at most 4 MiB; split it into several");
  EXPECT_THAT(refusal_of(repeated(100'001, "a", ".b = 1\n")), HasSubstr("a pack's keys 100000"));
  EXPECT_THAT(refusal_of(repeated(70, "'=,", "' . ") + "a = 1"), HasSubstr("at most 64 dots"));
}

TEST(PackRoutinesTest, AGameCanSkipReviewSwitchesAndIsToldWhich) {
  constexpr std::string_view kPack =
      "[home]\nsmoke_always = true\nwashing_share = 0.5\n[routine.spill]\nforce_every = 12\n"
      "[routine.nap]\nforce_every = 'home.gag_seconds'";
  const Packed shipped({kPack}, {.skip_review_switches = true});
  EXPECT_EQ(shipped.knob("home.smoke_always"), 0.0);
  EXPECT_EQ(shipped.knob("home.washing_share"), 0.5);
  EXPECT_EQ(shipped.routine("spill").force_every.knob, "home.gag_seconds");
  EXPECT_EQ(shipped.routine("nap").force_every.knob, "home.gag_seconds");
  EXPECT_THAT(shipped.result.skipped,
              ElementsAre("p.toml:2:1: home.smoke_always is for review",
                          "p.toml:5:1: routine.spill.force_every is for review"));
  const Packed reviewed{kPack};
  EXPECT_EQ(reviewed.knob("home.smoke_always"), 1.0);
  EXPECT_EQ(reviewed.routine("spill").force_every.number, 12.0);
  EXPECT_THAT(reviewed.result.skipped, ElementsAre());
}

}  // namespace
}  // namespace soi::ambient
