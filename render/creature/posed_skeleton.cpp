#include "render/creature/posed_skeleton.h"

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

}  // namespace

PosedSkeleton posed_skeleton(const BakedClips& clips, const ActorInstance& instance) {
  const float sine = std::sin(instance.yaw);
  const float cosine = std::cos(instance.yaw);
  const auto sheared = [&](glm::vec2 level) {
    return glm::vec3(level.x, glm::dot(level, instance.slope), level.y);
  };
  const glm::mat3 to_world =
      glm::mat3(sheared({cosine, -sine}), glm::vec3(0.0F, 1.0F, 0.0F), sheared({sine, cosine})) *
      instance.scale;

  PosedSkeleton skeleton;
  std::array<BoneKey, kBoneCount> keys{};
  for (std::size_t bone = 0; bone < kBoneCount; ++bone) {
    BoneKey& key = keys[bone] = cross_faded(clips, instance, bone);
    if (const int anchor = clips.bones[bone].anchor; anchor != BoneLink::kNoAnchor) {
      const BoneKey& from = keys[static_cast<std::size_t>(anchor)];
      key.offset = from.offset + rotate_by(from.rotation, key.offset);
    }
    const glm::mat3 axes(key.size);
    for (int axis = 0; axis < 3; ++axis) {
      skeleton.bones[bone][axis] = to_world * rotate_by(key.rotation, axes[axis]);
    }
    skeleton.bones[bone][3] = instance.position + to_world * key.offset;
  }
  return skeleton;
}

PosedSkeleton posed_skeleton(const ActorPlan& plan, const ambient::ActorRequest& request) {
  const BakedClips& clips = *plan.assets->clips;
  return posed_skeleton(clips, place_actor(clips, request));
}

}  // namespace soi::render
