#include "arena/playback/playback.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "arena/playback/framing.h"
#include "render/designs.h"

namespace soi::arena {

/// Carries out one action, and says whether the world took it.
struct Playback::Applier {
  game::World& world;
  Glides& glides;

  bool operator()(const action::Set& set) const { return world.set(set.id, set.change); }
  bool operator()(const action::Destroy& destroy) const { return world.destroy(destroy.id); }
  bool operator()(const action::Build& build) const { return world.add(build.building); }
  bool operator()(const action::Remove& remove) const { return world.remove(remove.id); }
  bool operator()(const action::Gag& /*gag*/) const { return true; }
  bool operator()(const action::Builder& builder) const {
    return world.assign_builder(builder.id, builder.task);
  }
  bool operator()(const action::Hour& hour) const {
    world.move_hour(hour.to, hour.over);
    return true;
  }
  bool operator()(const action::Night& night) const {
    world.override_night(night.to, night.over);
    return true;
  }
  bool operator()(const action::Fog& fog) const {
    world.set_visible_circles(fog.visible);
    return true;
  }
  bool operator()(const action::Wind& wind) const {
    world.set_wind(wind.to, wind.over);
    return true;
  }
  bool operator()(const action::Alarm& alarm) const {
    return world.raise_alarm(alarm.circle, alarm.seconds);
  }
  bool operator()(const action::Rain& rain) const { return world.set_rain(rain.to, rain.over); }
  bool operator()(const action::Camera& camera) const {
    move_camera(camera.change, camera.over);
    return true;
  }

  void move_camera(const CameraChange& change, double over) const {
    const auto head_for = [&](auto& ramp, const auto& target) {
      if (target) ramp.move(*target, world.time(), over);
    };
    head_for(glides.center, change.center);
    head_for(glides.distance, change.distance);
    head_for(glides.tilt_deg, change.tilt_deg);
    head_for(glides.yaw_deg, change.yaw_deg);
    head_for(glides.fov_y_deg, change.fov_y_deg);
  }
};

Playback::Playback(Scenario scenario, float aspect)
    : scenario_(std::move(scenario)),
      at_start_(scenario_.world),
      first_camera_(scenario_.camera
                        ? *scenario_.camera
                        : frame_town(scenario_.world.buildings, at_start_.terrain(), aspect)),
      world_(at_start_) {
  seek(0.0);
}

void Playback::rewind() {
  world_ = at_start_;
  next_event_ = 0;
  refused_.clear();
  glides_ = {};
  const Applier apply{world_, glides_};
  const render::CameraPose& pose = first_camera_;
  apply.move_camera({pose.center, pose.distance, pose.tilt_deg, pose.yaw_deg, pose.fov_y_deg}, 0.0);
}

void Playback::advance(double time, double gags_from) {
  const std::vector<Event>& events = scenario_.events;
  for (; next_event_ < events.size() && events[next_event_].at <= time; ++next_event_) {
    const Event& event = events[next_event_];
    world_.advance_to(event.at);
    if (!std::visit(Applier{world_, glides_}, event.action)) refused_.push_back(event.index);
    const auto* gag = std::get_if<action::Gag>(&event.action);
    if (gag != nullptr && event.at >= gags_from) gags_due_.push_back(gag->id);
  }
  world_.advance_to(time);
}

void Playback::step_to(double time) {
  if (time >= this->time()) return advance(time, 0.0);
  seek(time);
}

void Playback::seek(double time) {
  time = std::isfinite(time) ? std::max(time, 0.0) : 0.0;
  if (time <= this->time()) rewind();
  gags_due_.clear();
  advance(time, time);
  cut_ = true;
}

bool Playback::follow(const ambient::Catalog& catalog) {
  std::vector<game::Design> designs = render::designs_of(catalog);
  if (designs == scenario_.world.designs) return true;
  game::WorldSetup setup = scenario_.world;
  setup.designs = std::move(designs);
  try {
    at_start_ = game::World(setup);
  } catch (const std::invalid_argument&) {
    return false;
  }
  scenario_.world = std::move(setup);
  seek(time());
  return true;
}

void Playback::add(Event event) {
  std::vector<Event>& events = scenario_.events;
  const bool is_past = event.at < time();
  const auto place = std::ranges::upper_bound(events, event.at, {}, &Event::at);
  events.insert(place, std::move(event));
  is_past ? seek(time()) : step_to(time());
}

render::CameraPose Playback::camera() const {
  const double now = time();
  const auto value = [now](const game::Ramp<double>& ramp) {
    return static_cast<float>(ramp.at(now));
  };
  return {glm::vec3(glides_.center.at(now)), value(glides_.distance), value(glides_.tilt_deg),
          value(glides_.yaw_deg), value(glides_.fov_y_deg)};
}

Moment Playback::take_moment() {
  return {world_.snapshot(), scenario_.lineup, std::exchange(gags_due_, {}),
          std::exchange(cut_, false)};
}

}  // namespace soi::arena
