#pragma once

// The parts of an Inspection that follow from a house's schedules alone.

#include "render/ambient/core/frame_context.h"
#include "render/ambient/core/gag_slot.h"
#include "render/ambient/home/outing.h"
#include "soi/ambient/inspection.h"

namespace soi::ambient {

struct HomeQuery {
  Stage stage{};
  const FrameContext* frame = nullptr;
  GagRules rules{};
  double until = 0.0;                   ///< Where the tracks end.
  std::optional<double> spill_begin{};  ///< Of a spill that the house is playing.
};

/// Traits, tracks, guides, the next outing and the next gag: all but the findings.
[[nodiscard]] Inspection describe_home(const HomeQuery& query);

}  // namespace soi::ambient
