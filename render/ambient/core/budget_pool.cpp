#include "render/ambient/core/budget_pool.h"

#include <algorithm>
#include <limits>
#include <span>
#include <tuple>

#include "render/ambient/core/reserve.h"

namespace soi::ambient {
namespace {

constexpr std::size_t kClaimsBetweenPrunings = 16;

struct RanksBefore {
  bool operator()(const Claim& a, const Claim& b) const {
    if (a.in_limits != b.in_limits) return a.in_limits;
    if (a.focus_distance != b.focus_distance) return a.focus_distance < b.focus_distance;
    return std::tie(a.owner, a.slot, a.role) < std::tie(b.owner, b.slot, b.role);
  }
};

bool is_drawn(const Claim& claim) {
  return claim.fade->opacity > 0.0F;
}

/// Takes the claim's cost out of `room`, if it fits.
bool take_room(const Claim& claim, std::uint32_t& room) {
  if (claim.cost > room) return false;
  room -= claim.cost;
  return true;
}

}  // namespace

void BudgetPool::begin(std::uint32_t capacity, const FrameContext& frame, std::size_t claimants) {
  claims_.clear();
  prune_at_ = 2 * std::size_t{capacity} + kClaimsBetweenPrunings;
  cutoff_ = (capacity == 0 ? -1.0F : 1.0F) * std::numeric_limits<float>::infinity();
  lost_ = 0;
  frame_ = &frame;
  capacity_ = capacity;
  demand_ = 0;
  reserve(claimants);
}

void BudgetPool::reserve(std::size_t claimants) {
  if (capacity_ != kUnlimited) reserve_at_least(claims_, claimants);
}

void BudgetPool::prune() {
  const auto losers = claims_.begin() + static_cast<std::ptrdiff_t>(capacity_);
  std::nth_element(claims_.begin(), losers, claims_.end(), RanksBefore{});
  if (losers->in_limits) cutoff_ = std::min(cutoff_, losers->focus_distance);
  const auto drawn_end = std::partition(losers, claims_.end(), is_drawn);
  std::for_each(drawn_end, claims_.end(), [this](const Claim& claim) { turn_away(claim); });
  claims_.erase(drawn_end, claims_.end());
  prune_at_ = 2 * claims_.size() + kClaimsBetweenPrunings;
}

std::uint32_t BudgetPool::settle() {
  if (demand_ <= capacity_) {
    for (const Claim& claim : claims_) claim.fade->advance(claim.in_limits, *frame_);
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

  std::uint32_t lost = lost_;
  std::uint32_t room = capacity_;
  for (auto claim = first; claim != claims_.end(); ++claim) {
    claim->fade->held = claim < drawn_end && claim->in_limits && take_room(*claim, room);
    if (claim->in_limits && !claim->fade->held) lost += claim->cost;
  }

  // Those already drawn keep their room while they fade, unless the budget itself has shrunk.
  const std::span<Claim> ranked(first, drawn_end);
  room = capacity_;
  for (Claim& claim : ranked) {
    Fade& fade = *claim.fade;
    if (!is_drawn(claim)) continue;
    fade.advance(fade.held, *frame_);
    if (is_drawn(claim) && !take_room(claim, room)) fade.opacity = 0.0F;
  }
  for (Claim& claim : ranked) {
    Fade& fade = *claim.fade;
    if (fade.held && !is_drawn(claim) && take_room(claim, room)) fade.advance(true, *frame_);
  }
  return lost;
}

}  // namespace soi::ambient
