#pragma once

// A town may hold many times the people that its budget shows. Each has a rank that is known before
// their routine is laid out, so only those who could win a place need be looked at.

#include <algorithm>
#include <limits>

#include "render/ambient/core/budget_pool.h"

namespace soi::ambient {

inline constexpr float kNobodyWaits = std::numeric_limits<float>::infinity();

/// The rank up to which people are looked at. Each frame: begin(); ask admits() of everyone who is
/// not yet in hand, and have those claim; and do that again for as long as widen() says so. The
/// budget then goes to just those who would have had it if everyone had claimed.
class Horizon {
 public:
  void begin(std::uint32_t capacity, const FrameContext& frame);

  /// `rank` may be less than the true one, but never more.
  [[nodiscard]] bool admits(float rank) {
    if (rank <= reach_) return true;
    first_waiting_ = std::min(first_waiting_, rank);
    return false;
  }
  /// Whether someone who has no place should stay in hand. It reaches a little further, since it
  /// is costly to lay a routine out again.
  [[nodiscard]] bool keeps(const Fade& fade, float rank) const {
    return fade.held || fade.opacity > 0.0F || rank <= kept_;
  }

  /// Returns false once nobody who waits could win a place.
  [[nodiscard]] bool widen(BudgetPool& budget);

 private:
  static constexpr float kEveryone = std::numeric_limits<float>::max();

  /// How much rank holds a few people more, at a rank of about this.
  [[nodiscard]] float margin_at(float rank) const;

  std::uint32_t capacity_ = 0;
  float advantage_ = 0.0F;
  float reach_ = 0.0F;
  float kept_ = 0.0F;
  float first_waiting_ = kNobodyWaits;
  float full_at_ = kNobodyWaits;  ///< In the last frame.
  float haste_ = 1.0F;
};

}  // namespace soi::ambient
