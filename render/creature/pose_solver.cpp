#include "render/creature/pose_solver.h"

#include <algorithm>
#include <cmath>

namespace soi::render {
namespace {

constexpr glm::vec3 kAxisX{1.0F, 0.0F, 0.0F};
constexpr glm::vec3 kAxisZ{0.0F, 0.0F, 1.0F};

glm::vec3 unit_across(glm::vec3 vector, glm::vec3 unit_axis) {
  return glm::normalize(vector - unit_axis * glm::dot(vector, unit_axis));
}

/// A limb bone, which is modelled hanging down with its hinge along +X.
BoneFrame limb_frame(glm::vec3 from, glm::vec3 to, glm::vec3 hinge) {
  const glm::vec3 up = glm::normalize(from - to);
  return {from, glm::quat_cast(glm::mat3(hinge, up, glm::cross(hinge, up)))};
}

/// The ankle, raised as far as it takes to keep the heel and the toes out of the ground.
glm::vec3 grounded_ankle(const FootPose& foot) {
  const float sine = std::sin(glm::radians(foot.turn.pitch));
  const float sole = rig::kAnkleHeight * std::cos(glm::radians(foot.turn.pitch));
  const float lowest = sole + std::max(rig::kToeReach * sine, -rig::kHeelReach * sine);
  return {foot.ankle.x, std::max(foot.ankle.y, lowest), foot.ankle.z};
}

void solve_leg(const Pose& pose, Side side, BoneFrames& frames) {
  const FootPose& foot = pose.feet[side];
  const BoneFrame& pelvis = frames[bone_index(Bone::Pelvis)];
  const glm::vec3 hip = pelvis.point({outward(side) * rig::kHipHalfWidth, 0.0F, 0.0F});
  const glm::vec3 ankle = grounded_ankle(foot);
  const glm::vec3 along = glm::normalize(ankle - hip);
  const glm::vec3 across = pelvis.rotation * kAxisX + rotation_of({0.0F, foot.turn.yaw}) * kAxisX;
  const auto with_knee_out = [&](float degrees) {
    const glm::vec3 bend =
        glm::angleAxis(glm::radians(-outward(side) * degrees), along) * glm::cross(along, across);
    return solve_two_bone({hip, rig::kThigh, rig::kShin, bend}, ankle);
  };

  // A knee that would go into the ground slides outward along it.
  constexpr float kKneeRadius = 0.05F;
  TwoBoneSolution leg = with_knee_out(foot.knee_out);
  if (leg.middle.y < kKneeRadius) {
    float degrees = foot.knee_out;
    for (int halving = 0; halving < 10; ++halving) {
      degrees += std::ldexp(leg.middle.y < kKneeRadius ? 45.0F : -45.0F, -halving);
      leg = with_knee_out(degrees);
    }
  }

  const BoneFrame thigh = limb_frame(hip, leg.middle, leg.hinge);
  const BoneFrame shin = limb_frame(leg.middle, leg.end, leg.hinge);
  frames[bone_index(sided(Bone::ThighL, side))] = thigh;
  frames[bone_index(sided(Bone::KneeL, side))] = {leg.middle,
                                                  glm::slerp(thigh.rotation, shin.rotation, 0.5F)};
  frames[bone_index(sided(Bone::ShinL, side))] = shin;
  frames[bone_index(sided(Bone::FootL, side))] = {leg.end, rotation_of(foot.turn)};
}

void solve_arm(const Pose& pose, Side side, BoneFrames& frames) {
  const HandPose& hand = pose.hands[side];
  const BoneFrame& chest = frames[bone_index(Bone::Chest)];
  const glm::vec3 shoulder =
      chest.point(bind_position(sided(Bone::UpperArmL, side)) - bind_position(Bone::Chest) +
                  glm::vec3(0.0F, pose.shrug, 0.0F));
  const glm::vec3 bend = chest.rotation * (hand.elbow * glm::vec3(outward(side), 1.0F, 1.0F));
  const TwoBoneSolution arm =
      solve_two_bone({shoulder, rig::kUpperArm, rig::kForearm, bend}, hand.fist);

  // An elbow points backward where a knee points forward.
  const BoneFrame forearm = limb_frame(arm.middle, arm.end, -arm.hinge);
  frames[bone_index(sided(Bone::UpperArmL, side))] = limb_frame(shoulder, arm.middle, -arm.hinge);
  frames[bone_index(sided(Bone::ForearmL, side))] = forearm;

  const glm::vec3 straight = forearm.rotation * kAxisZ;
  const float slack = std::max(0.0F, 1.0F - glm::length(hand.thumb));
  const glm::quat wrist(straight, glm::normalize(hand.thumb + straight * slack));
  const BoneFrame palm{arm.end,
                       wrist * forearm.rotation * rotation_of({0.0F, outward(side) * hand.twist})};
  frames[bone_index(sided(Bone::HandL, side))] = palm;
  frames[bone_index(sided(Bone::FingersL, side))] = {
      palm.point({0.0F, -rig::kKnuckles, 0.0F}),
      palm.rotation * rotation_of({0.0F, 0.0F, -outward(side) * 125.0F * (1.0F - hand.open)})};
}

/// The shaft follows the right thumb, but tilts so that neither end goes under the ground.
BoneFrame pole_frame(const Pose& pose, const BoneFrames& frames) {
  constexpr float kClearance = 0.03F;
  const BoneFrame& hand = frames[bone_index(Bone::HandR)];
  const glm::vec3 thumb = pose.hands[kRight].thumb;
  glm::vec3 along = glm::normalize(thumb + kAxisZ * std::max(0.0F, 1.0F - glm::length(thumb)));
  const float room = std::max(hand.position.y - kClearance, 0.0F);
  const float rise =
      std::clamp(along.y, -room / pose.pole_reach, room / (rig::kPoleLength - pose.pole_reach));
  along = glm::normalize(glm::vec3(along.x, 0.0F, along.z)) * std::sqrt(1.0F - rise * rise);
  along.y = rise;
  const glm::vec3 across = unit_across(frames[bone_index(Bone::Pelvis)].rotation * kAxisX, along);
  return {hand.position + along * pose.pole_reach,
          glm::quat_cast(glm::mat3(across, glm::cross(along, across), along))};
}

BoneFrame load_frame(const LoadPose& load, const BoneFrame& stowed) {
  return {glm::mix(stowed.position, load.position, load.placed),
          glm::slerp(stowed.rotation, rotation_of(load.turn), load.placed), load.size};
}

void solve_trunk(const Pose& pose, BoneFrames& frames) {
  const glm::quat half_back =
      rotation_of({pose.back.pitch / 2.0F, pose.back.yaw / 2.0F, pose.back.roll / 2.0F});
  const auto stack = [&](Bone bone, Bone parent, const glm::quat& turn) {
    const BoneFrame& below = frames[bone_index(parent)];
    frames[bone_index(bone)] = {below.point(bind_position(bone) - bind_position(parent)),
                                below.rotation * turn};
  };
  frames[bone_index(Bone::Pelvis)] = {pose.hips, rotation_of(pose.pelvis)};
  stack(Bone::Spine, Bone::Pelvis, half_back);
  stack(Bone::Chest, Bone::Spine, half_back);
  stack(Bone::Head, Bone::Chest, rotation_of(pose.head));
}

}  // namespace

TwoBoneSolution solve_two_bone(const TwoBoneChain& chain, glm::vec3 goal) {
  const glm::vec3 along = glm::normalize(goal - chain.root);
  const float reach = std::clamp(glm::distance(goal, chain.root),
                                 std::abs(chain.upper - chain.lower), chain.upper + chain.lower);
  const float ahead =
      (chain.upper * chain.upper - chain.lower * chain.lower + reach * reach) / (2.0F * reach);
  const float aside = std::sqrt(std::max(chain.upper * chain.upper - ahead * ahead, 0.0F));
  const glm::vec3 bend = unit_across(chain.bend, along);
  return {chain.root + along * ahead + bend * aside, chain.root + along * reach,
          glm::cross(bend, along)};
}

BoneFrame trunk_frame(const Pose& pose, Bone bone) {
  BoneFrames frames{};
  solve_trunk(pose, frames);
  return frames[bone_index(bone)];
}

BoneFrame hat_on_head(float tip) {
  // It is worn pushed back a little, so that a face shows under the brim from above.
  return {bind_position(Bone::Hat) - bind_position(Bone::Head) + glm::vec3(0.0F, 0.0F, 0.03F * tip),
          rotation_of({glm::mix(-13.0F, 80.0F, tip)})};
}

BoneFrames solve_pose(const Pose& pose) {
  BoneFrames frames{};
  solve_trunk(pose, frames);
  for (const Side side : kSides) {
    solve_leg(pose, side, frames);
    solve_arm(pose, side, frames);
  }
  const BoneFrame& head = frames[bone_index(Bone::Head)];
  const BoneFrame& chest = frames[bone_index(Bone::Chest)];
  const BoneFrame hat = hat_on_head(pose.hat_tip);
  frames[bone_index(Bone::Hat)] = {head.point(hat.position) + glm::vec3(0.0F, pose.hat_hop, 0.0F),
                                   head.rotation * hat.rotation};
  frames[bone_index(Bone::Pole)] = load_frame(pose.pole, pole_frame(pose, frames));
  frames[bone_index(Bone::Sheaf)] = load_frame(
      pose.sheaf,
      {chest.point({0.0F, -0.1F, -0.27F}), chest.rotation * rotation_of({-8.0F, 0.0F, 55.0F})});
  // A vessel hangs by its rim from the left fist, until its foot meets the ground.
  const auto hanging = [fist = frames[bone_index(Bone::HandL)].position](float radius,
                                                                         float depth) {
    return BoneFrame{{fist.x + radius, std::max(fist.y, depth), fist.z}};
  };
  frames[bone_index(Bone::Bowl)] =
      load_frame(pose.bowl, hanging(rig::kBowlRadius, rig::kBowlDepth));
  frames[bone_index(Bone::Pail)] =
      load_frame(pose.pail, hanging(rig::kPailRadius, rig::kPailHeight));
  frames[bone_index(Bone::HandTool)] = load_frame(pose.hand_tool, frames[bone_index(Bone::HandR)]);
  frames[bone_index(Bone::Extra)] = load_frame(pose.extra, frames[bone_index(Bone::HandL)]);
  return frames;
}

}  // namespace soi::render
