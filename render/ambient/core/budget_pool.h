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
  void reserve(std::size_t claimants);
  void begin(std::uint32_t capacity, const FrameContext& frame);

  /// Call it once a frame for everything that its schedule wants shown.
  [[gnu::always_inline]] void claim(const Claim& claim) {
    Fade& fade = *claim.fade;
    if (capacity_ == kUnlimited || (!claim.in_limits && fade.opacity <= 0.0F))
      return fade.advance(claim.in_limits, *frame_);
    demand_ += claim.cost;
    wanted_ += claim.in_limits ? claim.cost : 0U;
    const float distance = claim.focus_distance - (fade.held ? frame_->holder_advantage : 0.0F);
    if (distance > cutoff_ && fade.opacity <= 0.0F) return turn_away(fade, claim.cost);
    const Standing standing = !claim.in_limits                    ? Standing::Leaving
                              : fade.held && fade.opacity >= 1.0F ? Standing::Settled
                                                                  : Standing::Unsettled;
    bids_.emplace_back() = {&fade,      claim.owner, distance, claim.slot,
                            claim.role, claim.cost,  standing};
    if (bids_.size() >= prune_at_) prune();
  }

  /// The distance beyond which no further claim could win: infinite while there is room.
  [[nodiscard]] float full_at();
  /// The cost of this frame's claims that are in limits.
  [[nodiscard]] std::uint64_t wanted() const { return wanted_; }
  /// The most claims that this frame has had to keep.
  [[nodiscard]] std::size_t most_kept() const { return std::max(most_kept_, bids_.size()); }

  /// Moves every claimed fade by one frame. Returns the cost of what was in limits and lost.
  std::uint32_t settle();

 private:
  /// Nothing changes for one who is settled and wins, so their fade need not even be read.
  enum class Standing : std::uint8_t { Settled, Unsettled, Leaving };
  struct Bid {
    Fade* fade = nullptr;
    EntityId owner = 0;
    float distance = 0.0F;
    std::uint8_t slot = 0;
    Role role = Role::Resident;
    std::uint8_t cost = 1;
    Standing standing = Standing::Unsettled;

    [[nodiscard]] bool in_limits() const { return standing != Standing::Leaving; }
    [[nodiscard]] bool is_drawn() const { return fade->opacity > 0.0F; }
    [[nodiscard]] bool operator<(const Bid& other) const;
    /// Takes its cost out of `room`, if it fits.
    bool take(std::uint32_t& room) const;
  };

  void turn_away(Fade& fade, std::uint8_t cost) {
    fade.held = false;
    lost_ += cost;
  }
  /// Turns away the claims that can no longer win, and tightens `cutoff_`.
  void prune();
  /// Sets aside the settled claims that are sure to win, and puts the rest in order after them.
  void rank();

  std::vector<Bid> bids_;
  std::size_t prune_at_ = 0;
  std::size_t most_kept_ = 0;
  float cutoff_ = 0.0F;  ///< Enough claims to fill the budget are at least this near.
  std::uint32_t lost_ = 0;
  const FrameContext* frame_ = nullptr;
  std::uint32_t capacity_ = 0;
  std::uint64_t demand_ = 0;
  std::uint64_t wanted_ = 0;
  std::uint64_t ranked_demand_ = 0;  ///< What `demand_` was for the last rank().
  std::size_t sure_ = 0;
  std::uint32_t sure_cost_ = 0;
};

}  // namespace soi::ambient
