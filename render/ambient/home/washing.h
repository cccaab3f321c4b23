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
  // Each piece's lead on the first, padded to a whole vector.
  std::array<float, 4> swings{0.0F, 0.83F, 0.61F, 0.0F};
  const float phase = rhythm.phase(now);
  for (float& lane : swings) lane = sway.lean + sway.reach * sin_turns(phase + lane);
  dressing.washing[0].swing = swings[0];
  dressing.washing[1].swing = swings[1];
  dressing.washing[2].swing = swings[2];
}

}  // namespace soi::ambient
