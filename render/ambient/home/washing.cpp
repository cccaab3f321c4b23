#include "render/ambient/home/washing.h"

namespace soi::ambient {

WashingCharacter washing_character(EntityId id, const HomeKnobs& knobs) {
  const Seed seed = Seed::of(id);
  if (roll(seed, "washing out") >= knobs.washing_share) return {};

  const auto [fewest, most] = std::minmax(knobs.washing_pieces_min, knobs.washing_pieces_max);
  const std::size_t count =
      static_cast<std::size_t>(fewest) +
      roll_index(seed, "washing pieces", static_cast<std::size_t>(most - fewest) + 1);
  WashingCharacter washing{
      .sway = {roll(seed, "washing sway", knobs.washing_sway_hz_min, knobs.washing_sway_hz_max),
               roll(seed, "washing sway offset")},
      .count = static_cast<std::uint8_t>(count)};

  // The whole chore is one change of dusk, within which each piece has its own stretch.
  const float turn = knobs.washing_gather + knobs.washing_pause;
  const float whole = turn * static_cast<float>(count - 1) + knobs.washing_gather;
  const DuskChange chore = DuskChange::over(
      roll(seed, "washing threshold", knobs.washing_threshold_min, knobs.washing_threshold_max),
      whole, knobs.dusk_complete);
  const float haste = whole * chore.steepness;

  const std::array dyes{knobs.washing_linen_color, knobs.washing_ochre_color,
                        knobs.washing_indigo_color, knobs.washing_madder_color};
  constexpr float kBareEnd = 0.05F;
  const float berth = (1.0F - 2.0F * kBareEnd) / static_cast<float>(count);
  const std::size_t first_berth = roll_index(seed, "washing order", count);
  for (std::size_t i = 0; i < count; ++i) {
    const Seed piece = seed.child("washing piece", static_cast<std::int64_t>(i));
    const float width = roll(piece, "width", knobs.washing_width_min, knobs.washing_width_max);
    const float berth_begins = kBareEnd + berth * static_cast<float>((first_berth + i) % count);
    washing.pieces[i] = {
        .along = berth_begins + 0.5F * width + (berth - width) * roll(piece, "along", 0.2F, 0.8F),
        .width = width,
        .drop = roll(piece, "drop", knobs.washing_drop_min, knobs.washing_drop_max),
        .color = dyes[roll_index(piece, "dye", dyes.size())]};
    washing.gathering[i] = {chore.begins + turn * static_cast<float>(count - 1 - i) / haste,
                            haste / knobs.washing_gather};
  }
  return washing;
}

void hang_washing(const WashingCharacter& washing, float night, Dressing& dressing) {
  dressing.washing = {};
  dressing.washing_count = 0;
  for (std::size_t i = 0; i < washing.count; ++i) {
    const float hanging = 1.0F - washing.gathering[i].done(night);
    if (hanging <= 0.0F) return;
    dressing.washing[i] = washing.pieces[i];
    dressing.washing[i].drop *= hanging;
    ++dressing.washing_count;
  }
}

}  // namespace soi::ambient
