#include "render/creature/clips/clips.h"
#include "render/creature/clips/stances.h"

namespace soi::render::clips {
namespace {

Pose seated(const Turn& back, const Turn& head) {
  // The hip joints are a thigh's radius above a step 0.24 high.
  Pose pose = with_trunk(standing(), {{0.0F, 0.335F, -0.4F}, {4.0F}, back, head});
  for (const Side side : kSides) {
    pose.feet[side].knee_out = 7.0F;
    pose.hands[side].elbow = {1.0F, -0.45F, -0.3F};
  }
  return with_fists(pose, {0.17F, 0.6F, 0.03F}, {-0.19F, 0.6F, 0.03F});
}

Pose seated_at_rest() {
  return seated({18.0F}, {-16.0F});
}

Pose sweeping(float x, float lift) {
  Pose pose = with_trunk(standing(), {{0.05F * x, 0.845F, -0.04F},
                                      {12.0F, 10.0F * x},
                                      {19.0F, 12.0F + 24.0F * x},
                                      {4.0F, -14.0F + 10.0F * x}});
  pose.feet = {planted(kLeft, 0.17F, -0.04F, 14.0F), planted(kRight, 0.17F, 0.04F, 14.0F)};
  const glm::vec3 top_hand(0.1F + 0.06F * x, 1.1F + 0.6F * lift, 0.39F);
  aim_pole(pose, top_hand, {x - 0.1F, 0.03F + lift, 1.0F - 0.75F * (x - 0.2F) * (x - 0.2F)});
  return pose;
}

}  // namespace

Pose idle(float phase) {
  const float breath = swell(glm::fract(2.0F * phase), 0.0F, 1.0F);
  Pose pose = leaning(0.55F * wave(phase), 9.0F * wave(2.0F * phase) * swell(phase, 0.0F, 1.0F));
  pose.back.pitch -= 3.0F * breath;
  pose.head.pitch += 1.5F * breath;
  pose.shrug = 0.012F * breath;
  return pose;
}

Pose look_around(float phase) {
  const auto peering = [](float gaze) {
    Pose pose = leaning(-1.0F, gaze);
    pose.head.pitch = -9.0F;
    pose.back.pitch = 4.0F;
    pose.hands[kLeft] = {near_bone(pose, Bone::Head, kLeft, {0.1F, 0.24F, 0.22F}),
                         {},
                         {1.0F, -0.1F, 0.6F},
                         0.95F,
                         -20.0F};
    return pose;
  };
  const auto glancing = [](float gaze) {
    Pose pose = leaning(1.0F, gaze);
    rest_hand_on_hip(pose, kLeft);
    return pose;
  };
  // The free left hand swings out ahead of the chest on its way to and from the brow.
  const auto lifting = [&](float weight, float gaze) {
    Pose pose = leaning(weight, gaze);
    open_hand(pose, kLeft, {0.3F, 0.05F, 0.36F}, 0.0F);
    return pose;
  };
  return interpolate({{0.0F, standing()},
                      {0.12F, glancing(52.0F)},
                      {0.27F, glancing(64.0F)},
                      {0.38F, glancing(-8.0F)},
                      {0.45F, lifting(0.0F, -26.0F)},
                      {0.52F, peering(-48.0F)},
                      {0.64F, peering(-52.0F)},
                      {0.8F, peering(14.0F)},
                      {0.88F, lifting(-0.6F, 8.0F)},
                      {1.0F, standing()}},
                     phase);
}

Pose talk(float phase) {
  // One hand speaks at a time, palm up and below the shoulder, while the other hangs.
  const auto saying = [](Side side, float weight, glm::vec3 from_chest, float twist) {
    Pose pose = leaning(weight, -8.0F * outward(side));
    pose.back.yaw -= 5.0F * outward(side);
    open_hand(pose, side, from_chest, twist);
    return pose;
  };
  const Pose beginning = saying(kRight, 0.0F, {0.22F, -0.17F, 0.31F}, 45.0F);
  Pose offering = saying(kRight, -0.6F, {0.3F, -0.1F, 0.46F}, 85.0F);
  offering.back.pitch = 5.0F;
  Pose granting = saying(kLeft, 0.7F, {0.47F, -0.07F, 0.3F}, 90.0F);
  granting.shrug = 0.03F;
  granting.head.roll = 9.0F;
  Pose pose = interpolate({{0.0F, beginning},
                           {0.13F, offering},
                           {0.23F, saying(kRight, -0.7F, {0.24F, -0.06F, 0.34F}, 55.0F)},
                           {0.37F, saying(kRight, -0.6F, {0.48F, -0.09F, 0.33F}, 90.0F)},
                           {0.52F, leaning(0.0F)},
                           {0.64F, saying(kLeft, 0.5F, {0.24F, -0.12F, 0.38F}, 70.0F)},
                           {0.75F, granting},
                           {0.9F, leaning(0.2F)},
                           {1.0F, beginning}},
                          phase);
  pose.head.pitch += 4.0F * wave(7.0F * phase) * swell(phase, 0.0F, 1.0F);
  return pose;
}

Pose listen(float phase) {
  Pose pose = leaning(-0.55F + 0.3F * wave(phase), 5.0F * wave(phase));
  const float nod =
      swell(phase, 0.1F, 0.24F) + swell(phase, 0.24F, 0.38F) + 1.3F * swell(phase, 0.68F, 0.88F);
  pose.head.pitch += 17.0F * nod - 3.0F;
  pose.head.roll += 8.0F * swell(phase, 0.38F, 0.75F);
  pose.back.pitch += 3.0F * nod - 3.0F;
  // Arms folded.
  pose.hands[kLeft] = {
      near_bone(pose, Bone::Chest, kLeft, {-0.08F, -0.06F, 0.23F}), {}, {1.0F, -0.7F, 0.25F}};
  pose.hands[kRight] = {
      near_bone(pose, Bone::Chest, kRight, {-0.08F, 0.02F, 0.235F}), {}, {1.0F, -0.7F, 0.25F}};
  return pose;
}

Pose sweep(float phase) {
  return gripping_pole(interpolate({{0.0F, sweeping(-0.52F, 0.0F)},
                                    {0.2F, sweeping(0.0F, 0.0F)},
                                    {0.4F, sweeping(0.5F, 0.0F)},
                                    {0.5F, sweeping(0.56F, 0.02F)},
                                    {0.78F, sweeping(-0.2F, 0.015F)},
                                    {1.0F, sweeping(-0.52F, 0.0F)}},
                                   phase));
}

Pose scrub(float phase) {
  // Mostly seen from behind, so the brush circles wide of the body and the hips wag against it.
  Pose pose = kneeling();
  const float push = swell(glm::fract(2.0F * phase), 0.0F, 1.0F);
  const float wide = swell(phase, 0.0F, 1.0F);
  pose.hips += glm::vec3(0.03F * wave(2.0F * phase), 0.008F * push, 0.06F * push);
  pose.pelvis.pitch += 8.0F * push + 2.0F * wide;
  pose.pelvis.yaw -= 9.0F * wide;
  pose.back.yaw += 12.0F * push;
  pose.head.pitch -= 6.0F * push;
  pose.head.yaw -= 24.0F * wide;
  pose.hands[kRight].fist +=
      glm::vec3(-0.24F * wide - 0.09F * wave(2.0F * phase), 0.0F, 0.22F * push - 0.08F * wide);
  return pose;
}

Pose sit_down(float phase) {
  const auto lowering = [](glm::vec3 hips, float lean) {
    return with_fists(with_trunk(standing(), {hips, {lean}, {16.0F}, {-0.6F * lean}}),
                      {0.17F, 0.62F, 0.12F}, {-0.19F, 0.62F, 0.12F});
  };
  return interpolate({{0.0F, standing()},
                      {0.35F, lowering({0.0F, 0.7F, -0.18F}, 28.0F)},
                      {0.72F, lowering({0.0F, 0.345F, -0.38F}, 24.0F)},
                      {1.0F, seated_at_rest()}},
                     phase);
}

Pose sit(float phase) {
  const auto musing = [](float gaze) {
    Pose pose = seated({34.0F, -5.0F}, {-30.0F, gaze, -9.0F});
    pose.hands[kLeft] = {
        near_bone(pose, Bone::Head, kLeft, {0.08F, 0.0F, 0.13F}), {}, {0.15F, -1.0F, 0.5F}};
    return pose;
  };
  Pose pose = interpolate({{0.0F, seated_at_rest()},
                           {0.12F, seated({14.0F, -12.0F}, {-14.0F, -38.0F})},
                           {0.26F, seated({15.0F, -14.0F}, {-16.0F, -44.0F})},
                           {0.42F, musing(6.0F)},
                           {0.72F, musing(18.0F)},
                           {0.86F, seated({4.0F}, {-24.0F, 12.0F})},
                           {1.0F, seated_at_rest()}},
                          phase);
  pose.shrug = 0.01F * swell(glm::fract(2.0F * phase), 0.0F, 1.0F);
  return pose;
}

}  // namespace soi::render::clips
