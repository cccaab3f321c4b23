#include "render/creature/clips/clips.h"
#include "render/creature/clips/stances.h"

namespace soi::render::clips {
namespace {

constexpr glm::vec3 kProneHips{0.0F, 0.135F, 0.7F};

/// A leg of someone prone, with the shin raised by that many degrees.
FootPose prone_leg(Side side, float raised) {
  const float angle = glm::radians(raised);
  return {{outward(side) * 0.15F, 0.08F + rig::kShin * glm::sin(angle),
           kProneHips.z - 0.395F - rig::kShin * glm::cos(angle)},
          {150.0F + 0.8F * raised}};
}

Pose prone(float left_shin = 0.0F, float right_shin = 0.0F) {
  Pose pose = with_trunk({}, {kProneHips, {89.0F}, {0.0F}, {-7.0F}});
  pose.feet = {prone_leg(kLeft, left_shin), prone_leg(kRight, right_shin)};
  for (const Side side : kSides) {
    pose.hands[side] = {{outward(side) * 0.36F, 0.055F, 1.68F}, {}, {1.0F, -0.2F, -0.1F}};
  }
  pose.bowl = {{0.0F, 0.1F, 1.85F}, {150.0F}, 1.0F, 0.0F};
  return pose;
}

Pose with_bowl(Pose pose, glm::vec3 position, float tilt) {
  pose.bowl = {position, {tilt}, 1.0F};
  hold_bowl(pose);
  return pose;
}

Pose with_both_hands(Pose pose, Bone bone, glm::vec3 offset, glm::vec3 elbow) {
  for (const Side side : kSides)
    pose.hands[side] = {near_bone(pose, bone, side, offset), {}, elbow, 1.0F};
  return pose;
}

}  // namespace

Pose trip(float phase) {
  // The left toe catches, the bowl shoots up, and he hangs in the air for a moment too long.
  Pose caught = with_trunk(carry_bowl(0.0F), {{0.0F, 0.8F, 0.2F}, {26.0F}, {-8.0F}, {-26.0F}});
  caught.feet = {FootPose{{0.1F, 0.2F, -0.14F}, {62.0F}}, FootPose{{-0.1F, 0.16F, 0.04F}, {28.0F}}};
  caught = with_bowl(caught, {0.0F, 1.38F, 0.82F}, -14.0F);

  Pose flying = with_trunk({}, {{0.0F, 0.82F, 0.52F}, {80.0F}, {-24.0F}, {-36.0F}});
  flying.feet = {FootPose{{0.17F, 0.95F, -0.16F}, {150.0F}},
                 FootPose{{-0.15F, 0.55F, -0.18F}, {115.0F}}};
  flying = with_bowl(flying, {0.0F, 1.26F, 1.5F}, 4.0F);

  Pose diving = with_trunk({}, {{0.0F, 0.6F, 0.65F}, {108.0F}, {-20.0F}, {-30.0F}});
  diving.feet = {FootPose{{0.17F, 0.88F, -0.04F}, {175.0F}},
                 FootPose{{-0.17F, 1.08F, 0.12F}, {195.0F}}};
  diving = with_bowl(diving, {0.0F, 0.66F, 1.7F}, 28.0F);

  // The face arrives first, and the heels curl over it.
  Pose impact = with_trunk({}, {{0.0F, 0.3F, 0.73F}, {118.0F}, {-26.0F}, {-12.0F}});
  impact.feet = {FootPose{{0.16F, 0.86F, 0.42F}, {240.0F}},
                 FootPose{{-0.16F, 0.8F, 0.3F}, {225.0F}}};
  impact = with_bowl(impact, {0.0F, 0.21F, 1.76F}, 75.0F);

  return interpolate({{0.0F, carry_bowl(0.0F)},
                      {0.2F, caught},
                      {0.48F, flying},
                      {0.7F, diving},
                      {0.87F, impact},
                      {1.0F, prone(88.0F, 72.0F)}},
                     phase);
}

Pose lie_face_down(float phase) {
  // One leg flops at once. The other stays up, twitches, and gives in.
  Pose pose = interpolate({{0.0F, prone(88.0F, 72.0F)},
                           {0.09F, prone(96.0F, 0.0F)},
                           {0.14F, prone(84.0F, 14.0F)},
                           {0.19F, prone(88.0F, 0.0F)},
                           {0.34F, prone(80.0F, 0.0F)},
                           {0.39F, prone(98.0F, 0.0F)},
                           {0.46F, prone(76.0F, 0.0F)},
                           {0.54F, prone()},
                           {0.58F, prone(11.0F, 0.0F)},
                           {0.63F, prone()},
                           {1.0F, prone()}},
                          phase);
  const float pounding = swell(phase, 0.66F, 0.8F) + swell(phase, 0.8F, 0.94F);
  pose.hands[kRight].fist += glm::vec3(0.0F, 0.26F, -0.08F) * pounding;
  pose.head.pitch -= 26.0F * swell(phase, 0.62F, 1.0F);
  return pose;
}

Pose get_up(float phase) {
  const auto on_hands = [](const Trunk& trunk, float hands_z, float foot_pitch) {
    Pose pose = with_trunk(prone(), trunk);
    for (const Side side : kSides) {
      pose.feet[side] = {{outward(side) * 0.12F, 0.1F, -0.02F}, {foot_pitch}};
      pose.hands[side] = {{outward(side) * 0.29F, 0.06F, hands_z}, {}, {0.8F, -0.6F, -0.5F}};
    }
    return pose;
  };
  Pose crouched = with_trunk(standing(), {{0.0F, 0.55F, -0.06F}, {44.0F}, {18.0F}, {-26.0F}});
  crouched = with_fists(crouched, {0.2F, 0.5F, 0.36F}, {-0.2F, 0.5F, 0.36F});
  Pose pose = interpolate(
      {{0.0F, prone()},
       {0.24F, on_hands({{0.0F, 0.28F, 0.66F}, {72.0F}, {-6.0F}, {-10.0F}}, 1.2F, 95.0F)},
       {0.5F, on_hands({{0.0F, 0.47F, 0.3F}, {72.0F}, {14.0F}, {-30.0F}}, 0.88F, 62.0F)},
       {0.74F, crouched},
       {1.0F, standing()}},
      phase);
  pose.bowl = prone().bowl;
  return pose;
}

Pose despair(float phase) {
  const auto upright = [](const Trunk& trunk) { return with_trunk(standing(), trunk); };
  const auto clutching = [&](float shake) {
    return with_both_hands(
        upright({{0.0F, 0.83F, -0.04F}, {9.0F}, {14.0F, 0.5F * shake}, {16.0F, shake}}), Bone::Head,
        {0.224F, 0.11F, 0.07F}, {0.35F, -1.0F, 0.6F});
  };
  const auto hunched = [&](float glance) {
    Pose pose = with_both_hands(
        upright({{0.0F, 0.83F, 0.0F}, {7.0F}, {12.0F, 0.3F * glance}, {-12.0F, glance}}),
        Bone::Chest, {0.13F, -0.08F, 0.25F}, HandPose{}.elbow);
    pose.shrug = 0.045F;
    return pose;
  };
  const Pose aghast = with_both_hands(upright({{0.0F, 0.85F, -0.05F}, {10.0F}, {12.0F}, {20.0F}}),
                                      Bone::Chest, {0.42F, -0.08F, 0.34F}, {0.7F, -0.7F, -0.5F});
  const Pose imploring =
      with_both_hands(upright({{0.0F, 0.86F, 0.04F}, {-6.0F}, {-16.0F}, {-28.0F}}), Bone::Chest,
                      {0.5F, 0.6F, 0.22F}, {1.0F, -0.6F, 0.0F});
  const Pose sinking = with_both_hands(upright({{0.0F, 0.85F, 0.0F}, {2.0F}, {8.0F}, {8.0F}}),
                                       Bone::Chest, {0.46F, 0.0F, 0.34F}, {0.8F, -0.7F, -0.4F});
  const Pose slumped = upright({{0.0F, 0.83F, -0.02F}, {7.0F}, {26.0F}, {26.0F}});
  Pose pose = interpolate({{0.0F, standing()},
                           {0.08F, aghast},
                           {0.17F, clutching(0.0F)},
                           {0.24F, clutching(24.0F)},
                           {0.32F, clutching(-24.0F)},
                           {0.38F, clutching(8.0F)},
                           {0.47F, imploring},
                           {0.57F, imploring},
                           {0.63F, sinking},
                           {0.7F, slumped},
                           {0.79F, hunched(52.0F)},
                           {0.83F, hunched(52.0F)},
                           {0.89F, hunched(-52.0F)},
                           {0.93F, hunched(-52.0F)},
                           {1.0F, hurry(0.0F)}},
                          phase);
  pose.bowl.size = 0.0F;
  return pose;
}

}  // namespace soi::render::clips
