#include "render/ambient/farm/roster.h"

namespace soi::ambient::farm {

Roster farm_activity_roster(EntityId id, const FarmKnobs& knobs) {
  const Seed seed = Seed::of(id);
  const float size = roll(seed, "roster size");
  if (size < knobs.trio_share) return {{0, 1, kHeadlandSlot}, 3};
  if (size >= knobs.trio_share + knobs.pair_share) return {{0}, 1};
  if (roll(seed, "roster gatherer") < knobs.pair_gatherer_share) return {{0, kHeadlandSlot}, 2};
  return {{0, 1}, 2};
}

Person roll_person(EntityId id, std::size_t slot, const FieldKit& kit) {
  const Seed field = Seed::of(id);
  const Seed seed = field.child("worker", static_cast<std::int64_t>(slot));
  // The lane workers read one draw from its two ends, which leaves one of them a hat to nap under.
  const float shared = roll(field, "lane hats");
  const float hat = slot == kHeadlandSlot ? roll(seed, "hat")
                    : slot == 0           ? shared
                                          : 1.0F - 0x1p-24F - shared;
  const float stature = roll(seed, "stature", kit.common.stature_min, kit.common.stature_max);
  return {.seed = seed,
          .stature = stature,
          .hat = hat < kit.knobs.bare_headed_share ? Outfit::Plain : Outfit::Hat,
          .manner = {.fade_seconds = kit.common.cross_fade_seconds,
                     .turn_seconds = kit.common.turn_seconds,
                     .ramp_seconds = kit.knobs.walk_ramp_seconds,
                     .breath_seconds = kit.rig[Clip::Idle].seconds,
                     .stride = kit.rig[Clip::Walk].stride * stature}};
}

}  // namespace soi::ambient::farm
