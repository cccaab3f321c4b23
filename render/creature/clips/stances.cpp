#include "render/creature/clips/stances.h"

#include <algorithm>
#include <cmath>
#include <glm/gtc/constants.hpp>

#include "render/creature/pose_solver.h"

namespace soi::render::clips {
namespace {

constexpr float kGripSpacing = 0.3F;

}  // namespace

float wave(float turns) {
  return std::sin(glm::two_pi<float>() * turns);
}

float swell(float phase, float from, float to) {
  const float rise = wave(0.5F * std::clamp((phase - from) / (to - from), 0.0F, 1.0F));
  return rise * rise;
}

Pose with_trunk(Pose pose, const Trunk& trunk) {
  pose.hips = trunk.hips;
  pose.pelvis = trunk.pelvis;
  pose.back = trunk.back;
  pose.head = trunk.head;
  for (const Side side : kSides) hang_arm(pose, side);
  return pose;
}

Pose with_fists(Pose pose, glm::vec3 left, glm::vec3 right) {
  pose.hands[kLeft].fist = left;
  pose.hands[kRight].fist = right;
  return pose;
}

glm::vec3 near_bone(const Pose& pose, Bone bone, Side side, glm::vec3 offset) {
  return trunk_frame(pose, bone).point({offset.x * outward(side), offset.y, offset.z});
}

FootPose planted(Side side, float x, float z, float toes_out) {
  return {{outward(side) * x, rig::kAnkleHeight, z}, {0.0F, outward(side) * toes_out}};
}

void hang_arm(Pose& pose, Side side, float swing) {
  const glm::vec3 shoulder = near_bone(pose, Bone::Chest, side,
                                       bind_position(Bone::UpperArmL) - bind_position(Bone::Chest));
  // The elbow bends as the arm comes forward.
  const float length = 0.578F - 0.0018F * std::max(swing, 0.0F);
  const float angle = glm::radians(swing + 6.0F);
  pose.hands[side] = {shoulder + glm::vec3(outward(side) * 0.085F, -length * std::cos(angle),
                                           length * std::sin(angle))};
  if (side == kLeft) pose.hands[side].open = 0.6F;
  if (side == kRight) pose.hands[side].thumb = glm::normalize(glm::vec3(-0.03F, -0.24F, 1.0F));
}

void rest_hand_on_hip(Pose& pose, Side side) {
  pose.hands[side].fist = near_bone(pose, Bone::Pelvis, side, {0.288F, 0.12F, 0.04F});
  pose.hands[side].elbow = {1.0F, 0.0F, -0.35F};
}

void open_hand(Pose& pose, Side side, glm::vec3 from_chest, float twist) {
  pose.hands[side] = {
      near_bone(pose, Bone::Chest, side, from_chest), {}, {0.4F, -1.0F, -0.4F}, 0.95F, twist};
}

Pose leaning(float weight, float gaze) {
  return with_trunk(standing(), {{0.05F * weight, 0.872F - 0.008F * weight * weight, 0.0F},
                                 {0.0F, 0.12F * gaze, 4.0F * weight},
                                 {0.0F, 0.25F * gaze, -6.0F * weight},
                                 {0.0F, 0.63F * gaze, 2.5F * weight}});
}

Pose braced(const Trunk& trunk) {
  Pose pose;
  pose.feet = {planted(kLeft, 0.17F, -0.11F, 18.0F), planted(kRight, 0.16F, 0.12F, 8.0F)};
  return with_trunk(pose, trunk);
}

Pose kneeling_up(float rise, float twist, glm::vec3 left_fist, glm::vec3 right_fist) {
  const Pose low = kneeling();
  Pose pose = with_trunk(low, {low.hips - glm::vec3(0.0F, 0.035F, 0.07F) * rise,
                               {low.pelvis.pitch - 42.0F * rise, 0.3F * twist},
                               {low.back.pitch - 10.0F * rise, 0.7F * twist},
                               {low.head.pitch + 44.0F * rise, 0.4F * twist}});
  pose.hands = low.hands;
  return with_fists(pose, left_fist, right_fist);
}

Pose with_load_aside(Pose pose) {
  pose.pail = kneeling().pail;
  return pose;
}

Pose standing() {
  Pose pose;
  for (const Side side : kSides) pose.feet[side] = planted(side, 0.11F, 0.0F);
  return with_trunk(pose, {});
}

Pose kneeling() {
  Pose pose = with_trunk({}, {{0.0F, 0.455F, -0.03F}, {56.0F}, {22.0F}, {-38.0F}});
  for (const Side side : kSides) {
    pose.feet[side] = {{outward(side) * 0.11F, 0.2F, -0.27F}, {78.0F}};
  }
  pose.hands[kRight].thumb = glm::normalize(glm::vec3(0.1F, 0.08F, 1.0F));
  for (HandPose& hand : pose.hands) hand.elbow = {0.8F, -1.0F, -0.3F};
  pose.sheaf = sheaf_on_ground();
  pose.pail = {{0.54F, rig::kPailHeight, 0.14F}, {}, 1.0F};
  pose.bowl = {{0.6F, rig::kBowlDepth, 0.14F}, {}, 1.0F};
  return with_fists(pose, {0.22F, 0.08F, 0.46F}, {-0.22F, 0.095F, 0.46F});
}

Pose on_one_knee() {
  Pose pose = with_trunk(standing(), {{0.0F, 0.5F, -0.13F}, {28.0F}, {14.0F}, {-14.0F}});
  pose.feet[kRight] = kneeling().feet[kRight];
  pose.feet[kLeft].knee_out = 12.0F;
  return with_fists(pose, {0.2F, 0.5F, 0.3F}, {-0.29F, 0.4F, 0.3F});
}

void aim_pole(Pose& pose, glm::vec3 left_fist, glm::vec3 head) {
  const glm::vec3 along = glm::normalize(head - left_fist);
  pose.hands[kLeft].fist = left_fist;
  pose.hands[kRight].fist = left_fist + along * kGripSpacing;
  pose.hands[kRight].thumb = along;
  pose.pole_reach = glm::distance(head, left_fist) - kGripSpacing;
}

Pose gripping_pole(Pose pose) {
  const glm::vec3 along = glm::normalize(pose.hands[kRight].thumb);
  pose.hands[kRight].thumb = along;
  pose.hands[kRight].elbow = {0.8F, -0.5F, -0.6F};
  const glm::vec3 reached = solve_pose(pose)[bone_index(Bone::HandR)].position;
  pose.hands[kLeft] = {reached - along * kGripSpacing, {}, {0.9F, -0.5F, -0.6F}};
  return pose;
}

void hold_sheaf(Pose& pose) {
  // Seen from the sheaf, whose ears lie to the left: one hand on each side of the tie.
  const BoneFrame sheaf{pose.sheaf.position, rotation_of(pose.sheaf.turn)};
  pose.hands[kLeft].fist = sheaf.point({0.13F, 0.15F, 0.06F});
  pose.hands[kRight].fist = sheaf.point({0.11F, -0.22F, 0.08F});
  for (HandPose& hand : pose.hands) hand.elbow = {0.7F, -0.8F, -0.5F};
}

void hold_bowl(Pose& pose) {
  const BoneFrame bowl{pose.bowl.position, rotation_of(pose.bowl.turn)};
  for (const Side side : kSides) {
    pose.hands[side] = {
        bowl.point({outward(side) * rig::kBowlRadius, -0.01F, -0.04F}), {}, {0.8F, -0.6F, -0.5F}};
  }
}

LoadPose sheaf_on_ground() {
  return {{0.0F, 0.16F, 0.62F}, {0.0F, 0.0F, -88.0F}, 1.0F, 0.0F};
}

}  // namespace soi::render::clips
