// Worlds drawn through Renderer and the real backend.

#include <gtest/gtest.h>

#include <glm/trigonometric.hpp>

#include <glm/gtc/color_space.hpp>

#include "game/world.h"
#include "render/renderer.h"
#include "tests/support/pixels.h"

namespace soi::test {
namespace {

game::BuildingSpec own_home(game::EntityId id, glm::vec2 position) {
  return {.id = id,
          .position = position,
          .nation = id % 2 == 0 ? "carthage" : "roman_republic",
          .owner = 1};
}

game::BuildingSpec own_farm(game::EntityId id, glm::vec2 position, float growth) {
  game::BuildingSpec farm = own_home(id, position);
  farm.type = game::BuildingType::Farm;
  farm.growth = growth;
  farm.growth_seconds = 0.0F;
  return farm;
}

/// A world and a view of it in which every hearth and lamp burns.
struct Shoot {
  Shoot(const game::WorldSetup& setup, const render::CameraPose& camera) : world(setup) {
    options = {.camera = camera, .size = {400, 225}, .cut = true};
    tune("home.smoke_always", 1.0);
    tune("home.lamp_dark_share", 0.0);
    tune("home.lamp_duty_min", 1.0);
    tune("home.lamp_duty_max", 1.0);
  }
  void tune(std::string_view knob, double value) {
    ambient::Tuning tuning = renderer.tuning();
    EXPECT_EQ(tuning.set(knob, value), std::nullopt);
    renderer.set_tuning(tuning);
  }
  const render::FramePlan& plan_at(double time) {
    world.advance_to(time);
    return renderer.plan(world.snapshot(), options);
  }
  QImage picture_at(double time) { return picture_of(plan_at(time)); }

