#pragma once

#include <array>

#include "render/creature/animals/anatomy.h"
#include "render/creature/pose_solver.h"

namespace soi::render::animal {

/// Changes from the pose in which it is modelled, in world units and degrees. Floats alone, so that
/// two mix as plain arrays.
struct Stance {
  struct Foot {
    glm::vec3 shift{0.0F};
    float pitch = 0.0F;
  };
  glm::vec3 shift{0.0F};  ///< Of the hips.
  Turn body{};
  Turn back{};  ///< Of the chest against the hips.
  Turn neck{};  ///< Against the chest.
  Turn head{};  ///< In the actor's space, as animals keep their heads level.
  glm::vec3 head_shift{0.0F};
  float feeding = 0.0F;  ///< 1 puts the muzzle on the ground.
  Turn tail{};
  Turn tail_tip{};
  std::array<float, 2> ears{};  ///< Outward and down.
  float wings = 0.0F;           ///< 0 is folded, and 1 spread.
  float flap = 0.0F;            ///< Upward.
  float flap_tip = 0.0F;
  std::array<Foot, 2> hind{};
  std::array<Foot, 2> fore{};
};

[[nodiscard]] Stance mix_stances(const Stance& from, const Stance& to, float share);

using JointFrames = std::array<BoneFrame, kMostJoints>;

/// Where each joint is modelled.
[[nodiscard]] std::array<glm::vec3, kMostJoints> bind_joints(const Anatomy& anatomy);

/// Every joint in the actor's space. A foot is always where it is asked for, so a leg may stretch.
[[nodiscard]] JointFrames solve_stance(const Anatomy& anatomy, const Stance& stance);

}  // namespace soi::render::animal
