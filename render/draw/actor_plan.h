#pragma once

#include <vector>

#include "soi/ambient/output.h"

namespace soi::render {

/// The frame's people, as CreaturePipeline leaves them for the backend.
struct ActorPlan {
  std::vector<ambient::ActorRequest> requests{};
};

}  // namespace soi::render
