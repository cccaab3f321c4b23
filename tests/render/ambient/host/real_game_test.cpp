// What a game that is not the Arena needs.

#include <gmock/gmock.h>

#include "tests/support/actor_watch.h"
#include "tests/support/ambient_town.h"

namespace soi::test {
namespace {

using namespace soi::ambient;

Tuning always_lit() {
  Tuning tuning;
  EXPECT_FALSE(tuning.set("home.smoke_always", 1.0));
  return tuning;
}

std::vector<Home> row_of_houses() {
  std::vector<Home> homes;
  for (EntityId id = 1; id <= 12; ++id)
    homes.push_back(
        {id, placed_at({0.5F * static_cast<float>(id), 0.0F, 0.0F}, 0.0F, kTestHouseScale)});
  return homes;
}

TEST(RealGameTest, SightIsGivenForEachBuilding) {
  struct OwnOnly final : Host {
    Sight sight(glm::vec2 /*point*/) const override { return Sight::Remembered; }
    Sight building_sight(EntityId id, glm::vec2 /*origin*/) const override {
      return id == 3 ? Sight::Visible : Sight::Unseen;
    }
  };
  Ambient life(test_catalog(), always_lit());
  const Output& output = life.update(frame_at(0.0), row_of_houses(), {}, OwnOnly{});
  ASSERT_EQ(output.plumes.size(), 1U);
  ASSERT_EQ(output.dressings.size(), 1U);
  EXPECT_EQ(output.plumes[0].owner, 3U);
}

TEST(RealGameTest, ALampCarriesItsDoorwayAndWindows) {
  Ambient life(test_catalog());
  Frame frame = frame_at(0.0);
  frame.night = 1.0F;
  const Lamp lamp = life.update(frame, row_of_houses(), {}).lamps.at(0);
  std::vector<Opening> openings;
  append_openings(lamp, life.catalog(), openings);
  ASSERT_EQ(openings.size(), 5U);
  const float x = 0.5F * static_cast<float>(lamp.owner);
  EXPECT_TRUE(openings[0].is_door);
  EXPECT_LT(glm::distance(openings[0].center, glm::vec3(x, 0.69F, 1.44F)), 1e-4F);
  EXPECT_LT(glm::distance(openings[0].across, glm::vec3(0.72F, 0.0F, 0.0F)), 1e-4F);
  EXPECT_EQ(openings[1].outward, glm::vec3(-1.0F, 0.0F, 0.0F));
}

TEST(RealGameTest, AStormLightsLampsAndBringsNoBedtime) {
  const auto shutters = [](float night, std::optional<float> evening, std::size_t& lamps) {
    Ambient life(test_catalog());
    Frame frame = frame_at(0.0);
    frame.night = night;
    frame.evening = evening;
    std::vector<std::array<float, kMaxWindows>> angles;
    for (const Dressing& dressing : life.update(frame, row_of_houses(), {}).dressings)
      angles.push_back(dressing.shutter_angles);
    lamps = life.output().lamps.size();
    return angles;
  };
  std::size_t lamps = 0;
  const auto by_day = shutters(0.0F, {}, lamps);
  EXPECT_NE(shutters(0.65F, {}, lamps), by_day);
  EXPECT_EQ(shutters(0.65F, 0.0F, lamps), by_day);
  EXPECT_GT(lamps, 3U);
}

TEST(RealGameTest, ADamagedHouseSmokesLowerAndKeepsItsFade) {
  Ambient life(test_catalog(), always_lit());
  std::array homes{row_of_houses()[0]};
  const Plume whole = life.update(frame_at(1.0), homes, {}).plumes.at(0);
  homes[0].height_share = 0.5F;
  const Plume damaged = life.update(frame_at(1.01), homes, {}).plumes.at(0);
  EXPECT_FLOAT_EQ(damaged.position.y, 0.5F * whole.position.y);
  EXPECT_EQ(damaged.size, whole.size);
  EXPECT_EQ(damaged.opacity, 1.0F);
  homes[0].height_share = 0.0F;
  EXPECT_EQ(life.update(frame_at(1.02), homes, {}).stats.non_finite, 1U);
}

TEST(RealGameTest, NobodyWalksIntoASolidDoorAndEveryoneFadesThere) {
  Catalog catalog = test_catalog();
  catalog.home_styles[0].door.solid = true;
  Ambient life(catalog);
  ActorWatch watch(catalog);

  const std::vector<Home> homes = row_of_houses();
  for (int step = 0; step < 50 * 300; ++step) {
    Frame frame = frame_at(step / 50.0, 14.0F);
    frame.budget.residents = kUnlimited;
    const Output& output = life.update(frame, std::span(homes).first(8), {});
    // The fade goes by distance, so it is quicker for someone who runs.
    std::vector<ActorRequest> walking = output.actors;
    std::erase_if(walking, [](const ActorRequest& actor) { return actor.doing == Doing::Spill; });
    ASSERT_TRUE(watch.see(walking, 0.02));
    for (const ActorRequest& actor : output.actors) ASSERT_GT(actor.position.z, 1.44F);
  }
  EXPECT_GT(watch.arrivals, 3U);
}

TEST(RealGameTest, ARigidScaledFieldHasItsBedAndHeadlandAtTheirOwnHeights) {
  Catalog catalog = test_catalog();
  FieldStyle& style = catalog.field_styles[0];
  style.rigid = true;
  style.soil_height = 0.2F;
  style.headland_height = 0.05F;
  style.bed = {{-5.6F, -4.5F}, {5.6F, 4.5F}};
  Tuning tuning;
  ASSERT_FALSE(tuning.set("farm.trio_share", 1.0));
  Ambient life(catalog, tuning);
  ScriptedHost host;
  host.ground = [](glm::vec2 point) { return 0.1F * point.x; };
  const std::array fields{Field{
      .id = 1, .transform = placed_at({0.0F, 1.0F, 0.0F}, 0.0F, glm::vec3(2.0F)), .growth = 1.0F}};
  const Output& output = life.update(frame_at(500.0, 35.0F), {}, fields, host);
  ASSERT_EQ(output.actors.size(), 3U);
  for (const ActorRequest& actor : output.actors) {
    EXPECT_NEAR(actor.position.y, actor.slot == 2 ? 1.1F : 1.4F, 1e-5F);
    EXPECT_EQ(actor.slope, glm::vec2(0.0F));
  }
  EXPECT_NEAR(output.stooks.at(0).position.y, 1.1F, 1e-5F);
}

TEST(RealGameTest, WithoutRipeSinceWorkersChangeJobsAsIfTheyHadBeenTold) {
  const Catalog catalog = test_catalog();
  Ambient told(catalog);
  Ambient untold(catalog);
  for (int step = 0; step < 600; ++step) {
    const Frame frame = frame_at(100.0 + step / 20.0);
    std::array fields{Field{.id = 1, .ripe_since = 105.0, .growth = step < 100 ? 0.9F : 1.0F}};
    const Output& expected = told.update(frame, {}, fields);
    fields[0].ripe_since = 0.0;
    fields[0].has_ripe_since = false;
    ASSERT_TRUE(same_people(expected.actors, untold.update(frame, {}, fields).actors, catalog))
        << step;
  }
  EXPECT_TRUE(has(untold.output().actors.at(0).outfit, Outfit::Sickle));
}

TEST(RealGameTest, AGamesOwnVariablesRaiseNoWarningAndOurSlipsStillDo) {
  Tuning tuning;
  const std::array<const char*, 5> environment{"SOI_PROFILE=1", "SOI_HOME_DIR=x",
                                               "SOI_HOEM_SMOKE_ALWAYS=1", "SOI_RENDER_BACKEND=gl",
                                               nullptr};
  EXPECT_EQ(apply_variables(tuning, environment.data()).warnings.size(), 2U);
  EXPECT_THAT(
      apply_variables(tuning, environment.data(), std::array<std::string_view, 1>{"SOI_HOME_DIR"})
          .warnings,
      testing::ElementsAre(
          "SOI_HOEM_SMOKE_ALWAYS is not a knob; the nearest is SOI_HOME_SMOKE_ALWAYS"));
}

TEST(RealGameTest, ACopiedKnobReadsAsItsRow) {
  Tuning tuning;
  ASSERT_FALSE(tuning.set("home.washing_share", 0.125, "carthage"));
  const Knob copy = *find_knob("home.washing_share");
  EXPECT_EQ(tuning.get(copy, "carthage"), KnobValue(0.125));
  EXPECT_TRUE(tuning.is_overridden(copy, "carthage"));
  EXPECT_EQ(tuning.get({.name = "mine", .default_value = 7.0}), KnobValue(7.0));
}

}  // namespace
}  // namespace soi::test
