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

bool is_usable(const Shower& shower) {
  return shower.since <= kMaxTime && shower.since <= shower.until;
}

bool is_usable(const Alarm& alarm) {
  return is_usable(Shower{alarm.since, alarm.until}) &&
         glm::dot(alarm.place, alarm.place) < 1e18F && alarm.radius >= 0.0F;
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

}  // namespace

void FrameContext::advance(const Frame& frame, const CommonKnobs& knobs, bool forget_all,
                           Stats& stats) {
  const Frame last = *this;
  ++number;
  const auto take = [&stats](auto& member, const auto& value, bool usable) {
    if (usable) {
      member = value;
    } else {
      ++stats.bad_frame;
    }
  };
  // A clock that is interpolated between ticks may step back a little.
  const bool wavers =
      !frame.cut && !forget_all && frame.time < time && frame.time >= time - kTimeJitter;
  take(time, wavers ? time : frame.time, is_usable(frame.time));
  take(real_time, frame.real_time, is_usable(frame.real_time));
  const std::optional<ViewVolume> view = view_volume_of(frame.camera);
  take(camera, frame.camera, view.has_value());
  take(night, saturate(frame.night), std::isfinite(frame.night));
  take(bedtime, saturate(frame.evening.value_or(night)),
       std::isfinite(frame.evening.value_or(night)));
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

  // A host with no real clock, or a faulty one, still gets its fades, from the simulation's.
  const double real_seconds = real_time - last.real_time;
  const bool stuck = real_seconds == 0.0 && real_clock_stood && time > last.time;
  const bool faulty = !cut && real_time != 0.0 && (real_seconds < -kTimeJitter || stuck);
  real_clock_stood = real_seconds == 0.0;
  if (faulty && is_usable(frame.real_time)) ++stats.bad_frame;
  const double seconds = real_time == 0.0 || faulty ? time - last.time : real_seconds;
  const bool no_clock = real_time == 0.0 && seconds == 0.0 && !wavers;
  fade_step = cut || no_clock ? 1.0F : saturate(static_cast<float>(seconds) / knobs.fade_seconds);

  if (view) look_through(*view, knobs.limit_hysteresis);
  eye_step = camera.eye - last.camera.eye;
  eye_travel = glm::length(eye_step);
  newcomers_share = cut ? 1.0F : 1.0F - knobs.limit_hysteresis;
  holder_advantage = cut ? 0.0F : knobs.holder_advantage;
}

void FrameContext::look_through(const ViewVolume& view, float hysteresis) {
  camera.eye = view.eye;
  camera.focus = view.focus;
  // Everything crosses a pixel limit together, so a zoom that trembles must not be followed.
  const bool holds = view.orthographic && orthographic && !cut;
  pixels_at_one_unit =
      holds ? std::clamp(pixels_at_one_unit, view.pixels * (1.0F - hysteresis), view.pixels)
            : view.pixels;
  orthographic = view.orthographic;
  eye_depths = view.eye_depths;
  for (std::size_t side = 0; side < eye_depths.size(); ++side) {
    inward_normals[0][side] = view.inward_normals[side].x;
    inward_normals[1][side] = view.inward_normals[side].y;
    inward_normals[2][side] = view.inward_normals[side].z;
  }
}

float night_factor(glm::vec3 light_color, float light_intensity) {
  constexpr float kDay = 0.46F;
  constexpr float kDark = 0.18F;
  const float luma = glm::dot(light_color, glm::vec3(0.30F, 0.59F, 0.11F)) * light_intensity;
  return saturate((kDay - luma) / (kDay - kDark));
}

}  // namespace soi::ambient
