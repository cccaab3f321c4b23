// Houses as the Renderer submits them, with the real models' anchors and the real clips.

#include <gtest/gtest.h>

#include <map>
#include <set>

#include "render/creature/posed_skeleton.h"
#include "render/entity/nations.h"
#include "render/entity/parts/house_plan.h"
#include "tests/support/home_street.h"
#include "tests/support/town.h"

namespace soi::render {
namespace {

using ambient::ActorRequest;
using ambient::Clip;
using test::Samples;

constexpr double kHomeFps = 60.0;
constexpr float kAnkleAboveSole = rig::kAnkleHeight * rig::kRigScale;

/// Sixteen houses of both nations, each turned its own way, on the side of a hill.
game::WorldSetup hillside_houses(float spacing = 9.0F) {
  game::WorldSetup setup{.buildings = test::square_of(test::home_spec(1, {}), 4, spacing)};
  for (game::BuildingSpec& house : setup.buildings) {
    house.rotation_deg = 47.0F * static_cast<float>(house.id);
  }
  setup.terrain.hills = {{.center = {0.0F, -20.0F}, .radii = glm::vec2(45.0F), .height = 6.0F}};
  return setup;
}

/// A town in which every resident is drawn, and every turn is spent outside.
struct BusyHouses : test::Town {
  explicit BusyHouses(const game::WorldSetup& setup, test::HomeSettings settings = {})
      : Town(setup) {
    settings.insert(settings.end(), {{"outing_share", 1},
                                     {"outing_period_min", 36},
                                     {"outing_period_max", 50},
                                     {"resident_pixels", 0}});
    renderer.set_tuning(test::home_tuning(settings));
    options.quality = ambient::Quality::Unlimited;
    options.camera = {.distance = 60.0F, .tilt_deg = 80.0F};
    cut_to(0.0);
  }

  struct Seen {
    ActorRequest request;
    PosedSkeleton bones;
  };

  /// Calls `look(before, now)` for each person who is drawn in two frames running.
  template <class Look>
  void follow(double seconds, Look look) {
    std::map<std::pair<ambient::EntityId, int>, Seen> last;
    run(
        seconds,
        [&](const FramePlan& plan) {
          decltype(last) seen;
          for (const ActorRequest& request : plan.actors.requests) {
            const std::pair<ambient::EntityId, int> who{request.owner, request.slot};
            const Seen& now = seen[who] = {request, posed_skeleton(plan.actors, request)};
            if (last.contains(who)) look(last.at(who), now);
          }
          last = std::move(seen);
        },
        kHomeFps);
  }

  [[nodiscard]] ambient::Home home(ambient::EntityId id) const {
    const auto homes = renderer.homes();
    return *std::find_if(homes.begin(), homes.end(), [&](const auto& one) { return one.id == id; });
  }

  /// A point about a house's origin, along its axes, in world units.
  [[nodiscard]] glm::vec3 about(ambient::EntityId id, glm::vec3 point) const {
    const glm::mat4x3 m = home(id).transform;
    const auto along = [&](int axis) { return glm::dot(point - m[3], glm::normalize(m[axis])); };
    return {along(0), along(1), along(2)};
  }

  [[nodiscard]] ambient::Doorway door(ambient::EntityId id) const {
    const auto style = static_cast<std::size_t>(home(id).style);
    return to_world_units(renderer.catalog().home_styles[style]).door;
  }

