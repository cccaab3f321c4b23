#include "render/creature/bake.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "render/creature/clips/clips.h"
#include "render/creature/pose_solver.h"
#include "soi/ambient/town_figures.h"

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
    case Bone::FingersL:
      return place(Bone::HandL);
    case Bone::FingersR:
    case Bone::Pole:
    case Bone::HandTool:
      return place(Bone::HandR);
    default:
      return BoneLink::kNoAnchor;
  }
}

int intervals_of(const ClipSource& source) {
  constexpr float kFramesPerSecond = 30.0F;
  // A gait's feet land and lift on multiples of 1/50, so a planted foot is still between frames.
  if (source.kind == ambient::ClipKind::Gait) return 50;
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

/// `pose_of` gives the pose for each of the keys.
template <class PoseOf>
BakedClips::Range append_clip(std::span<const Keyframe> keys, const PoseOf& pose_of,
                              BakedClips& baked) {
  const std::size_t first = baked.keys.size() / kBoneCount;
  for (const Keyframe& key : keys) append_frame(solve_pose(pose_of(key)), baked);
  return {static_cast<float>(first), static_cast<float>(keys.size() - 1)};
}

void bake_clip(const ClipSource& source, std::size_t clip, BakedClips& baked) {
  const int intervals = intervals_of(source);
  std::vector<Keyframe> keys;
  for (int frame = 0; frame <= intervals; ++frame) {
    const float phase = static_cast<float>(frame) / static_cast<float>(intervals);
    keys.push_back({phase, source.pose_at(phase)});
  }
  const BakedClips::Range plain = append_clip(
      keys, [](const Keyframe& key) { return key.pose; }, baked);
  baked.ranges[clip].fill(plain);
  baked.timings[clip] = {
      source.seconds, source.kind == ambient::ClipKind::Gait ? measure_stride(baked, plain) : 0.0F};
  for (std::size_t index = 1; source.laden != nullptr && index < kGripCount; ++index) {
    const auto grip = static_cast<Grip>(index);
    if (!source.laden(keys.front(), grip)) continue;
    baked.ranges[clip][index] = append_clip(
        keys, [&](const Keyframe& key) { return source.laden(key, grip).value_or(key.pose); },
        baked);
  }
}

}  // namespace

BakedClips bake_clips() {
  BakedClips baked{.first_leg_bone = static_cast<int>(Bone::ThighL)};
  for (std::size_t index = 0; index < kBoneCount; ++index) {
    const auto bone = static_cast<Bone>(index);
    baked.bones.push_back({bind_position(bone) * rig::kRigScale, anchor_of(bone)});
  }
  baked.infos = ambient::standard_clips();
  for (const ambient::ClipInfo& clip : ambient::town_clips()) {
    if (std::ranges::count(kClipSources, clip.name, &ClipSource::name) > 0)
      baked.infos.push_back(clip);
  }
  for (const ClipSource& source : kClipSources) {
    const auto clip = static_cast<std::size_t>(
        std::ranges::find(baked.infos, source.name, &ambient::ClipInfo::name) -
        baked.infos.begin());
    if (clip == baked.infos.size()) {
      baked.infos.push_back(
          {std::string(source.name), source.kind, source.seconds, source.posture});
    }
    baked.ranges.resize(baked.infos.size());
    baked.timings.resize(baked.infos.size(), {0.0F});
    bake_clip(source, clip, baked);
  }
  append_frame(solve_pose(kClipSources.back().pose_at(1.0F)), baked);
  return baked;
}

}  // namespace soi::render
