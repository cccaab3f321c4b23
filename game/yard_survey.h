#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "game/snapshot/surroundings.h"
#include "game/world_state.h"

namespace soi::game {

/// Finds where there is room for a house's yard: on gentle ground, and clear of roads, of other
/// buildings and of the space before their doors.
class YardSurvey {
 public:
  /// `world` outlives this. Its buildings may change meanwhile.
  explicit YardSurvey(const WorldState& world) : world_(world) {}

  /// By its id, one of the designs that are the house's own with a yard that fits. Null for none.
  [[nodiscard]] DesignBook::Handle choose(const Building& house);

  /// The houses, itself included, whose yards no longer fit with that building where it is.
  [[nodiscard]] std::vector<Building> crowded_by(const Building& building);

 private:
  [[nodiscard]] bool fits(const Building& house, const Area& yard);
  [[nodiscard]] const std::vector<Way>& roads_near(glm::vec2 point);

  const WorldState& world_;
  std::unordered_map<std::uint64_t, std::vector<Way>> roads_;  ///< By square, as they are needed.
};

}  // namespace soi::game
