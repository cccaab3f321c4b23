#pragma once

// What a harvest and a delivery do to the world.

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "game/snapshot/render_snapshot.h"

namespace soi::game {

inline constexpr Load kHarvestLoad{Resource::Food, 60};

/// Starts the gold flare on a farm.
void attach_harvest_flare(Building& farm, double now);

/// Counts the harvest, sows the field again and attaches the flare.
void complete_food_harvest(Building& farm, double now);

/// Every player's stores, and the numbers that rise when they grow.
class Stores {
 public:
  /// The number rises from the yard's drop point. It waits its turn there, and is never dropped.
  void credit_load_at_yard(const Building& barracks, Load load, double now);

  [[nodiscard]] std::int64_t stock(PlayerId player, Resource resource) const;

  /// The numbers that are in the air, oldest first. `now` is not before the last credit.
  [[nodiscard]] std::vector<Delivery> floating_at(double now) const;
  [[nodiscard]] std::uint64_t digest() const { return digest_; }

 private:
  std::map<std::pair<PlayerId, Resource>, std::int64_t> stocks_;
  std::multimap<double, Delivery> deliveries_;  ///< By `shown_from`. Some may have ended.
  std::map<std::pair<float, float>, double> last_shown_at_;  ///< Of those, by drop point.
  std::uint64_t digest_ = 0;
};

}  // namespace soi::game
