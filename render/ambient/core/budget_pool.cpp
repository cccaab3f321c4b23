#include "render/ambient/core/budget_pool.h"

#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <tuple>

#include "render/ambient/core/reserve.h"

namespace soi::ambient {
namespace {

constexpr std::size_t kClaimsBetweenPrunings = 16;
constexpr float kAnyDistance = std::numeric_limits<float>::infinity();

}  // namespace

inline bool BudgetPool::Bid::operator<(const Bid& other) const {
  if (in_limits() != other.in_limits()) return in_limits();
  if (distance != other.distance) return distance < other.distance;
  return std::tie(owner, slot, role) < std::tie(other.owner, other.slot, other.role);
}

inline bool BudgetPool::Bid::take(std::uint32_t& room) const {
  if (cost > room) return false;
  room -= cost;
  return true;
}

void BudgetPool::reserve(std::size_t claimants) {
  reserve_at_least(bids_, claimants);
}

void BudgetPool::begin(std::uint32_t capacity, const FrameContext& frame) {
  bids_.clear();
  prune_at_ = 2 * std::size_t{capacity} + kClaimsBetweenPrunings;
  cutoff_ = capacity == 0 ? -kAnyDistance : kAnyDistance;
  frame_ = &frame;
  capacity_ = capacity;
  lost_ = sure_cost_ = 0;
  most_kept_ = sure_ = 0;
  demand_ = wanted_ = ranked_demand_ = 0;
}

[[gnu::noinline]] void BudgetPool::prune() {
  most_kept_ = most_kept();
  const auto losers = bids_.begin() + static_cast<std::ptrdiff_t>(capacity_);
  std::nth_element(bids_.begin(), losers, bids_.end());
  if (losers->in_limits()) cutoff_ = std::min(cutoff_, losers->distance);
  const auto drawn_end =
      std::partition(losers, bids_.end(), [](const Bid& bid) { return bid.is_drawn(); });
  std::for_each(drawn_end, bids_.end(), [this](const Bid& bid) { turn_away(*bid.fade, bid.cost); });
  bids_.erase(drawn_end, bids_.end());
  prune_at_ = 2 * bids_.size() + kClaimsBetweenPrunings;
}

void BudgetPool::rank() {
  if (std::exchange(ranked_demand_, demand_) == demand_) return;

  // The costs in bands of distance tell, without any sorting, which bands all fit.
  constexpr std::size_t kBands = 512;
  const float nearest = -frame_->holder_advantage;
  float furthest = 1.0F;
  for (std::size_t i = 0; i < bids_.size(); i += 1 + bids_.size() / 64)
    furthest = std::max(furthest, bids_[i].distance);
  const float bands_per_unit = static_cast<float>(kBands - 2) / (furthest - nearest);
  const auto band_of = [&](const Bid& bid) {
    return static_cast<std::uint32_t>(std::min(
        std::max(0.0F, (bid.distance - nearest) * bands_per_unit), static_cast<float>(kBands - 1)));
  };
  std::array<std::uint32_t, kBands> costs{};
  for (const Bid& bid : bids_) costs[band_of(bid)] += bid.in_limits() ? bid.cost : 0U;
  std::uint32_t bands = 0;
  for (std::uint64_t cost = 0; bands < kBands && (cost += costs[bands]) < capacity_;) ++bands;

  const auto rest = std::partition(bids_.begin(), bids_.end(), [&](const Bid& bid) {
    return bid.standing == Standing::Settled && band_of(bid) < bands;
  });
  sure_ = static_cast<std::size_t>(rest - bids_.begin());
  sure_cost_ = 0;
  for (std::uint32_t band = 0; band < bands; ++band) sure_cost_ += costs[band];
  for (const Bid& bid : std::span(rest, bids_.end())) {
    if (bid.in_limits() && band_of(bid) < bands) sure_cost_ -= bid.cost;
  }
  std::sort(rest, bids_.end());
}

float BudgetPool::full_at() {
  if (capacity_ == 0) return -kAnyDistance;
  if (capacity_ == kUnlimited || wanted_ < capacity_) return kAnyDistance;
  rank();
  std::uint32_t room = capacity_ - sure_cost_;
  for (std::size_t i = sure_; i < bids_.size() && bids_[i].in_limits(); ++i) {
    bids_[i].take(room);
    if (room == 0 || i + 1 == capacity_) return bids_[i].distance;
  }
  return kAnyDistance;
}

std::uint32_t BudgetPool::settle() {
  if (demand_ <= capacity_) {
    for (const Bid& bid : bids_) {
      if (bid.standing != Standing::Settled) bid.fade->advance(bid.in_limits(), *frame_);
    }
    return 0;
  }

  // Only the first `capacity_` in rank can win, besides those who are still drawn.
  rank();
  const std::span<const Bid> ranked = std::span(bids_).subspan(sure_);
  std::uint32_t lost = lost_;
  std::uint32_t room = capacity_ - sure_cost_;
  for (std::size_t i = 0; i < ranked.size(); ++i) {
    const Bid& bid = ranked[i];
    bid.fade->held = (sure_ + i < capacity_ || bid.is_drawn()) && bid.in_limits() && bid.take(room);
    if (bid.in_limits() && !bid.fade->held) lost += bid.cost;
  }

  // Those already drawn keep their room while they fade, unless the budget itself has shrunk.
  room = capacity_ - sure_cost_;
  for (const Bid& bid : ranked) {
    if (!bid.is_drawn()) continue;
    bid.fade->advance(bid.fade->held, *frame_);
    if (bid.is_drawn() && !bid.take(room)) bid.fade->opacity = 0.0F;
  }
  for (const Bid& bid : ranked) {
    if (bid.fade->held && !bid.is_drawn() && bid.take(room)) bid.fade->advance(true, *frame_);
  }
  return lost;
}

}  // namespace soi::ambient
