// G2 and G3: ambient life tells nothing of the world that is hidden, and changes nothing in it.

#include "tests/support/output_digest.h"
#include "tests/support/random_town.h"

namespace soi::test {
namespace {

constexpr std::array kEveryQuality{ambient::Quality::Low, ambient::Quality::Medium,
                                   ambient::Quality::High, ambient::Quality::Ultra,
                                   ambient::Quality::Unlimited};

std::uint64_t digest_of_plan(const render::FramePlan& plan) {
  Digest digest;
  digest.add_output(*plan.ambient);
  for (const auto& batch : plan.meshes.batches()) {
    for (const render::MeshInstance& mesh : batch.instances) {
      digest.add(mesh.transform, mesh.wall, mesh.roof, mesh.paint, mesh.glow);
    }
  }
  for (const auto& actor : plan.actors.requests) digest.add(actor.owner, actor.position);
  for (const auto& light : plan.lights) digest.add(light.position, light.intensity);
  for (const auto& glow : plan.glows) digest.add(glow.center, glow.alpha);
  digest.add(plan.numbers.size());
  return digest.value();
}

TEST(GuaranteeTest, G2WorldsThatDifferOnlyOutOfSightAreDrawnAlike) {
  std::size_t gag_frames = 0;
  std::size_t round = 0;
  for_seeds(10, [&](Chance& chance) {
    game::WorldSetup setup = random_setup(chance, 2);
    setup.fog = {
        .enabled = true, .visible = {{{-12.0F, 0.0F}, 19.0F}}, .explored = {{{8.0F, 0.0F}, 19.0F}}};
    setup.buildings.back().position.x = 18.0F;
    Town plain(setup);
    // More houses, nearer to the focus than any that can be seen.
    for (int extra = 0; extra < 9; ++extra) {
      setup.buildings.push_back(
          at_random(home_spec(0, {31.5F, 5.0F * static_cast<float>(extra) - 20.0F}, 2), chance));
    }
    Town secret(setup);
    plain.options = whole_view(chance);
    plain.options.camera.center.x = 16.0F;
    plain.options.quality = kEveryQuality[round++ % kEveryQuality.size()];
    secret.options = plain.options;
    force_gags(plain);
    force_gags(secret);

    for (int step = 0; step < 100; ++step) {
      const game::BuildingSpec& target = chance.any_of(setup.buildings);
      // Sight ends at x = 7, and a field reaches 9.7 from its middle.
      if (target.position.x > (target.type == game::BuildingType::Farm ? 17.0F : 10.5F)) {
        secret.world.set(target.id, {.health = chance.between(0.0F, 1.0F),
                                     .growth = chance.between(0.0F, 1.0F)});
      }
      if (step == 20) secret.world.add(at_random(home_spec(0, {20.0F, -3.0F}, 2), chance));
      const double seconds = chance.between(0.01F, 0.4F);
      const render::FramePlan& seen = plain.step(seconds);
      ASSERT_EQ(digest_of_plan(secret.step(seconds)), digest_of_plan(seen)) << "step " << step;
      gag_frames += seen.ambient->spill || seen.ambient->nap ? 1U : 0U;
    }
  });
  EXPECT_GT(gag_frames, 100U);
}

TEST(GuaranteeTest, G2WhatIsPartlyInSightIsDrawnButNobodyOutOfSight) {
  // Sight ends at x = 1. The field, the house and the pine's crown reach across that line.
  Town town({.buildings = {farm_spec(1, {0.0F, 0.0F}, 1.0F, 2), home_spec(2, {0.0F, 11.0F}, 2)},
             .terrain = {.trees = {{{0.5F, -10.0F}, game::TreeKind::Pine}}},
             .fog = {.enabled = true, .visible = {{{1001.0F, 0.0F}, 1000.0F}}}});
  const render::FramePlan& plan = town.cut_to(1.0);
  const auto is_drawn_at = [&](glm::vec3 origin) {
    return std::any_of(
        plan.meshes.batches().begin(), plan.meshes.batches().end(), [&](const auto& batch) {
          return std::any_of(
              batch.instances.begin(), batch.instances.end(),
              [&](const render::MeshInstance& mesh) { return mesh.transform[3] == origin; });
        });
  };
  EXPECT_TRUE(is_drawn_at({0.0F, 0.0F, 0.0F}));
  EXPECT_TRUE(is_drawn_at({0.0F, 0.0F, 11.0F}));
  EXPECT_TRUE(is_drawn_at({0.5F, 0.0F, -10.0F}));
  EXPECT_EQ(plan.ambient->stooks.size(), 1U);
  EXPECT_EQ(plan.ambient->dressings.size(), 1U);

  std::size_t people = 0;
  town.run(
      120.0,
      [&](const render::FramePlan& frame) {
        for (const auto& actor : frame.actors.requests) EXPECT_GE(actor.position.x, 1.0F);
        people += frame.actors.requests.size();
      },
      2.0);
  EXPECT_GT(people, 200U);
}

TEST(GuaranteeTest, G2ARememberedTownIsDressedButLifelessAndStill) {
  for_seeds(6, [](Chance& chance) {
    game::WorldSetup setup = random_setup(chance, 2);
    setup.fog = {.enabled = true, .visible = {{{0.0F, 0.0F}, 60.0F}}};
    Town town(setup);
    town.options = whole_view(chance);
    force_gags(town);
    ASSERT_FALSE(town.cut_to(chance.between(1.0F, 60.0F)).ambient->actors.empty());
    const auto shutters = town.renderer.last_plan().ambient->dressings.at(0).shutter_angles;

    town.world.set_visible_circles({});
    const ambient::Output last_seen = *town.step().ambient;
    EXPECT_EQ(last_seen.dressings.size(), 12U);
    EXPECT_EQ(last_seen.dressings.at(0).shutter_angles, shutters);
    EXPECT_EQ(last_seen.plumes.size() + last_seen.lamps.size() + last_seen.lights.size() +
                  last_seen.decals.size() + last_seen.actors.size(),
              0U);
    EXPECT_FALSE(last_seen.spill || last_seen.nap);
    for (int step = 0; step < 30; ++step) {
      random_event(town.world, setup, chance);
      ASSERT_EQ(digest_of(*town.step(chance.between(0.1F, 9.0F)).ambient), digest_of(last_seen));
    }
  });
}

TEST(GuaranteeTest, G3TheSimulationIsTheSameWithAnyAmbientLifeOrNone) {
  for_seeds(3, [](Chance& chance) {
    const game::WorldSetup setup = random_setup(chance);
    const auto hashes_with = [&](ambient::Quality quality, bool ambient) {
      Chance script = chance;
      Town town(setup);
      town.options = whole_view(script);
      town.options.quality = quality;
      town.options.ambient = ambient;
      force_gags(town);
      std::vector<std::uint64_t> hashes;
      for (int step = 0; step < 20; ++step) {
        random_event(town.world, setup, script);
        town.step(script.between(0.1F, 2.0F));
        hashes.push_back(town.world.sim_hash());
      }
      return hashes;
    };
    const std::vector<std::uint64_t> without = hashes_with(ambient::Quality::High, false);
    EXPECT_NE(without.front(), without.back());
    for (const ambient::Quality quality : kEveryQuality)
      EXPECT_EQ(hashes_with(quality, true), without);
  });
}

}  // namespace
}  // namespace soi::test
