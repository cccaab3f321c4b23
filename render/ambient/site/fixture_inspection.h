#pragma once

// The part of an Inspection that follows from a building's fixtures alone.

#include "render/ambient/site/watched.h"

namespace soi::ambient {

/// Adds traits and anchors, and tracks from the frame's time up to `until`.
void describe_fixtures(const WatchedHouse& house, const HomeStyle& style, const FrameContext& frame,
                       double until, Inspection& inspection);
/// Adds the lanes and the stook.
void describe_fixtures(const WatchedField& field, const Host& host, Inspection& inspection);

}  // namespace soi::ambient
