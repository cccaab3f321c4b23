#include "render/creature/clips/clips.h"

namespace soi::render {

ClipSource clip_source(ambient::Clip clip) {
  const ambient::ClipTiming timing = ambient::Rig{}[clip];
  const auto pose_at = [](float phase) {
    Pose pose;
    pose.hips = {0.0F, 0.6F, -0.3F};
    for (const Side side : kSides) {
      pose.feet[side].ankle = {outward(side) * 0.1F, rig::kAnkleHeight,
                               phase < 0.1F ? -1.3F * phase : 0.0F};
      pose.hands[side].fist = {outward(side) * 0.3F, 0.8F, 0.0F};
    }
    return pose;
  };
  return {pose_at, timing.seconds, timing.stride > 0.0F};
}

}  // namespace soi::render
