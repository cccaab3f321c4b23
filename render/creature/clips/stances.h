#pragma once

// Poses that several clips share, and ways to place hands.

#include <glm/vec3.hpp>

#include "render/creature/pose.h"

namespace soi::render::clips {

/// sin(2 pi turns).
[[nodiscard]] float wave(float turns);

/// Rises smoothly from 0 at `from` to 1 midway and is 0 again from `to` on.
[[nodiscard]] float swell(float phase, float from, float to);

struct Trunk {
  glm::vec3 hips{0.0F, 0.872F, 0.0F};
  Turn pelvis{};
  Turn back{};
  Turn head{};
};

/// `pose` with another trunk, from which its arms hang loose.
[[nodiscard]] Pose with_trunk(Pose pose, const Trunk& trunk);

/// `pose` with its fists there.
[[nodiscard]] Pose with_fists(Pose pose, glm::vec3 left, glm::vec3 right);

/// A point given from the joint of the pelvis, chest or head and turning with it, with x outward.
[[nodiscard]] glm::vec3 near_bone(const Pose& pose, Bone bone, Side side, glm::vec3 offset);

/// A foot flat on the ground, with x and the toes' angle outward.
[[nodiscard]] FootPose planted(Side side, float x, float z, float toes_out = 9.0F);

/// Hangs an arm from its shoulder, swung forward by that many degrees.
void hang_arm(Pose& pose, Side side, float swing = 0.0F);

void rest_hand_on_hip(Pose& pose, Side side);

/// An open hand at a point given as for near_bone(), with its elbow low.
void open_hand(Pose& pose, Side side, glm::vec3 from_chest, float twist = 75.0F);

/// Standing with the weight on the left leg (1) or the right (-1), looking that far to the left.
[[nodiscard]] Pose leaning(float weight, float gaze = 0.0F);

/// Standing with the feet apart and the right one ahead.
[[nodiscard]] Pose braced(const Trunk& trunk);

/// Kneeling with the trunk raised: 0 is on all fours, and 1 nearly upright.
[[nodiscard]] Pose kneeling_up(float rise, float twist, glm::vec3 left_fist, glm::vec3 right_fist);

/// `pose` with a jar, or whatever else the left arm had, stood on the ground beside it.
[[nodiscard]] Pose with_load_aside(Pose pose);

/// Upright on the root. Standing loops and one-shots begin or end here.
[[nodiscard]] Pose standing();

/// On both knees, with the hands at the ground ahead. Every kneeling loop begins here.
[[nodiscard]] Pose kneeling();

/// On the right knee, halfway between the two.
[[nodiscard]] Pose on_one_knee();

/// Points a hoe or broom from the left fist at `head`, with the right fist between them.
void aim_pole(Pose& pose, glm::vec3 left_fist, glm::vec3 head);

/// Puts the left fist back on the shaft, after interpolation.
[[nodiscard]] Pose gripping_pole(Pose pose);

/// Puts both hands on the load.
void hold_sheaf(Pose& pose);
void hold_bowl(Pose& pose);

/// A sheaf lying across the ground in front of someone kneeling.
[[nodiscard]] LoadPose sheaf_on_ground();

}  // namespace soi::render::clips