  game::World world;
  render::Renderer renderer{};
  render::RenderOptions options{};
};

TEST(TownPixelsTest, SmokeAndAWorkerShowOnlyWhileTheirActivitiesAreAttached) {
  Shoot shoot({.buildings = {own_home(1, {-9.5F, 0.0F}), own_farm(3, {0.0F, 0.0F}, 0.3F)}},
              {.center = {-3.0F, 0.0F, 0.0F}, .distance = 17.0F});
  shoot.options.size = {640, 360};
  const render::FramePlan& plan = shoot.plan_at(20.0);
  ASSERT_EQ(plan.ambient->plumes.size(), 1U);
  const auto& actors = plan.ambient->actors;
  const auto worker = std::find_if(actors.begin(), actors.end(), [](const auto& actor) {
    return actor.role == ambient::Role::Worker;
  });
  ASSERT_NE(worker, actors.end());
  const QRect smoke =
      area_around(plan.view, plan.ambient->plumes[0].position + glm::vec3(0.2F, 1.3F, 0.2F), 0.7F);
  const QRect body = area_around(plan.view, worker->position + glm::vec3(0.0F, 0.4F, 0.0F), 0.5F);

  const auto found = [&](bool homes, bool farms) {
    shoot.options.attach_home_activity = homes;
    shoot.options.attach_farm_activity = farms;
    shoot.options.ambient = true;
    const QImage alive = shoot.picture_at(20.0);
    shoot.options.ambient = false;
    const QImage bare = shoot.picture_at(20.0);
    return std::pair(change_between(bare, alive, 15, smoke).count > 30,
                     change_between(bare, alive, 15, body).count > 30);
  };
  EXPECT_EQ(found(true, true), std::pair(true, true));
  EXPECT_EQ(found(false, true), std::pair(false, true));
  EXPECT_EQ(found(true, false), std::pair(true, false));
}

TEST(TownPixelsTest, ALampLightsNothingBehindItsHouse) {
  for (const game::EntityId id : {1U, 2U}) {
    Shoot shoot({.buildings = {own_home(id, {})}, .day = {.hour = 21.0}},
                {.distance = 14.0F, .tilt_deg = 80.0F, .yaw_deg = 180.0F});
    const QImage lit = shoot.picture_at(5.0);
    ASSERT_EQ(shoot.renderer.last_plan().lights.size(), 1U);
    shoot.tune("home.lamp_dark_share", 1.0);
    const QImage dark = shoot.picture_at(5.0);
    // The door is at the top of the picture. Shutter cracks glow, so the side walls are left out.
    const int rear =
        static_cast<int>(shoot.renderer.last_plan().view.to_screen({0.0F, 0.0F, -1.5F}).y);
    EXPECT_EQ(change_between(dark, lit, 1, {0, rear, 400, 225}).count, 0);
    EXPECT_GT(change_between(dark, lit, 15).count, 200);
  }
}

TEST(TownPixelsTest, ALampLightsItsNeighboursWallAndNothingPastIt) {
  for (const float turn : {0.0F, 37.0F, 180.0F}) {
    const game::Placement place{
        .forward = glm::vec2(std::sin(glm::radians(turn)), std::cos(glm::radians(turn)))};
    const auto at = [&](glm::vec3 local) {
      const glm::vec2 point = place.to_world({local.x, local.z});
      return glm::vec3(point.x, local.y, point.y);
    };
    game::WorldSetup setup{
        .buildings = {own_home(2, {}), own_home(4, place.to_world({0.0F, 4.8F}))},
        .day = {.hour = 22.0}};
    for (game::BuildingSpec& spec : setup.buildings) spec.rotation_deg = turn;
    setup.buildings[1].owner = game::kNeutralPlayer;
    Shoot shoot(setup, {.center = at({0.0F, 1.0F, 3.4F}),
                        .distance = 8.0F,
                        .tilt_deg = 60.0F,
                        .yaw_deg = turn + 110.0F});
    render::FramePlan plan = shoot.plan_at(5.0);
    ASSERT_EQ(plan.lights.size(), 1U);
    const QImage lit = picture_of(plan);
    plan.blockers.clear();
    const QImage unblocked = picture_of(plan);
    plan.lights.clear();
    const QImage dark = picture_of(plan);

    // The foot of the oven. Its rim looks over the parapet, and is rightly lit.
    const QRect terrace = area_around(plan.view, at({1.15F, 1.8F, 3.55F}), 0.2F);
    EXPECT_GT(change_between(dark, unblocked, 3, terrace).count, 50) << turn;
    EXPECT_EQ(change_between(dark, lit, 1, terrace).count, 0) << turn;
    const QRect wall = area_around(plan.view, at({-0.6F, 1.0F, 3.0F}), 0.15F);
    EXPECT_GT(change_between(dark, lit, 0, wall).largest, 30) << turn;
    EXPECT_EQ(change_between(unblocked, lit, 1, wall).count, 0) << turn;
  }
}

TEST(TownPixelsTest, BraziersAndTheGamesLightsAreStoppedByWallsToo) {
  game::BuildingSpec barracks = own_home(2, {});
  barracks.type = game::BuildingType::Barracks;
  Shoot shoot({.buildings = {barracks},
               .day = {.hour = 22.0},
               .lights = {{.position = {-4.5F, 0.0F}, .radius = 14.0F, .intensity = 4.0F}}},
              {.distance = 14.0F, .tilt_deg = 90.0F});
  render::FramePlan plan = shoot.plan_at(5.0);
  ASSERT_EQ(plan.lights.size(), 2U);
  const QImage lit = picture_of(plan);
  plan.lights.clear();
  const QImage dark = picture_of(plan);
  const auto gain = [&](glm::vec3 point) {
    return change_between(dark, lit, 0, area_around(plan.view, point, 0.5F)).largest;
  };
  EXPECT_LE(gain({1.0F, 2.05F, 0.8F}), 1) << "the roof";
  EXPECT_LE(gain({4.8F, 0.0F, 0.0F}), 1) << "the yard";
  EXPECT_GT(gain({-5.5F, 0.0F, 0.0F}), 30);
  EXPECT_GT(gain({0.0F, 0.0F, 4.0F}), 30);
}

TEST(TownPixelsTest, FlickerMovesNoPixelByATenthOfFullLuminance) {
  Shoot shoot(
      {.buildings = {own_home(1, {-2.5F, 0.0F}), own_home(2, {2.5F, 0.0F})}, .day = {.hour = 21.0}},
      {.center = {0.0F, 0.5F, 2.0F}, .distance = 6.0F, .tilt_deg = 25.0F});
  // Each lamp's dimmest and brightest moment is found in plans, and then drawn with all else held.
  std::vector<ambient::Light> dimmest = shoot.plan_at(0.0).lights;
  ASSERT_EQ(dimmest.size(), 2U);
  std::array<float, 2> brightest{};
  for (int step = 0; step < 600; ++step) {
    for (const ambient::Light& light : shoot.plan_at(step / 30.0).lights) {
      const std::size_t i = light.owner == dimmest[0].owner ? 0 : 1;
      dimmest[i].intensity = std::min(dimmest[i].intensity, light.intensity);
      brightest[i] = std::max(brightest[i], light.intensity);
    }
  }
  const float dip =
      std::min(dimmest[0].intensity / brightest[0], dimmest[1].intensity / brightest[1]);
  ASSERT_LT(dip, 0.97F);

  const render::FramePlan& plan = shoot.plan_at(20.0);
  render::FramePlan dipped = plan;
  ambient::Output output = *plan.ambient;
  dipped.ambient = &output;
  for (ambient::Light& light : dipped.lights) light.intensity *= dip;
  for (ambient::Decal& decal : output.decals) decal.alpha *= dip;
  dipped.meshes.clear();
  for (const render::MeshQueue::Batch& batch : plan.meshes.batches()) {
    for (render::MeshInstance instance : batch.instances) {
      instance.glow.a = static_cast<std::uint8_t>(static_cast<float>(instance.glow.a) * dip);
      dipped.meshes.add(batch.source, instance);
    }
  }

  const QImage high = picture_of(plan);
  const QImage low = picture_of(dipped);
  const auto luminance = [](QRgb pixel) {
    const glm::vec3 srgb = glm::vec3(qRed(pixel), qGreen(pixel), qBlue(pixel)) / 255.0F;
    return glm::dot(glm::convertSRGBToLinear(srgb), glm::vec3(0.2126F, 0.7152F, 0.0722F));
  };
  float largest = 0.0F;
  for (int y = 0; y < high.height(); ++y) {
    for (int x = 0; x < high.width(); ++x) {
      largest =
          std::max(largest, std::abs(luminance(high.pixel(x, y)) - luminance(low.pixel(x, y))));
    }
  }
  EXPECT_GT(largest, 0.003F);
  EXPECT_LT(largest, 0.1F);
}

game::BuildingSpec enemy(game::BuildingSpec spec) {
  spec.owner = 2;
  return spec;
}

TEST(TownPixelsTest, WhatIsUnseenOrHasChangedUnderFogReachesNoPixel) {
  for (const double hour : {18.3, 21.0}) {
    game::WorldSetup setup{
        .buildings = {own_home(1, {0.0F, 0.0F}), enemy(own_home(2, {16.0F, 4.0F})),
                      enemy(own_farm(3, {20.0F, -10.0F}, 0.3F))},
        .day = {.hour = hour},
        .fog = {.enabled = true, .explored = {{{19.0F, -4.0F}, 13.0F}}}};
    const render::CameraPose camera{.center = {3.0F, 0.0F, 0.0F}, .distance = 32.0F};
    Shoot known(setup, camera);
    // These stand just past the edge of sight, where shadows, lamps and paths would reach in.
    setup.buildings.push_back(enemy(own_home(11, {-12.7F, 3.0F})));
    setup.buildings.back().rotation_deg = 90.0F;
    setup.buildings.push_back(enemy(own_farm(12, {-14.5F, -14.5F}, 1.0F)));
    Shoot secret(setup, camera);
    secret.world.destroy(2);
    secret.world.set(3, {.growth = 1.0F});
    EXPECT_EQ(change_between(known.picture_at(9.0), secret.picture_at(9.0)).count, 0) << hour;

    for (Shoot* shoot : {&known, &secret}) shoot->world.set_visible_circles({{{}, 60.0F}});
    EXPECT_GT(change_between(known.picture_at(10.0), secret.picture_at(10.0), 10).count, 1000)
        << hour;
  }
}

TEST(TownPixelsTest, RememberedGroundIsDimAndStillAndUnseenGroundIsEmpty) {
  Shoot shoot(
      {.buildings = {enemy(own_home(2, {-10.0F, 0.0F})), enemy(own_farm(3, {0.0F, 0.0F}, 1.0F))},
       .terrain = {.forests = {{{10.0F, -5.0F}, 6.0F}}},
       .fog = {.enabled = true, .explored = {{{}, 40.0F}}}},
      {.distance = 20.0F});
  const QImage remembered = shoot.picture_at(1.0);
  EXPECT_EQ(change_between(remembered, shoot.picture_at(2.3)).count, 0);

  shoot.world.set_visible_circles({{{}, 40.0F}});
  const QImage visible = shoot.picture_at(3.0);
  EXPECT_GT(change_between(visible, shoot.picture_at(4.3), 5).count, 500);
  EXPECT_LT(luma_of(remembered.pixel(200, 200)), 0.65F * luma_of(visible.pixel(200, 200)));

  shoot.options.camera.center.x = 200.0F;
  const QImage unseen = shoot.picture_at(5.0);
  QImage flat = unseen;
  flat.fill(unseen.pixel(0, 0));
  EXPECT_EQ(change_between(unseen, flat).count, 0);
  EXPECT_LT(luma_of(unseen.pixel(0, 0)), 20.0F);
}

TEST(TownPixelsTest, MotionIsAsSmoothAfterAThousandHours) {
  // A float clock would stand still for a quarter of a second there, and then leap.
  const auto steps_from = [](double start, const game::BuildingSpec& building, glm::vec3 center,
                             ambient::Quality quality) {
    Shoot shoot({.buildings = {enemy(building)}}, {.center = center, .distance = 5.0F});
    shoot.options.quality = quality;
    shoot.options.size = {192, 108};
    std::vector<int> moved;
    QImage last = shoot.picture_at(start);
    for (int step = 1; step <= 8; ++step) {
      QImage next = shoot.picture_at(start + step / 30.0);
      moved.push_back(change_between(last, next, 1).count);
      last = std::move(next);
    }
    return moved;
  };
  for (const double start : {60.0, 3600000.0}) {
    const auto wheat = steps_from(start, own_farm(3, {}, 0.9F), {}, ambient::Quality::Low);
    const auto smoke =
        steps_from(start, own_home(1, {}), {0.3F, 4.0F, -0.5F}, ambient::Quality::Medium);
    for (const std::vector<int>& moved : {wheat, smoke}) {
      const auto [least, most] = std::minmax_element(moved.begin(), moved.end());
      EXPECT_GT(*least, 15) << start;
      EXPECT_LT(*most, 2 * *least) << start;
    }
  }
}

/// The sum of what changes from each frame to the next, over a third of a second.
int stir_from(Shoot& shoot, double start) {
  shoot.options.size = {192, 108};
  shoot.options.quality = ambient::Quality::Low;
  int stir = 0;
  QImage last = shoot.picture_at(start);
  for (int step = 1; step <= 10; ++step) {
    QImage next = shoot.picture_at(start + step / 30.0);
    stir += change_between(last, next, 4).count;
    last = std::move(next);
  }
  return stir;
}

TEST(TownPixelsTest, ATurningWindStirsACropNoMoreFarFromTheOrigin) {
  const auto stir_at = [](float x, glm::vec2 wind_to) {
    Shoot shoot({.buildings = {own_farm(3, {x, 0.0F}, 0.95F)}, .wind = {1.0F, 0.0F}},
                {.center = {x, 0.0F, 0.0F}, .distance = 8.0F});
    shoot.world.set_wind(wind_to, 20.0);
    return stir_from(shoot, 9.0);
  };
  const int steady = stir_at(0.0F, {1.0F, 0.0F});
  ASSERT_GT(steady, 1000);
  for (const float x : {0.0F, 300.0F, 5000.0F}) {
    const int turning = stir_at(x, {0.0F, 1.0F});
    EXPECT_LT(turning, steady * 5 / 4) << x;
    EXPECT_GT(turning, steady / 4) << x;
  }
}

TEST(TownPixelsTest, DecalsLieWholeOnAHillside) {
  game::WorldSetup setup;
  setup.terrain.hills = {{.center = {0.0F, -8.0F}, .radii = {14.0F, 14.0F}, .height = 5.0F}};
  Shoot shoot(setup, {.distance = 6.0F});
  for (const float yaw : {0.0F, 70.0F, 140.0F}) {
    shoot.options.camera.yaw_deg = yaw;
    render::FramePlan plan = shoot.plan_at(0.0);
    plan.meshes.clear();
    const QImage bare = picture_of(plan);
    ambient::Output output{.decals = {{.radius = 1.0F,
                                       .color = {0.0F, 0.0F, 1.0F},
                                       .alpha = 1.0F,
                                       .kind = ambient::DecalKind::Broth}}};
    plan.ambient = &output;
    const QRect middle = area_around(plan.view, plan.view.pose.center, 0.2F);
    EXPECT_EQ(change_between(bare, picture_of(plan), 60, middle).count,
              middle.width() * middle.height())
        << yaw;
  }
}

TEST(TownPixelsTest, TheWorldHasNoEdge) {
  Shoot shoot({}, {.distance = 40.0F, .tilt_deg = 10.0F});
  render::FramePlan plan = shoot.plan_at(0.0);
  plan.meshes.clear();
  const QImage picture = picture_of(plan);
  for (const int x : {0, 200, 399}) {
    const float sky = luma_of(picture.pixel(x, 0));
    int y = 0;
    while (y < 112 && luma_of(picture.pixel(x, y)) == sky) ++y;
    EXPECT_GT(y, 30) << "the sky is in the picture";
    EXPECT_NEAR(luma_of(picture.pixel(x, y + 1)), sky, 7.0F) << "the ground comes out of it slowly";
    EXPECT_LT(luma_of(picture.pixel(x, 200)), sky - 30.0F);
  }
}

TEST(TownPixelsTest, AmbientDrawsAreFewAndDoNotGrowWithTheTown) {
  const auto draws_for = [](int side) {
    game::WorldSetup setup{.day = {.hour = 19.6}};
    for (int row = 0; row < side; ++row) {
      for (int column = 0; column < side; ++column) {
        const glm::vec2 at = glm::vec2(column - side / 2, row - side / 2) * 9.0F;
        const game::EntityId id = setup.buildings.size() + 1;
        setup.buildings.push_back(row == side / 2 && column % 2 == 0 ? own_farm(id, at, 1.0F)
                                                                     : own_home(id, at));
      }
    }
    Shoot shoot(setup, {.distance = 30.0F});
    shoot.options.quality = ambient::Quality::Unlimited;
    shoot.options.size = {640, 360};
    return gl_backend().draw(shoot.plan_at(40.0)).ambient_draw_calls;
  };
  const int village = draws_for(10);
  EXPECT_GT(village, 4);
  EXPECT_LE(village, 32);
  EXPECT_LE(draws_for(98), village + 2) << "a kind of thing may come into view, but no more";
}

}  // namespace
}  // namespace soi::test
