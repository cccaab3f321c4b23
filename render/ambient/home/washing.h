#pragma once

// What hangs on a house's line, how it sways, and when it is taken in.

#include <array>

#include "render/ambient/home/cloth.h"

namespace soi::ambient {

struct WashingCharacter {
  Rhythm sway{};
  std::uint8_t count = 0;
  /// At rest and by day. The last piece is the first to be taken in.
  std::array<WashingPiece, kMaxWashingPieces> pieces{};
  std::array<DuskChange, kMaxWashingPieces> gathering{};
};

[[nodiscard]] WashingCharacter washing_character(EntityId id, const HomeKnobs& knobs);

/// Writes the pieces that are still out under this night, at rest.
void hang_washing(const WashingCharacter& washing, float night, Dressing& dressing);

/// Writes their swing.
inline void swing_washing(const Rhythm& rhythm, Instant now, Sway sway, Dressing& dressing) {
  dressing.washing[0].swing = sway.lean + sway.reach * rhythm.sine(now);
  dressing.washing[1].swing = sway.lean + sway.reach * rhythm.sine(now, 0.83F);
  dressing.washing[2].swing = sway.lean + sway.reach * rhythm.sine(now, 0.61F);
}

}  // namespace soi::ambient
