#include <cmath>

#include "render/creature/clips/clips.h"
#include "render/creature/clips/stances.h"

namespace soi::render::clips {
namespace {

/// Just over half, so that one foot is always flat on the ground.
constexpr float kStanceShare = 0.52F;

struct Gait {
  float stride = 1.3F;  ///< Of a whole cycle.
  float lift = 0.06F;   ///< Of the swinging ankle.
  float bob = 0.076F;   ///< Of the hips, from the lowest to the highest.
  float twist = 6.0F;   ///< Of the pelvis. The shoulders turn against it.
  float lean = 3.5F;
  float kick = 0.0F;  ///< How much higher the heel flies behind.
};

/// `phase` counts from the moment at which this foot is planted under the body.
FootPose stepping_foot(const Gait& gait, Side side, float phase) {
  const float since_contact = glm::fract(phase + kStanceShare / 2.0F);
  FootPose foot = planted(side, 0.092F, gait.stride * (kStanceShare / 2.0F - since_contact), 5.0F);
  if (since_contact <= kStanceShare) return foot;

  const float swing = (since_contact - kStanceShare) / (1.0F - kStanceShare);
  foot.ankle.z += gait.stride * glm::smoothstep(0.0F, 1.0F, swing);
  foot.ankle.y += gait.lift * (wave(swing / 2.0F) + 0.9F * swell(swing, 0.0F, 0.55F));
  foot.ankle.y += gait.kick * swell(swing, 0.0F, 0.8F);
  foot.turn.pitch = 42.0F * swell(swing, 0.0F, 0.5F) - 22.0F * swell(swing, 0.6F, 1.0F);
  return foot;
}

Pose striding(const Gait& gait, float phase) {
  constexpr float kLongestLeg = 0.986F * (rig::kThigh + rig::kShin);
  const float reach = gait.stride * kStanceShare / 2.0F;
  const float lowest = rig::kAnkleHeight + std::sqrt(kLongestLeg * kLongestLeg - reach * reach);
  const float left_ahead = wave(phase);
  const float on_right = wave(phase + 0.25F);
  const float high = wave(2.0F * phase + 0.25F);
  // The hips vault over the planted leg, and the corner between two steps is rounded.
  const float spread = std::asin(0.96F * left_ahead) / std::asin(0.96F);

  Pose pose = with_trunk(
      {}, {{-0.02F * on_right, lowest + gait.bob * (1.0F - spread * spread), 0.008F},
           {gait.lean, -gait.twist * left_ahead, -2.5F * on_right},
           {gait.lean - 1.2F * high, 2.0F * gait.twist * left_ahead, 3.5F * on_right},
           {-1.5F * gait.lean + 1.5F * high, -gait.twist * left_ahead, -1.0F * on_right}});
  pose.feet = {stepping_foot(gait, kLeft, phase + 0.5F), stepping_foot(gait, kRight, phase)};
  return pose;
}

Pose carrying(const Gait& gait, float phase, Grip grip) {
  Pose pose = striding(gait, phase);
  hang_arm(pose, kRight, 20.0F * wave(phase - 0.02F));
  return in_left_arm({phase, pose}, grip).value_or(pose);
}

}  // namespace

Pose walk(float phase) {
  Pose pose = striding({}, phase);
  const float swing = wave(phase - 0.02F);
  hang_arm(pose, kLeft, -27.0F * swing);
  hang_arm(pose, kRight, 23.0F * swing);
  return pose;
}

Pose carry_bowl(float phase) {
  Pose pose =
      striding({.stride = 1.4F, .lift = 0.07F, .bob = 0.07F, .twist = 4.0F, .lean = 0.5F}, phase);
  // Nose in the air, and not looking where the feet go.
  pose.head.pitch -= 12.0F;
  pose.bowl = {{0.015F * wave(phase), 1.13F + 0.015F * wave(2.0F * phase), 0.44F},
               {0.0F, 0.0F, 4.0F * wave(phase)},
               1.0F};
  hold_bowl(pose);
  return pose;
}

Pose carry_sheaf(float phase) {
  Pose pose = striding({.lift = 0.05F, .bob = 0.07F, .twist = 4.0F, .lean = 0.5F}, phase);
  pose.sheaf = {pose.hips + glm::vec3(0.05F, 0.26F + 0.01F * wave(2.0F * phase), 0.28F),
                {0.0F, 4.0F * wave(phase), -64.0F + 2.5F * wave(2.0F * phase)},
                1.0F};
  hold_sheaf(pose);
  return pose;
}

Pose hurry(float phase) {
  Pose pose =
      striding({.stride = 1.6F, .lift = 0.11F, .bob = 0.07F, .twist = 7.0F, .lean = 13.0F}, phase);
  pose.head.pitch += 16.0F;
  pose.shrug = 0.035F;
  for (const Side side : kSides) {
    const float pump = -outward(side) * wave(phase);
    pose.hands[side] = {
        near_bone(pose, Bone::Chest, side,
                  {0.25F - 0.04F * pump, -0.1F + 0.09F * pump, 0.2F + 0.15F * pump})};
  }
  return pose;
}

Pose carry_jar(float phase) {
  return carrying({.lift = 0.05F, .bob = 0.065F, .twist = 7.0F, .lean = 0.5F}, phase, Grip::Jar);
}

Pose carry_basket(float phase) {
  return carrying({.twist = 3.0F, .lean = 1.0F}, phase, Grip::Basket);
}

Pose carry_sack(float phase) {
  return carrying({.lift = 0.045F, .bob = 0.06F, .twist = 3.0F, .lean = 8.0F}, phase, Grip::Sack);
}

Pose carry_lantern(float phase) {
  return carrying({.twist = 4.0F}, phase, Grip::Lantern);
}

Pose lead(float phase) {
  Pose pose = striding({.twist = 3.0F, .lean = 5.0F}, phase);
  pose.back.yaw -= 14.0F;
  pose.head.yaw += 10.0F;
  hang_arm(pose, kLeft, -25.0F * wave(phase - 0.02F));
  pose.hands[kRight] = {{-0.3F, pose.hips.y + 0.03F, -0.24F}};
  pose.extra = {pose.hands[kRight].fist, {1.5F * wave(2.0F * phase), -21.0F}, 1.0F};
  return pose;
}

Pose run(float phase) {
  Pose pose = striding(
      {.stride = 1.84F, .lift = 0.1F, .bob = 0.085F, .twist = 8.0F, .lean = 9.0F, .kick = 0.14F},
      phase);
  for (const Side side : kSides) {
    const float pump = -outward(side) * wave(phase);
    pose.hands[side] = {
        near_bone(pose, Bone::Chest, side,
                  {0.27F - 0.05F * pump, -0.1F + 0.13F * pump, 0.14F + 0.22F * pump})};
  }
  return pose;
}

}  // namespace soi::render::clips
