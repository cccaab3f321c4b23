// SoiAmbient::gl as a host sees it: through its public header, into the test's own framebuffer.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <QOpenGLFunctions_3_3_Core>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/color_space.hpp>
#include <map>

#include "soi/ambient/gl.h"
#include "soi/ambient/meshes.h"
#include "soi/ambient/rigs.h"
#include "tests/support/pixels.h"

namespace soi::ambient::gl {
namespace {

using test::change_between;
using testing::HasSubstr;

constexpr glm::ivec2 kHostSize{320, 200};
constexpr glm::vec3 kHostEye{0.0F, 5.0F, 9.0F};
constexpr float kBackdrop = 0.2F;

Painter::Function find_in_qt(const char* name) {
  return QOpenGLContext::currentContext()->getProcAddress(name);
}

/// One of everything, apart from the rest.
Output one_of_everything(const Catalog& catalog) {
  const glm::mat4x3 house(glm::scale(glm::translate(glm::mat4(1.0F), {0.0F, 0.0F, -4.0F}),
                                     building_scale(catalog.home_styles[0])));
  const glm::mat4x3 market(glm::translate(glm::mat4(1.0F), {-3.0F, 0.0F, -3.0F}));
  return {
      .plumes = {{.position = {4.0F, 0.0F, -2.0F}, .clock = 3.3F, .intensity = 1.0F}},
      .lamps = {{.owner = 1, .color = {1.0F, 0.7F, 0.3F}, .intensity = 1.0F, .transform = house}},
      .lights = {{.position = {0.5F, 0.6F, 3.0F}, .radius = 3.0F, .intensity = 1.0F}},
      .decals = {{.center = {-3.0F, 0.0F, 1.5F}, .radius = 0.8F, .alpha = 0.8F}},
      .dressings = {{.owner = 1,
                     .transform = house,
                     .shutter_angles = {2.0F, 2.0F, 2.0F, 2.0F},
                     .window_count = 4},
                    {.owner = 2,
                     .transform = market,
                     .style = catalog.find_site("marketplace").value_or(HomeStyleId{}),
                     .bare_cloth = true,
                     .stock = 1.0F}},
      .stooks = {{.position = {3.0F, 0.0F, 1.0F}, .sheaves = 6}},
      .actors = {{.position = {0.0F, 0.0F, 2.0F}, .scale = 2.0F, .seed = 5},
                 {.position = {1.5F, 0.0F, 2.5F},
                  .yaw = 1.0F,
                  .role = Role::Animal,
                  .body = catalog.find_body("goat").value_or(kNationsBody)}},
      .loose_props = {{.position = {-1.5F, 0.0F, 3.0F}, .outfit = Outfit::Sheaf}},
      .flames = {{.position = {-1.5F, 0.0F, 0.0F}, .size = 0.5F, .intensity = 1.0F}},
      .puffs = {{.position = {2.0F, 1.0F, 0.0F}, .radius = 0.5F, .alpha = 0.8F}}};
}

Catalog town_catalog() {
  Catalog catalog = standard_catalog();
  add_town_life(catalog);
  return catalog;
}

glm::mat4 host_lens(float near = 0.5F, float far = 60.0F) {
  return glm::perspective(0.8F, 1.6F, near, far);
}

class PainterTest : public testing::Test {
 protected:
  void SetUp() override {
    test::gl_backend();
    ASSERT_TRUE(gl.initializeOpenGLFunctions());
    ASSERT_TRUE(painter.attach(find_in_qt)) << painter.error();
    make_target(0);
  }
  void TearDown() override { EXPECT_EQ(gl.glGetError(), GLenum{GL_NO_ERROR}); }

