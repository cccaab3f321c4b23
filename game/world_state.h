#pragma once

#include <glm/vec2.hpp>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/crew.h"
#include "game/day_clock.h"
#include "game/design_book.h"
#include "game/economy.h"
#include "game/knowledge.h"
#include "game/ramp.h"
#include "game/sky.h"
#include "game/yard_index.h"

namespace soi::game {

/// Everything in a World, for the systems of this folder.
struct WorldState {
  explicit WorldState(const WorldSetup& setup);

  /// The one way to change a building, so that the indexes and the player's knowledge follow.
  /// An empty `building` removes it.
  void store(EntityId id, const std::optional<Building>& building);

  [[nodiscard]] Obstacles obstacles() const { return {buildings, *terrain}; }
  [[nodiscard]] Truth truth() const { return {buildings, time, clock.at(time)}; }

  /// Null unless the id is that of a barracks at work.
  [[nodiscard]] const Building* working_barracks(EntityId id) const;

  /// The player's working barracks whose yard is nearest, ties by id; or null.
  [[nodiscard]] const Building* nearest_barracks(PlayerId owner, glm::vec2 point) const;

  double time = 0.0;
  PlayerId local_player = 1;
  std::shared_ptr<const Terrain> terrain{};
  std::shared_ptr<const std::vector<std::string>> nations{};
  std::shared_ptr<const std::vector<LocalLight>> lights{};
  std::shared_ptr<const DesignBook> designs{};
  BuildingTable buildings{};
  YardIndex yards{};  ///< Of the working barracks.
  Knowledge knowledge{};
  DayClock clock;
  Ramp<glm::dvec2> wind{};
  Crew crew{};
  Stores stores{};
  Sky sky{};
};

}  // namespace soi::game
