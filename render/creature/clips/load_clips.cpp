// Holding a load while standing, and stooping to pick anything up or put it down.

#include "render/creature/clips/clips.h"
#include "render/creature/clips/stances.h"
#include "render/creature/pose_solver.h"

namespace soi::render::clips {
namespace {

constexpr glm::vec3 kStoopedFist{rig::kBowlRadius, 0.09F, 0.56F};
/// A tool lies turned this far to the left, which keeps the butt of a pole clear of the foot.
constexpr float kLaidToolYaw = 16.0F;

/// The lowest point of the stoop. The body is the same for every grip, since the outfit, and with
/// it the grip, changes here.
Pose stooped() {
  Pose pose = with_trunk(standing(), {{0.0F, 0.45F, -0.16F}, {60.0F}, {28.0F}, {-42.0F}});
  for (const Side side : kSides) {
    pose.feet[side].knee_out = 4.0F;
    pose.hands[side] = {
        kStoopedFist * glm::vec3(outward(side), 1.0F, 1.0F), {}, {1.0F, -0.7F, -0.1F}};
  }
  pose.hands[kRight].thumb = rotation_of({0.0F, kLaidToolYaw}) * glm::vec3(0.0F, 0.0F, 1.0F);
  pose.bowl = {{0.0F, rig::kBowlDepth, 0.6F}, {}, 1.0F};
  pose.sheaf = {{0.0F, 0.172F, 0.72F}, {0.0F, 0.0F, -86.0F}, 1.0F};
  return pose;
}

Pose half_stooped() {
  Pose pose = with_trunk(standing(), {{0.0F, 0.69F, -0.12F}, {32.0F}, {17.0F}, {-8.0F}});
  for (const Side side : kSides) {
    pose.hands[side].fist = {outward(side) * 0.27F, 0.56F, 0.44F};
    pose.hands[side].elbow = {0.8F, -0.5F, -0.6F};
  }
  pose.hands[kRight].thumb = glm::normalize(glm::vec3(0.14F, -0.12F, 1.0F));
  return pose;
}

Pose stoop_between(const Pose& upright, const Pose& halfway, float phase, Grip grip) {
  const Pose low = stooped();
  Pose pose = interpolate({{0.0F, upright},
                           {0.23F, halfway},
                           {0.46F, low},
                           {0.54F, low},
                           {0.77F, halfway},
                           {1.0F, upright}},
                          phase);
  // What is held in one hand settles on the ground as the hand arrives. A hoe rests on its blade
  // and its butt, a broom on its twigs and its butt.
  const float laid = 1.0F - glm::smoothstep(0.04F, 0.17F, glm::abs(phase - 0.5F));
  const glm::vec3 fist = low.hands[kRight].fist;
  const glm::vec3 head = fist + low.hands[kRight].thumb * low.pole_reach;
  const float head_height = grip == Grip::Hoe ? 0.2F : 0.046F;
  const float tilt = glm::degrees(glm::asin((0.018F - head_height) / rig::kPoleLength));
  pose.pole = {{head.x, head_height, head.z}, {tilt, kLaidToolYaw}, laid};
  pose.hand_tool = {{fist.x, grip == Grip::Brush ? rig::kBrushDepth : 0.018F, fist.z},
                    {0.0F, kLaidToolYaw},
                    laid};
  pose.pail = {{0.42F, rig::kPailHeight, 0.62F}, {}, laid};
  return pose;
}

/// From a load's joint to the hand that takes it by its near side.
glm::vec3 handhold(Grip grip) {
  if (grip == Grip::Lantern) return glm::vec3(0.0F);
  return grip == Grip::Basket ? glm::vec3(-0.15F, rig::kBasketHeight - rig::kPailHeight, -0.15F)
                              : glm::vec3(-0.1F, 0.1F, -0.13F);
}

/// The load comes down outside the left shoulder, clear of the head.
Pose stoop_with_side_load(const Pose& upright, Grip grip, float phase) {
  const bool high = grip == Grip::Jar || grip == Grip::Sack || grip == Grip::Plank;
  const auto holding = [grip](Pose pose, glm::vec3 position, float pitch) {
    pose.pail = {position, {grip == Grip::Sack ? pitch : 0.0F}, 1.0F};
    pose.sheaf = {position + handhold(grip) + glm::vec3(0.1F, 0.0F, 0.0F), {90.0F}, 1.0F};
    pose.hands[kLeft] = {position + handhold(grip), {}, {0.8F, -0.8F, -0.4F}};
    return pose;
  };
  Pose lifted = holding(
      standing(),
      high ? glm::vec3(0.42F, upright.pail.position.y + (grip == Grip::Jar ? -0.04F : 0.1F), 0.3F)
           : upright.pail.position + glm::vec3(0.08F, -0.05F, 0.1F),
      40.0F);
  if (high) lifted.hands[kLeft].fist = lifted.pail.position + glm::vec3(0.0F, -0.26F, -0.1F);
  const Pose halfway = holding(half_stooped(), {0.47F, 0.75F, 0.58F}, 8.0F);
  Pose low = stooped();
  low.pail = {{0.46F, rig::kPailHeight, 0.62F}, {}, 1.0F};
  low.sheaf = {{0.34F, 0.025F, 0.56F}, {90.0F}, 1.0F};
  return interpolate({{0.0F, upright},
                      {0.12F, lifted},
                      {0.31F, halfway},
                      {0.47F, low},
                      {0.53F, low},
                      {0.69F, halfway},
                      {0.88F, lifted},
                      {1.0F, upright}},
                     phase);
}

}  // namespace

std::optional<Pose> in_left_arm(const Keyframe& plain, Grip grip) {
  if (grip < Grip::Plank) return std::nullopt;
  Pose pose = plain.pose;
  HandPose& hand = pose.hands[kLeft];
  const float yaw = pose.pelvis.yaw + pose.back.yaw;
  const auto from_chest = [&](glm::vec3 offset) {
    return near_bone(pose, Bone::Chest, kLeft, offset);
  };
  if (grip == Grip::Jar) {
    // The head stays level under it.
    pose.head.pitch = -pose.pelvis.pitch - pose.back.pitch;
    pose.head.roll = -pose.pelvis.roll - pose.back.roll;
    pose.pail = {near_bone(pose, Bone::Head, kLeft, {0.0F, 0.325F + rig::kPailHeight, 0.0F}),
                 {0.0F, yaw},
                 1.0F};
    hand = {pose.pail.position + rotation_of({0.0F, yaw}) * glm::vec3(0.2F, -0.17F, 0.04F),
            {},
            {1.0F, 0.0F, 0.6F},
            0.85F};
  } else if (grip == Grip::Basket) {
    const float turn = 0.5F * (yaw + pose.pelvis.yaw);
    const glm::quat facing = rotation_of({0.0F, turn});
    const glm::vec3 waist = trunk_frame(pose, Bone::Spine).position;
    pose.pail = {waist + facing * glm::vec3(0.3F, 0.14F, 0.26F), {0.0F, turn}, 1.0F};
    hand = {pose.pail.position +
                facing * glm::vec3(rig::kBasketRadius, rig::kBasketHeight - rig::kPailHeight, 0.0F),
            {},
            {0.7F, -0.3F, -1.0F},
            0.3F};
  } else if (grip == Grip::Lantern) {
    hand = {from_chest({0.29F, 0.02F, 0.43F}), {}, {0.4F, -1.0F, -0.4F}};
    pose.pail = {hand.fist, {7.0F * wave(2.0F * plain.phase), yaw, 4.0F * wave(plain.phase)}, 1.0F};
  } else {
    const float pitch = pose.pelvis.pitch + pose.back.pitch;
    pose.head.roll = 0.3F * pose.head.roll + 10.0F;
    pose.pail = {from_chest({0.29F, 0.36F, -0.09F}), {72.0F + pitch, yaw}, 1.0F};
    pose.sheaf = {from_chest({0.25F, 0.25F, -0.02F}), {80.0F + pitch, yaw}, 1.0F};
    hand = grip == Grip::Sack
               ? HandPose{from_chest({0.42F, 0.36F, 0.2F}), {}, {0.8F, -1.0F, 0.3F}, 0.6F}
               : HandPose{from_chest({0.35F, 0.28F, 0.3F}), {}, {0.5F, -1.0F, 0.1F}, 0.3F};
  }
  return pose;
}

std::optional<Pose> in_arms(const Keyframe& plain, Grip grip) {
  Pose pose = plain.pose;
  const float yaw = pose.pelvis.yaw + pose.back.yaw;
  if (grip == Grip::Bowl) {
    pose.bowl = {near_bone(pose, Bone::Chest, kLeft, {0.0F, -0.07F, 0.41F}), {0.0F, yaw}, 1.0F};
    hold_bowl(pose);
  } else if (grip == Grip::Sheaf) {
    pose.sheaf = {
        near_bone(pose, Bone::Chest, kLeft, {0.05F, -0.06F, 0.29F}), {0.0F, yaw, -64.0F}, 1.0F};
    hold_sheaf(pose);
  } else {
    return in_left_arm(plain, grip);
  }
  return pose;
}

Pose stoop(float phase) {
  return stoop_between(standing(), half_stooped(), phase, Grip::Free);
}

std::optional<Pose> laden_stoop(const Keyframe& plain, Grip grip) {
  const Pose upright = in_arms({0.0F, standing()}, grip).value_or(standing());
  if (grip >= Grip::Plank) return stoop_with_side_load(upright, grip, plain.phase);
  Pose halfway = half_stooped();
  if (grip == Grip::Bowl) {
    halfway.bowl = {{0.0F, 0.66F, 0.55F}, {}, 1.0F};
    hold_bowl(halfway);
  } else if (grip == Grip::Sheaf) {
    halfway.sheaf = {{0.03F, 0.66F, 0.54F}, {0.0F, 0.0F, -76.0F}, 1.0F};
    hold_sheaf(halfway);
  }
  return stoop_between(upright, halfway, plain.phase, grip);
}

std::optional<Pose> laden_kneel(const Keyframe& plain, Grip grip) {
  if (grip <= Grip::Plank) return std::nullopt;
  const Pose carried = in_left_arm(plain, grip).value_or(plain.pose);
  const glm::vec3 from = carried.pail.position;
  // The load swings out clear of the shoulder before it sinks.
  const float out = glm::smoothstep(0.0F, 0.24F, plain.phase);
  const float down = glm::smoothstep(0.08F, 0.58F, plain.phase);
  const float let_go = glm::smoothstep(0.55F, 0.75F, plain.phase);
  Pose pose = interpolate({{0.0F, carried}, {0.3F, plain.pose}}, plain.phase);
  pose.pail = {glm::mix(from, kneeling().pail.position, glm::vec3(out, down, out)),
               {carried.pail.turn.pitch * (1.0F - down)},
               1.0F};
  const glm::vec3 hold = glm::mix(carried.hands[kLeft].fist - from, handhold(grip), down);
  pose.hands[kLeft].fist =
      glm::mix(pose.pail.position + hold, plain.pose.hands[kLeft].fist, let_go);
  return pose;
}

}  // namespace soi::render::clips
