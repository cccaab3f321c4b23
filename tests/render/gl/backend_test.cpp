#include <gtest/gtest.h>

#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <QTransform>
#include <cstdio>
#include <cstdlib>

#include "render/backend/shadow_map.h"
#include "tests/support/bare_stage.h"
#include "tests/support/pixels.h"

namespace soi::test {
namespace {

const render::Box kCrate{{-1.0F, 0.0F, -1.0F}, {1.0F, 2.0F, 1.0F}};

[[noreturn]] void open_gl_with(const char* variable, const char* value) {
  qputenv(variable, value);
  try {
    gl_backend();
  } catch (const render::gl::GlError& error) {
    std::fputs(error.what(), stderr);
    std::_Exit(1);
  }
  std::_Exit(0);
}

#ifdef SOI_USE_EGL
TEST(BackendTest, NoDriverIsAClearErrorAndNoDisplayIsNone) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(open_gl_with("__EGL_VENDOR_LIBRARY_FILENAMES", "/no/such/driver.json"),
              testing::ExitedWithCode(1), "no EGL driver");
  EXPECT_EXIT(open_gl_with("DISPLAY", ":7919"), testing::ExitedWithCode(0), "");
}
#else
TEST(BackendTest, NoDisplayIsAClearError) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(open_gl_with("QT_QPA_PLATFORM", "absent"), testing::ExitedWithCode(1),
              "needs a display");
}
#endif

TEST(BackendTest, AnOldDriverIsAClearError) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  // Only Mesa can be told to pass for an older version.
  const auto open_old_mesa = [] {
    qputenv("__EGL_VENDOR_LIBRARY_FILENAMES", "/usr/share/glvnd/egl_vendor.d/50_mesa.json");
    open_gl_with("MESA_GL_VERSION_OVERRIDE", "3.1");
  };
  EXPECT_EXIT(open_old_mesa(), testing::ExitedWithCode(1), "OpenGL 3.3 core is needed");
}

TEST(BackendTest, AFrameOwesNothingToEarlierFramesOrToTheStateItFinds) {
  BareStage stage;
  stage.plan.meshes.add(box_mesh(kCrate), {});
  const QImage first = picture_of(stage.plan);

  BareStage other(21.0);
  other.plan.view = {{}, {33, 71}};
  EXPECT_EQ(picture_of(other.plan).size(), QSize(33, 71));
  QOpenGLFunctions& gl = *QOpenGLContext::currentContext()->functions();
  gl.glEnable(GL_SCISSOR_TEST);
  gl.glScissor(0, 0, 1, 1);
  gl.glDepthMask(GL_FALSE);
  gl.glFrontFace(GL_CW);
  gl.glEnable(GL_BLEND);
  EXPECT_EQ(change_between(first, picture_of(stage.plan)).count, 0);
}