  void make_target(int samples, GLenum format = GL_RGBA8) {
    QOpenGLFramebufferObjectFormat wanted;
    wanted.setAttachment(QOpenGLFramebufferObject::Depth);
    wanted.setSamples(samples);
    wanted.setInternalTextureFormat(format);
    target = std::make_unique<QOpenGLFramebufferObject>(kHostSize.x, kHostSize.y, wanted);
  }
  /// To the depth of a wall that fills the picture, or else to the far plane.
  void clear(std::optional<double> depth = {}) {
    target->bind();
    gl.glClearColor(kBackdrop, kBackdrop, kBackdrop, 1.0F);
    gl.glClearDepth(depth.value_or(picture.reversed_depth ? 0.0 : 1.0));
    gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    gl.glClearDepth(1.0);
  }
  void paint(const Host& host = {}) {
    EXPECT_TRUE(painter.prepare(output, {}, picture, host)) << painter.error();
    EXPECT_TRUE(painter.draw()) << painter.error();
  }
  QImage painted(std::optional<double> depth = {}, const Host& host = {}) {
    clear(depth);
    paint(host);
    return target->toImage();
  }
  QImage blank() {
    clear();
    return target->toImage();
  }
  [[nodiscard]] glm::ivec2 pixel_of(glm::vec3 point) const {
    const glm::vec4 clip = picture.projection * picture.view * glm::vec4(point, 1.0F);
    return (glm::vec2(clip.x, -clip.y) / clip.w * 0.5F + 0.5F) * glm::vec2(kHostSize);
  }
  /// The colour of the person's chest.
  glm::vec3 chest() {
    clear();
    paint();
    const glm::ivec2 at = pixel_of({0.0F, 1.2F, 2.1F});
    glm::vec4 color{0.0F};
    gl.glReadPixels(at.x, kHostSize.y - 1 - at.y, 1, 1, GL_RGBA, GL_FLOAT, &color.x);
    return color;
  }
  std::map<std::string, std::array<GLint, 4>> gl_state();

