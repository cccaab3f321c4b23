#include <gtest/gtest.h>

#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLShaderProgram>

#include "render/backend/backend.h"
#include "render/backend/ground_field.h"
#include "render/backend/headless_context.h"
#include "render/draw/frame_plan.h"
#include "render/gl/program.h"
#include "render/gl/shapes.h"
#include "tests/support/ground_scene.h"

namespace soi::render::gl {
namespace {

constexpr int kProbeSide = 64;

/// ground_height() at `corner + step * (column, row)`.
std::vector<float> heights_in_a_shader(Gl& gl, glm::vec2 corner, float step) {
  const auto text_of = [](const char* name) { return QByteArray(shader_text(name).data()); };
  QOpenGLShaderProgram program;
  program.addShaderFromSourceCode(QOpenGLShader::Vertex, text_of("screen.vert"));
  program.addShaderFromSourceCode(QOpenGLShader::Fragment,
                                  "#version 330 core\n" + text_of("ground_field.glsl") + R"(
      uniform vec3 u_probe;
      out float o_height;
      void main() { o_height = ground_height(u_probe.xy + u_probe.z * floor(gl_FragCoord.xy)); })");
  EXPECT_TRUE(program.bind());
  program.setUniformValue("u_probe", corner.x, corner.y, step);
  program.setUniformValue("u_ground_height", static_cast<GLint>(kGroundHeightUnit));
  gl.glUniformBlockBinding(program.programId(),
                           gl.glGetUniformBlockIndex(program.programId(), "GroundField"),
                           kGroundBlockBinding);

  QOpenGLFramebufferObject target(kProbeSide, kProbeSide, QOpenGLFramebufferObject::NoAttachment,
                                  GL_TEXTURE_2D, GL_R32F);
  target.bind();
  gl.glViewport(0, 0, kProbeSide, kProbeSide);
  Geometry quad = make_quad(gl);
  quad.bind();
  gl.glDrawElements(GL_TRIANGLES, 6, GL_UNSIGNED_INT, nullptr);
  std::vector<float> heights(grid_index(0, kProbeSide, kProbeSide));
  gl.glReadPixels(0, 0, kProbeSide, kProbeSide, GL_RED, GL_FLOAT, heights.data());
  return heights;
}

QImage bare_ground(Backend& backend, Ground& ground, const CameraPose& camera, float haze = 0.5F) {
  const ambient::Output nothing;
  FramePlan plan{.view = View(camera, {480, 270}),
                 .lighting = mediterranean_summer(12.0),
                 .ambient = &nothing};
  plan.lighting.haze_color = glm::vec3(haze);
  MeshQueue left_out;
  ground.plan(plan.view, render::DetailViews(plan.view), plan.ground, left_out);
  backend.draw(plan);
  return backend.read_back();
}

TEST(GroundPassTest, ShadersFindTheSameHeightAsTheProgram) {
  const HeadlessContext context;
  Gl gl([](const char* name) { return QOpenGLContext::currentContext()->getProcAddress(name); });
  GroundField field(gl);
  Ground ground;
  for (const glm::vec2 center : {glm::vec2(0.0F), glm::vec2(99000.0F, -99000.0F)}) {
    ground.update(hill_town(center));
    field.update(
        GroundFrame(ground, {.center = {center.x, 5.0F, center.y}, .distance = 60.0F}).plan);
    constexpr float kStep = 0.71875F;
    const glm::vec2 corner = center - glm::vec2(23.125F, 22.25F);
    const std::vector<float> heights = heights_in_a_shader(gl, corner, kStep);
    for (int i = 0; i < kProbeSide * kProbeSide; ++i) {
      const float expected =
          ground.height(corner + kStep * glm::vec2(i % kProbeSide, i / kProbeSide));
      ASSERT_GT(expected, 0.1F);
      ASSERT_NEAR(heights[static_cast<std::size_t>(i)], expected, 1e-4F);
    }
  }
}

/// The haze's share of a pixel grows smoothly with distance, and a crack is all haze.
TEST(GroundPassTest, NoCrackShowsBetweenLevels) {
  const HeadlessContext context;
  Backend backend;
  Ground ground;
  game::TerrainFeatures knolls;
  for (int i = 0; i < 400; ++i) {
    knolls.hills.push_back({glm::vec2(i % 20 - 10, i / 20 - 10) * 11.3F, glm::vec2(5.0F), 1.5F});
  }
  ground.update(land_with(knolls));
  const CameraPose camera{.distance = 60.0F, .tilt_deg = 55.0F, .yaw_deg = 25.0F};
  const QImage dark = bare_ground(backend, ground, camera, 0.0F);
  const QImage light = bare_ground(backend, ground, camera, 1.0F);
  const auto haze = [&](int x, int y) {
    return qGray(light.pixel(x, y)) - qGray(dark.pixel(x, y));
  };
  for (int y = 1; y < dark.height(); ++y) {
    for (int x = 0; x < dark.width(); ++x)
      ASSERT_NEAR(haze(x, y), haze(x, y - 1), 12) << x << ", " << y;
  }
}

TEST(GroundPassTest, ThePictureDoesNotDependOnWhereTheCameraHasBeen) {
  const HeadlessContext context;
  Backend backend;
  Ground ground;
  ground.update(hill_town());
  const CameraPose home{.center = {0.0F, 6.0F, 0.0F}, .distance = 40.0F};
  const QImage first = bare_ground(backend, ground, home);
  for (int hop = 1; hop <= 14; ++hop) {
    const CameraPose away{.center = {500.0F * static_cast<float>(hop), 0.0F, 0.0F},
                          .distance = 40.0F,
                          .tilt_deg = 25.0F};
    ASSERT_NE(bare_ground(backend, ground, away), first);
  }
  EXPECT_EQ(bare_ground(backend, ground, home), first);
}

TEST(GroundPassTest, UnseenGroundIsDarkAndEmptyAndRememberedGroundIsDim) {
  const HeadlessContext context;
  Backend backend;
  Ground ground;
  const CameraPose camera{.distance = 20.0F};
  const auto seen_as = [&](game::Fog sight) {
    const auto snapshot = land_with({.roads = {{{{-50.0F, 0.0F}, {50.0F, 0.0F}}, 4.0F}}});
    snapshot->fog = game::FogGrid(true);
    if (sight == game::Fog::Explored) snapshot->fog.explore({{}, 60.0F});
    if (sight == game::Fog::Visible) snapshot->fog.reveal({{}, 60.0F});
    ground.update(snapshot);
    return bare_ground(backend, ground, camera);
  };
  const auto mean = [](const QImage& image) {
    return qGray(image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
  };
  const QImage unseen = seen_as(game::Fog::Unseen);
  QImage blank = unseen;
  blank.fill(unseen.pixel(0, 0));
  EXPECT_EQ(unseen, blank);
  EXPECT_LT(mean(unseen), 30);
  const int remembered = mean(seen_as(game::Fog::Explored));
  EXPECT_GT(remembered, mean(unseen) + 25);
  EXPECT_GT(mean(seen_as(game::Fog::Visible)), remembered + 40);
}

}  // namespace
}  // namespace soi::render::gl
