// Fields through the Renderer: what reaches the frame's plan, and the bones that it poses.

#include <gtest/gtest.h>

#include <chrono>
#include <map>
#include <set>

#include "render/creature/creature_pipeline.h"
#include "render/creature/posed_skeleton.h"
#include "render/entity/nations.h"
#include "tests/support/farm_run.h"
#include "tests/support/town.h"

namespace soi::render {
namespace {

using ambient::ActorRequest;
using ambient::Clip;
using ambient::Doing;
using test::Town;

std::size_t field_workers(const FramePlan& plan) {
  const auto is_worker = [](const ActorRequest& who) { return who.role == ambient::Role::Worker; };
  return static_cast<std::size_t>(
      std::count_if(plan.actors.requests.begin(), plan.actors.requests.end(), is_worker));
}

/// A Roman and a Punic field of three, turned, on the side of a hill.
game::WorldSetup hillside_fields(float growth) {
  const std::vector<ambient::EntityId> ids = test::trio_ids(2);
  game::WorldSetup setup{.buildings = {test::farm_spec(ids[0], {-9.0F, 0.0F}, growth),
                                       test::farm_spec(ids[1], {9.0F, 0.0F}, growth)}};
  setup.buildings[0].rotation_deg = 25.0F;
  setup.buildings[1].nation = "carthage";
  setup.terrain.hills = {{.center = {0.0F, -14.0F}, .radii = glm::vec2(30.0F), .height = 7.0F}};
  return setup;
}

/// Frames a hundred fields so that every worker is large enough to be shown.
void frame_hundred_fields(Town& town) {
  town.renderer.set_tuning(test::tuned({{"farm.max_distance", 1000.0}, {"farm.nap_share", 0.0}}));
  town.options.size = {8192, 8192};
  town.options.camera = {.distance = 200.0F, .tilt_deg = 80.0F};
}

game::WorldSetup hundred_fields() {
  return {.buildings = test::square_of(test::farm_spec(1, {}, 0.5F), 10, 14.0F)};
}

/// The worst that posed skeletons do from frame to frame, and against the soil.
struct SkeletonWatch {
  float joint_speed = 0.0F;
  float foot_slide = 0.0F;  ///< Of the planted foot on a straight walk, against the body's speed.
  float lowest_ankle = 1.0F;
  float highest_stance = 0.0F;  ///< The lower ankle of someone who stands or walks.
  int strides = 0;
  test::MotionWatch motion{};

  void see(const Town& town, const FramePlan& plan, float seconds) {
    motion.see(*plan.ambient, seconds);
    for (const ActorRequest& actor : plan.actors.requests) {
      const Posed now{actor, posed_skeleton(plan.actors, actor)};
      float lower = 1.0F;
      for (const glm::vec3 ankle : now.skeleton.ankles()) {
        const float soil = town.renderer.host().ground_height({ankle.x, ankle.z}) +
                           town.renderer.catalog().field_styles[0].soil_height;
        lower = std::min(lower, ankle.y - soil);
      }
      lowest_ankle = std::min(lowest_ankle, lower);
      if (is_upright(actor.clip) && actor.previous_weight == 0.0F) {
        highest_stance = std::max(highest_stance, lower);
      }
      const auto [before, is_new] = last_.try_emplace({actor.owner, actor.slot}, now);
      if (!is_new) compare(before->second, now, seconds);
      before->second = now;
    }
  }

  void expect_sound(float fastest_joint) const {
    EXPECT_TRUE(motion.is_smooth());
    EXPECT_LT(joint_speed, fastest_joint);
    EXPECT_GT(strides, 100);
    EXPECT_LT(foot_slide, 0.1F);
    EXPECT_GT(lowest_ankle, 0.0F);
    EXPECT_LT(highest_stance, 0.08F);
  }

 private:
  struct Posed {
    ActorRequest actor{};
    PosedSkeleton skeleton{};
  };

  static bool is_upright(Clip clip) {
    return clip == Clip::Idle || clip == Clip::Walk || clip == Clip::CarrySheaf ||
           clip == Clip::ConstructChisel || clip == Clip::ConstructReap || clip == Clip::Stare;
  }

  void compare(const Posed& from, const Posed& to, float seconds) {
    const auto moved = [&](Bone bone) {
      return glm::distance(from.skeleton.joint(bone), to.skeleton.joint(bone));
    };
    for (const Bone bone :
         {Bone::Pelvis, Bone::Head, Bone::HandL, Bone::HandR, Bone::FootL, Bone::FootR}) {
      joint_speed = std::max(joint_speed, moved(bone) / seconds);
    }
    const float body = glm::distance(from.actor.position, to.actor.position);
    // Less than a millimetre is lost in the rounding of the baked poses.
    if (from.actor.yaw != to.actor.yaw || body < 1e-3F) return;
    ++strides;
    foot_slide = std::max(foot_slide, std::min(moved(Bone::FootL), moved(Bone::FootR)) / body);
  }

