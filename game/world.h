#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "game/snapshot/render_snapshot.h"
#include "game/world_setup.h"

namespace soi::game {

struct WorldState;

/// The simulation. Use one World from one thread at a time.
///
/// A copy shares its buildings and fog with the original until either changes them, so to rewind,
/// keep a pristine World, copy it and jump. Commands act at time(). Those that return a bool
/// change nothing and return false if the id, or a value, is not one that they can take.
class World {
 public:
  /// Throws std::invalid_argument, naming the building, if add() would refuse one.
  explicit World(const WorldSetup& setup = {});
  World(const World& other);
  World(World&& other) noexcept;
  World& operator=(World other) noexcept;
  ~World();

  /// Moves forward to this many seconds; an earlier time does nothing. It costs only as much as
  /// the things that happen on the way, and any series of steps gives the same state as one jump.
  void advance_to(double time);
  [[nodiscard]] double time() const;

  /// Refuses an id in use. One that has been removed may be used again.
  bool add(const BuildingSpec& spec);
  bool remove(EntityId id);
  bool set(EntityId id, const BuildingChange& change);
  bool destroy(EntityId id);

  /// Sends a builder, or dismisses him. Harvest needs a working farm: he waits until it is ripe,
  /// reaps, and hauls the sheaf to the owner's nearest barracks. The other tasks last until
  /// dismissed.
  bool assign_builder(EntityId id, BuilderTask task);

  /// Adds a load to the stores of the barracks' owner, and raises its number from the yard.
  bool credit_load_at_yard(EntityId barracks, Load load);

  /// Both move evenly over that many seconds. The clock runs back to an earlier hour, unless going
  /// on through midnight is shorter.
  void move_hour(double to, double over_seconds = 0.0);
  void override_night(double to, double over_seconds = 0.0);

  void set_visible_circles(std::vector<Circle> circles);
  void set_wind(glm::vec2 to, double over_seconds = 0.0);

  /// Ends the rain's cycle, and moves its intensity evenly to 0-1.
  bool set_rain(float to, double over_seconds = 0.0);

  /// Danger in a circle, for that long. It changes nothing in the simulation.
  bool raise_alarm(const Circle& circle, double seconds);

  /// Copies no building and no fog.
  [[nodiscard]] SnapshotHandle snapshot() const;

  /// The truth, fog or no fog. It is for tools and tests: drawing reads snapshots.
  [[nodiscard]] const BuildingTable& buildings() const;
  [[nodiscard]] const Terrain& terrain() const;
  [[nodiscard]] DayTime day() const;
  [[nodiscard]] std::int64_t stock(PlayerId player, Resource resource) const;

  /// Covers time, buildings, builders, stores, clock and wind. Its cost does not grow with the
  /// number of buildings.
  [[nodiscard]] std::uint64_t sim_hash() const;

 private:
  std::unique_ptr<WorldState> state_;
};

}  // namespace soi::game
