#include "render/ambient/core/horizon.h"

namespace soi::ambient {

float Horizon::margin_at(float rank) const {
  const auto places = static_cast<float>(capacity_);
  return (std::max(rank, 0.0F) + advantage_ + 1.0F) * (4.0F + places / 256.0F) / (4.0F + places);
}

void Horizon::begin(std::uint32_t capacity, const FrameContext& frame) {
  const bool starts_afresh = std::exchange(capacity_, capacity) != capacity || frame.forget;
  first_waiting_ = kNobodyWaits;
  haste_ = 1.0F;
  advantage_ = frame.holder_advantage;
  if (capacity == kUnlimited || capacity == 0) {
    reach_ = kept_ = capacity == 0 ? -kEveryone : kEveryone;
    return;
  }

  if (starts_afresh || (frame.cut && full_at_ == kNobodyWaits)) {
    // The new view may hold far more people than the last one did.
    kept_ = starts_afresh ? 0.0F : reach_ + margin_at(reach_);
    reach_ = 0.0F;
    return;
  }
  if (full_at_ != kNobodyWaits) {
    // It sinks slowly, so that it is seldom too low when someone goes in and leaves a place.
    constexpr float kSinking = 0.1F;
    const float margin = margin_at(full_at_);
    reach_ = std::clamp(reach_ - kSinking * margin * frame.fade_step, full_at_ + margin,
                        full_at_ + margin + advantage_);
  }
  kept_ = reach_ + 2.0F * margin_at(reach_);
}

bool Horizon::widen(BudgetPool& budget) {
  full_at_ = budget.full_at();
  const float first = std::exchange(first_waiting_, kNobodyWaits);
  if (first == kNobodyWaits || full_at_ < first) return false;

  // People grow denser with rank, so it goes less far than the count alone would say.
  constexpr float kLongestStride = 0.25F;
  const auto places = static_cast<float>(capacity_);
  const float missing = 1.0F - std::min(static_cast<float>(budget.wanted()) / places, 1.0F);
  const float stride = std::max(reach_, 1.0F) * std::min(0.4F * missing, kLongestStride);
  reach_ = std::max(first, reach_ + stride + haste_ * margin_at(reach_));
  kept_ = std::max(kept_, reach_);
  haste_ *= missing < kLongestStride ? 1.5F : 1.0F;
  return true;
}

}  // namespace soi::ambient