  QOpenGLFunctions_3_3_Core gl;
  Catalog catalog = town_catalog();
  Output output = one_of_everything(catalog);
  Painter painter{catalog};
  Picture picture{.view = glm::lookAt(kHostEye, {0.0F, 0.5F, 0.0F}, {0.0F, 1.0F, 0.0F}),
                  .projection = host_lens(),
                  .viewport = {0, 0, kHostSize.x, kHostSize.y}};
  std::unique_ptr<QOpenGLFramebufferObject> target;
};

// Every number that the driver answers to, so that the list is not the painter's own.
std::map<std::string, std::array<GLint, 4>> PainterTest::gl_state() {
  std::map<std::string, std::array<GLint, 4>> state;
  std::array<GLint, 1024> answer{};
  const auto keep = [&](const std::string& name) {
    if (gl.glGetError() == GL_NO_ERROR) std::copy_n(answer.begin(), 4, state[name].begin());
    std::fill_n(answer.begin(), 4, 0);
  };
  for (GLenum name = 0x0B00; name < 0x9000; name = name == 0x3010 ? 0x8000 : name + 1) {
    if (name == GL_TIMESTAMP) continue;
    const std::string hex = QString::number(name, 16).toStdString();
    gl.glGetIntegerv(name, answer.data());
    keep(hex);
    for (GLuint index = 0; index < 3; ++index) {
      gl.glGetIntegeri_v(name, index, answer.data());
      keep(hex + " at " + std::to_string(index));
    }
  }
  GLint active = 0;
  gl.glGetIntegerv(GL_ACTIVE_TEXTURE, &active);
  for (GLuint unit = 0; unit < 16; ++unit) {
    gl.glActiveTexture(GL_TEXTURE0 + unit);
    GLint* next = state["unit " + std::to_string(unit)].data();
    for (const GLenum name :
         std::array<GLenum, 4>{GL_TEXTURE_BINDING_2D, GL_SAMPLER_BINDING,
                               GL_TEXTURE_BINDING_2D_ARRAY, GL_TEXTURE_BINDING_BUFFER})
      gl.glGetIntegerv(name, next++);
  }
  gl.glActiveTexture(static_cast<GLenum>(active));
  return state;
}

TEST_F(PainterTest, EachLayerDrawsItsOwnThingAndNoneDrawsNothing) {
  const QImage all = painted();
  const std::map<Layers, std::optional<glm::vec3>> places{
      {Layers::Smoke, {{4.3F, 1.2F, -2.0F}}},
      {Layers::Dressing, {}},
      {Layers::Wares, {}},
      {Layers::Decals, {{-3.0F, 0.0F, 1.5F}}},
      {Layers::Stooks, {{3.0F, 0.2F, 1.0F}}},
      {Layers::Glows, {{0.0F, 0.8F, -2.5F}}},
      {Layers::Flames, {{-1.5F, 0.2F, 0.0F}}},
      {Layers::Puffs, {{2.0F, 1.0F, 0.0F}}},
      {Layers::People, {{0.0F, 0.9F, 2.0F}}},
      {Layers::LooseProps, {{-1.5F, 0.5F, 3.0F}}},
      {Layers::Animals, {{1.5F, 0.3F, 2.5F}}},
      {Layers::Lights, {{0.3F, 0.7F, 2.0F}}}};
  for (const auto& [layer, place] : places) {
    SCOPED_TRACE(static_cast<unsigned>(layer));
    picture.layers = ~layer;
    const test::PixelChange change = change_between(all, painted(), 2);
    EXPECT_GT(change.count, 15);
    if (place) {
      EXPECT_LT(glm::distance(change.middle, glm::vec2(pixel_of(*place))), 22.0F);
    }
  }
  picture.layers = Layers::None;
  EXPECT_EQ(change_between(blank(), painted()).count, 0);
  EXPECT_EQ(painter.stats().draw_calls, 0);
}

TEST_F(PainterTest, ItAssumesNoStateAndLeavesNoneChanged) {
  make_target(4);
  const QImage usual = painted();
  painter.detach();
  clear();
  GLuint buffer = 0;
  GLuint sampler = 0;
  gl.glGenBuffers(1, &buffer);
  gl.glGenSamplers(1, &sampler);
  const auto meddle = [&](bool on) {
    for (const GLenum capability : std::array<GLenum, 12>{
             GL_BLEND, GL_COLOR_LOGIC_OP, GL_PRIMITIVE_RESTART, GL_RASTERIZER_DISCARD,
             GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_ALPHA_TO_ONE, GL_SAMPLE_MASK, GL_SCISSOR_TEST,
             GL_STENCIL_TEST, GL_CLIP_DISTANCE0, GL_FRAMEBUFFER_SRGB, GL_POLYGON_OFFSET_FILL})
      on ? gl.glEnable(capability) : gl.glDisable(capability);
    on ? gl.glDisable(GL_MULTISAMPLE) : gl.glEnable(GL_MULTISAMPLE);
    gl.glScissor(0, 0, 1, 1);
    gl.glViewport(1, 2, 3, 4);
    gl.glSampleMaski(0, 1);
    gl.glPolygonOffset(90.0F, 9000.0F);
    gl.glDepthFunc(on ? GL_NEVER : GL_LESS);
    gl.glDepthMask(!on);
    gl.glColorMask(!on, !on, GL_TRUE, GL_TRUE);
    gl.glCullFace(on ? GL_FRONT_AND_BACK : GL_BACK);
    gl.glFrontFace(on ? GL_CW : GL_CCW);
    gl.glBlendFuncSeparate(GL_DST_COLOR, GL_ZERO, GL_ONE, GL_ONE);
    gl.glBlendEquationSeparate(on ? GL_MIN : GL_FUNC_ADD, GL_FUNC_ADD);
    gl.glPolygonMode(GL_FRONT_AND_BACK, on ? GL_LINE : GL_FILL);
    gl.glProvokingVertex(on ? GL_FIRST_VERTEX_CONVENTION : GL_LAST_VERTEX_CONVENTION);
    gl.glPixelStorei(GL_UNPACK_ROW_LENGTH, on ? 3 : 0);
    gl.glBindBuffer(GL_PIXEL_UNPACK_BUFFER, on ? buffer : 0);
    gl.glBindBuffer(GL_ARRAY_BUFFER, buffer);
    gl.glBufferData(GL_ARRAY_BUFFER, 4096, nullptr, GL_STATIC_DRAW);
    gl.glBindBufferRange(GL_UNIFORM_BUFFER, 0, buffer, 256, 512);
    gl.glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, on ? buffer : 0);
    for (GLuint unit = 0; unit < 12; ++unit) gl.glBindSampler(unit, on ? sampler : 0);
    gl.glActiveTexture(on ? GL_TEXTURE5 : GL_TEXTURE0);
  };
  meddle(true);
  const auto before = gl_state();
  EXPECT_GT(before.size(), 200U);
  EXPECT_TRUE(painter.attach(find_in_qt));
  EXPECT_TRUE(painter.prepare(output, {}, picture));
  EXPECT_TRUE(painter.draw(Stage::Solid));
  EXPECT_TRUE(painter.draw(Stage::Translucent));
  EXPECT_TRUE(painter.draw_shadows({.viewport = {0, 0, 1, 1}}));
  EXPECT_EQ(gl.glGetError(), GLenum{GL_NO_ERROR});
  for (const auto& [name, values] : gl_state()) EXPECT_EQ(values, before.at(name)) << name;
  meddle(false);
  gl.glDeleteBuffers(1, &buffer);
  gl.glDeleteSamplers(1, &sampler);
  EXPECT_EQ(change_between(usual, target->toImage()).count, 0);
}

TEST_F(PainterTest, TheHostsDepthHidesWhatIsBehindItEitherWayRound) {
  make_target(4);
  const auto behind_a_wall = [&] {
    const glm::vec4 wall = picture.projection * picture.view * glm::vec4(0.0F, 0.0F, 1.0F, 1.0F);
    return painted(wall.z / wall.w * 0.5 + 0.5);
  };
  const QImage open = painted();
  const QImage walled = behind_a_wall();
  const glm::ivec2 flame = pixel_of({-1.5F, 0.15F, 0.0F});
  const glm::ivec2 person = pixel_of({0.0F, 1.2F, 2.0F});
  const QRgb backdrop = blank().pixel(0, 0);
  EXPECT_NE(open.pixel(flame.x, flame.y), backdrop);
  EXPECT_EQ(walled.pixel(flame.x, flame.y), backdrop);
  EXPECT_NE(walled.pixel(person.x, person.y), backdrop);

  picture.projection = host_lens(60.0F, 0.5F);
  picture.reversed_depth = true;
  EXPECT_LT(change_between(open, painted(), 8).count, 20);
  EXPECT_LT(change_between(walled, behind_a_wall(), 8).count, 20);
}

TEST_F(PainterTest, AWorldInCentimetresWithZUpAndTheOtherHandLooksTheSame) {
  picture.haze = {Haze::Curve::Linear, {0.5F, 0.6F, 0.7F}, 4.0F, 25.0F};
  std::array lights{Light{.position = {2.0F, 0.5F, 3.0F}, .radius = 2.0F, .intensity = 1.0F}};
  picture.lights = lights;
  const QImage usual = painted();

  const glm::mat4 to_host({200, 0, 0, 0}, {0, 0, 200, 0}, {0, 200, 0, 0}, {0, 0, 0, 1});
  output.to_host = to_host;
  picture.view = glm::lookAtLH(glm::mat3(to_host) * kHostEye, {0, 0, 100}, {0, 0, 1});
  picture.projection = glm::perspectiveLH_NO(0.8F, 1.6F, 100.0F, 12000.0F);
  picture.daylight.to_sun = glm::mat3(to_host) * picture.daylight.to_sun;
  picture.haze.start *= 200.0F;
  picture.haze.end *= 200.0F;
  lights[0].position = glm::mat3(to_host) * lights[0].position;
  lights[0].radius *= 200.0F;
  EXPECT_LT(change_between(usual, painted(), 8).count, 20);
}

TEST_F(PainterTest, APictureMayBeMirroredOrLieAnywhereInItsFramebuffer) {
  const QImage usual = painted();
  picture.projection = glm::scale(glm::mat4(1.0F), {-1.0F, 1.0F, 1.0F}) * host_lens();
  EXPECT_LT(change_between(usual.transformed(QTransform::fromScale(-1, 1)), painted(), 12).count,
            40);

  picture.projection = host_lens();
  picture.viewport.x = 100;
  const QImage moved = painted().copy(100, 0, 220, 200);
  EXPECT_LT(change_between(usual.copy(0, 0, 220, 200), moved, 8).count, 20);
}

TEST_F(PainterTest, AnOrthographicViewIsThatOfAFarEye) {
  const glm::vec3 focus{0.0F, 0.5F, 0.0F};
  picture.layers = ~Layers::Smoke;
  picture.projection = glm::ortho(-6.4F, 6.4F, -4.0F, 4.0F, -5.0F, 40.0F);
  const QImage flat = painted();
  picture.layers = Layers::All;
  EXPECT_GT(change_between(flat, painted(), 2).count, 100);

  picture.layers = ~Layers::Smoke;
  picture.view = glm::lookAt(focus + glm::normalize(kHostEye - focus) * 400.0F, focus, {0, 1, 0});
  picture.projection = glm::perspective(2.0F * std::atan(0.01F), 1.6F, 380.0F, 420.0F);
  const QImage far = painted();
  EXPECT_LT(change_between(flat, far, 24).count, change_between(blank(), far, 24).count / 5);
}

TEST_F(PainterTest, LinearColourFollowsTheHostsLightWithoutLimit) {
  make_target(0, GL_RGBA32F);
  picture.encoding = Encoding::Linear;
  picture.layers = Layers::People;
  const glm::vec3 usual = chest();
  for (glm::vec3* light : {&picture.daylight.sun, &picture.daylight.sky, &picture.daylight.ground})
    *light *= 5000.0F;
  picture.daylight.exposure = 1.0F / 300.0F;
  const glm::vec3 bright = chest();
  EXPECT_GT(bright.r, 10.0F);
  EXPECT_LT(glm::distance(bright / 5000.0F, usual), 1e-3F);
}

TEST_F(PainterTest, HazeFollowsTheHostsCurve) {
  make_target(0, GL_RGBA32F);
  picture.layers = Layers::People;
  const glm::vec3 clear_air = chest();
  const float depth = -(picture.view * glm::vec4(0.0F, 1.2F, 2.1F, 1.0F)).z;
  const glm::vec3 blue{0.0F, 0.0F, 1.0F};
  for (const auto& [curve, share] : {std::pair{Haze::Curve::Linear, 0.5F},
                                     {Haze::Curve::Exponential, 0.393F},
                                     {Haze::Curve::ExponentialSquared, 0.221F}}) {
    picture.haze = {curve, blue, depth - 6.0F, depth + 6.0F};
    EXPECT_LT(glm::distance(chest(), glm::mix(clear_air, blue, share)), 0.02F) << share;
  }
}

TEST_F(PainterTest, ItCastsIntoTheHostsShadowMapAndIsShadedByIt) {
  constexpr int kSide = 128;
  picture.layers = Layers::People;
  picture.daylight.to_sun = {0.0F, 0.3F, 1.0F};
  const glm::vec3 heart{0.0F, 1.2F, 2.0F};
  const float sunlit = chest().r;
  std::array<GLuint, 2> names{};
  gl.glGenTextures(1, &names[0]);
  gl.glBindTexture(GL_TEXTURE_2D, names[0]);
  gl.glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, kSide, kSide, 0, GL_DEPTH_COMPONENT,
                  GL_FLOAT, nullptr);
  gl.glGenFramebuffers(1, &names[1]);
  for (const bool reversed : {false, true}) {
    const glm::mat4 sun =
        glm::ortho(-2.0F, 2.0F, -2.0F, 2.0F, reversed ? 4.0F : -4.0F, reversed ? -4.0F : 4.0F) *
        glm::lookAt(heart, heart - picture.daylight.to_sun, {0.0F, 1.0F, 0.0F});
    const glm::mat4 halved =
        glm::scale(glm::translate(glm::mat4(1.0F), glm::vec3(0.5F)), glm::vec3(0.5F));
    picture.shadows = {names[0], kSide, halved * sun, reversed};
    const auto clear_map = [&](bool roofed) {
      gl.glBindFramebuffer(GL_FRAMEBUFFER, names[1]);
      gl.glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, names[0], 0);
      gl.glDrawBuffer(GL_NONE);
      gl.glReadBuffer(GL_NONE);
      gl.glClearDepth(roofed == reversed ? 1.0 : 0.0);
      gl.glClear(GL_DEPTH_BUFFER_BIT);
    };
    clear_map(false);
    ASSERT_TRUE(painter.prepare(output, {}, picture));
    ASSERT_TRUE(painter.draw_shadows({sun, {0, 0, kSide, kSide}, reversed}));
    float depth = 0.0F;
    gl.glReadPixels(kSide / 2, kSide / 2, 1, 1, GL_DEPTH_COMPONENT, GL_FLOAT, &depth);
    EXPECT_NEAR(depth, 0.5F, 0.04F);
    EXPECT_NEAR(chest().r, sunlit, 0.03F);
    clear_map(true);
    EXPECT_LT(chest().r, 0.8F * sunlit);
  }
  gl.glDeleteFramebuffers(1, &names[1]);
  gl.glDeleteTextures(1, &names[0]);
}

