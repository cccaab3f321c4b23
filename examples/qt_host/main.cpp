// A small renderer of its own in a plain Qt window: linear HDR colour, four samples, reversed
// depth, a shadow map and haze. life.h brings its street to life.

#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QGuiApplication>
#include <QOpenGLBuffer>
#include <QOpenGLExtraFunctions>
#include <QOpenGLFramebufferObject>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>
#include <QOpenGLWindow>
#include <array>
#include <cstdio>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/gtc/color_space.hpp>
#include <memory>
#include <utility>

#include "life.h"

namespace {

constexpr int kShadowSide = 2048;
constexpr std::size_t kMostLamps = 8;

constexpr const char* kStreetVertex = R"(#version 330 core
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec3 a_normal;
layout(location = 2) in vec3 a_color;
uniform mat4 u_to_clip;
out vec3 position, normal, color;
void main() {
  position = a_position;
  normal = a_normal;
  color = pow(a_color, vec3(2.2));
  gl_Position = u_to_clip * vec4(a_position, 1.0);
})";

constexpr const char* kStreetFragment = R"(#version 330 core
uniform sampler2DShadow u_shadows;
uniform mat4 u_to_shadows;
uniform vec3 u_light[4];  // Toward the sun, and the colours of sun, sky and ground.
uniform vec4 u_haze, u_lamp_places[8], u_lamp_colors[8], u_lamp_facings[8];
uniform int u_lamp_count;
in vec3 position, normal, color;
out vec4 o_color;
void main() {
  // The ground is laid in slabs.
  vec2 slab = position.xz * vec2(0.7, 1.1);
  slab = floor(slab + vec2(0.5 * floor(slab.y), 0.0));
  float grain = position.y == 0.0 ? 0.9 + 0.2 * fract(sin(dot(slab, vec2(12.99, 78.23))) * 437.5) : 1.0;
  vec3 n = normalize(gl_FrontFacing ? normal : -normal);
  vec3 in_map = (u_to_shadows * vec4(position + 0.1 * n, 1.0)).xyz;
  float sunlit = in_map == clamp(in_map, 0.0, 1.0) ? texture(u_shadows, in_map) : 1.0;
  vec3 light = u_light[1] * max(dot(n, u_light[0]), 0.0) * sunlit + mix(u_light[3], u_light[2], 0.5 + 0.5 * n.y);
  for (int i = 0; i < u_lamp_count; ++i) {
    vec3 away = (position - u_lamp_places[i].xyz) / u_lamp_places[i].w;
    float ahead = clamp(2.5 * dot(normalize(away), u_lamp_facings[i].xyz) + u_lamp_facings[i].w, 0.0, 1.0);
    light += u_lamp_colors[i].rgb * pow(max(1.0 - length(away), 0.0), 2.0) * ahead * max(0.5 - 2.0 * dot(n, normalize(away)), 0.0);
  }
  float haze = 1.0 - exp(-pow(1.0 / (gl_FragCoord.w * u_haze.w), 2.0));
  o_color = vec4(mix(color * grain * light, u_haze.rgb, haze), 1.0);
})";

constexpr const char* kScreenVertex = R"(#version 330 core
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0); })";

constexpr const char* kToneFragment = R"(#version 330 core
uniform sampler2D u_scene;
uniform float u_exposure;
out vec4 o_color;
void main() {
  vec3 light = texelFetch(u_scene, ivec2(gl_FragCoord.xy), 0).rgb * u_exposure;
  o_color = vec4(sqrt(light * (2.3 * light + 0.2) / (light * (2.1 * light + 0.9) + 0.26)), 1.0);
})";

void add_ground(std::vector<Vertex>& corners) {
  const auto strip = [&](float from, float to, glm::vec3 color) {
    for (const glm::vec2 at :
         {glm::vec2(-1, from), {-1, to}, {1, to}, {-1, from}, {1, to}, {1, from}})
      corners.push_back({{300.0F * at.x, 0.0F, at.y}, {0.0F, 1.0F, 0.0F}, color});
  };
  constexpr float kHalf = kStreetWidth / 2;
  const std::array edges{-300.0F, kBackStreet - kHalf, kBackStreet + kHalf, -kHalf, kHalf, 300.0F};
  for (std::size_t i = 1; i < edges.size(); ++i)
    strip(edges[i - 1], edges[i],
          i % 2 == 0 ? glm::vec3(0.72F, 0.67F, 0.58F) : glm::vec3(0.63F, 0.54F, 0.39F));
}

struct Options {
  QString capture;
  std::string pack;
  bool ambient = true;
  double hour = 15.5;
  double start = 0.0;
};

class Street final : public QOpenGLWindow, QOpenGLExtraFunctions {
 public:
  explicit Street(Options options) : options_(std::move(options)), life_(options_.pack) {}
  ~Street() override {
    makeCurrent();
    life_.detach();
  }

