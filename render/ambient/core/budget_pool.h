#pragma once

#include <cstdint>
#include <vector>

#include "render/ambient/core/curves.h"
#include "render/ambient/core/frame_context.h"

namespace soi::ambient {

/// The memory of one thing that fades: a plume, a light, a person or a pair. Reset it to drop the
/// thing at once.
struct Fade {
  float opacity = 0.0F;  ///< Above 0, the thing is drawn and counts against its budget.
  bool held = false;     ///< It is fading in or fully there, rather than on its way out.

  /// One frame's fade. What has no budget calls this directly.
  void advance(bool shown, const FrameContext& frame) {
    held = shown;
    opacity = saturate(opacity + (shown ? frame.fade_step : -frame.fade_step));
  }
};

struct Claim {
  Fade* fade = nullptr;  ///< Must stay in place until settle().
  EntityId owner = 0;
  float focus_distance = 0.0F;
  std::uint8_t slot = 0;  ///< Breaks a tie within one owner.
  Role role = Role::Resident;
  std::uint8_t cost = 1;  ///< A pair costs 2, and is admitted whole.
  bool in_limits = true;  ///< Outside its distance or pixel limit a claim only fades out.
};

/// Shares one budget out, nearest to the focus first. A newcomer waits until those who are leaving
/// have faded, so the budget holds in every frame. The order of claims does not matter.
class BudgetPool {
 public:
  /// `claimants` is the most claims that the buildings in view could make, for reserve_at_least().
  void begin(std::uint32_t capacity, const FrameContext& frame, std::size_t claimants = 0);

  /// The same, for a caller that learns of its claimants only as they claim. Call it after
  /// settle().
  void reserve(std::size_t claimants);

  /// Call it once a frame for everything that its schedule wants shown.
  [[gnu::always_inline]] void claim(const Claim& claim) {
    if (capacity_ == kUnlimited || (!claim.in_limits && claim.fade->opacity <= 0.0F)) {
      claim.fade->advance(claim.in_limits, *frame_);
      return;
    }
    demand_ += claim.cost;
    const float distance =
        claim.focus_distance - (claim.fade->held ? frame_->holder_advantage : 0.0F);
    if (distance > cutoff_ && claim.fade->opacity <= 0.0F) return turn_away(claim);
    Claim& ranked = claims_.emplace_back();
    ranked = claim;
    ranked.focus_distance = distance;
    if (claims_.size() >= prune_at_) prune();
  }

  /// Moves every claimed fade by one frame. Returns the cost of what was in limits and lost.
  std::uint32_t settle();

 private:
  void turn_away(const Claim& claim) {
    claim.fade->held = false;
    lost_ += claim.cost;
  }
  /// Turns away the claims that can no longer win, and tightens `cutoff_`.
  void prune();

  std::vector<Claim> claims_;
  std::size_t prune_at_ = 0;
  float cutoff_ = 0.0F;  ///< Enough claims to fill the budget are at least this near.
  std::uint32_t lost_ = 0;
  const FrameContext* frame_ = nullptr;
  std::uint32_t capacity_ = 0;
  std::uint64_t demand_ = 0;
};

}  // namespace soi::ambient
