// Packs through the real arena_app.

#include "tests/support/arena_folder.h"
#include "tests/support/packed.h"

namespace soi::arena {
namespace {

using test::ArenaFolder;
using testing::HasSubstr;

TEST(PackFlagsTest, TheScenariosPacksComeFirstThenEachFlagAndTheTuningLast) {
  ArenaFolder arena;
  ASSERT_TRUE(QDir(arena.path(".")).mkpath("town/packs"));
  arena.write("town/s.json", R"({"packs": ["packs\\é.toml"], "structures": []})");
  arena.write(
      "town/packs/é.toml",
      "[budget]\nhigh_plumes = 1\nhigh_townsfolk = 1\nhigh_workers = 1\nhigh_residents = 1");
  arena.write("a.toml", "[budget]\nhigh_townsfolk = 2\nhigh_workers = 2\nhigh_residents = 2");
  arena.write("b.toml", "[budget]\nhigh_workers = 3\nhigh_residents = 3");
  arena.write("t.toml", "[budget]\nhigh_residents = 4");
  ASSERT_EQ(
      arena.run("--dump-tuning --tuning t.toml --pack a.toml --scenario town/s.json --pack b.toml"),
      0)
      << arena.err;
  for (const char* line : {"\nhigh_plumes = 1\n", "\nhigh_townsfolk = 2\n", "\nhigh_workers = 3\n",
                           "\nhigh_residents = 4\n"}) {
    EXPECT_THAT(arena.out, HasSubstr(line));
  }
}

TEST(PackFlagsTest, AWrongOrMissingPackGetsExitTwoOneMessageAndNoOutput) {
  ArenaFolder arena;
  arena.write("bad.toml", "[routine.sit]\nsteps = [{ play = 'sitt' }]");
  arena.write("s.json", R"({"packs": "gone.toml", "structures": []})");
  for (const auto& [flags, message] : std::vector<std::pair<QString, std::string>>{
           {"--scenario two_buildings --pack bad.toml", "arena_app: bad.toml:2:19: routine sit"},
           {"--scenario s.json", "gone.toml: cannot be read: No such file"},
           {"--scenario two_buildings --pack --trace --pack bad.toml", "--pack needs a value"},
           {"--dump-pack doorstop", "expected doorstep"}}) {
    EXPECT_EQ(arena.run("--batch --no-render " + flags), 2);
    EXPECT_THAT(arena.err, HasSubstr(message));
    EXPECT_EQ(std::count(arena.err.begin(), arena.err.end(), '\n'), 1);
    EXPECT_EQ(arena.listing(), "");
  }
}

TEST(PackFlagsTest, ANoteReachesTheTerminalAndTheReport) {
  ArenaFolder arena;
  arena.write("p.toml", "[home]\nlamp_duty_max = 0.3");
  ASSERT_EQ(arena.run("--batch --no-render --duration 0 --scenario two_buildings --pack p.toml"),
            0);
  const std::string note = "p.toml:2:1: home.lamp_duty_min, 0.7, is above home.lamp_duty_max, 0.3";
  EXPECT_THAT(arena.out, HasSubstr(note));
  EXPECT_TRUE(arena.report()["notes"].toArray().contains(QString::fromStdString(note)));
}

TEST(PackFlagsTest, TheDumpedTuningStandsInForThePacks) {
  ArenaFolder arena;
  arena.write("p.toml", std::string(test::kBakeryPack) + "[nation.gaul]");
  ASSERT_EQ(arena.run("--dump-tuning --pack p.toml"), 0) << arena.err;
  const std::string dump = arena.out;
  EXPECT_THAT(dump, HasSubstr("[routine.bake]"));
  arena.write("all.toml", dump);
  ASSERT_EQ(arena.run("--dump-tuning --tuning all.toml"), 0) << arena.err;
  EXPECT_TRUE(arena.out == dump);
}

}  // namespace
}  // namespace soi::arena