 private:
  void initializeGL() override {
    initializeOpenGLFunctions();
    for (const auto& [program, vertex, fragment] :
         {std::tuple{&street_, kStreetVertex, kStreetFragment},
          {&depth_, kStreetVertex, "#version 330 core\nvoid main() {}"},
          {&tone_, kScreenVertex, kToneFragment}}) {
      program->addShaderFromSourceCode(QOpenGLShader::Vertex, vertex);
      program->addShaderFromSourceCode(QOpenGLShader::Fragment, fragment);
    }
    std::vector<Vertex> corners = life_.buildings();
    add_ground(corners);
    corner_count_ = static_cast<int>(corners.size());
    array_.create();
    array_.bind();
    corners_.create();
    corners_.bind();
    corners_.allocate(corners.data(), corner_count_ * int{sizeof(Vertex)});
    street_.bind();
    for (int i = 0; i < 3; ++i) {
      street_.enableAttributeArray(i);
      street_.setAttributeBuffer(i, GL_FLOAT, i * int{sizeof(glm::vec3)}, 3, sizeof(Vertex));
    }

    glGenTextures(1, &shadow_texture_);
    glBindTexture(GL_TEXTURE_2D, shadow_texture_);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, kShadowSide, kShadowSide, 0,
                 GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glGenFramebuffers(1, &shadow_target_);
    glBindFramebuffer(GL_FRAMEBUFFER, shadow_target_);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadow_texture_, 0);
    glDrawBuffers(0, nullptr);
    glReadBuffer(GL_NONE);
    clock_.start();
  }

  void paintGL() override {
    try {
      if (options_.ambient && !std::exchange(attached_, true))
        life_.attach([this](const char* name) { return context()->getProcAddress(name); });
      draw_frame(size() * devicePixelRatio());
    } catch (const std::exception& failure) {
      std::fprintf(stderr, "qt_host: %s\n", failure.what());
      return QGuiApplication::exit(1);
    }
    if (options_.capture.isEmpty()) return update();
    const bool saved = grabFramebuffer().save(options_.capture);
    if (!saved) std::fprintf(stderr, "qt_host: cannot write %s\n", qPrintable(options_.capture));
    QGuiApplication::exit(saved ? 0 : 1);
  }

  void draw_frame(QSize pixels) {
    if (!scene_ || scene_->size() != pixels) {
      QOpenGLFramebufferObjectFormat format;
      format.setInternalTextureFormat(GL_RGBA16F);
      resolved_ = std::make_unique<QOpenGLFramebufferObject>(pixels, format);
      format.setAttachment(QOpenGLFramebufferObject::Depth);
      format.setSamples(4);
      scene_ = std::make_unique<QOpenGLFramebufferObject>(pixels, format);
    }
    const amb::gl::Daylight day = amb::gl::summer_daylight(options_.hour);
    const glm::mat4 sun = glm::ortho(-60.0F, 60.0F, -60.0F, 60.0F, -80.0F, 80.0F) *
                          glm::lookAt(day.to_sun, glm::vec3(0.0F), {0.0F, 1.0F, 0.0F});
    const glm::mat4 halved =
        glm::scale(glm::translate(glm::mat4(1.0F), glm::vec3(0.5F)), glm::vec3(0.5F));
    const float aspect = static_cast<float>(pixels.width()) / static_cast<float>(pixels.height());
    const amb::gl::Picture picture{
        .view =
            glm::lookAt(glm::vec3(6.0F, 27.0F, 31.0F), {-1.0F, 1.0F, -10.0F}, {0.0F, 1.0F, 0.0F}),
        .projection = glm::perspective(0.7F, aspect, 400.0F, 2.0F),
        .viewport = {0, 0, pixels.width(), pixels.height()},
        .reversed_depth = true,
        .encoding = amb::gl::Encoding::Linear,
        .daylight = day,
        .haze = {amb::gl::Haze::Curve::ExponentialSquared, 1.6F * day.sky, 0.0F, 260.0F},
        .shadows = {shadow_texture_, kShadowSide, halved * sun}};
    const double running = options_.capture.isEmpty() ? 1e-3 * double(clock_.elapsed()) : 0.0;
    std::vector<amb::Light> lamps;
    if (options_.ambient) lamps = life_.update(options_.start + running, options_.hour, picture);

    glEnable(GL_DEPTH_TEST);
    glBindFramebuffer(GL_FRAMEBUFFER, shadow_target_);
    glViewport(0, 0, kShadowSide, kShadowSide);
    glDepthFunc(GL_LESS);
    glClearDepthf(1.0F);
    glClear(GL_DEPTH_BUFFER_BIT);
    draw_street(depth_, sun);
    if (options_.ambient) life_.draw_shadows({sun, {0, 0, kShadowSide, kShadowSide}});

    scene_->bind();
    glViewport(0, 0, pixels.width(), pixels.height());
    glDepthFunc(GL_GREATER);
    glClearDepthf(0.0F);
    glClearColor(picture.haze.color.r, picture.haze.color.g, picture.haze.color.b, 1.0F);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    light_street(picture, lamps);
    draw_street(street_, picture.projection * picture.view);
    if (options_.ambient) life_.draw();

    QOpenGLFramebufferObject::blitFramebuffer(resolved_.get(), scene_.get());
    QOpenGLFramebufferObject::bindDefault();
    glDisable(GL_DEPTH_TEST);
    glBindTexture(GL_TEXTURE_2D, resolved_->texture());
    tone_.bind();
    tone_.setUniformValue("u_exposure", day.exposure);
    glDrawArrays(GL_TRIANGLES, 0, 3);
  }

  void light_street(const amb::gl::Picture& picture, const std::vector<amb::Light>& lamps) {
    const amb::gl::Daylight& day = picture.daylight;
    const std::array light{day.to_sun, day.sun, day.sky, day.ground};
    std::array<glm::vec4, kMostLamps> places{}, colors{}, facings{};
    const std::size_t count = std::min(lamps.size(), kMostLamps);
    for (std::size_t i = 0; i < count; ++i) {
      places[i] = {lamps[i].position, lamps[i].radius};
      colors[i] = {glm::convertSRGBToLinear(lamps[i].color) * lamps[i].intensity, 0.0F};
      facings[i] = {lamps[i].facing, lamps[i].facing == glm::vec3(0.0F)};
    }
    const glm::vec4 haze{picture.haze.color, picture.haze.end};
    street_.bind();
    street_.setUniformValueArray("u_light", &light[0].x, 4, 3);
    street_.setUniformValueArray("u_haze", &haze.x, 1, 4);
    street_.setUniformValueArray("u_lamp_places", &places[0].x, kMostLamps, 4);
    street_.setUniformValueArray("u_lamp_colors", &colors[0].x, kMostLamps, 4);
    street_.setUniformValueArray("u_lamp_facings", &facings[0].x, kMostLamps, 4);
    street_.setUniformValue("u_lamp_count", static_cast<int>(count));
    glUniformMatrix4fv(street_.uniformLocation("u_to_shadows"), 1, GL_FALSE,
                       &picture.shadows.to_texture[0].x);
    glBindTexture(GL_TEXTURE_2D, shadow_texture_);
  }

  void draw_street(QOpenGLShaderProgram& program, const glm::mat4& to_clip) {
    program.bind();
    glUniformMatrix4fv(program.uniformLocation("u_to_clip"), 1, GL_FALSE, &to_clip[0].x);
    array_.bind();
    glDrawArrays(GL_TRIANGLES, 0, corner_count_);
  }

  Options options_;
  Life life_;
  bool attached_ = false;
  QElapsedTimer clock_;
  QOpenGLShaderProgram street_, depth_, tone_;
  QOpenGLVertexArrayObject array_;
  QOpenGLBuffer corners_;
  int corner_count_ = 0;
  GLuint shadow_texture_ = 0;
  GLuint shadow_target_ = 0;
  std::unique_ptr<QOpenGLFramebufferObject> scene_, resolved_;
};

