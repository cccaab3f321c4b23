#include "render/gl/host_plan.h"

#include <algorithm>
#include <cmath>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/color_space.hpp>
#include <glm/gtc/matrix_access.hpp>
#include <utility>

namespace soi::render::gl {
namespace {

using ambient::gl::Haze;
using ambient::gl::Layers;
using ambient::gl::Picture;

bool is_finite(glm::vec3 value) {
  return std::isfinite(value.x + value.y + value.z);
}

void check_picture(const Picture& picture) {
  const auto require = [](bool holds, const char* rule) {
    if (!holds) throw GlError(std::string("cannot draw: Picture::") + rule);
  };
  const ambient::gl::Daylight& light = picture.daylight;
  const Haze& haze = picture.haze;
  require(picture.viewport.z > 0 && picture.viewport.w > 0, "viewport has no pixels");
  require(is_finite(light.to_sun) && glm::length(light.to_sun) > 0.0F,
          "daylight.to_sun is not a direction");
  require(is_finite(light.sun + light.sky + light.ground + light.moonlit),
          "daylight has a number that is not finite");
  require(std::isnormal(light.exposure) && light.exposure > 0.0F,
          "daylight.exposure must be above 0");
  require(haze.curve == Haze::Curve::None ||
              (is_finite(haze.color + haze.start + haze.end) && haze.end > haze.start),
          "haze must be finite, and end beyond its start");
  const double volume = glm::determinant(glm::dmat4(picture.shadows.to_texture));
  require(picture.shadows.texture == 0 || (picture.shadows.size > 0 && std::isnormal(volume)),
          "shadows needs a size, and a matrix that can be inverted");
}

ShadowFit fit_of(const ambient::gl::ShadowMap& map, const glm::mat4& to_host) {
  // Without a map, everything lies beyond it.
  if (map.texture == 0)
    return {glm::mat4(glm::vec4(0.0F), glm::vec4(0.0F), glm::vec4(0.0F),
                      glm::vec4(3.0F, 3.0F, 3.0F, 1.0F))};
  const glm::mat4 to_clip =
      glm::scale(glm::translate(glm::mat4(1.0F), glm::vec3(-1.0F)), glm::vec3(2.0F)) *
      map.to_texture * to_host;
  const float per_unit = std::min(glm::length(glm::vec3(glm::row(to_clip, 0))),
                                  glm::length(glm::vec3(glm::row(to_clip, 1))));
  return {to_clip, 2.0F / (per_unit * static_cast<float>(map.size))};
}

float depth_in(const View& view, glm::vec3 point) {
  return -glm::dot(glm::row(view.view, 2), glm::vec4(point, 1.0F));
}

/// The steps of vertex_light.glsl, with PLAIN_HAZE.
float haze_at(float depth, const Optics& optics) {
  const float into = std::max((depth - optics.haze_start) * optics.haze_scale, 0.0F);
  return optics.haze_power > 0.0F ? 1.0F - std::exp(-std::pow(into, optics.haze_power))
                                  : std::min(into, 1.0F);
}

}  // namespace

HostPlan::HostPlan(const ambient::Catalog& catalog) : catalog_(catalog) {
  plan_.actors.keeps_requests = false;
  plan_.panes.table = std::make_shared<const OpeningTable>(catalog_);
}

bool HostPlan::shows(Layers layer) const {
  return (layers_ & layer) != Layers::None;
}

void HostPlan::update(const ambient::Output& output, const ambient::Frame& frame,
                      const Picture& picture, const ambient::Host& host) {
  check_picture(picture);
  const std::optional<View> view = View::of(
      glm::dmat4(picture.projection) * glm::dmat4(picture.view) * glm::dmat4(output.to_host),
      {picture.viewport.z, picture.viewport.w}, picture.reversed_depth);
  if (!view) throw GlError("cannot draw: Picture::view and Picture::projection make no camera");

  layers_ = picture.layers;
  to_host_ = output.to_host;
  from_host_ = glm::inverse(to_host_);
  const float progress = dissolves_since(frame);
  follower_.follow(*view, progress);
  plan_.view = *view;
  plan_.detail = follower_.views();
  plan_.time = std::isfinite(frame.time) ? frame.time : 0.0;
  plan_.night = std::min(std::max(0.0F, frame.night), 1.0F);
  const HostGround ground(to_host_);
  plan_.wind = ground.wind(frame.wind);
  plan_.meshes.clear();
  plan_.models.clear();

  take_light(output, picture);
  take_optics(picture);
  queue_things(output);
  queue_figures(output, progress);
  plan_.panes.lamps = std::span(output.lamps).first(shows(Layers::Glows) ? output.lamps.size() : 0);
  const auto take = [this](Layers layer, const auto& items, auto& taken) {
    taken.assign(items.begin(), shows(layer) ? items.end() : items.begin());
  };
  take(Layers::Decals, output.decals, effects_.decals);
  take(Layers::Smoke, output.plumes, effects_.plumes);
  take(Layers::Flames, output.flames, effects_.flames);
  take(Layers::Puffs, output.puffs, effects_.puffs);
  decal_layer_.lay(effects_.decals, plan_.decal_slopes, ground, host, progress >= 1.0F);
  tint_smoke(picture);
}

// They keep the same clock as the library's fades.
float HostPlan::dissolves_since(const ambient::Frame& frame) {
  const bool no_real_clock = frame.real_time == 0.0;
  const double now = no_real_clock ? frame.time : frame.real_time;
  const double seconds = now - std::exchange(clock_, now);
  const bool cut = std::exchange(is_first_, false) || frame.cut || !std::isfinite(seconds) ||
                   (no_real_clock && seconds == 0.0);
  return cut ? 1.0F : static_cast<float>(std::min(std::abs(seconds) / kDissolveSeconds, 1.0));
}

void HostPlan::take_light(const ambient::Output& output, const Picture& picture) {
  const ambient::gl::Daylight& day = picture.daylight;
  const glm::mat3 axes(from_host_);
  plan_.lighting = {.to_light = glm::normalize(axes * day.to_sun),
                    .primary_color = day.sun * day.exposure,
                    .sky_color = day.sky * day.exposure,
                    .bounce_color = day.ground * day.exposure,
                    .color_loss = kMoonColorLoss * std::clamp(day.moonlit, 0.0F, 1.0F)};
  plan_.lights.clear();
  const float scale = glm::length(axes[0]);
  for (ambient::Light light : picture.lights) {
    if (!is_finite(light.position + light.facing + light.color + light.radius + light.intensity))
      continue;
    light.position = from_host_ * glm::vec4(light.position, 1.0F);
    light.facing = axes * light.facing / scale;
    light.radius *= scale;
    plan_.lights.push_back(light);
  }
  if (shows(Layers::Lights))
    plan_.lights.insert(plan_.lights.end(), output.lights.begin(), output.lights.end());
  plan_.lights.resize(std::min(plan_.lights.size(), kMaxLocalLights));
}

void HostPlan::take_optics(const Picture& picture) {
  optics_ = {.shadows = fit_of(picture.shadows, to_host_),
             .shadow_map_size = std::max(picture.shadows.size, 1),
             .output_scale = 1.0F / picture.daylight.exposure,
             .corner = {picture.viewport.x, picture.viewport.y}};
  const Haze& haze = picture.haze;
  if (haze.curve == Haze::Curve::None) return;
  // An orthographic view's own eye is far behind the host's.
  const glm::vec3 hosts_eye = from_host_ * glm::inverse(picture.view)[3];
  const float scale = glm::length(glm::vec3(from_host_[0]));
  optics_.horizon_color = haze.color;
  optics_.haze_start =
      haze.start * scale + (plan_.view.orthographic ? depth_in(plan_.view, hosts_eye) : 0.0F);
  optics_.haze_scale = 1.0F / ((haze.end - haze.start) * scale);
  optics_.haze_power = haze.curve == Haze::Curve::Linear        ? 0.0F
                       : haze.curve == Haze::Curve::Exponential ? 1.0F
                                                                : 2.0F;
}

void HostPlan::queue_things(const ambient::Output& output) {
  dressings_.queue(
      output, {catalog_, models_, follower_.views(), shows(Layers::Dressing), shows(Layers::Wares)},
      plan_);
  if (!shows(Layers::Stooks)) return;
  for (const ambient::Stook& stook : output.stooks) models_.submit(stook, plan_.meshes);
}

void HostPlan::queue_figures(const ambient::Output& output, float progress) {
  civilians_.pipeline.begin_frame(follower_.views().now, plan_.actors);
  for (const bool bodies : {true, false}) {
    const auto flush = [&] {
      queue_actors(requests_, bodies, civilians_.pipeline, civilians_.model_actors, plan_);
      requests_.clear();
    };
    for (const ambient::ActorRequest& request : bodies ? output.actors : output.loose_props) {
      const Layers body = request.role == ambient::Role::Animal ? Layers::Animals : Layers::People;
      if (!shows(bodies ? body : Layers::LooseProps)) continue;
      requests_.push_back(request);
      if (!civilians_.is_numbered_alike(request)) requests_.back() = civilians_.translated(request);
      // A few at a time, so that a crowd is read from memory once.
      constexpr std::size_t kBatch = 64;
      if (requests_.size() == kBatch) flush();
    }
    flush();
  }
  person_details_.dissolve(plan_.actors, progress);
}

// The smoke's shaders stand alone, so its haze and its encoding are applied here.
void HostPlan::tint_smoke(const Picture& picture) {
  if (picture.encoding == ambient::gl::Encoding::Linear) {
    for (ambient::Plume& plume : effects_.plumes)
      plume.color = glm::convertSRGBToLinear(plume.color) * optics_.output_scale;
  }
  if (picture.haze.curve == Haze::Curve::None) return;
  for (ambient::Plume& plume : effects_.plumes)
    plume.opacity *= 1.0F - haze_at(depth_in(plan_.view, plume.position), optics_);
}

}  // namespace soi::render::gl
