#pragma once

#include <glm/vec3.hpp>
#include <vector>

#include "arena/playback/moment.h"
#include "arena/scenario/scenario.h"
#include "game/ramp.h"
#include "game/world.h"

namespace soi::arena {

/// A scenario being played: its world and its camera at one time. Events act at their own times, so
/// any series of steps and seeks that ends at a time gives the same state. Use it from one thread
/// at a time.
class Playback {
 public:
  /// Starts at time 0. To change the hour or enable fog, change `scenario` first. `aspect` is the
  /// picture's width over its height, for a scenario that leaves its camera to be framed.
  explicit Playback(Scenario scenario, float aspect = 16.0F / 9.0F);

  /// Plays on to this many seconds. An earlier time is a seek.
  void step_to(double time);

  /// Jumps, forwards or backwards. The next frame is a cut, and gags on the way are not played.
  void seek(double time);

  /// Builds the town afresh, at the same time, if this catalog shapes a house or site differently.
  /// Returns false, and changes nothing, if it lacks one that stands at the start.
  bool follow(const ambient::Catalog& catalog);

  /// Adds an event, after any others of its time.
  void add(Event event);

  [[nodiscard]] double time() const { return world_.time(); }
  [[nodiscard]] const Scenario& scenario() const { return scenario_; }
  [[nodiscard]] const game::World& world() const { return world_; }
  [[nodiscard]] const game::World& world_at_start() const { return at_start_; }
  [[nodiscard]] render::CameraPose camera() const;

  /// Places in the file of the events so far that the world refused, such as a ruin's harvest.
  [[nodiscard]] const std::vector<std::size_t>& refused_events() const { return refused_; }

  /// For plan_moment(). The cut after a seek, and the gags that are due, are handed over once.
  [[nodiscard]] Moment take_moment();

 private:
  struct Glides {
    game::Ramp<glm::dvec3> center{};
    game::Ramp<double> distance{};
    game::Ramp<double> tilt_deg{};
    game::Ramp<double> yaw_deg{};
    game::Ramp<double> fov_y_deg{};
  };
  struct Applier;

  void rewind();
  void advance(double time, double gags_from);

  Scenario scenario_;
  game::World at_start_;
  render::CameraPose first_camera_;

  game::World world_;
  Glides glides_;
  std::size_t next_event_ = 0;
  std::vector<std::size_t> refused_;
  std::vector<game::EntityId> gags_due_;
  bool cut_ = true;
};

}  // namespace soi::arena
