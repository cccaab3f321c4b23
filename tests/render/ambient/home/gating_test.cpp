#include <gtest/gtest.h>

#include <map>
#include <random>

#include "render/ambient/core/curves.h"
#include "tests/support/home_street.h"

namespace soi::ambient {
namespace {

using test::HomeStreet;

/// One house at dusk with everything on show, someone standing outside included.
HomeStreet lively_house() {
  test::HomeSettings settings = test::always_doing(Doing::Stand);
  settings.insert(settings.end(), {{"smoke_always", 1},
                                   {"companion_share", 0},
                                   {"outing_seconds_min", 34},
                                   {"lamp_dark_share", 0},
                                   {"lamp_duty_min", 1},
                                   {"lamp_duty_max", 1}});
  HomeStreet street({test::house_at(1)}, settings);
  street.frame.night = 0.75F;
  street.cut_into_outing(8.0);
  return street;
}

/// The lengths of the lists of plumes, lamps, dressings and actors, as digits.
std::string on_show(const Output& output) {
  return std::to_string(output.plumes.size()) + std::to_string(output.lamps.size()) +
         std::to_string(output.dressings.size()) + std::to_string(output.actors.size());
}

/// The distance at which this height covers that many pixels of the default camera.
float distance_for(float height, float pixels) {
  return height * 360.0F / std::tan(0.125F * kPi) / pixels;
}

TEST(HomeActivityTest, EveryIneligibleStateShowsNothingAtOnce) {
  for (const Condition condition :
       {Condition::Ruined, Condition::Neutral, Condition::Preview, Condition::PendingRemoval,
        Condition::Dying, Condition::Dismantling}) {
    HomeStreet street = lively_house();
    ASSERT_EQ(on_show(street.step()), "1111");
    street.homes[0].condition = condition;
    const Output& output = street.step(0.001);
    EXPECT_EQ(on_show(output), "0000");
    EXPECT_TRUE(output.lights.empty() && output.decals.empty());
    EXPECT_EQ(street.reason("Smoke"), Reason::Ineligible);
  }
}

TEST(HomeActivityTest, OnlyCurrentVisibilityShowsSmokeLampsAndPeople) {
  HomeStreet street = lively_house();
  street.host.fog = [](glm::vec2 p) { return p.y > 2.0F ? Sight::Remembered : Sight::Visible; };
  EXPECT_EQ(on_show(street.step(0.001)), "1110");
  EXPECT_EQ(street.reason("Residents"), Reason::Fogged);
  street.host.fog = [](glm::vec2) { return Sight::Remembered; };
  EXPECT_EQ(on_show(street.step(0.001)), "0010");
  EXPECT_EQ(street.reason("Lamp"), Reason::Fogged);
  EXPECT_EQ(street.reason("Shutters"), Reason::Shown);
  street.host.fog = [](glm::vec2) { return Sight::Unseen; };
  EXPECT_EQ(on_show(street.step(0.001)), "0000");
  EXPECT_EQ(street.reason("Shutters"), Reason::Fogged);
}

TEST(HomeActivityTest, ReducedMotionMeansNoRiggedActorAtAll) {
  HomeStreet street = lively_house();
  street.frame.reduced_motion = true;
  EXPECT_EQ(on_show(street.step(0.001)), "1110");
  EXPECT_EQ(street.reason("Residents"), Reason::ReducedMotion);
}

TEST(HomeActivityTest, SomeoneHiddenFromTheLensFadesOut) {
  HomeStreet street = lively_house();
  street.host.lens = [](glm::vec3 head) { return head.y > 0.8F; };
  EXPECT_NEAR(street.step(0.2).actors.at(0).opacity, 0.5F, 0.01F);
  EXPECT_EQ(on_show(street.step(0.21)), "1110");
  EXPECT_EQ(street.reason("Residents"), Reason::Occluded);
}

TEST(HomeActivityTest, ResidentsNeed22PixelsDressing14AndAHouse9) {
  HomeStreet street = lively_house();
  const double time = street.frame.time;
  const auto seen_from = [&](float distance, glm::vec3 focus = glm::vec3(0.0F)) {
    street.look_from(distance, focus);
    return on_show(street.cut_to(time));
  };
  const glm::vec3 resident = street.ambient.output().actors.at(0).position;
  EXPECT_EQ(seen_from(distance_for(0.9F, 22.1F), resident), "1111");
  EXPECT_EQ(seen_from(distance_for(0.9F, 21.9F), resident), "1110");
  EXPECT_EQ(street.reason("Residents"), Reason::TooSmall);
  EXPECT_EQ(seen_from(distance_for(1.5F, 14.1F)), "1110");
  EXPECT_EQ(seen_from(distance_for(1.5F, 13.9F)), "1100");
  EXPECT_EQ(street.reason("Cloth"), Reason::TooSmall);
  EXPECT_EQ(seen_from(distance_for(1.5F, 9.05F)), "1100");
  EXPECT_EQ(seen_from(distance_for(1.5F, 8.95F)), "0000");
  EXPECT_EQ(street.reason("Smoke"), Reason::TooSmall);
  EXPECT_EQ(seen_from(16.0F, {80.0F, 0.0F, 0.0F}), "0000");
  EXPECT_EQ(street.reason("Smoke"), Reason::OutOfView);
}

TEST(HomeActivityTest, PlumesThinOutOverTheLastQuarterOf190Units) {
  HomeStreet street = lively_house();
  const auto seen_from = [&](float distance) -> const Output& {
    street.look_from(distance);
    street.frame.camera.viewport = {3840.0F, 2160.0F};
    return street.cut_to(0.0);
  };
  EXPECT_EQ(seen_from(142.0F).plumes.at(0).opacity, 1.0F);
  EXPECT_NEAR(seen_from(166.25F).plumes.at(0).opacity, 0.5F, 0.01F);
  EXPECT_LT(seen_from(189.0F).plumes.at(0).opacity, 0.03F);
  EXPECT_EQ(on_show(seen_from(191.0F)), "0000");
  EXPECT_EQ(street.reason("Lamp"), Reason::TooFar);
}

TEST(HomeActivityTest, EverythingFadesAcrossItsLimitAndNothingStaysHalfThere) {
  HomeStreet street = lively_house();
  street.frame.reduced_motion = false;
  const auto opacities = [&] {
    const Output& o = street.step(0.01);
    return std::array{o.plumes.empty() ? 0.0F : o.plumes[0].opacity,
                      o.lamps.empty() ? 0.0F : o.lamps[0].intensity,
                      o.lights.empty() ? 0.0F : o.lights[0].intensity / 0.72F,
                      o.dressings.empty() ? 0.0F : o.dressings[0].opacity,
                      o.actors.empty() ? 0.0F : o.actors[0].opacity};
  };
  auto last = opacities();
  for (const float distance : {400.0F, 16.0F}) {
    street.look_from(distance);
    for (int i = 0; i < 50; ++i) {
      const auto now = opacities();
      for (std::size_t thing = 0; thing < now.size(); ++thing) {
        ASSERT_NEAR(now[thing], last[thing], 0.01F / 0.3F) << thing;
      }
      last = now;
    }
    for (const float opacity : last) EXPECT_NEAR(opacity, distance > 100.0F ? 0.0F : 1.0F, 0.09F);
  }
}

TEST(HomeActivityTest, AJitteringCameraAtALimitFlickersNothing) {
  for (const float limit : {distance_for(1.5F, 14.0F), distance_for(1.5F, 9.0F)}) {
    HomeStreet street = lively_house();
    std::string settled;
    for (int i = 0; i < 90; ++i) {
      street.look_from(limit + (i % 2 == 0 ? 0.3F : -0.3F));
      const std::string shown = on_show(street.step());
      if (i == 45) settled = shown;
      if (i > 45) {
        ASSERT_EQ(shown, settled);
      }
    }
  }
}

TEST(HomeActivityTest, EachQualityHoldsItsCapsAndKeepsTheDressing) {
  const std::map<Quality, std::pair<std::size_t, std::size_t>> caps{{Quality::Low, {0, 0}},
                                                                    {Quality::Medium, {8, 0}},
                                                                    {Quality::High, {20, 6}},
                                                                    {Quality::Ultra, {32, 10}}};
  for (const auto& [quality, cap] : caps) {
    HomeStreet street(test::block_of(225, 0.8F));
    street.frame.budget = budget_for(quality);
    street.frame.night = 0.4F;
    std::pair<std::size_t, std::size_t> most;
    for (int i = 0; i < 600; ++i) {
      street.look_from(22.0F, {3.0F * std::sin(0.03F * static_cast<float>(i)), 0.0F, 0.0F});
      const Output& output = street.step(0.1);
      most = {std::max(most.first, output.plumes.size()),
              std::max(most.second, output.actors.size())};
      ASSERT_EQ(output.dressings.size(), 225U);
      ASSERT_GT(output.lamps.size(), 50U);
      ASSERT_LE(output.lights.size(), 8U);
    }
    EXPECT_EQ(most, cap);
  }
}

TEST(HomeActivityTest, NoBudgetIsSpentOnSmokeOrLightThatIsOffScreen) {
  HomeStreet street = lively_house();
  street.look_from(16.0F, {19.5F, 0.0F, 0.0F});
  const Output& output = street.cut_to(0.0);
  ASSERT_EQ(output.lamps.size(), 1U) << "the house itself still counts as in view";
  EXPECT_TRUE(output.plumes.empty() && output.lights.empty());
  EXPECT_EQ(street.reason("Smoke"), Reason::OutOfView);
  EXPECT_EQ(street.reason("Lamp's light"), Reason::OutOfView);
}

TEST(HomeActivityTest, APairCostsTwoAndIsAdmittedWhole) {
  HomeStreet street({test::house_at(1)}, test::always_doing(Doing::Talk));
  street.frame.budget.residents = 1;
  EXPECT_TRUE(street.cut_into_outing(8.0).actors.empty());
  EXPECT_EQ(street.ambient.output().stats.residents_over_budget, 2U);
  EXPECT_EQ(street.reason("Residents"), Reason::OverBudget);
  street.frame.budget.residents = 2;
  EXPECT_EQ(street.step().actors.size(), 2U);
}

TEST(HomeActivityTest, NeitherInputOrderNorTheWayOfSubmittingChangesWhoIsShown) {
  HomeStreet whole(test::block_of(150, 1.0F), {{"gag_seconds", 11}});
  HomeStreet by_id(whole.homes, {{"gag_seconds", 11}});
  whole.frame.budget = budget_for(Quality::High);
  whole.frame.night = 0.6F;
  const auto shown = [](const Output& output) {
    std::vector<std::tuple<EntityId, float, float>> rows;
    for (const ActorRequest& a : output.actors) rows.emplace_back(a.owner, a.phase, a.opacity);
    for (const Light& light : output.lights) rows.emplace_back(light.owner, -1.0F, light.intensity);
    std::sort(rows.begin(), rows.end());
    for (const Plume& p : output.plumes) rows.emplace_back(p.owner, p.clock, p.opacity);
    return rows;
  };
  std::mt19937 random(8);  // NOLINT(cert-msc51-cpp): seeded on purpose
  for (int i = 0; i < 200; ++i) {
    const Output& expected = whole.step(0.15);
    std::shuffle(by_id.homes.begin(), by_id.homes.end(), random);
    by_id.ambient.begin_frame(whole.frame, by_id.homes, {}, by_id.host);
    for (int twice = 0; twice < 2; ++twice) {
      for (const Home& home : by_id.homes) by_id.ambient.homes().submit(home.id);
    }
    by_id.ambient.homes().submit(9999);
    ASSERT_EQ(shown(by_id.ambient.end_frame()), shown(expected));
  }
}

TEST(HomeActivityTest, AJumpFindsTheSameSchedulesAsSteppingThere) {
  const auto reached_in_steps_of = [](double step) {
    HomeStreet street(test::block_of(40), {{"spill_window_share", 0}});
    street.frame.night = 0.4F;
    for (int i = 0; i * step < 20.0; ++i) street.at(3.6e6 + i * step);
    const Output& output = street.at(3.6e6 + 20.0);
    std::vector<float> state;
    for (const Plume& plume : output.plumes) state.push_back(plume.intensity + plume.clock);
    for (const Lamp& lamp : output.lamps) state.push_back(lamp.intensity);
    for (const Dressing& dressing : output.dressings) state.push_back(dressing.cloth_tail[3]);
    for (const ActorRequest& actor : output.actors) state.push_back(actor.position.x + actor.phase);
    EXPECT_FALSE(output.actors.empty());
    return state;
  };
  EXPECT_EQ(reached_in_steps_of(1.0 / 30.0), reached_in_steps_of(1.0 / 240.0));
  EXPECT_EQ(reached_in_steps_of(1.0 / 30.0), reached_in_steps_of(100.0));
}

TEST(HomeActivityTest, AStyleShowsOnlyWhatItsModelHas) {
  HomeStreet street = lively_house();
  Catalog catalog = test::test_catalog();
  catalog.home_styles[0] = {.smoke = {.scale = 0.0F}, .door = {.width = 0.0F}};
  street.ambient.configure(
      catalog,
      test::home_tuning(
          {{"smoke_always", 1}, {"washing_share", 1}, {"gag_seconds", 1}, {"lamp_dark_share", 1}}));
  EXPECT_EQ(on_show(street.step()), "0000");
  for (const Inspection::Finding& finding : street.inspect().findings) {
    EXPECT_EQ(finding.reason, Reason::Absent) << finding.subject;
  }
}

}  // namespace
}  // namespace soi::ambient
