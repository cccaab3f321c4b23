#include <gtest/gtest.h>

#include <functional>
#include <map>

#include "tests/support/home_street.h"
#include "tests/support/rolled.h"

namespace soi::ambient {
namespace {

using test::HomeStreet;

constexpr float kDoorZ = 0.8F * 1.8F;

/// Houses whose only outings are forced spills, the first at time 0.
HomeStreet spilling_street(int houses = 1, double every = 12.0) {
  return HomeStreet(test::block_of(houses, 1.0F), {{"outing_share", 0}, {"gag_seconds", every}});
}

/// When the slot was claimed, and by whom.
std::map<double, EntityId> spill_starts(HomeStreet& street, double seconds, double step) {
  std::map<double, EntityId> starts;
  std::optional<EntityId> last;
  for (int i = 0; i <= seconds / step; ++i) {
    const Output& output = street.at(i * step);
    if (output.spill && output.spill != last) starts[i * step] = *output.spill;
    last = output.spill;
  }
  return starts;
}

TEST(HomeActivityTest, TheSpillPlaysEveryBeatOnTime) {
  HomeStreet street = spilling_street();
  const std::vector<std::pair<double, Clip>> beats{
      {1.6, Clip::CarryBowl}, {2.3, Clip::Trip},  {4.2, Clip::LieFaceDown}, {5.0, Clip::GetUp},
      {7.64, Clip::Despair},  {8.24, Clip::Idle}, {9.5, Clip::Hurry}};
  double begins = 0.0;
  for (const auto& [ends, clip] : beats) {
    for (const double time : {begins + 0.005, ends - 0.005}) {
      const Output& output = street.at(time);
      ASSERT_EQ(output.spill, EntityId{1});
      ASSERT_EQ(output.actors.size(), 1U);
      EXPECT_EQ(output.actors[0].clip, clip) << time;
      EXPECT_EQ(output.actors[0].doing, Doing::Spill);
      EXPECT_EQ(has(output.actors[0].outfit, Outfit::Bowl), time < 2.3);
      EXPECT_EQ(output.decals.empty(), time < 2.3);
    }
    begins = ends;
  }
  EXPECT_EQ(street.ambient.output().actors[0].shade, 1.0F);
  const Output& after = street.at(9.505);
  EXPECT_TRUE(!after.spill && after.actors.empty() && after.decals.empty());
}

TEST(HomeActivityTest, TheSpillRunsStraightOutOfTheDoorAndPartsTheCurtainBothWays) {
  HomeStreet street = spilling_street();
  street.homes[0] = test::house_at(1, {}, 0, 0.5F * kPi);
  test::Samples out;
  int partings = 0;
  bool parted = false;
  for (int i = 0; i < 950; ++i) {
    const Output& output = street.at(0.01 * i);
    ASSERT_NEAR(output.actors.at(0).position.z, 0.0F, 0.005F);
    out.add(output.actors[0].position.x - kDoorZ);
    const bool now = output.dressings.at(0).cloth_parting > 0.99F;
    partings += now && !parted ? 1 : 0;
    parted = now;
  }
  EXPECT_NEAR(out.most, 2.4, 0.005);
  EXPECT_EQ(partings, 2);
  EXPECT_NEAR(street.at(1.95).actors.at(0).phase, 0.5F, 1e-3F) << "the fall keeps its own time";
}

TEST(HomeActivityTest, BrothIsOverlappingDiscsOnTheGroundThatFadeWithTheSequence) {
  HomeStreet street = spilling_street();
  street.host.ground = [](glm::vec2 point) { return -0.04F * point.y; };
  const Output& output = street.at(5.0);
  const std::vector<Decal> discs = output.decals;
  ASSERT_EQ(discs.size(), 7U);
  EXPECT_NEAR(discs[0].center.z - output.actors.at(0).position.z, 0.9F, 0.06F);
  for (std::size_t i = 1; i < discs.size(); ++i) {
    const float apart = glm::distance(discs[i].center, discs[0].center);
    EXPECT_LT(apart, discs[0].radius + discs[i].radius);
    EXPECT_GT(apart, 0.5F * discs[0].radius);
    EXPECT_TRUE(discs[i].kind == DecalKind::Broth && discs[i].on_ground);
    EXPECT_NEAR(discs[i].center.y, -0.04F * discs[i].center.z, 1e-5F);
  }
  EXPECT_NEAR(street.at(8.7).decals.at(0).alpha, 0.5F * discs[0].alpha, 0.01F);
  EXPECT_LT(street.at(9.47).decals.at(0).alpha, 0.01F);
}

TEST(HomeActivityTest, OneSlotServesTheWholeTownAtEachMultipleOfTheHook) {
  HomeStreet street = spilling_street(9);
  const std::map<double, EntityId> nearest{{0.0, 5}, {12.0, 5}, {24.0, 5}};
  EXPECT_EQ(spill_starts(street, 30.0, 0.25), nearest);
  EXPECT_EQ(street.ambient.output().actors.size(), 1U);
}

TEST(HomeActivityTest, ARequestedSpillServesTheHooksMultiple) {
  HomeStreet street = spilling_street(9);
  street.ambient.homes().play_gag(2);
  EXPECT_EQ(spill_starts(street, 20.0, 0.25), (std::map<double, EntityId>{{0.0, 2}, {12.0, 5}}));
}

TEST(HomeActivityTest, TheSpillIsRareAndItsCooldownIsClamped) {
  EXPECT_EQ(HomeStreet({}).ambient.homes().cooldown_seconds(), 600.0);
  HomeStreet town(test::block_of(60), {{"cooldown_seconds", 10}});
  EXPECT_EQ(town.ambient.homes().cooldown_seconds(), 300.0);
  const std::map<double, EntityId> starts = spill_starts(town, 6000.0, 1.0);
  EXPECT_GE(starts.size(), 15U);
  double last = -1e9;
  for (const auto& start : starts) {
    EXPECT_GE(start.first - last, 299.0);
    last = start.first;
  }

  constexpr double kWindows = 400.0;
  HomeStreet alone(test::block_of(1));
  const auto used = static_cast<double>(spill_starts(alone, kWindows * 640.0, 4.0).size());
  EXPECT_NEAR(used / kWindows, 0.25, 0.06);
}

TEST(HomeActivityTest, TheSpillerWaitsUntilNobodyElseIsDueOutside) {
  HomeStreet street(test::block_of(1), {{"outing_share", 1}, {"gag_seconds", 1}});
  Tuning tuning;
  ASSERT_FALSE(tuning.set("home.outing_share", 1.0));
  const Content content(test::test_catalog(), tuning);
  int spilling = 0;
  int others = 0;
  for (int i = 0; i < 20000; ++i) {
    const Output& output = street.step(0.1);
    const bool due =
        doorstep_plan(test::household_of(1, content), street.frame.time).is_out(street.frame.time);
    ASSERT_FALSE(output.spill && due);
    ASSERT_TRUE(!due || !output.actors.empty());
    spilling += output.spill ? 1 : 0;
    others += due ? 1 : 0;
  }
  EXPECT_GT(std::min(spilling, others), 2000);
}

TEST(HomeActivityTest, TheSpillerCountsAgainstTheResidentBudget) {
  HomeStreet street(test::block_of(80, 0.5F), {{"gag_seconds", 12}});
  street.frame.budget.residents = 3;
  int full_with_spill = 0;
  for (int i = 0; i < 1500; ++i) {
    const Output& output = street.step();
    ASSERT_LE(output.actors.size(), 3U);
    if (!output.spill) continue;
    const ActorRequest* spiller = test::owned_by(output.actors, *output.spill);
    if (std::fmod(street.frame.time, 12.0) > 1.0) {
      ASSERT_TRUE(spiller && spiller->opacity == 1.0F);
    }
    full_with_spill += output.actors.size() == 3 ? 1 : 0;
  }
  EXPECT_GT(full_with_spill, 300);
  street.frame.budget.residents = 0;
  EXPECT_EQ(street.cut_to(60.0).spill, std::nullopt);
}

TEST(HomeActivityTest, LosingSightOrEligibilityReleasesTheSlotOnTheNextFrame) {
  const std::vector<std::function<void(HomeStreet&)>> losses{
      [](HomeStreet& s) { s.homes[0].condition = Condition::Ruined; },
      [](HomeStreet& s) { s.homes.clear(); },
      [](HomeStreet& s) { s.homes[0].transform[3].x += 3.0F; },
      [](HomeStreet& s) { s.host.fog = [](glm::vec2) { return Sight::Remembered; }; },
      [](HomeStreet& s) {
        s.host.fog = [](glm::vec2 p) { return p.y > 3.0F ? Sight::Unseen : Sight::Visible; };
      },
      [](HomeStreet& s) {
        s.look_from(16.0F, {60.0F, 0.0F, 0.0F});
      },
      [](HomeStreet& s) { s.frame.reduced_motion = true; }};
  for (const auto& lose : losses) {
    HomeStreet street = spilling_street();
    const std::vector<Home> homes = street.homes;
    ASSERT_TRUE(street.at(3.0).spill);
    lose(street);
    const Output& output = street.step();
    EXPECT_TRUE(!output.spill && output.actors.empty() && output.decals.empty());

    street.homes = homes;
    street.host.fog = nullptr;
    street.look_from(16.0F);
    street.frame.reduced_motion = false;
    EXPECT_FALSE(street.step().spill) << "it does not resume";
    street.at(11.9);
    EXPECT_TRUE(street.at(12.1).spill) << "the slot is not stranded";
  }
}

TEST(HomeActivityTest, ZoomingOutFadesTheSpillerAndThenFreesTheSlot) {
  HomeStreet street = spilling_street();
  street.at(3.0);
  street.look_from(60.0F);
  EXPECT_NEAR(street.step(0.2).actors.at(0).opacity, 0.5F, 0.01F);
  street.step(0.21);
  EXPECT_EQ(street.step().spill, std::nullopt);
}

TEST(HomeActivityTest, ASpillIsTheSameAtAnyFrameRateAndWaitsOutAPause) {
  const auto spiller_at = [](double step) {
    HomeStreet street = spilling_street();
    for (int i = 0; i * step < 13.0; ++i) street.at(i * step);
    street.at(13.0);
    street.frame.real_time += 100.0;
    const ActorRequest actor =
        street.ambient.update(street.frame, street.homes, {}, street.host).actors.at(0);
    return std::tuple(actor.position.z, actor.phase, actor.seed);
  };
  EXPECT_EQ(spiller_at(1.0 / 30.0), spiller_at(1.0 / 240.0));
  EXPECT_EQ(spiller_at(1.0 / 30.0), spiller_at(100.0));
}

TEST(HomeActivityTest, PlayGagStartsWhenTheInspectorSaidItWould) {
  HomeStreet street(test::block_of(4, 1.0F), test::always_doing(Doing::Sweep));
  street.cut_into_outing(2.0);
  const double promised = street.inspect().next_gag.value();
  EXPECT_GT(promised, street.frame.time + 9.0);
  street.ambient.homes().play_gag(1);
  while (street.frame.time + 0.1 < promised) ASSERT_FALSE(street.step(0.1).spill);
  EXPECT_EQ(street.step(0.1).spill, EntityId{1});
  EXPECT_EQ(street.reason("Spill"), Reason::Shown);
  EXPECT_EQ(street.inspect(0, 20.0).tracks.at(3).intervals.at(0).begin, promised);
}

}  // namespace
}  // namespace soi::ambient
