#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <set>

#include "tests/support/model_bench.h"

namespace soi::render {
namespace {

constexpr std::array<float, 5> kGrowthOfEachStage{0.05F, 0.3F, 0.6F, 0.95F, 1.0F};

MeshQueue farm_queue(const ModelLibrary& models, std::size_t nation, float growth,
                     float pixels_per_unit = 100.0F) {
  BuildingDraw farm = test::building_at_origin(BuildingModel::Farm, nation);
  farm.growth = growth;
  farm.pixels_per_unit = pixels_per_unit;
  return test::queue_of(models, farm);
}

Mesh crop_of(const MeshQueue& farm) {
  MeshQueue crop;
  crop.add(farm.batches().back().source, farm.batches().back().instances.front());
  return test::flatten(crop);
}

void expect_clear_lanes(const ambient::Catalog& catalog) {
  const ModelLibrary models(catalog);
  for (const std::size_t nation : test::kBothNations) {
    const ambient::FieldStyle& style = catalog.field_styles[nation];
    // Ears may nod over a lane's edge, but not over the walker.
    ambient::FieldStyle walked = style;
    walked.lane_half_width = 0.12F;
    ambient::FieldStyle rooted = style;
    rooted.lane_half_width -= 0.08F;
    for (const float detail : test::kEveryDetail) {
      for (const float growth : kGrowthOfEachStage) {
        const Mesh crop = crop_of(farm_queue(models, nation, growth, detail));
        EXPECT_TRUE(std::none_of(crop.vertices.begin(), crop.vertices.end(),
                                 [&](const Vertex& vertex) {
                                   const bool root = vertex.position.y < style.soil_height + 0.025F;
                                   return ambient::farm_activity_clearing(
                                       root ? rooted : walked,
                                       {vertex.position.x, vertex.position.z});
                                 }))
            << "nation " << nation << ", growth " << growth << ", " << detail << " px";
        for (const ambient::Lane& lane : style.lanes) {
          const glm::vec3 from{lane.from.x, style.soil_height + 0.05F, lane.from.y};
          const glm::vec3 run{lane.to.x - from.x, 0.0F, lane.to.y - from.z};
          EXPECT_GT(test::cast_ray(crop, from, glm::normalize(run)).distance, glm::length(run));
        }
      }
    }
  }
}

TEST(FarmModelTest, LanesAreClearOfStalks) {
  expect_clear_lanes(default_catalog());
}

TEST(FarmModelTest, ClearingsFollowMovedLanes) {
  ambient::Catalog catalog = default_catalog();
  catalog.field_styles[0].lanes[1] = {{-5.0F, -2.5F}, {4.0F, 4.5F}};
  catalog.field_styles[1].lanes[0] = {{-5.0F, 3.3F}, {3.0F, 3.3F}};
  expect_clear_lanes(catalog);
}

TEST(FarmModelTest, RomanLanesRunAlongXAndPunicAlongZ) {
  const ambient::Catalog catalog = default_catalog();
  for (const ambient::Lane& lane : catalog.field_styles[0].lanes) EXPECT_EQ(lane.from.y, lane.to.y);
  for (const ambient::Lane& lane : catalog.field_styles[1].lanes) EXPECT_EQ(lane.from.x, lane.to.x);
}

TEST(FarmModelTest, FiveStagesRiseToAWorkersChestAndOnlyTheLastIsGold) {
  for (const std::size_t nation : test::kBothNations) {
    float last_height = 0.0F;
    std::set<const MeshSource*> stages;
    for (const float growth : kGrowthOfEachStage) {
      const MeshQueue farm = farm_queue(test::default_models(), nation, growth);
      stages.insert(farm.batches().back().source.get());
      const Mesh crop = crop_of(farm);
      const Vertex& tip = *std::max_element(
          crop.vertices.begin(), crop.vertices.end(),
          [](const Vertex& a, const Vertex& b) { return a.position.y < b.position.y; });
      const float height = tip.position.y - default_catalog().field_styles[nation].soil_height;
      EXPECT_GT(height, last_height) << growth;
      last_height = height;
      if (growth < 0.1F) continue;
      EXPECT_EQ(tip.color.r > tip.color.g + 15, growth == 1.0F) << growth;
      EXPECT_GT(tip.sway, 0);
    }
    EXPECT_EQ(stages.size(), 5U);
    EXPECT_NEAR(last_height, 0.65F, 0.08F);
  }
}

TEST(FarmModelTest, PeopleStandOnTheSoilWithRoomAroundThem) {
  for (const std::size_t nation : test::kBothNations) {
    const ambient::FieldStyle style = default_catalog().field_styles[nation];
    const Mesh farm = test::flatten(farm_queue(test::default_models(), nation, 0.0F));
    const auto expect_walkable = [&](ambient::Lane walk, glm::vec2 room) {
      for (const float share : {0.0F, 0.31F, 0.67F, 1.0F}) {
        for (const float side : {-1.0F, 0.0F, 1.0F}) {
          const glm::vec2 at = glm::mix(walk.from, walk.to, share) + room * side;
          EXPECT_NEAR(test::cast_down(farm, {at.x, 3.0F, at.y}).point.y, style.soil_height, 0.02F)
              << at.x << ", " << at.y;
        }
      }
    };
    for (const ambient::Lane& lane : style.lanes) expect_walkable(lane, glm::vec2(0.1F));
    expect_walkable(style.headland, {0.3F, 0.3F});
    expect_walkable({style.headland.to, style.stook}, {0.4F, 0.0F});
    expect_walkable({{5.5F, 0.0F}, {6.6F, 0.0F}}, {0.0F, 0.55F});
    EXPECT_GT(std::abs(style.stook.y), 1.0F) << "the stook keeps out of the gate's path";
  }
}

TEST(FarmModelTest, ARuinIsScorchedAndBearsNoCrop) {
  const auto brightness = [](const Mesh& mesh) {
    float sum = 0.0F;
    for (const Vertex& vertex : mesh.vertices) sum += static_cast<float>(vertex.color.r);
    return sum / static_cast<float>(mesh.vertices.size());
  };
  for (const std::size_t nation : test::kBothNations) {
    BuildingDraw farm = test::building_at_origin(BuildingModel::Farm, nation);
    farm.growth = 1.0F;
    const MeshQueue whole = test::queue_of(test::default_models(), farm);
    farm.ruined = true;
    const MeshQueue ruin = test::queue_of(test::default_models(), farm);
    ASSERT_EQ(ruin.batches().size(), 1U);
    EXPECT_TRUE(ruin.batches()[0].source->traits().draped);
    EXPECT_LT(brightness(ruin.batches()[0].source->mesh()),
              0.85F * brightness(whole.batches()[0].source->mesh()));
  }
}

TEST(FarmModelTest, AStookIsOneDrawOfAPrimitivePerSheafStandingOnTheSlope) {
  for (std::uint8_t sheaves = 5; sheaves <= 8; ++sheaves) {
    const ambient::Stook stook{.owner = sheaves,
                               .position = {3, 1, 2},
                               .slope = {0.3F, -0.2F},
                               .color = {0.8F, 0.4F, 0.2F},
                               .sheaves = sheaves};
    MeshQueue queue;
    test::default_models().submit(stook, queue);
    ASSERT_EQ(queue.batches().size(), 1U);
    EXPECT_EQ(queue.batches()[0].instances.size(), sheaves);
    for (const MeshInstance& sheaf : queue.batches()[0].instances) {
      const glm::vec3 foot = sheaf.transform[3] - stook.position;
      EXPECT_NEAR(foot.y, glm::dot(stook.slope, {foot.x, foot.z}), 1e-4F);
      EXPECT_LT(glm::length(foot), 0.35F);
      EXPECT_NEAR(sheaf.paint.g, 102, 8);
    }
  }
}

}  // namespace
}  // namespace soi::render
