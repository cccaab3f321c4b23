// The panels that the GPU makes of a Dressing, against those of append_props().

#include "render/entity/ambient_queue.h"
#include "soi/ambient/meshes.h"
#include "tests/support/ambient_town.h"
#include "tests/support/bare_stage.h"
#include "tests/support/chance.h"
#include "tests/support/pixels.h"

namespace soi::test {
namespace {

ambient::Dressing any_dressing(Chance& chance, const ambient::Catalog& catalog, float x) {
  const auto any_color = [&] {
    return glm::vec3(chance.between(0.1F, 1.0F), chance.between(0.1F, 1.0F), 0.1F);
  };
  const glm::vec3 scale{chance.between(1.0F, 2.0F), chance.between(1.0F, 2.0F), 1.5F};
  ambient::Dressing dressing{
      .transform = placed_at({x, 0.0F, 0.0F}, chance.between(0.0F, 6.3F), scale),
      .shutter_color = any_color(),
      .cloth_parting = chance.one_in(2) ? 0.0F : chance.between(0.0F, 1.0F),
      .style = static_cast<ambient::HomeStyleId>(chance.bits() % catalog.home_styles.size()),
      .window_count = static_cast<std::uint8_t>(chance.bits() % 6),
      .washing_count = static_cast<std::uint8_t>(chance.bits() % 4),
      .bare_windows = static_cast<std::uint8_t>(chance.one_in(3) ? chance.bits() % 16 : 0),
      .bare_cloth = chance.one_in(5)};
  for (float& angle : dressing.shutter_angles) angle = chance.between(0.0F, 3.0F);
  for (float& swing : dressing.cloth_upper) swing = chance.between(-0.6F, 0.6F);
  for (float& swing : dressing.cloth_tail) swing = chance.between(-0.6F, 0.6F);
  for (ambient::WashingPiece& piece : dressing.washing) {
    piece = {chance.between(0.1F, 0.9F), chance.between(0.1F, 0.3F), chance.between(0.05F, 1.0F),
             chance.between(-0.6F, 0.6F), any_color()};
  }
  return dressing;
}

class PanelPoseTest : public testing::Test {
 protected:
  void look_from(float distance, glm::ivec2 size = {480, 270}) {
    stage.plan.view = {{.center = {0.0F, 1.0F, 0.0F}, .distance = distance, .tilt_deg = 25.0F},
                       size};
  }
  QImage posed_by_the_gpu() {
    queue.queue(stage.ambient, {catalog, models, render::DetailViews(stage.plan.view)}, stage.plan);
    QImage picture = picture_of(stage.plan);
    stage.plan.panels = {};
    return picture;
  }

  ambient::Catalog catalog = ambient::standard_catalog();
  render::ModelLibrary models{catalog};
  render::DressingQueue queue;
  BareStage stage;
};

TEST_F(PanelPoseTest, TheGpuDrawsThePanelsAndShadowsOfAppendProps) {
  look_from(8.0F, {1000, 500});
  const render::MeshQueue floor = stage.plan.meshes;
  const QImage empty = picture_of(stage.plan);
  int covered = 0;
  for_seeds(12, [&](Chance& chance) {
    stage.plan.meshes = floor;
    stage.ambient.dressings = {any_dressing(chance, catalog, -2.0F),
                               any_dressing(chance, catalog, 2.0F)};
    const QImage posed = posed_by_the_gpu();

    std::vector<ambient::Prop> props;
    for (const ambient::Dressing& dressing : stage.ambient.dressings)
      append_props(dressing, catalog, props);
    const render::PanelAssets& assets = *models.panel_assets();
    std::vector<render::MeshHandle> meshes;
    for (const render::MeshHandle& shaped : assets.shaped) {
      const bool is_line = shaped == assets.shaped.back();
      meshes.push_back(std::make_shared<render::MeshSource>(
          [shaped] { return shaped->mesh(); },
          render::MeshTraits{.casts_shadow = !is_line, .two_sided = true}, assets.plain));
    }
    for (const ambient::Prop& prop : props) {
      stage.plan.meshes.add(
          meshes[static_cast<std::size_t>(prop.kind)],
          {.transform = panel_transform(prop), .paint = render::pack_color(prop.color)});
    }
    const int own = change_between(empty, posed, 24).count;
    EXPECT_LE(change_between(picture_of(stage.plan), posed, 24).count, own / 50);
    covered += own;
  });
  EXPECT_GT(covered, 12 * 1000);
}

TEST_F(PanelPoseTest, NearAndFarHousesInOneFrameAreEachDrawnAsTheyAreAlone) {
  look_from(8.0F);
  ambient::Dressing near{.transform = placed_at({-2.5F, 0.0F, 0.0F}), .window_count = 4};
  ambient::Dressing far{.transform = placed_at({8.0F, 0.0F, -9.0F}, 0.0F, glm::vec3(2.0F)),
                        .shutter_color = {0.0F, 0.0F, 1.0F},
                        .window_count = 4};
  const auto picture_with = [&](std::vector<ambient::Dressing> dressings) {
    stage.ambient.dressings = std::move(dressings);
    return posed_by_the_gpu();
  };
  const QRect left{0, 0, 240, 270};
  const QRect right{240, 0, 240, 270};
  const QImage both = picture_with({far, near});
  queue.queue(stage.ambient, {catalog, models, render::DetailViews(stage.plan.view)}, stage.plan);
  for (const render::PanelPlan::Group& group : stage.plan.panels.groups)
    EXPECT_EQ(group.orders.size(), 1U);
  EXPECT_GT(change_between(both, picture_with({near}), 8, right).count, 50);
  EXPECT_GT(change_between(both, picture_with({far}), 8, left).count, 50);
  EXPECT_EQ(change_between(both, picture_with({near}), 0, left).count, 0);
  EXPECT_EQ(change_between(both, picture_with({far}), 0, right).count, 0);
}

TEST_F(PanelPoseTest, AFadeThinsThemAndALampShinesThroughADoorCurtainAlone) {
  look_from(5.0F);
  const QImage empty = picture_of(stage.plan);
  stage.ambient.dressings = {{.shutter_color = {1.0F, 0.0F, 0.0F}, .window_count = 4}};
  ambient::Dressing& dressing = stage.ambient.dressings[0];
  const QImage whole = posed_by_the_gpu();
  dressing.opacity = 0.3F;
  const int strong = change_between(empty, whole, 50).count;
  EXPECT_GT(change_between(empty, posed_by_the_gpu(), 5).count, strong / 2);
  EXPECT_LT(change_between(empty, posed_by_the_gpu(), 50).count, strong / 4);

  dressing.opacity = 1.0F;
  stage.ambient.lamps = {{.intensity = 1.0F}};
  const auto pixels_lit = [&] {
    dressing.lamp = ambient::kNoLamp;
    const QImage dark = posed_by_the_gpu();
    dressing.lamp = 0;
    return change_between(dark, posed_by_the_gpu(), 2).count;
  };
  ASSERT_TRUE(catalog.home_styles[0].cloth.cloth_at_door &&
              !catalog.home_styles[1].cloth.cloth_at_door);
  EXPECT_GT(pixels_lit(), 100);
  dressing.style = ambient::HomeStyleId{1};
  EXPECT_EQ(pixels_lit(), 0);
}

}  // namespace
}  // namespace soi::test
