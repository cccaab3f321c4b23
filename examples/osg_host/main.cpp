// An OpenSceneGraph viewer with Z up, display colour and a shadow camera. life.h brings its street
// to life, from two drawables. Drag to look around.

#include <array>
#include <cstdio>
#include <functional>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <osg/GLExtensions>
#include <osg/Geometry>
#include <osg/Texture2D>
#include <osgDB/WriteFile>
#include <osgGA/TerrainManipulator>
#include <osgViewer/Viewer>
#include <utility>

#include "life.h"

namespace {

constexpr int kShadowSide = 2048;
constexpr unsigned kMostLamps = 8;

constexpr const char* kStreetVertex = R"(#version 120
varying vec3 position, normal, color;
void main() {
  position = gl_Vertex.xyz;
  normal = gl_Normal;
  color = pow(gl_Color.rgb, vec3(2.2));
  gl_Position = ftransform();
})";

constexpr const char* kStreetFragment = R"(#version 120
uniform sampler2DShadow u_shadows;
uniform mat4 u_to_shadows;
uniform vec3 u_to_sun, u_sun, u_sky, u_ground;
uniform vec4 u_lamp_places[8], u_lamp_colors[8], u_lamp_facings[8];
varying vec3 position, normal, color;
void main() {
  // The ground is laid in slabs.
  vec2 slab = position.xy * vec2(0.7, 1.1);
  slab = floor(slab + vec2(0.5 * floor(slab.y), 0.0));
  float grain = position.z == 0.0 ? 0.9 + 0.2 * fract(sin(dot(slab, vec2(12.99, 78.23))) * 437.5) : 1.0;
  vec3 n = normalize(gl_FrontFacing ? normal : -normal);
  vec3 in_map = (u_to_shadows * vec4(position + 0.1 * n, 1.0)).xyz;
  float sunlit = in_map == clamp(in_map, 0.0, 1.0) ? shadow2D(u_shadows, in_map).r : 1.0;
  vec3 light = u_sun * max(dot(n, u_to_sun), 0.0) * sunlit + mix(u_ground, u_sky, 0.5 + 0.5 * n.z);
  for (int i = 0; i < 8 && u_lamp_places[i].w > 0.0; ++i) {
    vec3 away = (position - u_lamp_places[i].xyz) / u_lamp_places[i].w;
    float ahead = clamp(2.5 * dot(normalize(away), u_lamp_facings[i].xyz) + u_lamp_facings[i].w, 0.0, 1.0);
    light += u_lamp_colors[i].rgb * pow(max(1.0 - length(away), 0.0), 2.0) * ahead * max(0.5 - 2.0 * dot(n, normalize(away)), 0.0);
  }
  light *= color * grain;
  gl_FragColor = vec4(sqrt(light * (2.3 * light + 0.2) / (light * (2.1 * light + 0.9) + 0.26)), 1.0);
})";

osg::Vec3 to_osg(glm::vec3 v) {
  return {v.x, v.y, v.z};
}

/// Runs a function in OpenSceneGraph's drawing order, with its framebuffer bound.
class Hook final : public osg::Drawable {
 public:
  Hook(int render_bin, std::function<void(osg::State&)> draw) : draw_(std::move(draw)) {
    setUseDisplayList(false);
    setCullingActive(false);
    getOrCreateStateSet()->setRenderBinDetails(render_bin, "RenderBin");
  }
  void drawImplementation(osg::RenderInfo& info) const override { draw_(*info.getState()); }

 private:
  std::function<void(osg::State&)> draw_;
};

struct Capture final : osg::Camera::DrawCallback {
  void operator()(osg::RenderInfo& info) const override {
    const osg::Viewport& view = *info.getCurrentCamera()->getViewport();
    image->readPixels(0, 0, int(view.width()), int(view.height()), GL_RGB, GL_UNSIGNED_BYTE);
  }
  osg::ref_ptr<osg::Image> image = new osg::Image;
};

