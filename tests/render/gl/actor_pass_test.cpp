#include <QPolygon>
#include <set>

#include "tests/support/bare_stage.h"
#include "tests/support/people.h"
#include "tests/support/pixels.h"

namespace soi::test {
namespace {

using ambient::Clip;
using ambient::Outfit;

QImage picture_with(render::FramePlan& plan, People& people,
                    const std::vector<ambient::ActorRequest>& requests) {
  people.pipeline.begin_frame(plan.view, plan.actors);
  people.pipeline.submit_requests(requests, plan.actors);
  return picture_of(plan);
}

QRect changed_area(const QImage& before, const QImage& after) {
  QPolygon changed;
  for (int y = 0; y < before.height(); ++y) {
    for (int x = 0; x < before.width(); ++x) {
      if (before.pixel(x, y) != after.pixel(x, y)) changed << QPoint(x, y);
    }
  }
  return changed.boundingRect();
}

TEST(ActorPassTest, DrawsTheSkeletonThatTheCpuReports) {
  BareStage stage;
  People people;
  render::FramePlan& plan = stage.plan;
  plan.meshes.clear();  // With no floor there is no shadow, and only the body changes the picture.
  plan.view = {{.center = {0.0F, 0.4F, 0.0F}, .distance = 3.0F, .tilt_deg = 20.0F}, {400, 400}};
  const QImage empty = picture_with(plan, people, {});
  const render::SkinSheet sheet = people.plan.assets->build_wardrobe().sheets[0];

  for (const Clip clip : all_clips()) {
    const auto turn = static_cast<float>(clip);
    const ambient::ActorRequest request{.position = {0.1F, 0.05F, -0.1F},
                                        .yaw = turn,
                                        .slope = {0.3F, -0.15F},
                                        .scale = 1.1F,
                                        .phase = 0.417F,
                                        .previous_phase = 0.733F,
                                        .previous_weight = 0.3F,
                                        .clip = clip,
                                        .previous_clip = Clip::ConstructReap};
    const QImage picture = picture_with(plan, people, {request});
    const render::PosedSkeleton pose = render::posed_skeleton(plan.actors, request);
    QPolygon expected;
    const render::ActorInstance& instance = plan.actors.instances[0].at(0);
    std::vector<render::SkinVertex> vertices;
    for (const auto socket : {render::Socket::Body, render::Socket::Tool, render::Socket::Load}) {
      if (instance.shapes[static_cast<std::size_t>(socket)] == 0) continue;
      std::ranges::copy(shape_of(sheet, instance, socket), std::back_inserter(vertices));
    }
    for (const auto& vertex : vertices) {
      // A bun that this head lacks is a point with no area.
      if (vertex.normal == glm::i8vec3(0, 127, 0)) continue;
      const glm::ivec2 at(plan.view.to_screen(skinned(vertex, pose)));
      expected << QPoint(at.x, at.y);
    }
    const QRect drawn = changed_area(empty, picture);
    const QRect box = expected.boundingRect();
    EXPECT_LE((drawn.topLeft() - box.topLeft()).manhattanLength(), 3) << ambient::clip_name(clip);
    EXPECT_LE((drawn.bottomRight() - box.bottomRight()).manhattanLength(), 3)
        << ambient::clip_name(clip);
    for (std::size_t bone = 0; bone <= render::bone_index(render::Bone::FootR); ++bone) {
      const glm::vec3 joint = pose.bones[bone][3];
      EXPECT_NE(pixel_at(picture, plan.view, joint), pixel_at(empty, plan.view, joint))
          << ambient::clip_name(clip) << ", bone " << bone;
    }
  }
}

TEST(ActorPassTest, ACrowdOfEveryKindAndSizeTakesEightDraws) {
  BareStage stage;
  People people;
  stage.look({.distance = 1.5F, .tilt_deg = 10.0F});
  for (const std::uint32_t count : {40U, 400U}) {
    std::vector<ambient::ActorRequest> crowd;
    for (std::uint32_t who = 0; who < count; ++who) {
      crowd.push_back({.position = {0.0F, 0.0F, -static_cast<float>(who)},
                       .opacity = who % 5 == 0 ? 0.5F : 1.0F,
                       .seed = who,
                       .outfit = static_cast<Outfit>(who % 256),
                       .nation = static_cast<ambient::NationId>(who % 2),
                       .clip = static_cast<Clip>(who % ambient::kClipCount),
                       .role = static_cast<ambient::Role>(who % 3)});
    }
    people.pipeline.begin_frame(stage.plan.view, stage.plan.actors);
    people.pipeline.submit_requests(crowd, stage.plan.actors);
    EXPECT_EQ(gl_backend().draw(stage.plan).ambient_draw_calls, 8) << count;
  }
}

TEST(ActorPassTest, AThousandTownsfolkInTheCrowdMeshTakeThreeDraws) {
  BareStage stage;
  People people;
  stage.look({.distance = 60.0F});
  std::vector<ambient::ActorRequest> crowd;
  crowd.reserve(1000);
  for (std::uint32_t who = 0; who < 1000; ++who) {
    crowd.push_back({.position = glm::vec3(who % 40, 0, who / 40) - glm::vec3(20.0F, 0.0F, 12.0F),
                     .seed = who,
                     .outfit = static_cast<Outfit>(1U << who % 16),
                     .clip = static_cast<Clip>(who % all_clips().size()),
                     .lod = ambient::CreatureLOD::Crowd});
  }
  people.pipeline.begin_frame(stage.plan.view, stage.plan.actors);
  people.pipeline.submit_requests(crowd, stage.plan.actors);
  EXPECT_EQ(gl_backend().draw(stage.plan).ambient_draw_calls, 3);
}

TEST(ActorPassTest, ByMoonlightEveryoneStandsOutFromTheFloorAndALanternShines) {
  BareStage stage(23.0);
  People people;
  render::FramePlan& plan = stage.plan;
  stage.look({.center = {0.0F, 0.5F, 0.0F}, .distance = 2.0F, .tilt_deg = 30.0F});
  const glm::vec3 skirt(0.0F, 0.38F, 0.07F);
  const QColor floor(pixel_at(picture_with(plan, people, {}), plan.view, skirt));
  for (std::uint32_t seed = 0; seed < 8; ++seed) {
    const QColor cloth(pixel_at(picture_with(plan, people, {{.seed = seed}}), plan.view, skirt));
    EXPECT_GT(cloth.value(), floor.value() + 15) << seed;
  }
  const ambient::ActorRequest bearer{
      .outfit = people.catalog.find_prop("lantern").value_or(Outfit::Plain)};
  const glm::vec3 handle = People(plan.view).drawn(bearer).joint(render::Bone::Pail);
  EXPECT_GT(luma_of(pixel_at(picture_with(plan, people, {bearer}), plan.view,
                             handle + glm::vec3(0.0F, -0.1F, 0.04F))),
            180.0F);
}

TEST(ActorPassTest, OpacityFadesBodyAndShadowAndADoorwayDarkensTheBody) {
  BareStage stage(8.0);
  People people;
  render::FramePlan& plan = stage.plan;
  stage.look({.center = {0.0F, 0.3F, 0.0F}, .distance = 3.5F});
  const glm::vec3 chest(0.0F, 0.6F, 0.06F);
  const glm::vec3 shadow = chest - plan.lighting.to_light * (chest.y / plan.lighting.to_light.y);
  const auto lumas = [&](const std::vector<ambient::ActorRequest>& requests) {
    const QImage picture = picture_with(plan, people, requests);
    return glm::vec2(
        luma_of(pixel_at(picture, plan.view, chest)),
        luma_of(pixel_at(picture, plan.view, shadow - glm::vec3(0.0F, 0.0F, chest.z))));
  };
  const glm::vec2 absent = lumas({});
  const glm::vec2 solid = lumas({{}}) - absent;
  const glm::vec2 half = lumas({{.opacity = 0.5F}}) - absent;
  ASSERT_GT(std::abs(solid.x), 15.0F);
  ASSERT_LT(solid.y, -15.0F);
  EXPECT_NEAR(half.x / solid.x, 0.55F, 0.3F);
  EXPECT_NEAR(half.y / solid.y, 0.45F, 0.3F);
  EXPECT_LT(lumas({{.shade = 1.0F}}).x, 6.0F);
}

TEST(ActorPassTest, SeedsVaryTheClothes) {
  BareStage stage;
  People people;
  stage.look({.center = {0.0F, 0.5F, 0.0F}, .distance = 2.0F, .tilt_deg = 10.0F});
  std::set<QRgb> colors;
  for (std::uint32_t seed = 0; seed < 16; ++seed) {
    const QImage picture = picture_with(stage.plan, people, {{.seed = seed}});
    colors.insert(pixel_at(picture, stage.plan.view, {0.0F, 0.38F, 0.07F}) & 0xe0e0e0U);
  }
  EXPECT_GE(colors.size(), 6U);
}

}  // namespace
}  // namespace soi::test
