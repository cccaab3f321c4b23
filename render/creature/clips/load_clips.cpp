// Holding a load while standing, and stooping to pick anything up or put it down.

#include "render/creature/clips/clips.h"
#include "render/creature/clips/stances.h"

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
  pose.sheaf = {{0.0F, 0.178F, 0.72F}, {0.0F, 0.0F, -85.0F}, 1.0F};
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

}  // namespace

std::optional<Pose> with_load_in_arms(Pose pose, Grip grip) {
  const float yaw = pose.pelvis.yaw + pose.back.yaw;
  if (grip == Grip::Bowl) {
    pose.bowl = {near_bone(pose, Bone::Chest, kLeft, {0.0F, -0.07F, 0.41F}), {0.0F, yaw}, 1.0F};
    hold_bowl(pose);
  } else if (grip == Grip::Sheaf) {
    pose.sheaf = {
        near_bone(pose, Bone::Chest, kLeft, {0.05F, -0.06F, 0.29F}), {0.0F, yaw, -64.0F}, 1.0F};
    hold_sheaf(pose);
  } else {
    return std::nullopt;
  }
  return pose;
}

Pose stoop(float phase) {
  return stoop_between(standing(), half_stooped(), phase, Grip::Free);
}

std::optional<Pose> laden_stoop(float phase, Grip grip) {
  Pose halfway = half_stooped();
  if (grip == Grip::Bowl) {
    halfway.bowl = {{0.0F, 0.66F, 0.55F}, {}, 1.0F};
    hold_bowl(halfway);
  } else if (grip == Grip::Sheaf) {
    halfway.sheaf = {{0.03F, 0.66F, 0.54F}, {0.0F, 0.0F, -76.0F}, 1.0F};
    hold_sheaf(halfway);
  }
  return stoop_between(with_load_in_arms(standing(), grip).value_or(standing()), halfway, phase,
                       grip);
}

}  // namespace soi::render::clips
