#include <gtest/gtest.h>

#include <algorithm>
#include <glm/geometric.hpp>
#include <set>
#include <string>

#include "render/creature/posed_skeleton.h"
#include "tests/support/town.h"

namespace soi::test {
namespace {

using render::FramePlan;
using render::GlowShape;

std::set<game::EntityId> glow_owners(const FramePlan& plan, bool flare) {
  std::set<game::EntityId> owners;
  for (const GlowShape& glow : plan.glows) {
    if (glow.flare == flare) owners.insert(glow.owner);
  }
  return owners;
}

std::vector<GlowShape> glows_of_kind(const FramePlan& plan, GlowShape::Kind kind) {
  std::vector<GlowShape> glows = plan.glows;
  std::erase_if(glows, [kind](const GlowShape& glow) { return glow.kind != kind; });
  return glows;
}

TEST(RendererTest, EachActivityShowsOnlyWhileAttached) {
  Town town({.buildings = {home_spec(1, {-10, 0}), farm_spec(2, {4, 0}, 1.0F)}});
  const FramePlan& plan = town.cut_to(5.0);
  EXPECT_FALSE(plan.ambient->dressings.empty() || plan.actors.requests.empty());
  town.options.attach_home_activity = false;
  EXPECT_TRUE(town.step().ambient->dressings.empty());
  town.options.attach_farm_activity = false;
  EXPECT_TRUE(town.step().actors.requests.empty());
  town.options = {.ambient = false};
  EXPECT_TRUE(town.step().actors.requests.empty());
  EXPECT_FALSE(plan.glows.empty());
}

TEST(RendererTest, PassesOnEveryHouseInViewAndFewOthers) {
  Town town({.buildings = square_of(home_spec(1, {}), 60, 9.0F),
             .terrain = {.hills = {{{0, 0}, {60, 60}, 12.0F}}}});
  for (const float tilt : {8.0F, 45.0F, 90.0F}) {
    town.options.camera = {.distance = 40.0F, .tilt_deg = tilt, .yaw_deg = 3.0F * tilt};
    const FramePlan& plan = town.cut_to(0.0);
    std::set<game::EntityId> given;
    for (const ambient::Home& home : town.renderer.homes()) given.insert(home.id);
    town.world.buildings().for_each([&](const game::Building& building) {
      const glm::vec3 origin = town.renderer.home_input(building).transform[3];
      EXPECT_TRUE(given.contains(building.id) || !plan.view.sees(origin, 2.0F)) << building.id;
      EXPECT_TRUE(!given.contains(building.id) || plan.view.sees(origin, 20.0F)) << building.id;
    });
  }
}

TEST(RendererTest, TheGamesLightsComeFirstAndLampsTakeWhatIsLeft) {
  game::WorldSetup setup{.buildings = square_of(home_spec(1, {}), 4, 6.0F), .day = {.hour = 23.0}};
  for (int light = 0; light < 13; ++light) setup.lights.push_back({glm::vec2(light - 6, 0)});
  Town town(setup);
  const std::vector<ambient::Light>& lights = town.cut_to(1.0).lights;
  ASSERT_EQ(lights.size(), render::kMaxLocalLights);
  for (std::size_t at = 0; at < lights.size(); ++at) EXPECT_EQ(lights[at].owner == 0, at < 13);
}

TEST(RendererTest, OnlyKnownNeighboursBlockAPath) {
  Town town({.buildings = {home_spec(1, {0, 0}), farm_spec(2, {0, 18}, 0.5F, 2)},
             .fog = {.enabled = true}});
  town.step();
  EXPECT_FALSE(town.renderer.host().path_blocked(1, {0, 11}, {0, 12}, 0.2F));
  town.world.set_visible_circles({{{0, 18}, 3.0F}});
  town.step();
  EXPECT_TRUE(town.renderer.host().path_blocked(1, {0, 11}, {0, 12}, 0.2F));
}

TEST(RendererTest, AHouseHidesOnlyThoseBehindIt) {
  Town town({.buildings = {home_spec(1, {0, 0})}});
  town.options.camera.tilt_deg = 15.0F;
  town.step();
  EXPECT_TRUE(town.renderer.host().lens_occluded({0.0F, 0.9F, -2.6F}));
  EXPECT_FALSE(town.renderer.host().lens_occluded({0.0F, 0.9F, 1.0F}));
  EXPECT_FALSE(town.renderer.host().lens_occluded({3.0F, 0.9F, -2.6F}));
}

TEST(RendererTest, PicksInFullSizePixelsAtAnyRenderScale) {
  Town town({.buildings = {home_spec(1, {-10, 0}), farm_spec(2, {4, 0}, 0.5F)}});
  const render::View view = town.step().view;
  town.options.render_scale = 0.5F;
  EXPECT_EQ(town.step().view.size.x, 640);
  EXPECT_EQ(town.renderer.ambient_frame().camera.viewport.x, 1280.0F);
  EXPECT_EQ(town.renderer.pick(view.to_screen({-10, 2, 0})), 1U);
  EXPECT_EQ(town.renderer.pick(view.to_screen({9, 0, 5})), 2U);
  EXPECT_EQ(town.renderer.pick(view.to_screen({-6, 0, 6})), std::nullopt);
}

TEST(RendererTest, OnlyANewWorldIsACut) {
  Town town({});
  town.step();
  town.world = game::World(town.world);
  town.step();
  EXPECT_FALSE(town.renderer.ambient_frame().cut);
  town.world = game::World();
  town.step(10.0);
  EXPECT_TRUE(town.renderer.ambient_frame().cut);
}

TEST(RipeFieldTest, OwnRipeFieldsPulseOutOfStepAndLightNothing) {
  Town town({.buildings = {farm_spec(1, {-8, -8}, 1.0F), farm_spec(2, {8, -8}, 1.0F),
                           farm_spec(3, {-8, 8}, 1.0F, 2), farm_spec(4, {8, 8}, 0.99F)},
             .day = {.hour = 23.0}});
  const FramePlan& plan = town.cut_to(1.0);
  EXPECT_EQ(glow_owners(plan, false), (std::set<game::EntityId>{1, 2}));
  EXPECT_EQ(glows_of_kind(plan, GlowShape::Kind::Aura).size(), 4U);
  EXPECT_FALSE(glows_of_kind(plan, GlowShape::Kind::Glint).empty());
  EXPECT_TRUE(plan.lights.empty());
  const auto ring = [&](double time, std::size_t field) {
    return glows_of_kind(town.cut_to(time), GlowShape::Kind::Ring).at(field).radius;
  };
  const float first = ring(1.0, 0);
  EXPECT_GT(std::abs(ring(1.0, 1) - first), 0.05F);
  EXPECT_GT(std::abs(ring(2.2, 0) - first), 0.5F);
  EXPECT_NEAR(ring(1.0 + 3.6e6, 0), first, 1e-3F);

  town.options.reduced_motion = true;
  const float frozen = ring(4e6, 0);
  EXPECT_EQ(ring(4e6 + 1.0, 0), frozen);
  EXPECT_TRUE(glows_of_kind(plan, GlowShape::Kind::Glint).empty());
}

TEST(RipeFieldTest, TheFlareSuppressesTheGlow) {
  Town town({.buildings = {farm_spec(1, {0, 0}, 1.0F)}});
  town.world.assign_builder(1, game::BuilderTask::Harvest);
  town.cut_to(7.0);
  town.world.set(1, {.growth = 1.0F});
  const FramePlan& plan = town.step();
  EXPECT_TRUE(glow_owners(plan, true).contains(1) && glow_owners(plan, false).empty());
  town.cut_to(9.0);
  EXPECT_TRUE(glow_owners(plan, false).contains(1) && glow_owners(plan, true).empty());
}

TEST(DeliveryTest, CloseDeliveriesEachGetAReadableNumber) {
  for (const float distance : {10.0F, 85.0F}) {
    Town town({.buildings = {barracks_spec(1, {-5.5F, 0})}});
    town.options.camera.distance = distance;
    for (const game::Load load : {game::Load{game::Resource::Food, 60},
                                  {game::Resource::Wood, 5},
                                  {game::Resource::Stone, 7},
                                  {game::Resource::Gold, 9}}) {
      town.world.credit_load_at_yard(1, load);
    }
    std::set<std::string> texts;
    town.run(5.0, [&](const FramePlan& plan) {
      float above = -1000.0F;
      for (const render::FloatingNumber& number : plan.numbers) {
        texts.insert(number.text);
        EXPECT_EQ(glm::vec2(number.position.x, number.position.z), glm::vec2(0.0F));
        EXPECT_GT(plan.view.to_screen(number.position).y - above, 22.0F);
        above = plan.view.to_screen(number.position).y;
      }
    });
    EXPECT_EQ(texts, (std::set<std::string>{"+60 food", "+5 wood", "+7 stone", "+9 gold"}));
  }
}

TEST(BuilderActorTest, RepairsWithAHammerAndAPlank) {
  Town town({.buildings = {farm_spec(1, {-16, 0}, 1.0F)}});
  town.options.ambient = false;
  town.world.assign_builder(1, game::BuilderTask::Repair);
  const ambient::ActorRequest builder = town.cut_to(30.0).actors.requests.at(0);
  const ambient::Catalog& catalog = town.renderer.catalog();
  EXPECT_EQ(builder.clip, catalog.find_clip("nail"));
  for (const char* prop : {"hammer", "plank"}) {
    EXPECT_TRUE(has(builder.outfit, catalog.find_prop(prop).value_or(ambient::Outfit::Plain)))
        << prop;
  }
}

TEST(BuilderActorTest, CarriesTheSheafWithoutSkating) {
  Town town({.buildings = {farm_spec(1, {-16, 0}, 1.0F), barracks_spec(2, {4, -4})}});
  town.options.ambient = false;
  town.world.assign_builder(1, game::BuilderTask::Harvest);
  const auto ankles = [](const FramePlan& plan) {
    const ambient::ActorRequest& builder = plan.actors.requests.at(0);
    EXPECT_TRUE(builder.role == ambient::Role::Builder &&
                has(builder.outfit, ambient::Outfit::Sheaf));
    return render::posed_skeleton(plan.actors, builder).ankles();
  };
  auto last = ankles(town.cut_to(14.0));
  constexpr float kFps = 120.0F;
  town.run(
      2.0,
      [&](const FramePlan& plan) {
        const auto now = ankles(plan);
        EXPECT_LT(std::min(glm::distance(now[0], last[0]), glm::distance(now[1], last[1])) * kFps,
                  0.1F);
        last = now;
      },
      kFps);
}

}  // namespace
}  // namespace soi::test
