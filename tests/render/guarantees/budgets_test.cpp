// G7, G8, G10 and G11: limits, budgets, light, and a host that passes anything in any order.

#include <glm/geometric.hpp>

#include "render/scene.h"
#include "tests/support/output_digest.h"
#include "tests/support/random_town.h"

namespace soi::test {
namespace {

/// How far each plume and person has faded in.
std::map<PersonKey, float> fades_in(const render::FramePlan& plan) {
  constexpr int kPlume = -1;
  std::map<PersonKey, float> fades;
  for (const auto& plume : plan.ambient->plumes) fades[{plume.owner, kPlume}] = plume.opacity;
  for (const auto& [key, actor] : people_in(plan)) fades[key] = actor.opacity;
  return fades;
}

void tighten_budgets(Town& town) {
  town.options.quality = ambient::Quality::High;
  set_knobs(town, {{"home.smoke_always", 1.0},
                   {"budget.high_plumes", 5.0},
                   {"budget.high_residents", 2.0},
                   {"budget.high_workers", 3.0},
                   {"budget.lights", 3.0}});
}

TEST(GuaranteeTest, G7WhatCrossesALimitFadesAndNobodyStaysHalfTransparent) {
  std::size_t fading = 0;
  for_seeds(6, [&](Chance& chance) {
    Town town(random_setup(chance));
    town.options = whole_view(chance);
    town.options.size = chance.one_in(2) ? glm::ivec2(1280, 720) : glm::ivec2(3840, 2160);
    tighten_budgets(town);
    auto before = fades_in(town.cut_to(chance.between(0.0F, 1000.0F)));
    for (int move = 0; move < 8; ++move) {
      // The clock stands still and the whole town stays in view, so only limits act.
      town.options.camera.center = {chance.between(-9.0F, 9.0F), 0.0F, chance.between(-9.0F, 9.0F)};
      town.options.camera.distance = chance.between(80.0F, 200.0F);
      for (float waited = 0.0F; waited < 1.2F;) {
        const float seconds = chance.between(0.01F, 0.1F);
        waited += seconds;
        auto now = fades_in(town.pause(seconds));
        for (const auto* frame : {&before, &now}) {
          for (const auto& item : *frame) {
            const auto opacity_in = [&](const auto& fades) {
              return fades.contains(item.first) ? fades.at(item.first) : 0.0F;
            };
            const float change = std::abs(opacity_in(now) - opacity_in(before));
            ASSERT_LE(change, seconds / 0.3F) << "slot " << item.first.second;
            fading += change > 0.0F ? 1U : 0U;
          }
        }
        before = now;
      }
      for (const auto& actor : town.renderer.last_plan().ambient->actors)
        ASSERT_EQ(actor.opacity, 1.0F);
    }
  });
  EXPECT_GT(fading, 500U);
}

TEST(GuaranteeTest, G7AJitteringCameraMakesNothingFlickerOrChangePlaces) {
  for_seeds(30, [](Chance& chance) {
    game::WorldSetup setup = random_setup(chance);
    setup.day.hour = 21.5;
    Town town(setup);
    const render::CameraPose pose{
        .center = {chance.between(-9.0F, 9.0F), 0.0F, chance.between(-9.0F, 9.0F)},
        .distance = std::exp(chance.between(2.3F, 5.0F)),
        .yaw_deg = chance.between(0.0F, 360.0F)};
    town.options.camera = pose;
    tighten_budgets(town);
    town.cut_to(chance.between(0.0F, 1000.0F));
    const auto shown_after_jitter = [&](int frame) {
      const float side = frame % 2 == 0 ? 0.03F : -0.03F;
      town.options.camera.center = pose.center + glm::vec3(side, 0.0F, side);
      town.options.camera.distance = pose.distance + side;
      const render::FramePlan& plan = town.pause(0.1);
      std::vector<std::pair<ambient::EntityId, long>> shown;
      for (const auto& plume : plan.ambient->plumes) {
        if (plan.view.sees(plume.position, 4.0F)) shown.emplace_back(plume.owner, 0);
      }
      for (const auto& light : plan.ambient->lights)
        shown.emplace_back(light.owner, std::lround(light.intensity * 1e3F));
      for (const auto& actor : plan.ambient->actors)
        shown.emplace_back(actor.owner, std::lround(actor.opacity * 1e3F));
      return shown;
    };
    for (int frame = 0; frame < 12; ++frame) shown_after_jitter(frame);
    const auto settled = shown_after_jitter(12);
    for (int frame = 13; frame < 20; ++frame) ASSERT_EQ(shown_after_jitter(frame), settled);
  });
}

TEST(GuaranteeTest, G8BudgetsHoldWithFadesWhateverTheOrderOfInput) {
  std::size_t refused = 0;
  for_seeds(6, [&](Chance& chance) {
    const game::WorldSetup setup = random_setup(chance);
    Town town(setup);
    town.options = whole_view(chance);
    tighten_budgets(town);
    force_gags(town);
    ambient::Ambient in_order(town.renderer.catalog(), town.renderer.tuning());
    ambient::Ambient shuffled(town.renderer.catalog(), town.renderer.tuning());
    for (int step = 0; step < 200; ++step) {
      if (chance.one_in(20)) random_event(town.world, setup, chance);
      if (chance.one_in(8))
        town.options.camera.center = {chance.between(-15.0F, 15.0F), 0.0F,
                                      chance.between(-15.0F, 15.0F)};
      const ambient::Output& out = *town.step(chance.between(0.02F, 0.3F)).ambient;
      const auto residents =
          std::count_if(out.actors.begin(), out.actors.end(),
                        [](const auto& actor) { return actor.role == ambient::Role::Resident; });
      ASSERT_LE(out.plumes.size(), 5U);
      ASSERT_LE(out.lights.size(), 3U);
      ASSERT_LE(residents, 2);
      ASSERT_LE(std::ssize(out.actors) - residents, 3);
      refused += out.stats.residents_over_budget + out.stats.workers_over_budget;

      const render::Renderer& renderer = town.renderer;
      std::vector homes(renderer.homes().begin(), renderer.homes().end());
      std::vector fields(renderer.fields().begin(), renderer.fields().end());
      const std::uint64_t expected =
          digest_of(in_order.update(renderer.ambient_frame(), homes, fields, renderer.host()));
      std::shuffle(homes.begin(), homes.end(), std::mt19937_64(chance.bits()));
      std::shuffle(fields.begin(), fields.end(), std::mt19937_64(chance.bits()));
      ASSERT_EQ(
          digest_of(shuffled.update(renderer.ambient_frame(), homes, fields, renderer.host())),
          expected);
    }
  });
  EXPECT_GT(refused, 500U);
}

TEST(GuaranteeTest, G8LampsLeaveTheGameItsLightsAndEveryLitHouseKeepsItsPool) {
  for_seeds(8, [](Chance& chance) {
    game::WorldSetup setup = random_setup(chance);
    for (const game::BuildingSpec& spec : random_setup(chance).buildings) {
      if (spec.type == game::BuildingType::Home)
        setup.buildings.push_back(home_spec(spec.id, spec.position + glm::vec2(28.0F, 0.0F)));
    }
    setup.day.hour = 23.0;
    setup.lights.resize(chance.bits() % 17);
    Town town(setup);
    town.options = whole_view(chance);
    town.options.camera.center.x = 12.0F;
    const render::FramePlan& plan = town.cut_to(chance.between(0.0F, 1000.0F));
    const ambient::Output& out = *plan.ambient;
    ASSERT_GT(out.lamps.size(), 8U);
    EXPECT_EQ(out.lights.size(), std::min<std::size_t>(8, 16 - setup.lights.size()));
    EXPECT_EQ(plan.lights.size(), setup.lights.size() + out.lights.size());
    for (const ambient::Lamp& lamp : out.lamps) {
      EXPECT_TRUE(std::any_of(out.decals.begin(), out.decals.end(),
                              [&](const auto& pool) { return pool.owner == lamp.owner; }));
    }
  });
}

TEST(GuaranteeTest, G10LampsFaceOutOfTheirDoorsAndAllSmokeFollowsOneWind) {
  for_seeds(8, [](Chance& chance) {
    game::WorldSetup setup = random_setup(chance);
    setup.day.hour = 22.0;
    Town town(setup);
    town.options = whole_view(chance);
    set_knobs(town, {{"home.smoke_always", 1.0}});
    const render::FramePlan& plan = town.cut_to(chance.between(0.0F, 1000.0F));
    ASSERT_FALSE(plan.lights.empty() || plan.ambient->plumes.empty());
    for (const ambient::Light& light : plan.lights) {
      const game::Placement& house = town.world.buildings().find(light.owner)->placement;
      const glm::vec2 at = house.to_local(render::level(light.position));
      EXPECT_GT(at.y, 1.0F);
      EXPECT_NEAR(house.to_local(render::level(light.position + light.facing)).y - at.y, 1.0F,
                  1e-3F);
    }
    EXPECT_EQ(plan.wind, setup.wind);
    for (const auto& plume : plan.ambient->plumes) {
      EXPECT_GT(glm::dot(glm::normalize(plume.drift), glm::normalize(plan.wind)), 0.99F);
    }
  });
}

TEST(GuaranteeTest, G11BadBuildingsAreCountedAndTheRestOfTheFrameIsUnharmed) {
  for_seeds(8, [](Chance& chance) {
    Town town(random_setup(chance));
    town.options = whole_view(chance);
    const render::Renderer& renderer = town.renderer;
    ambient::Ambient clean(renderer.catalog());
    ambient::Ambient abused(renderer.catalog());
    for (int step = 0; step < 20; ++step) {
      town.step(chance.between(0.02F, 3.0F));
      ambient::Frame frame = renderer.ambient_frame();
      const std::uint64_t expected =
          digest_of(clean.update(frame, renderer.homes(), renderer.fields(), renderer.host()));

      std::vector homes(renderer.homes().begin(), renderer.homes().end());
      std::vector fields(renderer.fields().begin(), renderer.fields().end());
      const auto new_copy = [&](auto& list) -> auto& {
        list.push_back(list.front());
        list.back().id = chance.bits();
        return list.back();
      };
      const auto cell = static_cast<int>(chance.bits() % 12);
      new_copy(homes).transform[cell / 3][cell % 3] = chance.one_in(2) ? NAN : -INFINITY;
      new_copy(fields).growth = NAN;
      new_copy(fields).transform[cell % 3] = glm::vec3(0.0F);
      new_copy(homes).style = ambient::HomeStyleId{77};
      homes.push_back(homes[chance.bits() % 12]);
      std::shuffle(homes.begin(), homes.end(), std::mt19937_64(chance.bits()));
      const ambient::Output& out = abused.update(frame, homes, fields, renderer.host());
      ASSERT_EQ(digest_of(out), expected);
      const ambient::Stats& stats = out.stats;
      ASSERT_EQ(
          (std::array{stats.non_finite, stats.zero_scale, stats.unknown_style, stats.duplicate_id}),
          (std::array{2U, 1U, 1U, 1U}));

      frame.time = NAN;
      ASSERT_EQ(abused.update(frame, homes, fields, renderer.host()).stats.bad_frame, 1U);
      ASSERT_EQ(digest_of(abused.output(), false), digest_of(clean.output(), false));
    }
  });
}

TEST(GuaranteeTest, AnIdReusedByANewBuildingInheritsNoGag) {
  for_seeds(4, [](Chance& chance) {
    const game::WorldSetup setup = random_setup(chance);
    Town town(setup);
    town.options = whole_view(chance);
    force_gags(town);
    town.cut_to(0.0);
    const std::optional<ambient::EntityId> spiller = town.step(1.0).ambient->spill;
    ASSERT_TRUE(spiller);
    ASSERT_TRUE(town.world.remove(*spiller) && town.world.add(home_spec(*spiller, {20.0F, -8.0F})));
    const ambient::Output& out = *town.step().ambient;
    EXPECT_FALSE(out.spill);
    for (const auto& actor : out.actors) EXPECT_NE(actor.doing, ambient::Doing::Spill);
  });
}

}  // namespace
}  // namespace soi::test
