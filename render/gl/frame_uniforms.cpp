#include "render/gl/frame_uniforms.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/constants.hpp>
#include <glm/gtc/matrix_access.hpp>

namespace soi::render::gl {
namespace {

/// Member for member the std140 block in frame.glsl, which says what each one means.
struct FrameBlock {
  glm::mat4 view_projection{1.0F};
  glm::mat4 shadow_projection{1.0F};
  glm::vec3 eye{0.0F};
  float color_loss = 0.0F;
  glm::vec3 camera_right{0.0F};
  float pixel_size = 0.0F;
  glm::vec3 camera_up{0.0F};
  float shadow_texel = 0.0F;
  glm::vec3 to_light{0.0F};
  float haze_start = 0.0F;
  glm::vec3 sun_color{0.0F};
  float haze_scale = 0.0F;
  glm::vec3 sky_color{0.0F};
  float exposure = 1.0F;
  glm::vec3 bounce_color{0.0F};
  float night = 0.0F;
  glm::vec3 horizon_color{0.0F};
  float wind_strength = 0.0F;
  glm::vec4 wind_phases{0.0F};
  glm::vec2 wind_direction{0.0F};
  glm::vec2 viewport{0.0F};
  glm::vec2 tiles_per_pixel{0.0F};
  glm::vec2 gust_weights{0.0F};
  glm::vec4 gust_headings{0.0F};
  glm::vec2 viewport_corner{0.0F};
  float shadow_step = 0.0F;
  float depth_slide = 0.0F;
  glm::vec2 unused{0.0F};
  float haze_power = 0.0F;
  float output_scale = 1.0F;
  std::array<glm::vec4, kMaxLocalLights + 1> light_places{};
  std::array<glm::vec4, kMaxLocalLights + 1> light_colors{};
  std::array<glm::vec4, kMaxLocalLights + 1> light_planes{};
};

float wave_phase(double time, double period) {
  const double turns = time / period;
  return static_cast<float>((turns - std::floor(turns)) * glm::two_pi<double>());
}

/// Shares the wind between the two nearest of twelve fixed headings, at equal power.
void put_gusts(FrameBlock& block) {
  constexpr float kApart = glm::two_pi<float>() / 12.0F;
  // The usual wind lies on a heading, where its fronts are cleanest.
  const float first = std::atan2(0.6F, 0.8F);
  const float place = (std::atan2(block.wind_direction.y, block.wind_direction.x) - first) / kApart;
  const auto unit = [](float angle) { return glm::vec2(std::cos(angle), std::sin(angle)); };
  const float before = first + std::floor(place) * kApart;
  block.gust_headings = {unit(before), unit(before + kApart)};
  block.gust_weights = unit(glm::half_pi<float>() * glm::fract(place));
}

void put_lights(const std::vector<ambient::Light>& lights, FrameBlock& block) {
  const std::size_t count = std::min(lights.size(), kMaxLocalLights);

  for (std::size_t i = 0; i < count; ++i) {
    const ambient::Light& light = lights[i];
    const bool all_round = light.facing == glm::vec3(0.0F);
    block.light_places[i] = {light.position, 1.0F / std::max(light.radius * light.radius, 1e-6F)};
    block.light_colors[i] = {
        glm::convertSRGBToLinear(light.color) * light.intensity * block.exposure, 0.0F};
    block.light_planes[i] = {light.facing, all_round ? 1.0F : 0.0F};
  }
}

}  // namespace

void FrameUniforms::upload_lights(const FramePlan& plan) {
  if (plan.lights.empty()) return;
  light_tiles_.upload(cull_lights(plan.view, plan.lights));
  light_horizons_.upload(plan.lights, plan.blockers);
}

void FrameUniforms::bind(const FramePlan& plan, const Optics& optics) {
  const View& view = plan.view;
  const Lighting& light = plan.lighting;
  const float wind_strength = glm::length(plan.wind);
  FrameBlock block{
      .view_projection = view.view_projection,
      .shadow_projection = optics.shadows.world_to_clip,
      .eye = view.eye,
      .color_loss = light.color_loss,
      .camera_right = glm::row(view.view, 0),
      .pixel_size = 2.0F / (static_cast<float>(view.size.y) * view.projection[1][1]),
      .camera_up = glm::row(view.view, 1),
      .shadow_texel = optics.shadows.texel,
      .to_light = light.to_light,
      .haze_start = optics.haze_start,
      .sun_color = light.primary_color * light.primary_intensity * light.exposure,
      .haze_scale = optics.haze_scale,
      .sky_color = light.sky_color * light.exposure,
      .exposure = light.exposure,
      .bounce_color = light.bounce_color * light.exposure,
      .night = plan.night,
      .horizon_color = optics.horizon_color,
      .wind_strength = wind_strength,
      .wind_phases = {wave_phase(plan.time, 3.7), wave_phase(plan.time, 9.1),
                      wave_phase(plan.time, 1.3), wave_phase(plan.time, 2.3)},
      .wind_direction = wind_strength > 0.0F ? plan.wind / wind_strength : glm::vec2(1.0F, 0.0F),
      .viewport = view.size,
      .tiles_per_pixel = glm::vec2(kLightTileColumns, kLightTileRows) / glm::vec2(view.size),
      .viewport_corner = optics.corner,
      .shadow_step = 1.0F / static_cast<float>(optics.shadow_map_size),
      .depth_slide = view.orthographic ? 0.03F / view.pose.distance : 0.001F,
      .haze_power = optics.haze_power,
      .output_scale = optics.output_scale,
  };
  put_gusts(block);
  put_lights(plan.lights, block);
  light_tiles_.bind();
  light_horizons_.bind();
  gl_.glBindBufferBase(GL_UNIFORM_BUFFER, kFrameBlockBinding, buffer_.id());
  gl_.glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
}

}  // namespace soi::render::gl
