#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <set>
#include <string>
#include <tuple>

#include "render/entity/architecture.h"
#include "render/entity/parts/house_plan.h"
#include "tests/support/model_bench.h"

namespace soi::render {
namespace {

using test::cast_down;
using test::cast_ray;

/// Visits enough houses of each nation to meet every variant, with their style in world units.
void for_each_house(const ambient::Catalog& catalog, float pixels_per_unit,
                    const std::function<void(const Mesh&, const ambient::HomeStyle&)>& visit) {
  const ModelLibrary models(catalog);
  for (const std::size_t nation : test::kBothNations) {
    std::set<const MeshSource*> variants;
    for (ambient::EntityId id = 1; id <= 6; ++id) {
      SCOPED_TRACE("nation " + std::to_string(nation) + ", id " + std::to_string(id) + ", " +
                   std::to_string(pixels_per_unit) + " px");
      BuildingDraw house = test::building_at_origin(BuildingModel::House, nation, id);
      house.pixels_per_unit = pixels_per_unit;
      const MeshQueue queue = test::queue_of(models, house);
      variants.insert(queue.batches().front().source.get());
      visit(test::flatten(queue), to_world_units(catalog.home_styles[nation]));
    }
    EXPECT_EQ(variants.size(), static_cast<std::size_t>(kHouseVariants));
  }
}

void expect_outlet_at_anchor(const Mesh& mesh, const ambient::HomeStyle& style) {
  const test::RayHit hit = cast_down(mesh, style.smoke.position + glm::vec3(0.01F, 5.0F, 0.02F));
  EXPECT_TRUE(hit.dark());
  EXPECT_NEAR(hit.point.y, style.smoke.position.y - 0.05F, 0.06F);
}

void expect_openings_at_windows(const Mesh& mesh, const ambient::HomeStyle& style) {
  ASSERT_EQ(style.windows.size(), ambient::kMaxWindows);
  for (const ambient::Window& window : style.windows) {
    const glm::vec3 across = glm::cross(window.outward, {0, 1, 0}) * window.width;
    const auto look_in = [&](float aside, float up) {
      const glm::vec3 at = window.center + across * aside + glm::vec3(0, window.height * up, 0);
      return cast_ray(mesh, at + window.outward, -window.outward);
    };
    for (const float side : {-1.0F, 1.0F}) {
      for (const float up : {-0.47F, 0.47F}) {
        const test::RayHit inside = look_in(side * 0.47F, up);
        EXPECT_TRUE(inside.dark());
        EXPECT_GT(inside.distance, 1.1F) << "recessed";
        EXPECT_GT(inside.vertex.glow, 0);
        for (const float leaf : {0.53F, 0.97F}) {
          EXPECT_NEAR(look_in(side * leaf, up).distance, 1.0F, 0.012F) << "a leaf must lie flat";
        }
      }
    }
  }
}

void expect_line_is_held(const Mesh& mesh, const ambient::HomeStyle& style) {
  const glm::vec3 along = glm::normalize(style.washing.to - style.washing.from);
  const glm::vec3 middle = (style.washing.to + style.washing.from) / 2.0F;
  EXPECT_LT(glm::distance(cast_ray(mesh, middle, along).point, style.washing.to), 0.08F);
  EXPECT_LT(glm::distance(cast_ray(mesh, middle, -along).point, style.washing.from), 0.08F);
  EXPECT_GT(cast_down(mesh, middle).distance, style.washing.drop);
}

TEST(HouseModelTest, SmokeAnchorLiesInAModelledOutletAtEveryDetail) {
  for (const float detail : test::kEveryDetail)
    for_each_house(default_catalog(), detail, expect_outlet_at_anchor);
}

TEST(HouseModelTest, WindowsAreRecessedWithRoomForTheirLeaves) {
  for_each_house(default_catalog(), 100.0F, expect_openings_at_windows);
}

TEST(HouseModelTest, WashingLineIsHeldAtBothEnds) {
  for_each_house(default_catalog(), 100.0F, expect_line_is_held);
}

TEST(HouseModelTest, TreadsMatchTheMesh) {
  for (const float detail : test::kEveryDetail) {
    for_each_house(default_catalog(), detail,
                   [](const Mesh& mesh, const ambient::HomeStyle& style) {
                     const auto floor_at = [&](float reach) {
                       return cast_down(mesh, style.door.threshold + glm::vec3(0.1F, 0.5F, reach));
                     };
                     float from = 0.0F;
                     for (const ambient::Tread& tread : style.door.treads) {
                       EXPECT_NEAR(floor_at(from + 0.04F).point.y, tread.height, 0.005F);
                       EXPECT_NEAR(floor_at(tread.reach - 0.04F).point.y, tread.height, 0.005F);
                       EXPECT_GE(tread.reach - from, 0.25F);
                       from = tread.reach;
                     }
                     EXPECT_TRUE(std::isinf(floor_at(from + 0.02F).distance));
                     EXPECT_NEAR(cast_ray(mesh, {0.1F, -0.9F, 9.0F}, {0, 0, -1}).point.z,
                                 style.door.threshold.z + from, 0.005F)
                         << "the step runs down to meet a slope";
                   });
  }
}

TEST(HouseModelTest, APersonWalksFromTheStreetIntoTheDarkWithoutTouchingAnything) {
  for_each_house(default_catalog(), 100.0F, [](const Mesh& mesh, const ambient::HomeStyle& style) {
    const ambient::Doorway& door = style.door;
    for (const float aside : {-0.3F, 0.01F, 0.3F}) {
      for (const float height : {0.03F, 0.4F, 1.0F}) {
        const test::RayHit hit =
            cast_ray(mesh, door.threshold + glm::vec3(aside, height, 4.0F), -door.outward);
        EXPECT_TRUE(hit.dark());
        EXPECT_GT(hit.vertex.glow, 0);
        EXPECT_GT(hit.distance, 4.5F) << "a room, not a painted door";
        EXPECT_LT(hit.distance, 4.0F + door.depth - 0.15F) << "whoever stands at depth is hidden";
      }
    }
  });
}

TEST(HouseModelTest, DoorAndWashingShowFromTheGameCamera) {
  for_each_house(default_catalog(), 100.0F, [](const Mesh& mesh, const ambient::HomeStyle& style) {
    const glm::vec3 to_eye = glm::normalize(glm::vec3(0, 1, 1));
    const glm::vec3 line = (style.washing.from + style.washing.to) / 2.0F;
    EXPECT_TRUE(
        std::isinf(cast_ray(mesh, style.door.threshold + glm::vec3(0, 0.9F, 0), to_eye).distance));
    EXPECT_TRUE(std::isinf(cast_ray(mesh, line - glm::vec3(0, 0.1F, 0), to_eye).distance));
  });
}

TEST(HouseModelTest, TheModelFollowsMovedAnchors) {
  ambient::Catalog catalog = default_catalog();
  for (ambient::HomeStyle& style : catalog.home_styles) {
    style.smoke.position += glm::vec3(-0.2F, 0.1F, 0.15F);
    style.windows[0].center += glm::vec3(0.0F, 0.08F, -0.05F);
    style.washing.from = {1.8F, 0.8F, 0.5F};
    style.washing.to = {1.9F, 0.8F, -0.5F};
  }
  for_each_house(catalog, 100.0F, [](const Mesh& mesh, const ambient::HomeStyle& style) {
    expect_outlet_at_anchor(mesh, style);
    expect_openings_at_windows(mesh, style);
    expect_line_is_held(mesh, style);
  });
}

TEST(HouseModelTest, NoTwoOfAHundredMatchWhateverTheirIds) {
  for (const std::size_t nation : test::kBothNations) {
    for (const unsigned shift : {0U, 8U, 40U}) {
      std::set<std::vector<int>> tints;
      std::set<std::vector<std::tuple<const MeshSource*, float, float>>> shapes;
      for (ambient::EntityId id = 1; id <= 100; ++id) {
        const MeshQueue queue =
            test::queue_of(test::default_models(),
                           test::building_at_origin(BuildingModel::House, nation, id << shift));
        const MeshInstance& house = queue.batches().front().instances.front();
        tints.insert({house.wall.g, house.wall.b, house.wall.a, house.roof.r, house.roof.g});
        std::vector<std::tuple<const MeshSource*, float, float>> shape;
        for (const MeshQueue::Batch& batch : queue.batches()) {
          for (const MeshInstance& part : batch.instances)
            shape.emplace_back(batch.source.get(), part.transform[3].x, part.transform[3].z);
        }
        shapes.insert(shape);
      }
      EXPECT_EQ(tints.size(), 100U);
      EXPECT_GE(shapes.size(), 95U);
    }
  }
}

}  // namespace
}  // namespace soi::render
