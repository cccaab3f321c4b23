// G7 for levels of detail, on what Renderer submits.

#include <gtest/gtest.h>

#include <map>
#include <tuple>

#include "tests/support/town.h"

namespace soi::test {
namespace {

/// A mesh at a place, or a person at a level of detail.
using DrawnThing = std::tuple<const void*, float, float>;

/// How much of each pixel everything covers. Things that grow or move in place count as one.
std::map<DrawnThing, float> coverages_in(const render::FramePlan& plan, float within) {
  std::map<DrawnThing, float> drawn;
  for (const auto& batch : plan.meshes.batches()) {
    // Tufts, flowers and pebbles have one mesh each, which shrinks away with distance.
    if (!batch.source->traits().casts_shadow && !batch.source->traits().draped) continue;
    for (const render::MeshInstance& mesh : batch.instances) {
      const glm::vec3 at = mesh.transform[3];
      if (glm::length(at) < within)
        drawn[{batch.source.get(), at.x, at.z}] = std::abs(mesh.coverage);
    }
  }
  for (const auto& level : plan.actors.instances) {
    for (const render::ActorInstance& person : level)
      drawn[{&level, 0.0F, 0.0F}] = std::abs(person.coverage);
  }
  return drawn;
}

/// A farm, a house, a barracks, a tree of each kind and one person, all within 9 of the origin.
struct DetailTown : Town {
  DetailTown()
      : Town({.buildings = {farm_spec(1, {0.0F, -7.0F}, 0.8F), home_spec(2, {-4.0F, 3.0F}),
                            barracks_spec(3, {3.0F, 3.0F})},
              .terrain = {.trees = {{{-8.0F, 0.0F}, game::TreeKind::Olive},
                                    {{-8.0F, 4.0F}, game::TreeKind::Pine},
                                    {{0.0F, 7.0F}, game::TreeKind::Cypress}}},
              .wind = {}}) {
    options.quality = ambient::Quality::Low;
    options.extra_actors = {&person, 1};
  }
  ambient::ActorRequest person{};
};

struct DetailSteps {
  float largest = 0.0F;
  int dissolves = 0;  ///< Meshes that have gone.
};

/// Calls move(frame) before each of `frames` frames at 30 a second.
template <typename Move>
DetailSteps detail_steps(DetailTown& town, int frames, Move move) {
  DetailSteps steps;
  move(0);
  std::map<DrawnThing, float> last = coverages_in(town.cut_to(1.0), 9.0F);
  for (int frame = 1; frame < frames; ++frame) {
    move(frame);
    std::map<DrawnThing, float> next = coverages_in(town.pause(1.0 / 30.0), 9.0F);
    for (const auto& [thing, coverage] : last) steps.dissolves += next.contains(thing) ? 0 : 1;
    for (auto [a, b] : {std::pair(&last, &next), {&next, &last}}) {
      for (const auto& [thing, coverage] : *a) {
        const auto other = b->find(thing);
        steps.largest = std::max(steps.largest,
                                 std::abs(coverage - (other != b->end() ? other->second : 0.0F)));
      }
    }
    last = std::move(next);
  }
  return steps;
}

constexpr float kStepOfTheShortestFade = 1.0F / (0.3F * 30.0F);

TEST(DetailTest, EveryChangeOfMeshInAZoomTakesAtLeastThreeTenthsOfASecond) {
  for (const float per_frame : {1.01F, 1.1F, 0.97F}) {
    DetailTown town;
    const int frames = static_cast<int>(std::log(3.9F) / std::abs(std::log(per_frame)));
    const DetailSteps steps = detail_steps(town, frames + 40, [&](int frame) {
      town.options.camera.distance =
          (per_frame > 1.0F ? 22.0F : 85.0F) *
          std::pow(per_frame, static_cast<float>(std::min(frame, frames)));
    });
    EXPECT_GE(steps.dissolves, 10) << per_frame;
    EXPECT_LT(steps.largest, kStepOfTheShortestFade) << per_frame;
  }
}

TEST(DetailTest, AShakingCameraChangesNoMesh) {
  DetailTown town;
  for (int place = 0; place < 36; ++place) {
    const float distance = 22.0F * std::pow(1.04F, static_cast<float>(place));
    const DetailSteps steps = detail_steps(town, 6, [&](int frame) {
      town.options.camera.distance = distance * (frame % 2 == 0 ? 1.0F : 1.05F);
    });
    ASSERT_EQ(steps.largest, 0.0F) << distance;
  }
}

TEST(DetailTest, SomeoneWhoWalksAwayFromAStillCameraDissolvesToo) {
  DetailTown town;
  town.options.camera = {.distance = 8.0F, .tilt_deg = 10.0F};
  const DetailSteps steps = detail_steps(
      town, 200, [&](int frame) { town.person.position.z = -0.2F * static_cast<float>(frame); });
  EXPECT_EQ(steps.dissolves, 3);
  EXPECT_LT(steps.largest, kStepOfTheShortestFade);
}

TEST(DetailTest, ACameraAtRestShowsWhatACutWould) {
  DetailTown town;
  for (int place = 0; place < 12; ++place) {
    town.options.camera.distance = 24.0F * std::pow(1.06F, static_cast<float>(place));
    for (int frame = 0; frame < 11; ++frame) town.pause(0.1);
    const auto rested = coverages_in(town.renderer.last_plan(), 100.0F);
    ASSERT_EQ(rested, coverages_in(town.cut_to(0.0), 100.0F)) << place;
  }
}

}  // namespace
}  // namespace soi::test
