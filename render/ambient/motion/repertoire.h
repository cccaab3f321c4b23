#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <vector>

#include "soi/ambient/output.h"

namespace soi::ambient {

[[nodiscard]] constexpr Outfit without(Outfit outfit, Outfit items) {
  return static_cast<Outfit>(static_cast<unsigned>(outfit) & ~static_cast<unsigned>(items));
}

/// What one rig plays when it is asked for a clip: the clip itself, or a fallback.
struct Move {
  Clip clip = Clip::Idle;
  ClipKind kind = ClipKind::Rest;
  Posture posture = Posture::Standing;
  Posture ends = Posture::Standing;
  bool known = false;  ///< It is on the chain of fallbacks. Otherwise the rig only stands or walks.
  float seconds = 1.0F;
  float stride = 1.0F;
  float contact = 0.0F;
  float relative_length = 1.0F;  ///< `seconds` against the usual length of the clip asked for.
  float step_seconds = 1.0F;     ///< How long a step that names no time plays it for.

  [[nodiscard]] bool loops() const { return kind < ClipKind::Once; }
};

/// What one rig can do, and how it holds each prop.
class Repertoire {
 public:
  /// Both have been mended.
  Repertoire(const Catalog& catalog, const Rig& rig);

  [[nodiscard]] const Move& operator[](Clip clip) const {
    return moves_[static_cast<std::size_t>(clip)];
  }
  /// The first of these clips for which it has no fallback but to stand or walk.
  [[nodiscard]] std::optional<Clip> first_lacking(const std::bitset<kMaxClips>& clips) const;

  /// From standing down to a posture.
  [[nodiscard]] static Clip way_down(Posture posture);

  /// The gait in which this is carried.
  [[nodiscard]] Clip gait_for(Outfit outfit) const;
  /// The part of an outfit that is in the hands.
  [[nodiscard]] Outfit carried(Outfit outfit) const { return without(outfit, worn_); }
  /// The outfit after one prop is let go and one is taken. Either may be Plain.
  [[nodiscard]] Outfit exchanged(Outfit outfit, Outfit drop, Outfit hold) const;

  [[nodiscard]] float height() const { return height_; }  ///< 0: the rig cannot be played.
  [[nodiscard]] float seat_back() const { return seat_back_; }
  [[nodiscard]] float pace() const { return pace_; }

 private:
  std::vector<Move> moves_;
  std::array<Clip, kMaxProps> gaits_{};
  std::array<Outfit, kMaxProps> instead_of_{};
  Outfit worn_ = Outfit::Plain;
  Outfit with_own_gait_ = Outfit::Plain;
  float height_;
  float seat_back_;
  float pace_;
};

}  // namespace soi::ambient
