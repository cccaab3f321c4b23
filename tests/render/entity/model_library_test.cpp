#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "render/draw/shapes.h"
#include "tests/support/model_bench.h"

namespace soi::render {
namespace {

constexpr std::array<BuildingModel, 3> kEveryModel{BuildingModel::House, BuildingModel::Farm,
                                                   BuildingModel::Barracks};

struct QueueCost {
  std::size_t draws = 0;
  std::size_t triangles = 0;
};

QueueCost cost_with_shadows(const MeshQueue& queue) {
  QueueCost cost;
  for (const MeshQueue::Batch& batch : queue.batches()) {
    const bool casts = batch.source->traits().casts_shadow;
    cost.draws += casts ? 2U : 1U;
    cost.triangles += batch.instances.size() *
                      (batch.source->mesh().indices.size() +
                       (casts ? batch.source->shadow_caster().mesh().indices.size() : 0U)) /
                      3;
  }
  return cost;
}

QueueCost cost_of_many(BuildingModel model, ambient::EntityId count, float pixels_per_unit) {
  MeshQueue queue;
  for (ambient::EntityId id = 0; id < count; ++id) {
    BuildingDraw building = test::building_at_origin(model, id % 2, id);
    building.pixels_per_unit = pixels_per_unit;
    building.growth = 1.0F;
    test::default_models().submit(building, queue);
  }
  return cost_with_shadows(queue);
}

TEST(ModelLibraryTest, TrianglesFallWithSizeOnScreenAndDrawsDoNotGrow) {
  EXPECT_LE(cost_of_many(BuildingModel::House, 12, 100.0F).triangles, 90'000U);
  EXPECT_LE(cost_of_many(BuildingModel::House, 100, 20.0F).triangles, 250'000U);
  EXPECT_LE(cost_of_many(BuildingModel::House, 1000, 5.0F).triangles, 500'000U);
  EXPECT_LE(cost_of_many(BuildingModel::Farm, 2, 100.0F).triangles, 64'000U);
  EXPECT_LE(cost_of_many(BuildingModel::Farm, 12, 20.0F).triangles, 120'000U);
  EXPECT_LE(cost_of_many(BuildingModel::Farm, 100, 5.0F).triangles, 150'000U);
  EXPECT_LE(cost_of_many(BuildingModel::House, 1000, 100.0F).draws, 24U);
}

TEST(ModelLibraryTest, EveryBuildingLiesWithinItsBoundingRadius) {
  for (const BuildingModel model : kEveryModel) {
    for (ambient::EntityId id = 0; id < 8; ++id) {
      BuildingDraw building = test::building_at_origin(model, id % 2, id);
      building.ruined = id >= 6;
      float reach = 0.0F;
      for (const Vertex& vertex :
           test::flatten(test::queue_of(test::default_models(), building)).vertices) {
        reach = std::max(reach, glm::length(vertex.position));
      }
      EXPECT_LE(reach, bounding_radius(model));
      EXPECT_GT(reach, 0.7F * bounding_radius(model));
    }
  }
}

TEST(ModelLibraryTest, OnlyAStandingBuildingInSightGlowsOrFeelsTheWind) {
  BuildingDraw house = test::building_at_origin(BuildingModel::House, 0);
  house.lamp_intensity = 1.0F;
  const auto drawn_with = [&](bool BuildingDraw::*flag) {
    BuildingDraw changed = house;
    if (flag != nullptr) changed.*flag = true;
    const MeshQueue queue = test::queue_of(test::default_models(), changed);
    return queue.batches().front().instances.front();
  };
  EXPECT_EQ(drawn_with(nullptr).glow.a, 255);
  EXPECT_EQ(drawn_with(nullptr).roof.a, 255);
  EXPECT_EQ(drawn_with(&BuildingDraw::remembered).glow.a, 0);
  EXPECT_EQ(drawn_with(&BuildingDraw::remembered).roof.a, 0);
  EXPECT_EQ(drawn_with(&BuildingDraw::remembered).wall, drawn_with(nullptr).wall);
  EXPECT_EQ(drawn_with(&BuildingDraw::ruined).glow.a, 0);
  EXPECT_LT(drawn_with(&BuildingDraw::preview).paint.a, 200);
  EXPECT_TRUE(
      test::queue_of(test::default_models(), test::building_at_origin(BuildingModel::House, 2))
          .batches()
          .empty());
}

TEST(ModelLibraryTest, TheYardsDropPointIsPavedAndBraziersHoldTheirFlames) {
  for (const std::size_t nation : test::kBothNations) {
    const Mesh barracks = test::flatten(test::queue_of(
        test::default_models(), test::building_at_origin(BuildingModel::Barracks, nation)));
    for (const float aside : {-0.7F, 0.0F, 0.7F}) {
      const test::RayHit yard = test::cast_down(
          barracks, {kBarracksYardCenter.x + aside, 5.0F, kBarracksYardCenter.y + aside});
      EXPECT_TRUE(yard.front);
      EXPECT_NEAR(yard.point.y, 0.0F, 0.03F);
    }
    for (const glm::vec3& flame : kBarracksBraziers) {
      const test::RayHit coals = test::cast_down(barracks, flame + glm::vec3(0.01F, 1.0F, 0.01F));
      EXPECT_NEAR(coals.point.y, flame.y, 0.05F);
      EXPECT_GT(coals.vertex.glow, 200);
    }
  }
}

TEST(ModelLibraryTest, FlamesStandOnlyOnBraziersThatAreSeenToBurn) {
  const auto height_of_fire = [](const BuildingDraw& barracks) {
    const Mesh mesh = test::flatten(test::queue_of(test::default_models(), barracks));
    return test::cast_down(mesh, kBarracksBraziers[0] + glm::vec3(0.01F, 1.0F, 0.01F)).point.y -
           kBarracksBraziers[0].y;
  };
  BuildingDraw barracks = test::building_at_origin(BuildingModel::Barracks, 0);
  EXPECT_LT(height_of_fire(barracks), 0.02F);
  barracks.lamp_intensity = 1.0F;
  EXPECT_GT(height_of_fire(barracks), 0.15F);
  barracks.remembered = true;
  EXPECT_LT(height_of_fire(barracks), 0.02F);
}

// The wind must not move them: a remembered house's are drawn like any other's.
TEST(ModelLibraryTest, APanelFillsItsSquareAndKeepsStillInTheWind) {
  using Kind = ambient::PropKind;
  const PanelAssets& assets = *test::default_models().panel_assets();
  for (const Kind kind : {Kind::ShutterLeaf, Kind::ClothUpper, Kind::ClothTail, Kind::Washing}) {
    const MeshSource& source = *assets.shaped.at(static_cast<std::size_t>(kind));
    EXPECT_TRUE(source.traits().ambient);
    glm::vec3 low{99.0F};
    glm::vec3 high{-99.0F};
    for (const Vertex& vertex : source.mesh().vertices) {
      low = glm::min(low, vertex.position * glm::vec3(0.3F, 0.5F, 1.0F));
      high = glm::max(high, vertex.position * glm::vec3(0.3F, 0.5F, 1.0F));
      EXPECT_EQ(vertex.sway, 0);
    }
    EXPECT_LT(glm::length(low), 0.03F);
    EXPECT_LT(glm::distance(high, {0.3F, 0.5F, 0.0F}), 0.03F);
  }
}

TEST(ModelLibraryTest, AnyFiniteStyleBuildsAFiniteMesh) {
  Dice dice(77);
  const auto wild = [&] {
    constexpr std::array<float, 6> kSizes{0.0F, 1e-30F, 1.0F, 3.0F, 1e4F, 3e38F};
    const float size = kSizes[static_cast<std::size_t>(dice.between(0.0F, 5.99F))];
    return size * dice.spread(1.0F);
  };
  const auto point = [&] { return glm::vec3{wild(), wild(), wild()}; };
  for (ambient::EntityId round = 0; round < 36; ++round) {
    const std::size_t nation = round % 2;
    ambient::Catalog catalog = default_catalog();
    ambient::HomeStyle& home = catalog.home_styles[nation];
    home.smoke = {point(), wild()};
    home.door = {point(), point(), wild(), wild(), {{wild(), wild(), wild()}}};
    for (ambient::Window& window : home.windows) window = {point(), point(), wild(), wild()};
    home.cloth = {point(), point(), wild()};
    home.washing = {point(), point(), wild()};
    ambient::FieldStyle& field = catalog.field_styles[nation];
    field.soil_height = wild();
    field.lane_half_width = wild();
    field.straw_color = point();
    for (ambient::Lane& lane : field.lanes) lane = {point(), point()};

    const ModelLibrary models(catalog);
    BuildingDraw building = test::building_at_origin(
        round % 3 == 0 ? BuildingModel::Farm : BuildingModel::House, nation, round);
    building.growth = 1.0F;
    building.ruined = round % 5 == 4;
    const Mesh mesh = test::flatten(test::queue_of(models, building));
    EXPECT_GT(mesh.indices.size(), 1000U);
    EXPECT_LT(mesh.indices.size(), 150'000U);
    EXPECT_TRUE(std::all_of(mesh.vertices.begin(), mesh.vertices.end(),
                            [](const Vertex& vertex) {
                              return std::isfinite(glm::length(vertex.position) +
                                                   glm::length(vertex.normal) +
                                                   glm::length(vertex.uv));
                            }))
        << "round " << round;
  }
}

TEST(NationsTest, CarthageHangsOutMoreWashing) {
  const ambient::Knob& share = *ambient::find_knob("home.washing_share");
  EXPECT_NEAR(std::get<double>(default_tuning().get(share, kRomanNation)), 0.36, 1e-6);
  EXPECT_NEAR(std::get<double>(default_tuning().get(share, kPunicNation)), 0.48, 1e-6);
}

}  // namespace
}  // namespace soi::render