double number_of(const QCommandLineParser& parser, const QString& flag) {
  bool is_number = false;
  const double value = parser.value(flag).toDouble(&is_number);
  if (is_number && std::isfinite(value)) return value;
  throw std::runtime_error("--" + flag.toStdString() + " needs a number");
}

}  // namespace

int main(int argc, char** argv) try {
  const QGuiApplication application(argc, argv);
  QCommandLineParser parser;
  parser.addHelpOption();
  parser.addOptions({{"capture", "Write the first frame to a picture, and stop.", "FILE"},
                     {"no-ambient", "The same street, with nothing alive."},
                     {"pack", "A pack to lay over the town's.", "FILE"},
                     {"time", "The hour of the day (15.5).", "HOUR", "15.5"},
                     {"start", "Simulation seconds at the first frame (200).", "S", "200"}});
  parser.process(application);

  Street street({parser.value("capture"), parser.value("pack").toStdString(),
                 !parser.isSet("no-ambient"), number_of(parser, "time"),
                 number_of(parser, "start")});
  QSurfaceFormat format;
  format.setVersion(3, 3);
  format.setProfile(QSurfaceFormat::CoreProfile);
  street.setFormat(format);
  street.resize(1280, 720);
  street.show();
  return QGuiApplication::exec();
} catch (const std::exception& failure) {
  std::fprintf(stderr, "qt_host: %s\n", failure.what());
  return 2;
}