osg::ref_ptr<osg::Geometry> street_geometry(std::vector<Vertex> corners) {
  const auto strip = [&](float from, float to, glm::vec3 color) {
    for (const glm::vec2 at :
         {glm::vec2(-1, from), {1, from}, {1, to}, {-1, from}, {1, to}, {-1, to}})
      corners.push_back({{300.0F * at.x, at.y, 0.0F}, {0.0F, 0.0F, 1.0F}, color});
  };
  constexpr float kHalf = kStreetWidth / 2;
  const std::array edges{-300.0F, -kHalf, kHalf, kBackStreet - kHalf, kBackStreet + kHalf, 300.0F};
  for (std::size_t i = 1; i < edges.size(); ++i)
    strip(edges[i - 1], edges[i],
          i % 2 == 0 ? glm::vec3(0.72F, 0.67F, 0.58F) : glm::vec3(0.63F, 0.54F, 0.39F));

  const auto array_of = [&](glm::vec3 Vertex::*member) {
    auto* array = new osg::Vec3Array(osg::Array::BIND_PER_VERTEX);
    for (const Vertex& corner : corners) array->push_back(to_osg(corner.*member));
    return array;
  };
  osg::ref_ptr geometry = new osg::Geometry;
  geometry->setUseVertexBufferObjects(true);
  geometry->setVertexArray(array_of(&Vertex::position));
  geometry->setNormalArray(array_of(&Vertex::normal));
  geometry->setColorArray(array_of(&Vertex::color));
  geometry->addPrimitiveSet(new osg::DrawArrays(GL_TRIANGLES, 0, int(corners.size())));
  return geometry;
}

osg::ref_ptr<osg::Camera> shadow_camera(osg::Texture2D& map, const glm::mat4& sun) {
  map.setTextureSize(kShadowSide, kShadowSide);
  map.setInternalFormat(GL_DEPTH_COMPONENT);
  map.setFilter(osg::Texture::MIN_FILTER, osg::Texture::LINEAR);
  map.setWrap(osg::Texture::WRAP_S, osg::Texture::CLAMP_TO_EDGE);
  map.setWrap(osg::Texture::WRAP_T, osg::Texture::CLAMP_TO_EDGE);
  map.setShadowComparison(true);
  osg::ref_ptr camera = new osg::Camera;
  camera->setReferenceFrame(osg::Transform::ABSOLUTE_RF);
  camera->setComputeNearFarMode(osg::Camera::DO_NOT_COMPUTE_NEAR_FAR);
  camera->setProjectionMatrix(osg::Matrix(glm::value_ptr(sun)));
  camera->setViewport(0, 0, kShadowSide, kShadowSide);
  camera->setRenderOrder(osg::Camera::PRE_RENDER);
  camera->setRenderTargetImplementation(osg::Camera::FRAME_BUFFER_OBJECT);
  camera->attach(osg::Camera::DEPTH_BUFFER, &map);
  return camera;
}

void light_by_day(osg::StateSet& state, const amb::gl::Daylight& day, const glm::mat4& to_shadows) {
  auto* program = new osg::Program;
  program->addShader(new osg::Shader(osg::Shader::VERTEX, kStreetVertex));
  program->addShader(new osg::Shader(osg::Shader::FRAGMENT, kStreetFragment));
  state.setAttribute(program);
  state.addUniform(new osg::Uniform("u_to_shadows", osg::Matrixf(glm::value_ptr(to_shadows))));
  state.addUniform(new osg::Uniform("u_to_sun", to_osg(day.to_sun)));
  state.addUniform(new osg::Uniform("u_sun", to_osg(day.sun * day.exposure)));
  state.addUniform(new osg::Uniform("u_sky", to_osg(day.sky * day.exposure)));
  state.addUniform(new osg::Uniform("u_ground", to_osg(day.ground * day.exposure)));
}

void light_by_lamps(osg::StateSet& state, std::vector<amb::Light> lamps) {
  lamps.resize(kMostLamps);
  for (unsigned i = 0; i < kMostLamps; ++i) {
    const auto set = [&](const char* name, glm::vec3 xyz, float w) {
      state.getOrCreateUniform(name, osg::Uniform::FLOAT_VEC4, kMostLamps)
          ->setElement(i, osg::Vec4(to_osg(xyz), w));
    };
    const amb::Light& lamp = lamps[i];
    set("u_lamp_places", lamp.position, lamp.radius);
    set("u_lamp_colors", glm::convertSRGBToLinear(lamp.color) * lamp.intensity, 0.0F);
    set("u_lamp_facings", lamp.facing, lamp.facing == glm::vec3(0.0F) ? 1.0F : 0.0F);
  }
}

amb::gl::Painter::Function find_function(const char* name) {
  return reinterpret_cast<amb::gl::Painter::Function>(osg::getGLExtensionFuncPtr(name));
}

struct Options {
  std::string capture{};
  std::string pack{};
  bool ambient = true;
  double hour = 15.5;
  double start = 200.0;
};

