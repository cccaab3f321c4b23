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

  const auto yard_of = [](const Delivery& delivery) {
    return std::pair(delivery.drop_point.x, delivery.drop_point.y);
  };
  while (!deliveries_.empty() && deliveries_.begin()->first + Delivery::kSeconds <= now) {
    const Delivery ended = deliveries_.extract(deliveries_.begin()).mapped();
    if (last_shown_at_.at(yard_of(ended)) == ended.shown_from) last_shown_at_.erase(yard_of(ended));
  }
  Delivery delivery{load, barracks.placement.to_world(layout::kYardDropPoint), now};
  const auto [last, is_first] = last_shown_at_.try_emplace(yard_of(delivery), now);
  if (!is_first) last->second = std::max(now, last->second + Delivery::kSpacingSeconds);
  delivery.shown_from = last->second;
  deliveries_.emplace(delivery.shown_from, delivery);
}

std::vector<Delivery> Stores::floating_at(double now) const {
  std::vector<Delivery> floating;
  const auto end = deliveries_.upper_bound(now);
  for (auto entry = deliveries_.lower_bound(now - 2.0 * Delivery::kSeconds); entry != end;
       ++entry) {
    if (now - entry->first < Delivery::kSeconds) floating.push_back(entry->second);
  }
  return floating;
}

std::int64_t Stores::stock(PlayerId player, Resource resource) const {
  const auto found = stocks_.find({player, resource});
  return found != stocks_.end() ? found->second : 0;
}

}  // namespace soi::game
