// Each building asks about its neighbours, so the cost of a heap of them grows as its square.

#include <unordered_map>

#include "arena/limits.h"
#include "arena/scenario/sections.h"

namespace soi::arena {
namespace {

class Heaps {
 public:
  /// False if that makes one too many in its square.
  bool put(game::EntityId id, glm::vec2 position) {
    positions_[id] = position;
    latest_ = position;
    return ++count_at(position) <= kMaxBuildingsInSquare;
  }

  glm::vec2 take(game::EntityId id) {
    const glm::vec2 position = positions_.extract(id).mapped();
    --count_at(position);
    return position;
  }

  bool follow(const Action& action) {
    if (const auto* build = std::get_if<action::Build>(&action)) {
      return put(build->building.id, build->building.position);
    }
    if (const auto* set = std::get_if<action::Set>(&action)) {
      const glm::vec2 old = take(set->id);
      return put(set->id, {set->change.x.value_or(old.x), set->change.z.value_or(old.y)});
    }
    if (const auto* remove = std::get_if<action::Remove>(&action)) take(remove->id);
    return true;
  }

  [[nodiscard]] std::string cause() const {
    return "more than " + std::to_string(kMaxBuildingsInSquare) +
           " buildings stand in one square of " + short_number(kHeapSquare) + " units, near x " +
           fixed_number(latest_.x, 1) + ", z " + fixed_number(latest_.y, 1) + " in world units";
  }

 private:
  std::size_t& count_at(glm::vec2 position) {
    return counts_[game::key_of(game::cell_of(position, kHeapSquare))];
  }

  std::unordered_map<game::EntityId, glm::vec2> positions_;
  std::unordered_map<std::uint64_t, std::size_t> counts_;
  glm::vec2 latest_{0.0F};
};

}  // namespace

void refuse_heaps(JsonObject& root, const Scenario& scenario) {
  Heaps heaps;
  for (const game::BuildingSpec& spec : scenario.world.buildings) {
    if (!heaps.put(spec.id, spec.position)) root.require("structures").fail(heaps.cause());
  }
  for (const Event& event : scenario.events) {
    if (!heaps.follow(event.action)) root.require("events").at(event.index).fail(heaps.cause());
  }
}

}  // namespace soi::arena
