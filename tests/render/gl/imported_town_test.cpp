// A town of generated glTF models, through Renderer and the real backend.

#include <gtest/gtest.h>

#include "render/creature/model_actors.h"
#include "render/designs.h"
#include "render/entity/nations.h"
#include "soi/ambient/packs.h"
#include "tests/support/gltf_file.h"
#include "tests/support/pixels.h"
#include "tests/support/town.h"

namespace soi::test {
namespace {

constexpr std::string_view kImportedPack = R"(version = 2
[home]
outing_share = 1
[rig.gaul]
model = "figure.glb"
hide = "Sword"
clips.walk = "Stroll"
[rig.fox]
model = "fox.glb"
height = 0.4
hide = "Sword"
clips.walk = "Stroll"
[nation.gaul]
rig = "gaul"
[house.hut]
nation = "gaul"
model = "hut.glb"
scale = 4
[routine.prowl]
when = "loop"
body = "fox"
spots = { den = [1, 0, 1], gate = [1.2, 0, 0] }
steps = [{ go = "den" }, { play = "idle" }, { go = "gate" }]
)";

/// Huts that are red where they are not masked away, which is all of their roof.
std::unique_ptr<Town> imported_town(int side) {
  const ModelFolder folder;
  GltfFile hut = hut_file();
  std::vector<float> uvs(72, 0.25F);
  for (std::size_t corner = 18; corner < 24; ++corner) uvs[2 * corner] = 0.75F;
  add_texture(hut, two_texel_png(), uvs);
  hut.json["materials"][0]["alphaMode"] = "MASK";
  folder.write("hut.glb", hut.glb());
  folder.write("figure.glb", FigureFile({.root_motion = true}).glb());
  folder.write("fox.glb", FigureFile({.legs = 4}).glb());
  ambient::Catalog catalog = render::default_catalog();
  ambient::Tuning tuning = render::default_tuning();
  EXPECT_EQ(load_pack_file(folder.write("p.toml", kImportedPack), catalog, tuning).error, "");

  game::WorldSetup setup{.buildings = square_of({.id = 1, .owner = 1}, side, 11.0F)};
  for (game::BuildingSpec& building : setup.buildings) building.nation = "gaul";
  setup.designs = render::designs_of(catalog);
  auto town = std::make_unique<Town>(setup);
  town->renderer.configure(catalog, tuning);
  town->options = {.camera = {.distance = 12.0F * static_cast<float>(side), .yaw_deg = 0.0F},
                   .quality = ambient::Quality::Unlimited};
  return town;
}

TEST(ImportedTownTest, AHouseIsTexturedMaskedAndCastsAShadow) {
  const auto town = imported_town(1);
  town->options.size = {320, 180};
  town->options.ambient = false;
  render::FramePlan plan = town->cut_to(0.0);
  const QImage picture = picture_of(plan);
  const auto is_red = [&](glm::vec3 point) {
    const QRgb pixel = pixel_at(picture, plan.view, point);
    return qRed(pixel) > 3 * qGreen(pixel);
  };
  EXPECT_TRUE(is_red({-1.0F, 1.5F, 1.6F}));
  EXPECT_FALSE(is_red({0.0F, 3.0F, 0.0F}));

  const glm::vec3 sun = plan.lighting.to_light;
  const glm::vec3 shaded =
      glm::vec3(0.0F, 2.5F, sun.z > 0.0F ? -1.6F : 1.6F) - sun * (2.5F / sun.y);
  plan.models.clear();
  EXPECT_LT(luma_of(pixel_at(picture, plan.view, shaded)),
            0.85F * luma_of(pixel_at(picture_of(plan), plan.view, shaded)));
}

TEST(ImportedTownTest, AShutDoorOpensForWhoeverPassesThrough) {
  const auto town = imported_town(1);
  const glm::vec3 door{1.0F, 0.0F, 1.6F};
  int passing = 0;
  int alone = 0;
  town->run(
      120.0,
      [&](const render::FramePlan& plan) {
        float nearest = 9.0F;
        for (const auto& actor : plan.ambient->actors)
          nearest = std::min(nearest, glm::distance(actor.position, door));
        const bool is_open = std::ranges::any_of(plan.models.batches(), [](const auto& batch) {
          return batch.model->files.empty() && !batch.levels[0].empty();
        });
        passing += nearest < 0.3F ? 1 : 0;
        alone += nearest > 0.9F ? 1 : 0;
        ASSERT_TRUE(is_open ? nearest <= 0.9F : nearest >= 0.3F) << nearest;
      },
      5.0);
  EXPECT_GT(passing, 0);
  EXPECT_GT(alone, 0);
}

TEST(ImportedTownTest, G5G6AndG9HoldOnTwoLegsAndOnFour) {
  const auto town = imported_town(2);
  constexpr float kStep = 1.0F / 60.0F;
  struct Seen {
    ambient::ActorRequest actor{};
    std::vector<glm::vec3> feet{};
  };
  std::map<std::tuple<game::EntityId, ambient::Role, int>, Seen> before;
  std::map<std::size_t, int> strides;
  town->run(
      60.0,
      [&](const render::FramePlan& plan) {
        decltype(before) now;
        for (const ambient::ActorRequest& actor : plan.actors.requests) {
          const std::tuple key{actor.owner, actor.role, int{actor.slot}};
          const auto& feet =
              (now[key] = {actor, render::feet_of(actor, town->renderer.catalog(), plan.actors)})
                  .feet;
          const float lowest = std::ranges::min(feet, {}, [](glm::vec3 foot) { return foot.y; }).y;
          ASSERT_NEAR(lowest - actor.position.y, 0.04F, 0.03F);
          if (!before.contains(key)) continue;
          const Seen& last = before[key];
          const float moved = glm::distance(actor.position, last.actor.position);
          ASSERT_LT(moved / kStep, 1.2F);
          if (moved / kStep < 0.2F || actor.yaw != last.actor.yaw ||
              actor.previous_weight + last.actor.previous_weight > 0.0F)
            continue;
          float slip = 1.0F;
          for (std::size_t i = 0; i < feet.size(); ++i)
            slip =
                std::min(slip, std::hypot(feet[i].x - last.feet[i].x, feet[i].z - last.feet[i].z));
          ASSERT_LT(slip, 0.1F * moved) << feet.size() << " feet at phase " << actor.phase;
          ++strides[feet.size()];
        }
        before = std::move(now);
      },
      60.0);
  EXPECT_GT(strides[2], 300);
  EXPECT_GT(strides[4], 300);
}

TEST(ImportedTownTest, DrawsDoNotGrowWithTheHousesOrThePeople) {
  const auto draws_for = [](int side) {
    const auto town = imported_town(side);
    town->options.camera.distance = 40.0F;
    town->options.camera.fov_y_deg = 100.0F;
    render::FramePlan plan = town->cut_to(20.0);
    plan.view = render::View(plan.view.pose, {64, 36});
    const int all = gl_backend().draw(plan).draw_calls;
    plan.models.clear();
    return all - gl_backend().draw(plan).draw_calls;
  };
  // A draw and a shadow for huts, doorways, people and foxes, and one to pose. Figures have two
  // levels at most.
  constexpr int kMostDraws = 2 * 4 + 1 + 2;
  EXPECT_GT(draws_for(2), 0);
  EXPECT_LE(draws_for(12), kMostDraws);
}

}  // namespace
}  // namespace soi::test