  /// How far a point is above the tread or the terrain under it.
  [[nodiscard]] float clearance(ambient::EntityId id, glm::vec3 point) const {
    const glm::vec3 local = about(id, point);
    const ambient::Doorway way = door(id);
    for (const ambient::Tread& tread : way.treads) {
      if (local.z < way.threshold.z + tread.reach && std::abs(local.x) < tread.half_width) {
        return local.y - tread.height;
      }
    }
    return point.y - renderer.host().ground_height({point.x, point.z});
  }
};

float level_speed(glm::vec3 from, glm::vec3 to) {
  return glm::length(glm::vec2(to.x - from.x, to.z - from.z)) * static_cast<float>(kHomeFps);
}

TEST(HomeActivityTest, HousesComeAliveOnlyWhereTheActivityIsAttached) {
  BusyHouses town(hillside_houses());
  town.world.override_night(0.6F, 0.0);
  const FramePlan& plan = town.cut_to(10.0);
  EXPECT_GT(plan.ambient->plumes.size(), 3U);
  EXPECT_GT(plan.actors.requests.size(), 3U);
  EXPECT_EQ(plan.ambient->dressings.size(), 16U);
  EXPECT_EQ(plan.lights.size(), 8U);

  town.options.attach_home_activity = false;
  const FramePlan& bare = town.step();
  EXPECT_TRUE(bare.ambient->plumes.empty() && bare.ambient->dressings.empty() &&
              bare.actors.requests.empty() && bare.lights.empty());
}

TEST(HomeActivityTest, EachNationHasItsOwnOutletClothAndShareOfWashing) {
  test::Town town({.buildings = test::square_of(test::home_spec(1, {}), 50, 1.0F)});
  town.options.camera.distance = 70.0F;
  std::array<Samples, 2> washing;
  for (const ambient::Dressing& dressing : town.cut_to(0.0).ambient->dressings) {
    washing.at(static_cast<std::size_t>(dressing.style))
        .add(dressing.washing_count > 0 ? 1.0 : 0.0);
  }
  EXPECT_GT(washing[0].count + washing[1].count, 2000);
  EXPECT_NEAR(washing[0].mean(), 0.36, 0.035);
  EXPECT_NEAR(washing[1].mean(), 0.48, 0.035);

  const ambient::HomeStyle& roman = town.renderer.catalog().home_styles.at(0);
  const ambient::HomeStyle& punic = town.renderer.catalog().home_styles.at(1);
  EXPECT_LT(glm::distance(roman.smoke.position, {0.0F, 1.66F, -0.42F}), 0.12F);
  EXPECT_LT(glm::distance(punic.smoke.position, {0.48F, 1.70F, -0.46F}), 0.12F);
  EXPECT_EQ(std::pair(roman.smoke.scale, punic.smoke.scale), std::pair(0.68F, 0.60F));
  EXPECT_TRUE(roman.cloth.cloth_at_door && !punic.cloth.cloth_at_door);
  EXPECT_EQ(roman.windows.size() + punic.windows.size(), 8U);
}

TEST(HomeActivityTest, EveryIneligibleStateOfTheWorldStopsAHouseAtOnce) {
  using State = game::BuildingState;
  const std::vector<game::BuildingChange> changes{{.health = 0.0F},
                                                  {.health = 0.29F},
                                                  {.owner = 0},
                                                  {.state = State::Preview},
                                                  {.state = State::Dying},
                                                  {.state = State::PendingRemoval},
                                                  {.state = State::Dismantling}};
  BusyHouses town({.buildings = {test::home_spec(1, {})}}, {{"smoke_always", 1}});
  for (const game::BuildingChange& change : changes) {
    town.world.set(1, {.owner = 1, .health = 1.0F, .state = State::Normal});
    ASSERT_EQ(town.step(1.0).ambient->plumes.size(), 1U);
    town.world.set(1, change);
    const FramePlan& plan = town.step();
    EXPECT_TRUE(plan.ambient->plumes.empty() && plan.ambient->dressings.empty() &&
                plan.actors.requests.empty());
  }
}

TEST(HomeActivityTest, NoResidentSkatesAndThePlantedFootRestsOnItsTread) {
  BusyHouses town(hillside_houses(), {{"gag_seconds", 10}});
  std::map<Clip, Samples> slip;
  Samples sole;
  std::set<int> levels;
  town.follow(50.0, [&](const auto& before, const auto& now) {
    const ActorRequest& walker = now.request;
    const bool gait = town.renderer.catalog().nations[0].rig[walker.clip].stride > 0.0F;
    if (!gait || walker.clip != before.request.clip || before.request.previous_weight > 0.0F ||
        std::abs(walker.yaw - before.request.yaw) > 1e-5F) {
      return;
    }
    const float speed = level_speed(before.request.position, walker.position);
    const std::array feet{level_speed(before.bones.ankles()[0], now.bones.ankles()[0]),
                          level_speed(before.bones.ankles()[1], now.bones.ankles()[1])};
    const std::size_t planted = feet[0] < feet[1] ? 0 : 1;
    // A frame of a run may span the change of feet, in which neither is planted throughout.
    if (speed > 0.3F && speed < 2.0F) slip[walker.clip].add(feet[planted] / speed);

    const float from_passing = std::abs(std::remainder(walker.phase, 0.5F));
    if (walker.clip != Clip::Walk || from_passing > 0.1F) return;
    const glm::vec3 ankle = now.bones.ankles()[planted];
    sole.add(town.clearance(walker.owner, ankle) - kAnkleAboveSole * walker.scale);
    levels.insert(static_cast<int>(std::lround(town.about(walker.owner, ankle).y / 0.12F)));
  });
  for (const Clip clip : {Clip::Walk, Clip::CarryBowl}) {
    EXPECT_GT(slip[clip].count, 200);
    EXPECT_LT(slip[clip].most, 0.1) << ambient::clip_name(clip);
  }
  EXPECT_GT(sole.least, -0.025);
  EXPECT_LT(sole.most, 0.025);
  EXPECT_TRUE(levels.contains(0) && levels.contains(1) && levels.contains(2));
}

TEST(HomeActivityTest, NoJointSnapsAtAnyChangeOfClipOrProp) {
  BusyHouses town(hillside_houses(), {{"gag_seconds", 10}});
  std::set<std::pair<Clip, Clip>> changes;
  town.follow(60.0, [&](const auto& before, const auto& now) {
    if (before.request.clip == now.request.clip) return;
    changes.emplace(before.request.clip, now.request.clip);
    for (const Bone bone : {Bone::Pelvis, Bone::Head, Bone::HandR, Bone::FootL, Bone::FootR}) {
      const float moved = glm::distance(before.bones.joint(bone), now.bones.joint(bone));
      EXPECT_LT(moved, now.request.doing == ambient::Doing::Spill ? 0.09F : 0.03F)
          << ambient::clip_name(before.request.clip) << " to "
          << ambient::clip_name(now.request.clip);
    }
  });
  EXPECT_GE(changes.size(), 24U);
}

TEST(HomeActivityTest, SittersRestOnTheStepAndScrubbersKneelOnThePlinth) {
  BusyHouses town(hillside_houses());
  Samples seat, heels, knees;
  town.follow(45.0, [&](const auto&, const auto& now) {
    const ambient::EntityId id = now.request.owner;
    if (now.request.clip == Clip::Sit) {
      seat.add(town.clearance(id, now.bones.joint(Bone::Pelvis)));
      for (const glm::vec3 ankle : now.bones.ankles()) heels.add(town.clearance(id, ankle));
    } else if (now.request.clip == Clip::Scrub) {
      knees.add(town.clearance(id, now.bones.joint(Bone::ShinL)));
    }
  });
  EXPECT_GT(std::min(seat.count, knees.count), 500);
  for (const Samples& joint : {seat, heels, knees}) {
    EXPECT_GT(joint.least, 0.01);
    EXPECT_LT(joint.most, 0.1);
  }
}

TEST(HomeActivityTest, NobodyWalksThroughAColumnAWallOrACrowdedNeighbour) {
  BusyHouses town(hillside_houses(5.6F), {{"gag_seconds", 10}});
  std::set<ambient::EntityId> came_out;
  town.follow(45.0, [&](const auto&, const auto& now) {
    came_out.insert(now.request.owner);
    for (const ambient::Home& house : town.renderer.homes()) {
      const glm::vec3 head = town.about(house.id, now.bones.joint(Bone::Head));
      const bool over_plinth =
          std::abs(head.x) < kHouseHalfSize.x && std::abs(head.z) < kHouseHalfSize.y;
      const bool in_own_doorway = house.id == now.request.owner && std::abs(head.x) < 0.2F;
      ASSERT_TRUE(!over_plinth || in_own_doorway) << now.request.owner << " in " << house.id;
    }
  });
  EXPECT_GE(came_out.size(), 3U);
  EXPECT_LT(came_out.size(), 16U) << "some doors are blocked";
}

TEST(HomeActivityTest, LampsFaceOutOfTheirDoorsAndSmokeTakesTheScenesWind) {
  game::WorldSetup setup = hillside_houses();
  setup.day.hour = 21.0;
  setup.wind = {-1.0F, 0.0F};
  BusyHouses town(setup);
  const FramePlan& plan = town.cut_to(5.0);
  ASSERT_EQ(plan.lights.size(), 8U);
  for (const ambient::Light& light : plan.lights) {
    const glm::vec3 at = town.about(light.owner, light.position);
    EXPECT_GT(at.z, town.door(light.owner).threshold.z);
    EXPECT_NEAR(town.about(light.owner, light.position + light.facing).z - at.z, 1.0F, 1e-4F);
  }
  ASSERT_FALSE(plan.ambient->plumes.empty());
  for (const ambient::Plume& plume : plan.ambient->plumes) {
    EXPECT_NEAR(glm::dot(glm::normalize(plume.drift), plan.wind), 1.0F, 1e-4F);
  }
}

}  // namespace
}  // namespace soi::render
