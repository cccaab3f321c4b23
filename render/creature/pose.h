#pragma once

// The controls that clips are authored with. Lengths are rig units in the actor's space, and angles
// are degrees.

#include <array>
#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>
#include <initializer_list>

#include "render/creature/skeleton.h"

namespace soi::render {

struct Turn {
  float pitch = 0.0F;  ///< Forward and down.
  float yaw = 0.0F;    ///< To the left.
  float roll = 0.0F;   ///< Leaning to the right.
};
[[nodiscard]] glm::quat rotation_of(Turn turn);

struct FootPose {
  glm::vec3 ankle{0.0F};
  Turn turn{};
  float knee_out = 0.0F;  ///< How far the knee swings outward.
};

struct HandPose {
  glm::vec3 fist{0.0F};
  /// Where a tool in the fist points. As it shortens to 0 the hand goes straight with the forearm.
  glm::vec3 thumb{0.0F};
  glm::vec3 elbow{0.35F, -0.3F, -1.0F};  ///< Where it points, from the chest, with x outward.
  float open = 0.0F;                     ///< 0 is a fist, and 1 a flat hand.
  float twist = 0.0F;  ///< Of the thumb outward, so that 90 turns up the palm of a level arm.
};

/// Where an item is. With `placed` at 0 it is stowed instead: a sheaf on the back, a bowl, pail or
/// extra in the left hand, a tool in the right.
struct LoadPose {
  glm::vec3 position{0.0F};
  Turn turn{};
  float placed = 0.0F;
  float size = 1.0F;
};

/// Floats alone, so that poses interpolate as plain arrays.
struct Pose {
  glm::vec3 hips{0.0F, rig::kHipHeight, 0.0F};
  Turn pelvis{};
  Turn back{};         ///< Of the chest against the pelvis, shared along the spine.
  Turn head{};         ///< Against the chest.
  float shrug = 0.0F;  ///< How far the shoulders rise.
  std::array<FootPose, 2> feet{};
  std::array<HandPose, 2> hands{};
  float pole_reach = 0.72F;  ///< From the right fist to the head of a hoe or broom.
  float hat_tip = 0.0F;      ///< 1 is over the face.
  float hat_hop = 0.0F;      ///< How far it has left the head.
  LoadPose sheaf{};
  LoadPose bowl{};
  LoadPose pail{};
  LoadPose pole{};
  LoadPose hand_tool{};
  LoadPose extra{.size = 0.0F};
};

struct Keyframe {
  float phase = 0.0F;
  Pose pose{};
};

/// The pose at `phase` on a smooth curve through keys in rising order. It rests at both ends and
/// never overshoots, so what two keys agree on, such as a planted foot, stays still between them.
[[nodiscard]] Pose interpolate(std::initializer_list<Keyframe> keys, float phase);

}  // namespace soi::render
