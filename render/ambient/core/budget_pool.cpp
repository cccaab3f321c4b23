#include "render/ambient/core/budget_pool.h"

#include <algorithm>
#include <span>

namespace soi::ambient {
namespace {

struct RanksBefore {
  bool operator()(const Claim& a, const Claim& b) const {
    if (a.in_limits != b.in_limits) return a.in_limits;
    if (a.focus_distance != b.focus_distance) return a.focus_distance < b.focus_distance;
    return a.owner != b.owner ? a.owner < b.owner : a.slot < b.slot;
  }
};

bool is_drawn(const Claim& claim) {
  return claim.seat->opacity > 0.0F;
}

/// Takes the claim's cost out of `room`, if it fits.
bool take_room(const Claim& claim, std::uint32_t& room) {
  if (claim.cost > room) return false;
  room -= claim.cost;
  return true;
}

}  // namespace

void BudgetPool::begin(std::uint32_t capacity, const FrameContext& frame) {
  claims_.clear();
  frame_ = &frame;
  capacity_ = capacity;
  demand_ = 0;
}

std::uint32_t BudgetPool::settle() {
  if (demand_ <= capacity_) {
    for (const Claim& claim : claims_) claim.seat->fade(claim.in_limits, *frame_);
    return 0;
  }

  // Only the first `capacity_` in rank can win, and only those still drawn have anything to lose.
  // The rest are never put in order.
  const auto first = claims_.begin();
  const auto contenders_end =
      first + static_cast<std::ptrdiff_t>(std::min<std::size_t>(capacity_, claims_.size()));
  std::partial_sort(first, contenders_end, claims_.end(), RanksBefore{});
  const auto drawn_end = std::partition(contenders_end, claims_.end(), is_drawn);
  std::sort(contenders_end, drawn_end, RanksBefore{});

  std::uint32_t lost = 0;
  std::uint32_t room = capacity_;
  for (auto claim = first; claim != claims_.end(); ++claim) {
    claim->seat->held = claim < drawn_end && claim->in_limits && take_room(*claim, room);
    if (claim->in_limits && !claim->seat->held) lost += claim->cost;
  }

  // Those already drawn keep their room while they fade, unless the budget itself has shrunk.
  const std::span<Claim> ranked(first, drawn_end);
  room = capacity_;
  for (Claim& claim : ranked) {
    Seat& seat = *claim.seat;
    if (!is_drawn(claim)) continue;
    seat.fade(seat.held, *frame_);
    if (is_drawn(claim) && !take_room(claim, room)) seat.opacity = 0.0F;
  }
  for (Claim& claim : ranked) {
    Seat& seat = *claim.seat;
    if (seat.held && !is_drawn(claim) && take_room(claim, room)) seat.fade(true, *frame_);
  }
  return lost;
}

}  // namespace soi::ambient
