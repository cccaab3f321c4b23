#pragma once

// Posing, judging and drawing the people of one run.

#include "render/ambient/site/neighbours.h"

namespace soi::ambient {

/// Poses a staged party at the frame's time, and says what keeps it from being shown, the budget
/// aside. That is also left in its presence.
[[gnu::noinline]] Reason judge_party(Party& party, const People& people, const PeoplePool& pool,
                                     const FrameContext& frame, const Host& host,
                                     Neighbours* neighbours = nullptr);

/// Adds its people and what they have dropped. Returns how far they part a curtain in the door.
[[gnu::noinline]] float submit_party(const Party& party, const People& people,
                                     const FrameContext& frame);

}  // namespace soi::ambient
