#include "render/ambient/core/frame_context.h"

#include <cmath>

#include "render/ambient/core/curves.h"

namespace soi::ambient {
namespace {

constexpr float kMaxWind = 3.0F;

// Written so that NaN fails each test.
bool is_usable(double seconds) {
  return std::abs(seconds) <= kMaxTime;
}

bool is_usable(const Camera& camera) {
  constexpr float kMaxSquared = 1e18F;
  const glm::vec3 line = camera.focus - camera.eye;
  return glm::dot(camera.eye, camera.eye) < kMaxSquared && glm::dot(line, line) < kMaxSquared &&
         glm::dot(line, line) > 1e-12F && camera.fov_y > 1e-4F && camera.fov_y < kPi - 1e-4F &&
         camera.viewport.x >= 1.0F && camera.viewport.y >= 1.0F &&
         camera.viewport.x + camera.viewport.y < 1e9F;
}

bool is_usable(const Shower& shower) {
  return shower.since <= kMaxTime && shower.since <= shower.until;
}

bool is_usable(const Alarm& alarm) {
  return is_usable(Shower{alarm.since, alarm.until}) && glm::dot(alarm.place, alarm.place) < 1e18F &&
         alarm.radius >= 0.0F;
}

/// Copies the usable ones. Returns whether they differ from those that were kept.
template <class Event>
bool keep_events(std::span<const Event> given, std::vector<Event>& kept, Stats& stats) {
  constexpr std::size_t kUsualMost = 16;
  kept.reserve(kUsualMost);
  bool changed = false;
  std::size_t count = 0;
  for (const Event& event : given) {
    if (!is_usable(event)) {
      ++stats.bad_frame;
      continue;
    }
    changed = changed || count == kept.size() || kept[count] != event;
    (count < kept.size() ? kept[count] : kept.emplace_back()) = event;
    ++count;
  }
  changed = changed || count != kept.size();
  kept.resize(count);
  return changed;
}

std::array<glm::vec3, 4> side_normals(const Camera& camera, float half_height) {
  const float half_width = half_height * camera.viewport.x / camera.viewport.y;
  const glm::vec3 ahead = glm::normalize(camera.focus - camera.eye);
  const glm::vec3 level_right{-ahead.z, 0.0F, ahead.x};
  if (glm::dot(level_right, level_right) < 1e-8F) {
    // Looking straight down says nothing of the yaw, so take a view that holds every yaw.
    const float corner = std::sqrt(half_width * half_width + half_height * half_height);
    const auto side = [&](float x, float z) {
      return glm::normalize(ahead * corner + glm::vec3(x, 0.0F, z));
    };
    return {side(1.0F, 0.0F), side(-1.0F, 0.0F), side(0.0F, 1.0F), side(0.0F, -1.0F)};
  }
  const glm::vec3 right = glm::normalize(level_right);
  const glm::vec3 up = glm::cross(right, ahead);
  return {glm::normalize(ahead * half_width + right), glm::normalize(ahead * half_width - right),
          glm::normalize(ahead * half_height + up), glm::normalize(ahead * half_height - up)};
}

}  // namespace

void FrameContext::advance(const Frame& frame, const CommonKnobs& knobs, bool forget_all,
                           Stats& stats) {
  const Frame last = *this;
  const auto take = [&stats](auto& member, const auto& value, bool usable) {
    if (usable) {
      member = value;
    } else {
      ++stats.bad_frame;
    }
  };
  take(time, frame.time, is_usable(frame.time));
  take(real_time, frame.real_time, is_usable(frame.real_time));
  take(camera, frame.camera, is_usable(frame.camera));
  take(night, saturate(frame.night), std::isfinite(frame.night));
  const float wind_speed = glm::length(frame.wind);
  take(wind, frame.wind * (kMaxWind / std::max(wind_speed, kMaxWind)), std::isfinite(wind_speed));
  budget = frame.budget;
  day = frame.day;
  if (keep_events(frame.alarms, kept_alarms, stats)) ++news;
  if (keep_events(frame.showers, kept_showers, stats)) ++news;
  alarms = kept_alarms;
  showers = kept_showers;
  reduced_motion = frame.reduced_motion;

  forget = forget_all || time < last.time;
  cut = forget || frame.cut;
  previous_time = forget ? time : last.time;

  // A host that leaves the real clock at zero still gets its fades, from the simulation's.
  const double seconds = real_time == 0.0 ? time - last.time : real_time - last.real_time;
  const bool no_clock = real_time == 0.0 && seconds == 0.0;
  fade_step = cut || no_clock ? 1.0F : saturate(static_cast<float>(seconds) / knobs.fade_seconds);

  const auto half_height = static_cast<float>(std::tan(0.5 * static_cast<double>(camera.fov_y)));
  eye_travel = glm::distance(camera.eye, last.camera.eye);
  pixels_at_one_unit = 0.5F * camera.viewport.y / half_height;
  const std::array<glm::vec3, 4> normals = side_normals(camera, half_height);
  for (std::size_t side = 0; side < normals.size(); ++side) {
    inward_normals[0][side] = normals[side].x;
    inward_normals[1][side] = normals[side].y;
    inward_normals[2][side] = normals[side].z;
  }
  limit_hysteresis = knobs.limit_hysteresis;
  holder_advantage = cut ? 0.0F : knobs.holder_advantage;
}

float night_factor(glm::vec3 light_color, float light_intensity) {
  constexpr float kDay = 0.46F;
  constexpr float kDark = 0.18F;
  const float luma = glm::dot(light_color, glm::vec3(0.30F, 0.59F, 0.11F)) * light_intensity;
  return saturate((kDay - luma) / (kDay - kDark));
}

}  // namespace soi::ambient
