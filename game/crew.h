#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "game/builder.h"
#include "game/hauler_index.h"

namespace soi::game {

struct WorldState;

/// The builders, and the agenda of their next events. Nothing happens between two events that a
/// Builder's pose() cannot work out.
class Crew {
 public:
  using Key = BuilderKey;

  /// Dismisses whoever works at the site, unless he has this very task, and sends a new builder.
  void assign(WorldState& world, EntityId site, BuilderTask task);

  /// Call it after a command has changed a building, with that building as it was.
  void react(WorldState& world, EntityId id, const std::optional<Building>& before);

  [[nodiscard]] double next_due() const {
    return agenda_.empty() ? kNever : agenda_.begin()->first;
  }
  /// Runs the event that is due at the world's time.
  void run_next(WorldState& world);

  [[nodiscard]] const std::map<Key, Builder>& builders() const { return builders_; }
  [[nodiscard]] const HaulerIndex& haulers() const { return haulers_; }
  [[nodiscard]] std::uint64_t digest() const { return digest_; }

 private:
  /// A builder is changed between these two, which keep the agenda, the index and the digest true.
  [[nodiscard]] Builder take(Key key);
  void file(Builder builder);

  /// The lowest that nobody at the site has.
  [[nodiscard]] std::uint32_t take_number(EntityId site);
  void give_number_back(Key key);

  /// The haulers who would walk into a plant near a building that has just come or gone. Woods grow
  /// back where one stood, and hedges follow a new one's path.
  [[nodiscard]] std::set<Key> meeting_new_plants(const WorldState& world,
                                                 const Building& building) const;

  void dismiss(WorldState& world, EntityId site);
  void release_site(WorldState& world, const Builder& builder);

  std::map<Key, Builder> builders_;
  std::set<std::pair<double, Key>> agenda_;
  std::map<EntityId, std::uint32_t> claims_;  ///< The number of the builder who holds each site.
  std::set<Key> spare_numbers_;               ///< Given back at sites that still have a builder.
  HaulerIndex haulers_;
  std::uint64_t digest_ = 0;
};

}  // namespace soi::game
