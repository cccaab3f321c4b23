#pragma once

// The numbers behind a Reason, for Inspection::Finding::detail.

#include <optional>
#include <string>

#include "render/ambient/core/frame_context.h"
#include "soi/ambient/inspection.h"
#include "soi/ambient/routine.h"

namespace soi::ambient {

/// How one thing stands against its limits. Lengths are world units.
struct Measures {
  float distance = 0.0F;  ///< Of its building from the eye.
  float farthest = 0.0F;
  float height = 0.0F;
  float least_pixels = 0.0F;
  std::uint32_t budget = 0;
  std::optional<Hours> hours{};
};

/// Empty for a reason that has no numbers.
[[nodiscard]] std::string detail_of(Reason reason, const Measures& measures,
                                    const FrameContext& frame);

}  // namespace soi::ambient