void run(const Options& options, Life& life) {
  osg::DisplaySettings::instance()->setNumMultiSamples(4);
  osgViewer::Viewer viewer;
  viewer.setThreadingModel(osgViewer::Viewer::SingleThreaded);
  viewer.setUpViewInWindow(0, 0, 1280, 720);
  osg::Camera& camera = *viewer.getCamera();
  if (camera.getGraphicsContext() == nullptr) throw std::runtime_error("cannot open a window");
  // The planes must hold what the hooks draw, which OpenSceneGraph cannot measure.
  camera.setComputeNearFarMode(osg::Camera::DO_NOT_COMPUTE_NEAR_FAR);
  camera.setProjectionMatrixAsPerspective(40.0, 1280.0 / 720.0, 2.0, 600.0);
  auto* mouse = new osgGA::TerrainManipulator;
  mouse->setHomePosition({-10.0, -31.0, 27.0}, {-3.0, 10.0, 1.0}, {0.0, 0.0, 1.0});
  viewer.setCameraManipulator(mouse);

  const amb::gl::Daylight day = life.daylight(options.hour);
  const glm::mat4 sun = glm::ortho(-60.0F, 60.0F, -60.0F, 60.0F, -80.0F, 80.0F) *
                        glm::lookAt(day.to_sun, glm::vec3(0.0F), {0.0F, 0.0F, 1.0F});
  const glm::mat4 to_shadows =
      glm::scale(glm::translate(glm::mat4(1.0F), glm::vec3(0.5F)), glm::vec3(0.5F)) * sun;
  const osg::ref_ptr shadows = new osg::Texture2D;
  const osg::ref_ptr casters = shadow_camera(*shadows, sun);
  const osg::ref_ptr lit = new osg::Group;
  const osg::ref_ptr root = new osg::Group;
  const osg::ref_ptr street = street_geometry(life.buildings());
  osg::StateSet& lighting = *lit->getOrCreateStateSet();
  lighting.setTextureAttribute(0, shadows);
  light_by_day(lighting, day, to_shadows);
  light_by_lamps(lighting, {});
  casters->addChild(street);
  lit->addChild(street);
  root->addChild(casters);
  root->addChild(lit);

  bool attached = false;
  const auto update_and_cast = [&](osg::State& state) {
    if (!std::exchange(attached, true)) life.attach(find_function);
    const osg::Viewport& viewport = *camera.getViewport();
    const double running = options.capture.empty() ? viewer.elapsedTime() : 0.0;
    const amb::gl::Picture picture{
        .view = glm::mat4(glm::make_mat4(camera.getViewMatrix().ptr())),
        .projection = glm::mat4(glm::make_mat4(camera.getProjectionMatrix().ptr())),
        .viewport = {viewport.x(), viewport.y(), viewport.width(), viewport.height()},
        .daylight = day,
        .shadows = {shadows->getTextureObject(state.getContextID())->id(), kShadowSide,
                    to_shadows}};
    light_by_lamps(lighting, life.update(options.start + running, options.hour, picture));
    life.draw_shadows({sun, {0, 0, kShadowSide, kShadowSide}});
  };
  if (options.ambient) {
    casters->addChild(new Hook(1, update_and_cast));
    root->addChild(new Hook(1, [&](osg::State&) { life.draw(); }));
  }
  viewer.setSceneData(root);

  if (options.capture.empty()) {
    viewer.run();
    return;
  }
  const osg::ref_ptr capture = new Capture;
  camera.setFinalDrawCallback(capture);
  viewer.frame();
  if (!capture->image->valid() || !osgDB::writeImageFile(*capture->image, options.capture))
    throw std::runtime_error("cannot write " + options.capture);
}

}  // namespace

int main(int argc, char** argv) try {
  osg::ArgumentParser arguments(&argc, argv);
  Options options{.ambient = !arguments.read("--no-ambient")};
  arguments.read("--capture", options.capture);
  arguments.read("--pack", options.pack);
  arguments.read("--time", options.hour);
  arguments.read("--start", options.start);
  if (arguments.argc() > 1) {
    std::fputs("osg_host [--capture FILE] [--no-ambient] [--pack FILE] [--time HOUR] [--start S]\n",
               stderr);
    return 2;
  }
  Life life(options.pack);
  run(options, life);
  return 0;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "osg_host: %s\n", failure.what());
  return 1;
}
