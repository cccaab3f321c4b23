// G5, G6 and G9, on the people and skeletons that are submitted for drawing.

#include <glm/geometric.hpp>
#include <numbers>

#include "render/creature/posed_skeleton.h"
#include "render/scene.h"
#include "tests/support/random_town.h"

namespace soi::test {
namespace {

using ambient::ActorRequest;

struct Stride {
  const Town& town;
  const ActorRequest& before;
  const ActorRequest& now;
  float seconds;

  [[nodiscard]] glm::vec2 moved() const { return render::level(now.position - before.position); }
  [[nodiscard]] float turned_degrees() const {
    return std::abs(std::remainder(now.yaw - before.yaw, 2.0F * std::numbers::pi_v<float>)) *
           57.296F;
  }
  [[nodiscard]] std::array<glm::vec3, 2> ankles(const ActorRequest& actor) const {
    return render::posed_skeleton(town.renderer.last_plan().actors, actor).ankles();
  }
};

/// Calls look(stride) for each person in each pair of frames, through ripening, gags and events.
template <class Look>
void watch_random_towns(unsigned seeds, float longest_step, Look look) {
  for_seeds(seeds, [&](Chance& chance) {
    const game::WorldSetup setup = random_setup(chance);
    Town town(setup);
    town.options = whole_view(chance);
    force_gags(town);
    const double start = chance.one_in(3) ? 3.6e6 : chance.between(0.0F, 5.0F);
    auto before = people_in(town.cut_to(start));
    while (town.world.time() < start + 30.0 && !testing::Test::HasFailure()) {
      if (chance.one_in(150)) random_event(town.world, setup, chance);
      const float seconds = chance.between(0.5F, 1.0F) * longest_step;
      const auto now = people_in(town.step(seconds));
      for (const auto& [key, actor] : now) {
        if (before.contains(key)) look(Stride{town, before[key], actor, seconds});
      }
      before = now;
    }
  });
}

std::string describe_stride(const Stride& stride) {
  return std::string(doing_name(stride.now.doing)) + ", " +
         std::string(clip_name(stride.now.clip)) + " at " +
         std::to_string(stride.town.world.time());
}

bool is_off_the_feet(ambient::Clip clip) {
  using enum ambient::Clip;
  return clip == Trip || clip == LieFaceDown || clip == GetUp || clip == LieDown || clip == Sleep ||
         clip == Jolt;
}

TEST(GuaranteeTest, G5NobodyTeleportsOrSnaps) {
  std::size_t gag_strides = 0;
  watch_random_towns(8, 0.1F, [&](const Stride& stride) {
    const auto in_gag = [](const ActorRequest& actor) {
      using ambient::Doing;
      return actor.doing == Doing::Spill || actor.doing == Doing::Nap ||
             actor.doing == Doing::Stare;
    };
    const bool gag = in_gag(stride.before) || in_gag(stride.now);
    gag_strides += gag ? 1U : 0U;
    ASSERT_LT(glm::distance(stride.now.position, stride.before.position) / stride.seconds,
              gag ? 3.5F : 1.2F)
        << describe_stride(stride);
    ASSERT_LT(stride.turned_degrees() / stride.seconds, 600.0F) << describe_stride(stride);
  });
  EXPECT_GT(gag_strides, 1000U);
}

TEST(GuaranteeTest, G6OnAStraightWalkOneFootIsPlantedAndTheBodyGoesForward) {
  std::size_t walked = 0;
  // Short steps, because a longer one takes in the change from one planted foot to the other.
  watch_random_towns(2, 0.008F, [&](const Stride& stride) {
    const float distance = glm::length(stride.moved());
    // A fall is no walk, and less than half a millimetre is lost in the rounding of the poses.
    if (stride.turned_degrees() >= 0.01F || stride.now.clip == ambient::Clip::Trip ||
        stride.before.clip == ambient::Clip::Trip || distance < 5e-4F) {
      return;
    }
    ++walked;
    ASSERT_GT(
        glm::dot(stride.moved() / distance, {std::sin(stride.now.yaw), std::cos(stride.now.yaw)}),
        0.98F);
    const auto from = stride.ankles(stride.before);
    const auto to = stride.ankles(stride.now);
    const float slip = std::min(glm::length(render::level(to[0] - from[0])),
                                glm::length(render::level(to[1] - from[1])));
    ASSERT_LT(slip, 0.1F * distance) << describe_stride(stride);
  });
  EXPECT_GT(walked, 1000U);
}

TEST(GuaranteeTest, G9FeetRestOnWhatIsUnderThemAndNobodyEntersANeighbour) {
  std::size_t on_terrain = 0;
  watch_random_towns(6, 0.25F, [&](const Stride& stride) {
    const ActorRequest& actor = stride.now;
    const glm::vec2 point = render::level(actor.position);
    bool on_own_porch = false;
    stride.town.world.buildings().for_each_in(
        {point - 12.0F, point + 12.0F}, [&](const game::Building& building) {
          const bool own = building.id == actor.owner;
          on_own_porch |=
              own && actor.role == ambient::Role::Resident && building.met_at(point, point, 0.3F);
          ASSERT_TRUE(own || !building.met_at(point, point, 0.0F)) << describe_stride(stride);
        });
    const auto ankles = stride.ankles(actor);
    if (on_own_porch) return;
    ++on_terrain;
    const auto clearance = [&](glm::vec3 at) {
      const float soil = actor.role == ambient::Role::Worker
                             ? stride.town.renderer.catalog().field_styles[0].soil_height
                             : 0.0F;
      return at.y - soil - stride.town.renderer.host().ground_height(render::level(at));
    };
    ASSERT_NEAR(clearance(actor.position), 0.0F, 0.01F) << describe_stride(stride);
    const float lower_ankle = std::min(clearance(ankles[0]), clearance(ankles[1]));
    ASSERT_GT(lower_ankle, -0.01F) << describe_stride(stride);
    ASSERT_TRUE(is_off_the_feet(actor.clip) ||
                (actor.previous_weight > 0.0F && is_off_the_feet(actor.previous_clip)) ||
                lower_ankle < 0.12F)
        << describe_stride(stride);
  });
  EXPECT_GT(on_terrain, 2000U);
}

TEST(GuaranteeTest, G9SmokeStartsInItsOutletUnderAnyRotationAndScale) {
  render::Renderer renderer;
  ambient::Tuning tuning;
  ASSERT_FALSE(tuning.set("home.smoke_always", 1.0));
  ambient::Ambient ambient(renderer.catalog(), tuning);
  for_seeds(50, [&](Chance& chance) {
    const auto vector = [&] {
      return glm::vec3{chance.between(-2.0F, 2.0F), chance.between(-2.0F, 2.0F),
                       chance.between(-2.0F, 2.0F)};
    };
    const std::size_t style = chance.bits() % 2;
    const ambient::Home home{.id = chance.bits(),
                             .transform = {vector(), vector(), vector(), vector()},
                             .style = static_cast<ambient::HomeStyleId>(style)};
    const glm::vec3 outlet =
        home.transform * glm::vec4(renderer.catalog().home_styles[style].smoke.position, 1.0F);
    EXPECT_LT(
        glm::distance(ambient.update({.cut = true}, {&home, 1}, {}).plumes.at(0).position, outlet),
        1e-4F);
  });
}

}  // namespace
}  // namespace soi::test