  std::map<std::pair<ambient::EntityId, int>, Posed> last_;
};

void watch_skeletons(Town& town, SkeletonWatch& watch, double seconds) {
  // At 60 a second, one step of a brisk walk can hold the change of feet, in which both move.
  town.run(
      seconds, [&](const FramePlan& plan) { watch.see(town, plan, 1.0F / 120.0F); }, 120.0);
}

TEST(FarmActivityTest, AHundredFieldsDoNotMoveInLockstep) {
  Town town(hundred_fields());
  frame_hundred_fields(town);
  town.options.quality = ambient::Quality::Unlimited;
  for (const double time : {0.0, 7.0, 600.0, 3.6e6}) {
    std::map<Doing, int> scheduled;
    std::set<double> periods;
    std::map<std::int64_t, int> changes_by_tenth;
    for (ambient::EntityId id = 1; id <= 100; ++id) {
      const test::RolledJob worker({.id = id, .growth = 0.5F}, 0);
      const ambient::Beat beat = worker.beat_at(time);
      ++scheduled[beat.doing];
      periods.insert(worker.loop().lap_seconds());
      ambient::Beat next = beat;
      while (next.doing == beat.doing) next = worker.beat_at(next.end + 1e-6);
      EXPECT_LE(++changes_by_tenth[ambient::floor_to_int(10.0 * next.begin)], 6);
    }
    EXPECT_EQ(periods.size(), 100U);
    EXPECT_NEAR(scheduled[Doing::Work], 74, 13);
    EXPECT_NEAR(scheduled[Doing::Breather], 16, 11);
    EXPECT_NEAR(scheduled[Doing::Step], 10, 9);

    // Without place, facing or stature, so that only the poses themselves can differ.
    const FramePlan& plan = town.cut_to(time);
    std::set<std::vector<float>> palettes;
    std::map<std::array<long, 3>, int> hands_at_work;
    for (ActorRequest actor : plan.actors.requests) {
      if (actor.slot != 0) continue;
      actor.position = {};
      actor.yaw = 0.0F;
      actor.scale = 1.0F;
      const PosedSkeleton skeleton = posed_skeleton(plan.actors, actor);
      std::vector<float> palette;
      for (const glm::mat4x3& bone : skeleton.bones) {
        palette.insert(palette.end(), {bone[3].x, bone[3].y, bone[3].z});
      }
      palettes.insert(palette);
      // The hoe rests in the soil for 7% of a stroke, so independent phases put about 5 of the
      // workers in that one pose, and more than 13 once in a thousand times.
      if (actor.doing != Doing::Work) continue;
      const glm::vec3 hand = 500.0F * skeleton.joint(Bone::HandR);
      const std::array place{std::lround(hand.x), std::lround(hand.y), std::lround(hand.z)};
      EXPECT_LE(++hands_at_work[place], 13) << time;
    }
    EXPECT_EQ(palettes.size(), 100U) << time;
    EXPECT_GT(hands_at_work.size(), 50U) << time;
  }
}

TEST(FarmActivityTest, ReportsTheCostOfAHundredFieldsAtTheHighCap) {
  Town town(hundred_fields());
  frame_hundred_fields(town);
  town.cut_to(0.0);
  const std::span<const ambient::Field> fields = town.renderer.fields();
  ASSERT_EQ(fields.size(), 100U);

  CreaturePipeline pipeline;
  ambient::Ambient life(default_catalog(pipeline), town.renderer.tuning());
  ambient::Frame frame = town.renderer.ambient_frame();
  frame.cut = false;
  ActorPlan recorded;
  std::vector<double> microseconds;
  for (int i = 0; i < 400; ++i) {
    frame.real_time = frame.time += 1.0 / 60.0;
    const auto began = std::chrono::steady_clock::now();
    life.begin_frame(frame, {}, fields, town.renderer.host());
    for (const ambient::Field& field : fields) life.farms().submit(field.id);
    pipeline.begin_frame(town.renderer.last_plan().view, recorded);
    pipeline.submit_requests(life.end_frame().actors, recorded);
    const std::chrono::duration<double, std::micro> took = std::chrono::steady_clock::now() - began;
    microseconds.push_back(took.count());
    ASSERT_EQ(recorded.requests.size(), 64U);
  }
  std::sort(microseconds.begin(), microseconds.end());
  RecordProperty("dense_submission_p95_us", std::to_string(microseconds[380]));
}

TEST(FarmActivityTest, NothingIsDrawnUnlessTheActivityIsAttached) {
  Town town(hillside_fields(1.0F));
  EXPECT_EQ(field_workers(town.cut_to(0.0)), 6U);
  EXPECT_NE(town.step().actors.requests.front().nation, town.step().actors.requests.back().nation);
  town.options.attach_farm_activity = false;
  EXPECT_EQ(field_workers(town.step()), 0U);
  EXPECT_TRUE(town.step().ambient->stooks.empty());
}

TEST(FarmActivityTest, EachStateOfTheGameThatEmptiesAFieldDoesSo) {
  using game::BuildingState;
  for (const game::BuildingChange& change :
       std::vector<game::BuildingChange>{{.owner = game::kNeutralPlayer},
                                         {.health = 0.29F},
                                         {.health = 0.0F},
                                         {.state = BuildingState::Preview},
                                         {.state = BuildingState::PendingRemoval},
                                         {.state = BuildingState::Dying},
                                         {.state = BuildingState::Dismantling},
                                         {.growth = 0.0F}}) {
    Town town(hillside_fields(1.0F));
    ASSERT_TRUE(town.world.set(town.cut_to(0.0).actors.requests.at(0).owner, change));
    EXPECT_EQ(field_workers(town.step()), 3U);
    EXPECT_EQ(town.step().ambient->stooks.size(), 1U);
  }
}

TEST(FarmActivityTest, ABuilderOnAnyTaskTakesThePeoplesPlaceButLeavesTheStook) {
  using game::BuilderTask;
  for (const BuilderTask task : {BuilderTask::Harvest, BuilderTask::Build, BuilderTask::Repair}) {
    Town town(hillside_fields(1.0F));
    const ambient::EntityId id = town.cut_to(0.0).actors.requests.at(0).owner;
    ASSERT_TRUE(town.world.assign_builder(id, task));
    EXPECT_EQ(field_workers(town.step()), 3U);
    EXPECT_EQ(town.step().ambient->stooks.size(), 2U);
    ASSERT_TRUE(town.world.assign_builder(id, BuilderTask::None));
    EXPECT_EQ(field_workers(town.cut_to(30.0)), 6U);
  }
}

TEST(FarmActivityTest, ARememberedFieldKeepsItsStookAndShowsNobody) {
  game::WorldSetup setup = hillside_fields(1.0F);
  game::BuildingSpec& foreign = setup.buildings[1];
  foreign.owner = 2;
  setup.fog.enabled = true;
  Town town(setup);
  EXPECT_EQ(field_workers(town.cut_to(0.0)), 3U);
  EXPECT_EQ(town.step().ambient->stooks.size(), 1U);
  town.world.set_visible_circles({{foreign.position, 12.0F}});
  EXPECT_EQ(field_workers(town.step()), 6U);
  town.world.set_visible_circles({});
  town.step();
  ASSERT_TRUE(town.world.set(foreign.id, {.growth = 0.0F}));
  EXPECT_EQ(field_workers(town.step()), 3U);
  EXPECT_EQ(town.step().ambient->stooks.size(), 2U);
}

TEST(FarmActivityTest, SkeletonsNeitherSnapNorSkateNorFloatThroughRipeningOnAHillside) {
  const game::WorldSetup setup = hillside_fields(0.5F);
  Town town(setup);
  town.renderer.set_tuning(test::tuned({{"farm.nap_share", 0.0}}));
  SkeletonWatch watch;
  watch_skeletons(town, watch, 25.0);
  for (const game::BuildingSpec& farm : setup.buildings) town.world.set(farm.id, {.growth = 1.0F});
  watch_skeletons(town, watch, 35.0);
  watch.expect_sound(4.5F);
}

TEST(FarmActivityTest, SkeletonsNeitherSnapNorSkateNorFloatThroughNapsOnAHillside) {
  Town town(hillside_fields(1.0F));
  town.renderer.set_tuning(test::tuned({{"farm.gag_seconds", 10.0}}));
  SkeletonWatch watch;
  std::set<ambient::EntityId> nappers;
  for (int second = 0; second < 60; ++second) {
    watch_skeletons(town, watch, 1.0);
    if (const auto holder = town.renderer.last_plan().ambient->nap) nappers.insert(*holder);
  }
  EXPECT_EQ(nappers.size(), 2U);
  watch.expect_sound(7.0F);
}

TEST(FarmActivityTest, OnTheBuiltInFieldsPeopleKeepToClearingsAndClearOfWallAndStook) {
  std::vector<ambient::Field> fields;
  for (const ambient::EntityId id : test::trio_ids(24)) {
    fields.push_back(id % 4 < 2 ? test::ripe_field(id) : test::growing_field(id));
  }
  const ambient::Catalog catalog = default_catalog();
  test::FarmRun run(fields);
  run.life.configure(catalog, test::tuned({{"farm.nap_share", 0.0}}));
  run.frame.budget.workers = ambient::kUnlimited;
  for (double time = 0.0; time < 500.0; time += 0.3) {
    for (const ActorRequest& actor : run.seek(time).actors) {
      const ambient::FieldStyle& style = catalog.field_styles[actor.owner % 2];
      const glm::vec2 spot = test::spot_of(actor);
      ASSERT_EQ(ambient::farm_activity_clearing(style, spot), actor.slot != 2);
      ASSERT_LT(std::max(std::abs(spot.x), std::abs(spot.y)), 6.2F);
      ASSERT_GT(glm::distance(spot, style.stook), 0.6F);
    }
  }
}

}  // namespace
}  // namespace soi::render
