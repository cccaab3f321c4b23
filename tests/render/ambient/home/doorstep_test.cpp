#include <gtest/gtest.h>

#include <map>
#include <random>
#include <set>

#include "render/ambient/core/curves.h"
#include "tests/support/home_street.h"
#include "tests/support/rolled.h"

namespace soi::ambient {
namespace {

using test::HomeStreet;
using test::Samples;

constexpr double kFilmStep = 1.0 / 60.0;
constexpr float kThresholdZ = 0.8F * 1.8F;
constexpr float kPlinthZ = 1.17F * 1.8F;
constexpr float kStepZ = 1.35F * 1.8F;
constexpr std::array kActivities{Doing::Stand, Doing::Sweep,  Doing::Scrub,
                                 Doing::Sit,   Doing::Errand, Doing::Talk};

struct Filmed {
  std::vector<ActorRequest> people;
  float parting = 0.0F;
};

/// Every frame of a house's next turn outside. The house is at the origin and faces +Z.
std::vector<Filmed> film_outing(Doing doing, EntityId id, double companion_share = 0.0) {
  test::HomeSettings settings = test::always_doing(doing);
  settings.emplace_back("companion_share", companion_share);
  HomeStreet street({test::house_at(id)}, settings);
  street.cut_into_outing(-0.001);
  std::vector<Filmed> frames;
  while (!street.step(kFilmStep).actors.empty()) {
    const Output& output = street.ambient.output();
    frames.push_back({output.actors, output.dressings.at(0).cloth_parting});
  }
  return frames;
}

std::vector<Clip> clips_of(const std::vector<Filmed>& frames) {
  std::vector<Clip> clips;
  for (const Filmed& frame : frames) {
    const Clip clip = frame.people[0].clip;
    if (clips.empty() || clips.back() != clip) clips.push_back(clip);
  }
  return clips;
}

const ActorRequest& midway(const std::vector<Filmed>& frames, std::size_t person = 0) {
  return frames.at(frames.size() / 2).people.at(person);
}

TEST(HomeActivityTest, EachHouseKeepsItsOwnRhythmAndDecidesEachTurnAfresh) {
  Samples period, comes_out, seconds, company;
  std::map<Doing, int> activities;
  for (EntityId id = 1; id <= 300; ++id) {
    const Household household = test::household_of(id);
    RunPlan plan = doorstep_plan(household, -50.0);
    period.add(plan.closes - plan.opens);
    std::set<Doing> own;
    for (int turn = 0; turn < 40; ++turn, plan = next_doorstep_plan(household, plan)) {
      comes_out.add(plan.seconds > 0.0F ? 1.0 : 0.0);
      if (plan.seconds == 0.0F) continue;
      ASSERT_TRUE(plan.begin > plan.opens && plan.end() < plan.closes);
      ASSERT_TRUE(plan.pair || plan.program->doing != Doing::Talk);
      if (plan.program->doing == Doing::Sweep) company.add(plan.pair ? 1.0 : 0.0);
      seconds.add(plan.seconds);
      ++activities[plan.program->doing];
      own.insert(plan.program->doing);
    }
    EXPECT_GE(own.size(), 3U);
  }
  EXPECT_SPANS(period, 69.0, 136.0);
  EXPECT_NEAR(comes_out.mean(), 0.58, 0.015);
  EXPECT_SPANS(seconds, 12.0, 34.0);
  EXPECT_NEAR(company.mean(), 0.15, 0.03);
  for (const Doing activity : kActivities) EXPECT_GT(activities[activity], 850);
}

TEST(HomeActivityTest, EveryPlannedTurnIsPlayedForItsWholeLength) {
  HomeStreet street(test::block_of(200), {{"spill_window_share", 0}});
  for (int i = 0; i < 300; ++i) {
    const Output& output = street.step(2.3);
    for (const Home& home : street.homes) {
      const RunPlan plan = doorstep_plan(test::household_of(home.id), street.frame.time);
      ASSERT_EQ(test::owned_by(output.actors, home.id) != nullptr, plan.is_out(street.frame.time));
    }
  }
}

TEST(HomeActivityTest, EachActivityPlaysItsOwnClipsWithItsOwnTool) {
  using enum Clip;
  EXPECT_EQ(clips_of(film_outing(Doing::Stand, 1)),
            (std::vector{Walk, Idle, LookAround, Idle, Walk}));
  EXPECT_EQ(clips_of(film_outing(Doing::Scrub, 1)),
            (std::vector{Walk, Idle, Kneel, Scrub, Kneel, Walk}));
  EXPECT_EQ(clips_of(film_outing(Doing::Sit, 1)),
            (std::vector{Walk, SitDown, Sit, SitDown, Idle, Walk}));
  EXPECT_EQ(clips_of(film_outing(Doing::Sweep, 1)).at(2), Sweep);
  for (const Doing doing : kActivities) {
    const Outfit tool = doing == Doing::Sweep   ? Outfit::Broom
                        : doing == Doing::Scrub ? Outfit::Brush
                                                : Outfit::Plain;
    for (const Filmed& frame : film_outing(doing, 2)) {
      ASSERT_EQ(frame.people[0].doing, doing);
      ASSERT_EQ(frame.people[0].outfit, tool);
      ASSERT_EQ(frame.people[0].role, Role::Resident);
    }
  }
}

TEST(HomeActivityTest, ResidentsSettleWhereTheirActivityBelongs) {
  Samples across;
  for (EntityId id = 1; id <= 12; ++id) {
    const glm::vec3 spot = midway(film_outing(Doing::Stand, id)).position;
    across.add(spot.x);
    EXPECT_GT(spot.z, std::max(kThresholdZ + 1.1F, kStepZ + 0.3F));
    EXPECT_LT(spot.z, kThresholdZ + 2.0F);
    EXPECT_EQ(spot.y, 0.0F);

    const ActorRequest scrubber = midway(film_outing(Doing::Scrub, id));
    EXPECT_NEAR(scrubber.position.y, 0.24F, 1e-4F);
    EXPECT_LT(scrubber.position.z, kThresholdZ + 0.6F);
    EXPECT_NEAR(std::abs(scrubber.yaw), kPi, 0.01F) << "faces the house";

    const ActorRequest sitter = midway(film_outing(Doing::Sit, id));
    EXPECT_NEAR(sitter.position.y + glm::length(sitter.slope) + sitter.yaw, 0.0F, 2e-3F);
    EXPECT_GT(sitter.position.z, kStepZ + 0.05F);
    EXPECT_LT(sitter.position.z - Rig{}.seat_back * sitter.scale, kStepZ - 0.05F);

    const glm::vec3 errand = midway(film_outing(Doing::Errand, id)).position;
    EXPECT_GT(std::abs(errand.x), 1.69F);
    EXPECT_LT(errand.z, kStepZ + 0.8F) << "along the frontage";
  }
  EXPECT_LT(across.least, -0.5);
  EXPECT_GT(across.most, 0.5);
}

TEST(HomeActivityTest, ResidentsComeOutOfTheDarkDownTheStepsAndGoBackTheSameWay) {
  for (const Doing doing : kActivities) {
    const std::vector<Filmed> frames = film_outing(doing, 3, 1.0);
    for (const Filmed* end : {&frames.front(), &frames.back()}) {
      EXPECT_EQ(end->people[0].shade, 1.0F);
      EXPECT_NEAR(end->people[0].position.z, kThresholdZ - 0.81F, 0.03F);
      EXPECT_LT(end->parting, 0.01F);
    }
    for (const Filmed& frame : frames) {
      for (const ActorRequest& person : frame.people) {
        const glm::vec3 at = person.position;
        if (at.z < kStepZ) {
          ASSERT_NEAR(at.x, 0.0F, 0.02F) << "the centre line clears the columns";
        }
        if (at.z < kPlinthZ - 0.23F) {
          ASSERT_NEAR(at.y, 0.24F, 1e-4F);
        }
        if (at.z > kStepZ + 0.23F) {
          ASSERT_EQ(at.y, 0.0F);
        }
        if (at.z > kThresholdZ) {
          ASSERT_EQ(person.shade + person.opacity, 1.0F);
        }
        if (std::abs(at.z - kThresholdZ) < 0.15F) {
          ASSERT_EQ(frame.parting, 1.0F);
        }
      }
    }
  }
  EXPECT_EQ(midway(film_outing(Doing::Stand, 3)).shade, 0.0F);
  const std::vector<Filmed> frames = film_outing(Doing::Stand, 3);
  EXPECT_EQ(frames[frames.size() / 2].parting, 0.0F);
}

TEST(HomeActivityTest, ResidentsArriveWithTheirFeetTogether) {
  for (EntityId id = 1; id <= 12; ++id) {
    const std::vector<Filmed> frames = film_outing(Doing::Sweep, id);
    const auto arrival = std::find_if(frames.begin(), frames.end(), [](const Filmed& frame) {
      return frame.people[0].clip != Clip::Walk;
    });
    ASSERT_NE(arrival, frames.end());
    EXPECT_NEAR(std::remainder(arrival->people[0].previous_phase, 0.5F), 0.0F, 0.01F);
  }
}

TEST(HomeActivityTest, AValanceDoesNotPartForAnyone) {
  HomeStreet street({test::house_at(1, {}, 1)}, test::always_doing(Doing::Sit));
  const Output& output = street.cut_into_outing(1.1);
  ASSERT_NEAR(output.actors.back().position.z, kThresholdZ, 0.2F);
  EXPECT_EQ(output.dressings.at(0).cloth_parting, 0.0F);
}

TEST(HomeActivityTest, TalkersStandAStrideApartFaceToFaceAndSpeakInTurn) {
  for (EntityId id = 1; id <= 8; ++id) {
    std::set<std::uint8_t> speakers;
    for (const Filmed& frame : film_outing(Doing::Talk, id)) {
      if (frame.people.size() < 2) continue;
      for (std::size_t i = 0; i < 2; ++i) {
        const ActorRequest& one = frame.people[i];
        const ActorRequest& other = frame.people[1 - i];
        if (one.clip != Clip::Talk || one.previous_weight > 0.9F) continue;
        speakers.insert(one.slot);
        ASSERT_EQ(other.clip, Clip::Listen);
        ASSERT_NE(one.seed, other.seed);
        const glm::vec3 between = other.position - one.position;
        ASSERT_NEAR(glm::length(between), 0.68F, 0.02F);
        ASSERT_NEAR(wrap_angle(one.yaw - std::atan2(between.x, between.z)), 0.0F, 0.03F);
      }
    }
    EXPECT_EQ(speakers.size(), 2U);
  }
}

TEST(HomeActivityTest, APairNeverOverlaps) {
  Samples apart;
  for (const Doing doing : kActivities) {
    for (EntityId id = 1; id <= 25; ++id) {
      for (const Filmed& frame : film_outing(doing, id, 1.0)) {
        if (frame.people.size() < 2) continue;
        apart.add(glm::distance(frame.people[0].position, frame.people[1].position));
      }
    }
  }
  EXPECT_GT(apart.count, 100000);
  EXPECT_GT(apart.least, 0.42);
}

TEST(HomeActivityTest, TurnsTakeSixTenthsOfASecondAndClipsFadeIntoEachOther) {
  const std::vector<Filmed> frames = film_outing(Doing::Scrub, 4);
  int turning = 0;
  int fading = 0;
  for (std::size_t i = 1; i < frames.size(); ++i) {
    const ActorRequest& last = frames[i - 1].people[0];
    const ActorRequest& now = frames[i].people[0];
    turning += std::abs(wrap_angle(now.yaw - last.yaw)) > 1e-4F ? 1 : 0;
    fading += now.previous_weight > 0.0F ? 1 : 0;
    if (now.clip == last.clip) continue;
    EXPECT_EQ(now.previous_clip, last.clip);
    EXPECT_GT(now.previous_weight, 0.99F);
    EXPECT_NEAR(wrap_angle(kTau * (now.previous_phase - last.phase)), 0.0F, 0.15F);
  }
  EXPECT_NEAR(turning * kFilmStep, 0.6, 0.04);
  EXPECT_NEAR(fading * kFilmStep, 5 * 0.35, 0.09);
}

TEST(HomeActivityTest, TheWalkPhaseCountsDistanceForwardOnBothLegsOfAnErrand) {
  const std::vector<Filmed> frames = film_outing(Doing::Errand, 5);
  double covered = 0.0;
  Samples breath;
  for (std::size_t i = 1; i < frames.size(); ++i) {
    const ActorRequest& last = frames[i - 1].people[0];
    const ActorRequest& now = frames[i].people[0];
    if (now.clip != last.clip) continue;
    const float cycles = wrap_angle(kTau * (now.phase - last.phase)) / kTau;
    if (now.clip != Clip::Walk) {
      breath.add(kFilmStep / cycles);
      continue;
    }
    const glm::vec2 moved{now.position.x - last.position.x, now.position.z - last.position.z};
    ASSERT_NEAR(cycles * 0.65F * now.scale, glm::dot(moved, heading(now.yaw)), 1e-4F);
    ASSERT_GE(cycles, 0.0F);
    covered += glm::length(moved);
  }
  EXPECT_GT(covered, 7.0);
  EXPECT_GT(breath.least, 6.99);
  EXPECT_LT(breath.most, 9.01);
}

TEST(HomeActivityTest, NobodyTeleportsOrLeavesTheGroundOnAnySlope) {
  std::mt19937 random(11);  // NOLINT(cert-msc51-cpp): seeded on purpose
  const auto between = [&](float from, float to) {
    return from + (to - from) * static_cast<float>(random() % 1000) / 1000.0F;
  };
  Samples walk, run, turn;
  for (int round = 0; round < 12; ++round) {
    std::vector<Home> homes = test::block_of(24);
    for (Home& home : homes) {
      home.id += static_cast<EntityId>(round) << 40U;
      home.transform =
          test::placed_at({}, between(0.0F, kTau), test::kTestHouseScale * between(0.8F, 1.3F));
    }
    HomeStreet street(homes, {{"gag_seconds", 7}, {"outing_share", 1}, {"step_height_max", 2}});
    const float steepest = 0.1F * static_cast<float>(round + 1);
    const glm::vec2 slope{between(-steepest, steepest), between(-steepest, steepest)};
    street.host.ground = [&](glm::vec2 point) { return glm::dot(point, slope); };
    std::vector<ActorRequest> last = street.at(round % 2 == 0 ? 0.0 : 3.6e6).actors;
    for (int i = 0; i < 4000; ++i) {
      const std::vector<ActorRequest>& people = street.step(kFilmStep).actors;
      for (const ActorRequest& now : people) {
        const float ground = street.host.ground({now.position.x, now.position.z});
        ASSERT_GE(now.position.y, ground - 1e-4F);
        if (glm::length(now.position) > 3.7F) {
          ASSERT_NEAR(now.position.y, ground, 1e-4F);
        }
        const auto before = std::find_if(last.begin(), last.end(), [&](const ActorRequest& one) {
          return one.owner == now.owner && one.slot == now.slot;
        });
        if (before == last.end()) {
          ASSERT_EQ(now.shade, 1.0F) << "appears only in the dark";
          continue;
        }
        (now.doing == Doing::Spill ? run : walk)
            .add(glm::distance(now.position, before->position) / kFilmStep);
        turn.add(std::abs(wrap_angle(now.yaw - before->yaw)) / kDegree / kFilmStep);
      }
      last = people;
    }
  }
  EXPECT_GT(std::min(walk.count, run.count), 10000);
  EXPECT_LT(walk.most, 1.2);
  EXPECT_LT(run.most, 3.5);
  EXPECT_LT(turn.most, 600.0);
}

TEST(HomeActivityTest, ABlockedDoorKeepsResidentsIn) {
  HomeStreet street({test::house_at(1)}, test::always_doing(Doing::Errand));
  ASSERT_EQ(street.cut_into_outing(6.0).actors.size(), 1U);
  const double time = street.frame.time;

  street.host.wall = [](glm::vec2, glm::vec2 to) { return std::abs(to.x) > 1.5F; };
  EXPECT_TRUE(street.cut_to(time).actors.empty()) << "a neighbour on the frontage";
  street.host.wall = [](glm::vec2 from, glm::vec2) { return from.y < kPlinthZ; };
  EXPECT_TRUE(street.cut_to(time).actors.empty()) << "a wall before the door";
  EXPECT_EQ(street.reason("Residents"), Reason::DoorBlocked);
  EXPECT_EQ(street.inspect().next_outing, std::nullopt);

  street.host.wall = nullptr;
  street.host.ground = [](glm::vec2 point) { return point.y > kStepZ ? -1.0F : 0.0F; };
  street.homes[0].transform[3].x = 0.01F;
  EXPECT_TRUE(street.cut_to(time).actors.empty()) << "a drop beyond the step";
  EXPECT_EQ(street.reason("Door"), Reason::DoorBlocked);
}

}  // namespace
}  // namespace soi::ambient
