#pragma once

#include <array>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>

#include "render/creature/pose.h"

namespace soi::render {

/// A bone in the actor's space, in rig units.
struct BoneFrame {
  glm::vec3 position{0.0F};
  glm::quat rotation{1.0F, 0.0F, 0.0F, 0.0F};
  float size = 1.0F;

  [[nodiscard]] glm::vec3 point(glm::vec3 local) const { return position + rotation * local; }
};
using BoneFrames = std::array<BoneFrame, kBoneCount>;

/// Every bone of a pose. Limbs keep their lengths, and fall short of a goal that is out of reach.
[[nodiscard]] BoneFrames solve_pose(const Pose& pose);

/// Pelvis, spine, chest or head alone, to place a hand by.
[[nodiscard]] BoneFrame trunk_frame(const Pose& pose, Bone bone);

/// The hat against the head bone, from worn (0) to over the face (1).
[[nodiscard]] BoneFrame hat_on_head(float tip);

struct TwoBoneChain {
  glm::vec3 root{0.0F};
  float upper = 1.0F;
  float lower = 1.0F;
  glm::vec3 bend{0.0F, 0.0F, 1.0F};  ///< The side on which the middle joint lies.
};
struct TwoBoneSolution {
  glm::vec3 middle{0.0F};
  glm::vec3 end{0.0F};
  glm::vec3 hinge{0.0F};  ///< Unit normal of the limb's plane: `bend` crossed with the limb.
};
[[nodiscard]] TwoBoneSolution solve_two_bone(const TwoBoneChain& chain, glm::vec3 goal);

}  // namespace soi::render
