#pragma once

#include "arena/viewer/town_frame.h"

namespace soi::arena {

/// Answers what the frame asks about the plan that `renderer` has just made of it: who or what was
/// picked, its inspection, and when a routine next runs there.
void answer_queries(render::Renderer& renderer, const TownFrame& frame, TownReadout& readout);

}  // namespace soi::arena
