#pragma once

#include "render/creature/pose.h"
#include "soi/ambient/catalog.h"

namespace soi::render {

/// A clip as authored: a pose for every phase from 0 to 1.
struct ClipSource {
  Pose (*pose_at)(float phase) = nullptr;
  float seconds = 1.0F;
  bool gait = false;
};

[[nodiscard]] ClipSource clip_source(ambient::Clip clip);

}  // namespace soi::render
