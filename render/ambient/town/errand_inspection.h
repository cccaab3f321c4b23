#pragma once

#include "render/ambient/town/walkers.h"

namespace soi::ambient {

/// Adds what a building's links do up to `until`: the errands that leave it, and the visits to it.
void inspect_errands(const Walkers& walkers, const Content& content, const FrameContext& frame,
                     const Host& host, EntityId id, bool is_field, double until,
                     Inspection& inspection);

}  // namespace soi::ambient