TEST_F(PainterTest, ADecalLiesOnTheHostsGround) {
  struct Hillside : Host {
    [[nodiscard]] float ground_height(glm::vec2 point) const override {
      return 1.0F + (point.x + 3.0F);
    }
  };
  picture.layers = Layers::Decals;
  const QImage image = painted({}, Hillside{});
  const auto is_lit = [&](glm::vec3 point) {
    return qRed(image.pixel(pixel_of(point).x, pixel_of(point).y)) > 60;
  };
  EXPECT_TRUE(is_lit({-2.6F, 1.4F, 1.5F}));
  EXPECT_TRUE(is_lit({-3.4F, 0.6F, 1.5F}));
  EXPECT_FALSE(is_lit({-3.0F, 0.0F, 1.5F}));
}

TEST_F(PainterTest, ForgettingAContextDeletesNothingAndDetachingDeletesAll) {
  const QImage usual = painted();
  const auto count_buffers = [&] {
    int count = 0;
    for (GLuint name = 1; name < 20000; ++name) count += gl.glIsBuffer(name);
    return count;
  };
  const int buffers = count_buffers();
  painter.context_lost();
  EXPECT_EQ(count_buffers(), buffers);
  EXPECT_FALSE(painter.draw());
  EXPECT_THAT(painter.error(), HasSubstr("no context"));

  ASSERT_TRUE(painter.attach(find_in_qt));
  EXPECT_EQ(change_between(usual, painted()).count, 0);
  EXPECT_GT(count_buffers(), buffers);
  painter.detach();
  EXPECT_EQ(count_buffers(), buffers);
}