TEST(BackendTest, PresentsIntoALargerFramebuffer) {
  BareStage stage;
  stage.plan.meshes.add(box_mesh(kCrate), {});
  const QImage drawn = picture_of(stage.plan);
  QOpenGLFramebufferObject window(drawn.size() * 2);
  gl_backend().present(window.handle(), stage.plan.view.size * 2);
  const QImage shown =
      window.toImage().scaled(drawn.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
  EXPECT_EQ(change_between(drawn, shown, 40).count, 0);
}

TEST(BackendTest, CountsEveryDrawAndTimesTheAmbientOnes) {
  BareStage stage;
  const render::MeshHandle prop = box_mesh(kCrate, {}, {.ambient = true});
  for (int copy = 0; copy < 5; ++copy) stage.plan.meshes.add(prop, {});
  stage.ambient.plumes.resize(7, {.intensity = 1.0F});
  EXPECT_FALSE(gl_backend().draw(stage.plan).ambient_gpu_ms);

  const render::gl::FrameStats stats = render::gl::Backend({.time_ambient = true}).draw(stage.plan);
  EXPECT_EQ(stats.draw_calls, 5) << "floor and props with their shadows, and the smoke";
  EXPECT_EQ(stats.ambient_draw_calls, 3);
  EXPECT_GT(stats.ambient_gpu_ms.value_or(0.0), 0.0);
  EXPECT_GT(stats.frame_ms, 0.0);
  EXPECT_GT(gl_backend().flat_pass_ms({64, 64}), 0.0);
}

TEST(BackendTest, ShadowsFallAwayFromTheSunAndShadeStaysReadable) {
  for (const double hour : {6.5, 9.5, 12.0, 14.0, 18.3, 21.0}) {
    BareStage stage(hour);
    stage.look({.distance = 12.0F, .tilt_deg = 89.0F});
    const QImage open = picture_of(stage.plan);
    stage.plan.meshes.add(box_mesh({{-0.5F, 0.0F, -0.5F}, {0.5F, 3.0F, 0.5F}}), {});
    const QImage shaded = picture_of(stage.plan);

    const glm::vec3 sun = stage.plan.lighting.to_light;
    const glm::vec3 sunward = 1.7F * glm::normalize(glm::vec3(sun.x, 0.0F, sun.z));
    const auto luma = [&](const QImage& picture, glm::vec3 at) {
      return luma_of(pixel_at(picture, stage.plan.view, at));
    };
    EXPECT_EQ(luma(shaded, sunward), luma(open, sunward)) << hour;
    EXPECT_LT(luma(shaded, -sunward), 0.8F * luma(open, -sunward)) << hour;
    EXPECT_GT(luma(shaded, -sunward), 0.45F * luma(open, -sunward)) << hour;
  }
}

TEST(BackendTest, ShadowsHoldStillWhileTheCameraPans) {
  BareStage stage;
  const render::gl::ShadowFit first =
      render::gl::fit_shadows(stage.plan.view, stage.plan.lighting.to_light);
  for (int step = 1; step < 30; ++step) {
    stage.look(
        {.center = glm::vec3(0.0137F, 0.0F, 0.291F) * static_cast<float>(step), .distance = 10.0F});
    const render::gl::ShadowFit fit =
        render::gl::fit_shadows(stage.plan.view, stage.plan.lighting.to_light);
    const glm::vec2 texels = glm::vec2(fit.world_to_clip[3] - first.world_to_clip[3]) *
                             (0.5F * render::gl::kShadowMapSize);
    EXPECT_EQ(fit.texel, first.texel);
    EXPECT_LT(glm::distance(texels, glm::round(texels)), 0.01F);
  }
}

TEST(BackendTest, AFadingMeshIsAnEvenBlendOfItsFrontAndWhatIsBehind) {
  const auto with_opacity = [](std::uint8_t opacity) {
    BareStage stage;
    const render::MeshHandle crate =
        box_mesh(kCrate, {.color = {0.9F, 0.1F, 0.1F}}, {.casts_shadow = false});
    render::MeshInstance instance{.paint = {255, 255, 255, opacity}};
    stage.plan.meshes.add(crate, instance);
    instance.transform = glm::mat4x3(0.9F);
    stage.plan.meshes.add(crate, instance);
    return picture_of(stage.plan);
  };
  const QImage none = with_opacity(0);
  const QImage half = with_opacity(128);
  const QImage full = with_opacity(255);
  for (int x = 150; x < 170; ++x) {
    const int between = (qRed(none.pixel(x, 95)) + qRed(full.pixel(x, 95))) / 2;
    ASSERT_GT(qRed(full.pixel(x, 95)), qRed(none.pixel(x, 95)) + 30);
    EXPECT_NEAR(qRed(half.pixel(x, 95)), between, 3) << x;
  }
}

TEST(BackendTest, EverySurfaceHasAGrainThatKeepsItsColour) {
  const auto wall_of = [](render::Surface surface, std::uint8_t wear) {
    BareStage stage;
    stage.look({.center = {0.0F, 1.0F, 1.0F}, .distance = 2.0F, .tilt_deg = 5.0F});
    stage.plan.meshes.add(box_mesh({{-3.0F, 0.0F, 0.0F}, {3.0F, 3.0F, 1.0F}},
                                   {.color = glm::vec3(0.6F), .surface = surface}),
                          {.wall = {255, 255, 255, wear}});
    return picture_of(stage.plan);
  };
  const auto mean_luma = [](const QImage& picture) {
    return luma_of(
        picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
  };
  const QImage plain = wall_of(render::Surface::Plain, 0);
  for (int surface = 1; surface < render::kSurfaceCount; ++surface) {
    const QImage wall = wall_of(static_cast<render::Surface>(surface), 0);
    EXPECT_GT(change_between(wall, wall.transformed(QTransform::fromScale(-1, 1)), 2).count, 3000)
        << surface;
    EXPECT_NEAR(mean_luma(wall), mean_luma(plain), 20.0F) << surface;
  }
  EXPECT_LT(mean_luma(wall_of(render::Surface::Stucco, 255)),
            mean_luma(wall_of(render::Surface::Stucco, 0)) - 2.0F);
}

TEST(BackendTest, NumbersStandOverTheirPlaceWithADarkOutline) {
  BareStage stage;
  const QImage before = picture_of(stage.plan);
  stage.plan.numbers = {{"+60 food", {2.0F, 1.0F, 0.0F}}, {"+5 iron", {0.0F, 20.0F, 30.0F}}};
  const QImage after = picture_of(stage.plan);
  const PixelChange change = change_between(before, after, 20);
  const glm::vec2 foot(stage.plan.view.to_screen(stage.plan.numbers[0].position));
  EXPECT_GT(change.count, 150);
  EXPECT_GT(change.largest, 80);
  EXPECT_NEAR(change.middle.x, foot.x, 5.0F);
  EXPECT_NEAR(change.middle.y, foot.y - 9.0F, 5.0F);
}

TEST(BackendTest, EachGlowShapeShowsWhereItIs) {
  using Kind = render::GlowShape::Kind;
  BareStage stage;
  const QImage before = picture_of(stage.plan);
  for (const Kind kind : {Kind::Disc, Kind::Ring, Kind::Aura, Kind::Glint}) {
    const glm::vec3 center{-3.0F, kind == Kind::Glint ? 1.0F : 0.0F, 0.0F};
    stage.plan.glows = {{.kind = kind,
                         .center = center,
                         .radius = 1.0F,
                         .height = 0.4F,
                         .color = {1.0F, 0.8F, 0.3F},
                         .alpha = 0.8F}};
    const PixelChange change = change_between(before, picture_of(stage.plan), 10);
    EXPECT_GT(change.count, 40);
    EXPECT_LT(glm::distance(change.middle, glm::vec2(stage.plan.view.to_screen(center))), 10.0F);
  }
}

}  // namespace
}  // namespace soi::test
