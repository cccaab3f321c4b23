#pragma once

// Keeping people from standing in one another, at one building and between neighbours (G14).
//
// A spot that a routine names is kept for that routine. Of two runs that would meet anywhere else,
// the one that starts later stays in.

#include "render/ambient/core/cell_index.h"
#include "render/ambient/site/watched.h"

namespace soi::ambient {

class Neighbours {
 public:
  /// `houses` are those whose people may be shown in this frame, in order of id. The span must hold
  /// until the frame ends. `signature` changes whenever they do.
  void begin_frame(std::span<WatchedHouse* const> houses, std::uint64_t signature,
                   const Network& town);
  void reserve(std::size_t houses) { index_.reserve(houses); }

  /// Shown or SpotTaken, for a party that is staged.
  [[nodiscard]] Reason room_for(Party& party, const People& people, const FrameContext& frame);
  [[nodiscard]] Reason room_for(Stayer& stayer, const People& people);

 private:
  template <class Judge>
  Reason ask(RoomMemo& memo, const People& people, Judge judge);

  std::span<WatchedHouse* const> houses_;
  const Network* town_ = nullptr;
  std::uint64_t signature_ = 0;
  std::uint32_t view_ = 1;  ///< Counts the changes of `signature_`.
  std::uint32_t indexed_ = 0;
  float widest_roam_ = 0.0F;
  CellIndex index_;
};

}  // namespace soi::ambient