TEST_F(PainterTest, WhatMakesNoSenseIsRefusedByName) {
  EXPECT_FALSE(painter.draw());
  EXPECT_THAT(painter.error(), HasSubstr("no frame"));
  const auto refusal = [&](auto spoil) {
    Picture spoilt = picture;
    spoil(spoilt);
    EXPECT_TRUE(painter.prepare(output, {}, picture));
    EXPECT_FALSE(painter.prepare(output, {}, spoilt));
    std::string error = painter.error();
    EXPECT_FALSE(painter.draw());
    return error;
  };
  EXPECT_THAT(refusal([](Picture& p) { p.viewport.z = 0; }), HasSubstr("viewport"));
  EXPECT_THAT(refusal([](Picture& p) { p.view[3].x = NAN; }), HasSubstr("no camera"));
  EXPECT_THAT(refusal([](Picture& p) { p.projection = glm::mat4(0.0F); }), HasSubstr("no camera"));
  EXPECT_THAT(refusal([](Picture& p) { p.daylight.exposure = 0.0F; }), HasSubstr("exposure"));
  EXPECT_THAT(refusal([](Picture& p) {
                p.haze = {Haze::Curve::Linear, {}, 9, 2};
              }),
              HasSubstr("haze"));
  EXPECT_FALSE(painter.attach([](const char*) { return Painter::Function{}; }));
  EXPECT_THAT(painter.error(), HasSubstr("glGetString"));

  ASSERT_TRUE(painter.attach(find_in_qt));
  ASSERT_TRUE(painter.configure({}));
  picture.layers = Layers::People | Layers::Animals | Layers::Dressing | Layers::Glows;
  EXPECT_EQ(change_between(blank(), painted()).count, 0);
}

