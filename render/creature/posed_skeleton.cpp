#include "render/creature/posed_skeleton.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/mat3x3.hpp>

namespace soi::render {
namespace {

glm::vec3 rotate_by(const glm::vec4& quaternion, glm::vec3 vector) {
  const glm::vec3 axis(quaternion);
  return vector + 2.0F * glm::cross(axis, glm::cross(axis, vector) + quaternion.w * vector);
}

BoneKey mix_keys(const BoneKey& from, const BoneKey& to, float share) {
  return {glm::mix(from.rotation, to.rotation, share), glm::mix(from.offset, to.offset, share),
          glm::mix(from.size, to.size, share)};
}

BoneKey key_at(const BakedClips& clips, float frame, std::size_t bone) {
  const auto row = static_cast<std::size_t>(frame);
  return mix_keys(clips.keys[row * kBoneCount + bone], clips.keys[(row + 1) * kBoneCount + bone],
                  frame - static_cast<float>(row));
}

BoneKey cross_faded(const BakedClips& clips, const ActorInstance& instance, std::size_t bone) {
  const BoneKey current = key_at(clips, instance.frame, bone);
  BoneKey previous = key_at(clips, instance.previous_frame, bone);
  if (glm::dot(current.rotation, previous.rotation) < 0.0F) previous.rotation = -previous.rotation;
  BoneKey key = mix_keys(current, previous, instance.previous_weight);
  key.rotation = glm::normalize(key.rotation);
  return key;
}

/// The bone in the actor's space: three scaled axes and the joint.
glm::mat4x3 frame_of(const BoneKey& key) {
  const glm::mat3 axes(key.size);
  return {rotate_by(key.rotation, axes[0]), rotate_by(key.rotation, axes[1]),
          rotate_by(key.rotation, axes[2]), key.offset};
}

/// Blended legs would shorten. This gives them back their lengths and leaves the foot where it is.
void bend_leg(const BakedClips& clips, Side side, std::array<glm::mat4x3, kBoneCount>& frames) {
  const std::size_t thigh = bone_index(sided(Bone::ThighL, side));
  const std::size_t knee = bone_index(sided(Bone::KneeL, side));
  const std::size_t foot = bone_index(sided(Bone::FootL, side));
  const float upper = clips.bones[thigh].bind.y - clips.bones[knee].bind.y;
  const float lower = clips.bones[knee].bind.y - clips.bones[foot].bind.y;
  const glm::vec3 hip = frames[thigh][3];
  const glm::vec3 ankle = frames[foot][3];

  const float reach = glm::distance(hip, ankle);
  const glm::vec3 down = (ankle - hip) / reach;
  const glm::vec3 forward = glm::normalize(glm::cross(down, frames[knee][0]));
  const glm::vec3 hinge = glm::cross(forward, down);
  const float ahead = (upper * upper - lower * lower + reach * reach) / (2.0F * reach);
  const glm::vec3 joint =
      hip + down * ahead + forward * std::sqrt(std::max(upper * upper - ahead * ahead, 0.0F));

  const auto limb = [&](glm::vec3 origin, glm::vec3 toward_hip) {
    const glm::vec3 up = glm::normalize(toward_hip);
    return glm::mat4x3(hinge, up, glm::cross(hinge, up), origin);
  };
  frames[thigh] = limb(hip, hip - joint);
  frames[knee] = limb(joint, -down);
  frames[bone_index(sided(Bone::ShinL, side))] = limb(joint, joint - ankle);
}

}  // namespace

PosedSkeleton posed_skeleton(const BakedClips& clips, const ActorInstance& instance) {
  PosedSkeleton skeleton;
  for (std::size_t bone = 0; bone < kBoneCount; ++bone) {
    glm::mat4x3& frame = skeleton.bones[bone] = frame_of(cross_faded(clips, instance, bone));
    if (const int anchor = clips.bones[bone].anchor; anchor != BoneLink::kNoAnchor) {
      frame[3] = skeleton.bones[static_cast<std::size_t>(anchor)] * glm::vec4(frame[3], 1.0F);
    }
  }
  for (const Side side : kSides) bend_leg(clips, side, skeleton.bones);

  const float sine = std::sin(instance.yaw);
  const float cosine = std::cos(instance.yaw);
  const auto sheared = [&](glm::vec2 level) {
    return glm::vec3(level.x, glm::dot(level, instance.slope), level.y);
  };
  const glm::mat3 to_world =
      glm::mat3(sheared({cosine, -sine}), glm::vec3(0.0F, 1.0F, 0.0F), sheared({sine, cosine})) *
      instance.scale;
  for (glm::mat4x3& frame : skeleton.bones) {
    frame = to_world * frame;
    frame[3] += instance.position;
  }
  return skeleton;
}

PosedSkeleton posed_skeleton(const ActorPlan& plan, const ambient::ActorRequest& request) {
  const BakedClips& clips = *plan.assets->clips;
  ActorInstance instance;
  place_actor(clips, request, instance);
  return posed_skeleton(clips, instance);
}

}  // namespace soi::render
