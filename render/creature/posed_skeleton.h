#pragma once

#include <algorithm>
#include <array>
#include <glm/mat4x3.hpp>
#include <glm/vec3.hpp>

#include "render/creature/skeleton.h"
#include "render/draw/actor_plan.h"

namespace soi::render {

/// One actor's bones in world space, from the data and by the steps of shaders/actor_pose.vert.
struct PosedSkeleton {
  /// From the bone's own frame, whose origin is its joint, to the world.
  std::array<glm::mat4x3, kBoneCount> bones{};

  [[nodiscard]] glm::vec3 joint(Bone bone) const { return bones[bone_index(bone)][3]; }
  /// Left, then right.
  [[nodiscard]] std::array<glm::vec3, 2> ankles() const {
    return {joint(Bone::FootL), joint(Bone::FootR)};
  }
};

[[nodiscard]] PosedSkeleton posed_skeleton(const BakedClips& clips, const ActorInstance& instance);

/// `request` is one of `plan.requests`, or any other with known clips. Its arms are posed for
/// Grip::Free; its instance has them as they are drawn.
[[nodiscard]] PosedSkeleton posed_skeleton(const ActorPlan& plan,
                                           const ambient::ActorRequest& request);

/// Sets the placement and frames for a request whose clips are known. It fills the instance where
/// it lies, because a copy has to wait for the small stores before it.
inline void place_actor(const BakedClips& clips, const ambient::ActorRequest& request,
                        ActorInstance& instance, Grip grip = Grip::Free) {
  // In this order NaN gives 0, since a frame becomes an index.
  const auto unit = [](float value) { return std::min(std::max(0.0F, value), 1.0F); };
  const auto frame_of = [&](ambient::Clip clip, float phase) {
    const BakedClips::Range& range =
        clips.ranges[static_cast<std::size_t>(clip)][static_cast<std::size_t>(grip)];
    return range.first_frame + range.intervals * unit(phase);
  };
  instance.position = request.position;
  instance.yaw = request.yaw;
  instance.slope = request.slope;
  instance.scale = request.scale;
  instance.opacity = request.opacity;
  instance.frame = frame_of(request.clip, request.phase);
  instance.previous_frame = frame_of(request.previous_clip, request.previous_phase);
  instance.previous_weight = unit(request.previous_weight);
  instance.shade = request.shade;
}

}  // namespace soi::render