TEST_F(PainterTest, AHostsOwnCatalogMayListItsClipsInAnyOrder) {
  picture.layers = Layers::People;
  const auto waving = [&](const Catalog& own) {
    output.actors = {{.position = {0.0F, 0.0F, 2.0F}, .scale = 2.0F, .phase = 0.4F}};
    output.actors[0].clip = own.find_clip("wave").value_or(Clip::Idle);
    EXPECT_TRUE(painter.configure(own));
    return painted();
  };
  Catalog own;
  own.add(Nation{"gaul"});
  own.add_clip({.name = "juggle"});
  use_standard_figures(own);
  ASSERT_NE(own.find_clip("wave"), catalog.find_clip("wave"));
  EXPECT_EQ(change_between(waving(catalog), waving(own)).count, 0);
  EXPECT_EQ(own.nations[0].rig[own.find_clip("run").value_or(Clip::Idle)].stride,
            catalog.nations[0].rig[catalog.find_clip("run").value_or(Clip::Walk)].stride);
}

TEST_F(PainterTest, ACivilianAsPlainDataLooksAsItIsDrawn) {
  picture.layers = Layers::People;
  for (const Clip clip : {Clip::Walk, Clip::Scrub, Clip::Talk}) {
    const ActorRequest person{.position = {0.0F, 0.0F, 3.0F},
                              .yaw = 0.7F,
                              .scale = 3.5F,
                              .phase = 0.3F,
                              .seed = 11,
                              .outfit = Outfit::Hat,
                              .nation = NationId{1},
                              .clip = clip};
    output.actors = {person};
    ASSERT_TRUE(painter.configure(catalog));
    const QImage built_in = painted();

    Catalog other = catalog;
    other.nations[1].rig = rig_of(civilian_model(catalog, person), catalog);
    output.actors[0].outfit = Outfit::Plain;
    ASSERT_TRUE(painter.configure(other));
    const int covered = change_between(blank(), built_in, 12).count;
    EXPECT_GT(covered, 1000);
    EXPECT_LT(change_between(built_in, painted(), 12).count, covered / 25);
  }
}

