#include "game/economy.h"

#include <algorithm>
#include <limits>

#include "game/snapshot/digest.h"

namespace soi::game {

void attach_harvest_flare(Building& farm, double now) {
  constexpr float kSeconds = 1.8F;
  constexpr float kRadiusShare = 0.42F;
  farm.production_completion = {now, kSeconds, kRadiusShare * layout::kFarmWidth};
}

void complete_food_harvest(Building& farm, double now) {
  CropComponent& crop = farm.crop;
  crop.anchor_time = now;
  crop.anchor_growth = 0.0F;
  if (crop.harvests < std::numeric_limits<std::uint16_t>::max()) ++crop.harvests;
  attach_harvest_flare(farm, now);
}

void Stores::credit_load_at_yard(const Building& barracks, Load load, double now) {
  stocks_[{barracks.owner, load.resource}] += load.amount;
  digest_ += Digest().add(barracks.owner, load.resource).value() *
             static_cast<std::uint64_t>(std::int64_t{load.amount});

  std::erase_if(deliveries_,
                [now](const Delivery& old) { return old.shown_from + Delivery::kSeconds <= now; });
  Delivery delivery{load, barracks.placement.to_world(layout::kYardDropPoint), now};
  for (const Delivery& earlier : deliveries_) {
    if (earlier.drop_point != delivery.drop_point) continue;
    delivery.shown_from =
        std::max(delivery.shown_from, earlier.shown_from + Delivery::kSpacingSeconds);
  }
  deliveries_.push_back(delivery);
}

std::int64_t Stores::stock(PlayerId player, Resource resource) const {
  const auto found = stocks_.find({player, resource});
  return found != stocks_.end() ? found->second : 0;
}

}  // namespace soi::game
