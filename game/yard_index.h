#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <map>
#include <optional>
#include <tuple>

#include "game/snapshot/building.h"

namespace soi::game {

/// The yards of barracks, by owner and place. A search opens only the squares that could hold a
/// nearer one than it has found.
class YardIndex {
 public:
  void add(const Building& barracks);
  /// Takes the building as it was when it was added.
  void remove(const Building& barracks);

  /// The owner's barracks whose drop point is nearest, ties by id.
  [[nodiscard]] std::optional<EntityId> nearest(PlayerId owner, glm::vec2 point) const;

 private:
  /// Places are in Z order, so every square of a quadtree is one run of the map.
  using Key = std::tuple<PlayerId, std::uint32_t, EntityId>;
  struct Search;
  [[nodiscard]] static Key key_for(const Building& barracks);

  std::map<Key, glm::vec2> drop_points_;
};

}  // namespace soi::game