TEST(PainterContextTest, ItDrawsAsBeforeInTheContextThatFollowsALostOne) {
  const Catalog catalog = town_catalog();
  Painter painter(catalog);
  const auto picture_in_a_new_context = [&] {
    const render::gl::HeadlessContext context;
    QOpenGLFramebufferObject target(kHostSize.x, kHostSize.y, QOpenGLFramebufferObject::Depth);
    target.bind();
    QOpenGLContext::currentContext()->functions()->glClear(GL_COLOR_BUFFER_BIT |
                                                           GL_DEPTH_BUFFER_BIT);
    EXPECT_TRUE(painter.attach(find_in_qt));
    EXPECT_TRUE(painter.prepare(one_of_everything(catalog), {},
                                {.view = glm::lookAt(kHostEye, {0, 0, 0}, {0, 1, 0}),
                                 .projection = host_lens(),
                                 .viewport = {0, 0, kHostSize.x, kHostSize.y}}));
    EXPECT_TRUE(painter.draw());
    return target.toImage();
  };
  const QImage first = picture_in_a_new_context();
  painter.context_lost();
  EXPECT_EQ(change_between(first, picture_in_a_new_context()).count, 0);
  painter.context_lost();
  QImage nothing = first;
  nothing.fill(0);
  EXPECT_GT(change_between(first, nothing).count, 1000);
}

}  // namespace
}  // namespace soi::ambient::gl
