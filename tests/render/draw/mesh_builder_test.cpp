#include "render/draw/mesh_builder.h"

#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <limits>

#include "render/draw/occlusion.h"
#include "render/draw/shapes.h"
#include "tests/support/mesh_probe.h"

namespace soi::render {
namespace {

TEST(MeshBuilderTest, SolidsAreClosedAndFaceOutwardUnderAnyPlacement) {
  const std::vector<std::function<void(MeshBuilder&)>> solids{
      [](MeshBuilder& b) {
        add_box(b, {glm::vec3(-1.0F), glm::vec3(1.0F), 0.0F, 0.7F, true});
      },
      [](MeshBuilder& b) {
        add_box(b, {glm::vec3(-1.0F), glm::vec3(1.0F), 0.3F, 0.7F, true});
      },
      [](MeshBuilder& b) {
        add_beam(b, {-1, -1, 0}, {1, 1, 0.5F}, {0.9F, 1.2F});
      },
      [](MeshBuilder& b) {
        add_lathe(b, {{0, -1}, {1, -0.5F}, {0.8F, 0.6F}, {0, 1}}, 7);
      },
      [](MeshBuilder& b) {
        add_tube(b, {{{0, -1, 0}, {0.1F, 0, 0}, {0, 1, 0.2F}}, 0.8F, 0.6F});
      },
      [](MeshBuilder& b) {
        add_blob(b, {.radii = {1.0F, 0.7F, 0.9F}, .seed = 3});
      },
      [](MeshBuilder& b) { add_blob(b, {.radii = glm::vec3(1.0F), .faceted = true}); }};
  Dice dice(1);
  for (std::size_t solid = 0; solid < solids.size(); ++solid) {
    for (const float mirror : {1.0F, -1.0F}) {
      MeshBuilder builder;
      const auto placed = builder.place({{5, 0, 0}, 0.4F, 0.9F, 0.2F, {mirror, 2.0F, 0.7F}});
      solids[solid](builder);
      const Mesh mesh = builder.take();
      for (int ray = 0; ray < 200; ++ray) {
        const glm::vec3 out =
            glm::normalize(glm::vec3{dice.spread(1), dice.spread(1), dice.spread(1)});
        const test::RayHit hit = test::cast_ray(mesh, glm::vec3(5, 0, 0) + out * 9.0F, -out);
        ASSERT_TRUE(hit.front && hit.distance < 9.0F) << "solid " << solid << " mirror " << mirror;
        ASSERT_GT(glm::dot(hit.vertex.normal, hit.vertex.position - glm::vec3(5, 0, 0)), 0.0F)
            << solid;
      }
    }
  }
}

TEST(MeshBuilderTest, PlacementsNestAndEnd) {
  MeshBuilder builder;
  {
    const auto outer = builder.place({{10, 0, 0}, std::acos(0.0F)});
    const auto inner = builder.place({{0, 0, 2}});
    builder.vertex({0, 1, 0}, {0, 0, 1}, {});
  }
  builder.vertex({0, 1, 0}, {0, 0, 1}, {});
  EXPECT_LT(glm::distance(builder.since(0)[0].position, {12, 1, 0}), 1e-5F);
  EXPECT_LT(glm::distance(builder.since(0)[0].normal, {1, 0, 0}), 1e-5F);
  EXPECT_EQ(builder.since(0)[1].position, glm::vec3(0, 1, 0));
}

TEST(MeshBuilderTest, TexturesKeepTheirWorldSize) {
  MeshBuilder builder;
  const auto placed = builder.place({.yaw = 0.7F, .pitch = 0.3F, .scale = {3.0F, 0.5F, 1.0F}});
  builder.quad({0, 0, 0}, {1, 0, 0}, {0, 1, 0}, 0.3F);
  const Mesh mesh = builder.take();
  ASSERT_EQ(mesh.vertices.size(), 25U);
  for (const Vertex& vertex : mesh.vertices) {
    EXPECT_NEAR(glm::distance(vertex.uv, mesh.vertices[0].uv),
                glm::distance(vertex.position, mesh.vertices[0].position), 1e-4F);
  }
}

TEST(MeshBuilderTest, DropsWhatHasNoAreaOrIsNotFinite) {
  MeshBuilder builder;
  builder.polygon({{0, 0, 0}, {1, 0, 0}, {2, 0, 0}});
  builder.polygon({{0, 0, 0}, {1, 0, 0}, {0, std::numeric_limits<float>::infinity(), 0}});
  add_tube(builder, {{{1, 1, 1}, {1, 1, 1}}});
  const Mesh mesh = builder.take();
  EXPECT_TRUE(mesh.indices.empty());
  EXPECT_TRUE(mesh.vertices.empty());
}

TEST(OcclusionTest, DarkensCreasesAndFeetButNotOpenFaces) {
  MeshBuilder builder;
  add_box(builder, {{-2, 0, -2}, {2, 1.5F, 2}, 0.0F, 0.25F});
  add_box(builder, {{-2, 1.5F, -2}, {0, 3, 2}, 0.0F, 0.25F});
  Mesh mesh = builder.take();
  bake_occlusion(mesh);
  const auto openness = [&](glm::vec3 at, glm::vec3 normal) {
    for (const Vertex& vertex : mesh.vertices) {
      if (glm::distance(vertex.position, at) + glm::distance(vertex.normal, normal) < 0.01F)
        return int{vertex.color.a};
    }
    ADD_FAILURE() << "no such vertex";
    return 0;
  };
  EXPECT_EQ(openness({1.5F, 1.5F, 0}, {0, 1, 0}), 255);
  EXPECT_EQ(openness({2, 1, 0}, {1, 0, 0}), 255);
  EXPECT_LT(openness({0, 1.5F, 0}, {0, 1, 0}), 190);
  EXPECT_LT(openness({0, 1.5F, 0}, {0, 1, 0}), openness({0.5F, 1.5F, 0}, {0, 1, 0}));
  EXPECT_LT(openness({2, 0, 0}, {1, 0, 0}), 190);
}

}  // namespace
}  // namespace soi::render
