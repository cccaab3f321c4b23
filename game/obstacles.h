#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <map>
#include <optional>
#include <vector>

#include "game/snapshot/building_table.h"
#include "game/snapshot/terrain.h"

namespace soi::game {

/// How far a walker's middle keeps from anything solid.
inline constexpr float kWalkerClearance = 0.35F;

/// A building's grounds, a parapet, or the square around a trunk, a boulder or a piece of bank.
struct Obstacle {
  Placement placement{};
  Area area{};  ///< In its own (x, z).

  /// The share of the way at which a straight walk first comes within `margin` of it.
  [[nodiscard]] std::optional<float> met_at(glm::vec2 from, glm::vec2 to, float margin) const {
    return area.grown(margin).entered_at(placement.to_local(from), placement.to_local(to));
  }
  [[nodiscard]] bool operator==(const Obstacle&) const = default;
};

/// What builders walk round. It works the plants out as they are asked for and keeps them, so make
/// a new one after any change to the buildings.
class Obstacles {
 public:
  /// Both outlive it.
  Obstacles(const BuildingTable& buildings, const Terrain& terrain)
      : buildings_(&buildings), terrain_(&terrain) {}

  /// Lets a walk start here, however close a plant stands.
  void set_start(glm::vec2 start) { start_ = start; }

  /// The first thing, other than the building `except`, that a straight walk would brush.
  [[nodiscard]] std::optional<Obstacle> first_in_the_way(glm::vec2 from, glm::vec2 to,
                                                         std::optional<EntityId> except = {});

  /// Every plant that a walker within the area could brush, and some others near by.
  [[nodiscard]] std::vector<Obstacle> plants_near(const Area& area) const;

 private:
  /// Calls visit(plant) for each that a straight walk may brush, and for banks and parapets too.
  template <typename Visit>
  void for_each_plant_along(glm::vec2 from, glm::vec2 to, Visit visit);

  const BuildingTable* buildings_;
  const Terrain* terrain_;
  std::optional<glm::vec2> start_{};
  std::map<std::uint64_t, std::vector<Obstacle>> plants_by_square_;
};

}  // namespace soi::game
