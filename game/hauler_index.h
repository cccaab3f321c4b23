#pragma once

#include <cstddef>
#include <cstdint>
#include <set>
#include <utility>

#include "game/builder.h"

namespace soi::game {

/// Finding a way costs as much as the way is long. So only this many builders at a time seek one to
/// a yard further off than kFarHaul units; the others' loads arrive unseen.
inline constexpr std::size_t kMostFarHauls = 64;
inline constexpr float kFarHaul = 200.0F;

/// The builders who are walking a load to a yard, by the ground that they cross.
class HaulerIndex {
 public:
  /// Both take any builder. He is removed as he was when he was added.
  void add(const Builder& builder);
  void remove(const Builder& builder);

  /// Everyone whose walk comes within layout::kLongestReach of the area, and some others near by.
  [[nodiscard]] std::set<BuilderKey> passing(const Area& area) const;

  [[nodiscard]] bool has_room_for_a_far_haul() const { return far_hauls_ < kMostFarHauls; }

 private:
  std::set<std::pair<std::uint64_t, BuilderKey>> by_square_;
  std::size_t far_hauls_ = 0;
};

}  // namespace soi::game
