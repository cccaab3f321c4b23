#include "render/ambient/routine/roster.h"

namespace soi::ambient {

Roster farm_activity_roster(EntityId id, const FarmKnobs& knobs) {
  const Seed seed = Seed::of(id);
  const float size = roll(seed, "roster size");
  if (size < knobs.trio_share) return {{0, 1, kHeadlandSlot}, 3};
  if (size >= knobs.trio_share + knobs.pair_share) return {{0}, 1};
  if (roll(seed, "roster gatherer") < knobs.pair_gatherer_share) return {{0, kHeadlandSlot}, 2};
  return {{0, 1}, 2};
}

Worker roll_worker(EntityId id, std::uint8_t slot, const FarmKnobs& knobs) {
  const Seed field = Seed::of(id);
  const Seed seed = field.child("worker", slot);
  // The lane workers read one draw from its two ends, which leaves one of them a hat to nap under.
  const float shared = roll(field, "lane hats");
  const float hat = slot == kHeadlandSlot ? roll(seed, "hat")
                    : slot == 0           ? shared
                                          : 1.0F - 0x1p-24F - shared;
  return {seed, hat < knobs.bare_headed_share ? Outfit::Plain : Outfit::Hat, slot};
}

}  // namespace soi::ambient
