#include "render/creature/bake.h"

#include <algorithm>
#include <cmath>

#include "render/creature/clips/clips.h"
#include "render/creature/pose_solver.h"

namespace soi::render {
namespace {

/// Legs below the hip have no anchor, so that feet stay planted between frames and between clips.
int anchor_of(Bone bone) {
  const auto place = [](Bone anchor) { return static_cast<int>(anchor); };
  switch (bone) {
    case Bone::Spine:
    case Bone::ThighL:
    case Bone::ThighR:
      return place(Bone::Pelvis);
    case Bone::Chest:
      return place(Bone::Spine);
    case Bone::Head:
    case Bone::UpperArmL:
    case Bone::UpperArmR:
      return place(Bone::Chest);
    case Bone::ForearmL:
      return place(Bone::UpperArmL);
    case Bone::ForearmR:
      return place(Bone::UpperArmR);
    case Bone::HandL:
      return place(Bone::ForearmL);
    case Bone::HandR:
      return place(Bone::ForearmR);
    case Bone::Hat:
      return place(Bone::Head);
    case Bone::Pole:
      return place(Bone::HandR);
    default:
      return BoneLink::kNoAnchor;
  }
}

int intervals_of(const ClipSource& source) {
  constexpr float kFramesPerSecond = 30.0F;
  // A gait's feet land and lift on multiples of 1/50, so a planted foot is still between frames.
  if (source.gait) return 50;
  return std::clamp(static_cast<int>(std::lround(source.seconds * kFramesPerSecond)), 40, 80);
}

void append_frame(const BoneFrames& frames, BakedClips& baked) {
  for (std::size_t bone = 0; bone < kBoneCount; ++bone) {
    const BoneFrame& frame = frames[bone];
    BoneKey key{{frame.rotation.x, frame.rotation.y, frame.rotation.z, frame.rotation.w},
                frame.position,
                frame.size};
    if (const int anchor = baked.bones[bone].anchor; anchor != BoneLink::kNoAnchor) {
      const BoneFrame& from = frames[static_cast<std::size_t>(anchor)];
      key.offset = glm::conjugate(from.rotation) * (frame.position - from.position);
    }
    key.offset *= rig::kRigScale;
    // Neighbouring frames share a hemisphere, so that the shader can mix them as they are.
    if (baked.keys.size() >= kBoneCount &&
        glm::dot(key.rotation, baked.keys[baked.keys.size() - kBoneCount].rotation) < 0.0F) {
      key.rotation = -key.rotation;
    }
    baked.keys.push_back(key);
  }
}

/// At phase 0 the left foot is passing, so the right one is planted.
float measure_stride(const BakedClips& baked, const BakedClips::Range& range) {
  const std::size_t key =
      static_cast<std::size_t>(range.first_frame) * kBoneCount + bone_index(Bone::FootR);
  return (baked.keys[key].offset.z - baked.keys[key + kBoneCount].offset.z) * range.intervals;
}

}  // namespace

BakedClips bake_clips() {
  BakedClips baked{.first_leg_bone = static_cast<int>(Bone::ThighL)};
  for (std::size_t index = 0; index < kBoneCount; ++index) {
    const auto bone = static_cast<Bone>(index);
    baked.bones.push_back({bind_position(bone) * rig::kRigScale, anchor_of(bone)});
  }
  int rows = 0;
  BoneFrames frames{};
  for (std::size_t clip = 0; clip < ambient::kClipCount; ++clip) {
    const ClipSource source = clip_source(static_cast<ambient::Clip>(clip));
    const int intervals = intervals_of(source);
    baked.ranges[clip] = {static_cast<float>(rows), static_cast<float>(intervals)};
    for (int frame = 0; frame <= intervals; ++frame, ++rows) {
      frames =
          solve_pose(source.pose_at(static_cast<float>(frame) / static_cast<float>(intervals)));
      append_frame(frames, baked);
    }
    baked.timings[clip] = {source.seconds,
                           source.gait ? measure_stride(baked, baked.ranges[clip]) : 0.0F};
  }
  append_frame(frames, baked);
  return baked;
}

}  // namespace soi::render
