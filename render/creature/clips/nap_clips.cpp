#include "render/creature/clips/clips.h"
#include "render/creature/clips/stances.h"

namespace soi::render::clips {
namespace {

constexpr float kLyingHipsZ = -0.42F;

/// On the back with the left knee up, one hand on the belly and the tool let fall beside him.
Pose asleep() {
  Pose pose = with_trunk(standing(), {{0.0F, 0.13F, kLyingHipsZ}, {-88.0F}, {2.0F}, {5.0F}});
  pose.feet[kLeft].knee_out = 8.0F;
  pose.feet[kRight] = {{-0.2F, 0.07F, 0.36F}, {-62.0F, -22.0F}};
  pose.hands[kLeft] = {{0.1F, 0.33F, -0.62F}, {}, {1.0F, -0.2F, -0.25F}, 0.9F};
  pose.hands[kRight].fist = {-0.55F, 0.06F, -0.52F};
  pose.hands[kRight].thumb = glm::normalize(glm::vec3(-0.2F, 0.02F, 1.0F));
  pose.hands[kRight].elbow = {1.0F, 0.3F, -0.05F};
  pose.hat_tip = 1.0F;
  return pose;
}

Pose squatting() {
  Pose pose = with_trunk(standing(), {{0.0F, 0.44F, -0.2F}, {26.0F}, {20.0F}, {-18.0F}});
  for (FootPose& foot : pose.feet) foot.knee_out = 12.0F;
  return with_fists(pose, {0.3F, 0.55F, 0.3F}, {-0.38F, 0.42F, 0.08F});
}

Pose on_the_ground(float recline) {
  Pose pose = with_trunk(
      standing(), {{0.0F, 0.125F, kLyingHipsZ}, {-recline}, {18.0F}, {0.25F * recline - 8.0F}});
  for (FootPose& foot : pose.feet) foot.knee_out = 8.0F;
  pose.hands[kRight] = asleep().hands[kRight];
  pose.hands[kRight].fist = {-0.42F, 0.07F, -0.52F};
  return pose;
}

Pose startled(Pose pose, float hat_hop) {
  for (const Side side : kSides) {
    pose.hands[side].fist = near_bone(pose, Bone::Chest, side, {0.56F, 0.38F, 0.2F});
    pose.hands[side].elbow = {0.7F, -1.0F, -0.2F};
  }
  pose.shrug = 0.04F;
  pose.hat_hop = hat_hop;
  return pose;
}

}  // namespace

Pose lie_down(float phase) {
  Pose sitting = on_the_ground(24.0F);
  sitting.hands[kLeft] = {
      near_bone(sitting, Bone::Head, kLeft, {0.12F, 0.26F, 0.32F}), {}, {1.0F, -0.6F, 0.1F}};
  Pose reclining = on_the_ground(62.0F);
  reclining.feet[kRight] = {{-0.17F, 0.13F, 0.22F}, {-35.0F, -16.0F}};
  reclining.hands[kLeft] = {
      near_bone(reclining, Bone::Head, kLeft, {0.14F, -0.08F, 0.27F}), {}, {1.0F, -0.5F, -0.1F}};
  reclining.hat_tip = 0.85F;
  return interpolate({{0.0F, standing()},
                      {0.3F, squatting()},
                      {0.52F, sitting},
                      {0.76F, reclining},
                      {1.0F, asleep()}},
                     phase);
}

Pose sleep(float phase) {
  Pose pose = asleep();
  const float breath = swell(phase, 0.0F, 0.85F);
  pose.hips.y += 0.012F * breath;
  pose.pelvis.pitch += 6.0F * breath;
  pose.back.pitch -= 10.0F * breath;
  pose.head.pitch -= 3.0F * breath + 2.0F * wave(9.0F * phase) * swell(phase, 0.15F, 0.55F);
  pose.hands[kLeft].fist.y += 0.035F * breath;
  pose.feet[kLeft].knee_out += 9.0F * wave(phase);
  pose.feet[kRight].turn.yaw -= 14.0F * swell(phase, 0.55F, 0.95F);
  return pose;
}

Pose jolt(float phase) {
  Pose bolt_upright = startled(on_the_ground(16.0F), 0.2F);
  bolt_upright.feet[kRight] = {{-0.2F, 0.26F, 0.24F}, {-50.0F, -16.0F}};
  Pose scrambling = startled(squatting(), 0.34F);
  Pose leaping = with_trunk(standing(), {{0.0F, 1.04F, -0.03F}, {0.0F}, {-8.0F}, {-4.0F}});
  for (const Side side : kSides)
    leaping.feet[side] = {{outward(side) * 0.2F, 0.34F, -0.03F}, {30.0F}};
  leaping = startled(leaping, 0.2F);
  Pose landing = with_trunk(standing(), {{0.0F, 0.77F, -0.04F}, {12.0F}, {6.0F}, {-10.0F}});
  landing = with_fists(landing, {0.45F, 0.92F, 0.24F}, {-0.45F, 0.92F, 0.24F});
  landing.hat_hop = 0.16F;
  return interpolate({{0.0F, asleep()},
                      {0.22F, bolt_upright},
                      {0.46F, scrambling},
                      {0.7F, leaping},
                      {0.87F, landing},
                      {1.0F, standing()}},
                     phase);
}

Pose stare(float phase) {
  const float shake = wave(4.0F * phase) * swell(phase, 0.45F, 1.0F);
  Pose pose = with_trunk(standing(), {{0.035F, 0.858F, -0.03F},
                                      {7.0F, 0.0F, 3.0F},
                                      {5.0F + 5.0F * swell(phase, 0.0F, 0.6F), 0.0F, -4.0F},
                                      {9.0F, 20.0F * shake, 7.0F * swell(phase, 0.0F, 0.5F)}});
  for (const Side side : kSides) rest_hand_on_hip(pose, side);
  pose.hands[kRight].thumb = glm::normalize(glm::vec3(-0.02F, -0.2F, 1.0F));
  // The right foot taps.
  pose.feet[kRight] = planted(kRight, 0.16F, 0.09F, 24.0F);
  pose.feet[kRight].turn.pitch = -24.0F * swell(glm::fract(8.0F * phase), 0.0F, 1.0F);
  return pose;
}

}  // namespace soi::render::clips
