#pragma once

#include <span>

#include "render/ambient/core/frame_context.h"
#include "soi/ambient/inspection.h"
#include "soi/ambient/tuning.h"

namespace soi::ambient::detail {

/// What stands behind HomeActivity: the frame's scan, its budgets and submission.
class HomeDirector {
 public:
  /// `frame` belongs to the Ambient, outlives this, and always holds the latest frame.
  explicit HomeDirector(const FrameContext& frame) : frame_(&frame) {}

  void configure(const Catalog& /*catalog*/, const Tuning& /*tuning*/) {}
  void begin_frame(std::span<const Home> /*buildings*/) {}
  void submit(EntityId /*id*/) {}
  void submit_all() {}
  void end_frame() {}

  void play_gag(EntityId /*id*/) {}
  [[nodiscard]] Inspection inspect(const Home&, const Host&, double /*seconds*/) const {
    return {};
  }
  [[nodiscard]] double cooldown_seconds() const { return frame_->time; }
  [[nodiscard]] float meal_bias(float /*night*/, NationId /*nation*/) const { return 1.0F; }

 private:
  const FrameContext* frame_;
};

}  // namespace soi::ambient::detail
