#pragma once

#include <span>

#include "render/ambient/core/frame_context.h"
#include "soi/ambient/inspection.h"
#include "soi/ambient/tuning.h"

namespace soi::ambient::detail {

/// What stands behind FarmActivity: the frame's scan, its budgets and submission.
class FarmDirector {
 public:
  /// `frame` belongs to the Ambient, outlives this, and always holds the latest frame.
  explicit FarmDirector(const FrameContext& frame) : frame_(&frame) {}

  void configure(const Catalog& /*catalog*/, const Tuning& /*tuning*/) {}
  void begin_frame(std::span<const Field> /*buildings*/) {}
  void submit(EntityId /*id*/) {}
  void submit_all() {}
  void end_frame() {}

  void play_gag(EntityId /*id*/) {}
  [[nodiscard]] Inspection inspect(const Field&, const Host&, double /*seconds*/) const {
    return {};
  }
  [[nodiscard]] double cooldown_seconds() const { return frame_->time; }

 private:
  const FrameContext* frame_;
};

}  // namespace soi::ambient::detail
