// What people do at the market, at the temple and on meeting.

#include "render/creature/clips/clips.h"
#include "render/creature/clips/stances.h"

namespace soi::render::clips {
namespace {

/// Both arms up and apart, with the palms to the sky.
Pose invoking(Pose pose, float height) {
  for (const Side side : kSides) open_hand(pose, side, {0.5F, height, 0.3F}, 60.0F);
  return pose;
}

}  // namespace

Pose hawk(float phase) {
  // A loaf is held up in the left hand, while the right one calls and beckons.
  const auto showing = [](float weight, float gaze, glm::vec3 loaf) {
    Pose pose = leaning(weight, gaze);
    pose.head.pitch = -7.0F;
    open_hand(pose, kLeft, loaf, 40.0F);
    pose.hands[kLeft].open = 0.6F;
    return pose;
  };
  const auto calling = [&](float gaze) {
    Pose pose = showing(-0.8F, gaze, {0.42F, 0.62F, 0.2F});
    pose.back.pitch = 6.0F;
    pose.head.pitch = -16.0F;
    pose.hands[kRight] = {
        near_bone(pose, Bone::Head, kRight, {0.16F, 0.0F, 0.24F}), {}, {0.4F, -1.0F, 0.1F}, 0.9F};
    return pose;
  };
  const auto beckoning = [&](float reach) {
    Pose pose = showing(0.6F, 22.0F, {0.4F, 0.4F + 0.1F * reach, 0.32F});
    open_hand(pose, kRight, {0.26F, 0.14F - 0.12F * reach, 0.3F + 0.22F * reach});
    pose.hands[kRight].open = 0.45F + 0.55F * reach;
    return pose;
  };
  Pose presenting = showing(0.0F, -8.0F, {0.32F, 0.12F, 0.42F});
  presenting.back.pitch = 8.0F;
  open_hand(presenting, kRight, {0.5F, -0.06F, 0.36F});
  Pose pose = interpolate({{0.0F, presenting},
                           {0.15F, calling(-40.0F)},
                           {0.38F, calling(10.0F)},
                           {0.52F, beckoning(1.0F)},
                           {0.62F, beckoning(0.0F)},
                           {0.72F, beckoning(1.0F)},
                           {0.82F, beckoning(0.0F)},
                           {1.0F, presenting}},
                          phase);
  pose.extra = {pose.hands[kLeft].fist + glm::vec3(0.0F, 0.1F, 0.03F),
                {-25.0F, 0.0F, 10.0F * wave(4.0F * phase)},
                1.0F};
  return with_load_aside(pose);
}

Pose haggle(float phase) {
  const auto urging = [](float lean, glm::vec3 hand, float twist) {
    Pose pose = leaning(-0.4F, -6.0F);
    pose.pelvis.pitch = 0.35F * lean;
    pose.back.pitch = 0.65F * lean;
    pose.head.pitch = -0.6F * lean;
    rest_hand_on_hip(pose, kLeft);
    open_hand(pose, kRight, hand, twist);
    return pose;
  };
  const Pose asking = urging(6.0F, {0.24F, -0.08F, 0.36F}, 80.0F);
  const Pose pointing = urging(17.0F, {0.2F, -0.02F, 0.55F}, 85.0F);
  // The price is waved away.
  const auto refusing = [&](float sweep) {
    Pose pose = urging(-9.0F, {0.33F + 0.12F * sweep, 0.2F, 0.32F}, -65.0F);
    pose.head.yaw = 22.0F * sweep;
    return pose;
  };
  Pose shrugging = urging(-5.0F, {0.5F, -0.03F, 0.24F}, 90.0F);
  open_hand(shrugging, kLeft, {0.5F, -0.03F, 0.24F}, 90.0F);
  shrugging.shrug = 0.05F;
  shrugging.head.roll = 12.0F;
  return interpolate({{0.0F, asking},
                      {0.1F, pointing},
                      {0.18F, asking},
                      {0.27F, pointing},
                      {0.42F, refusing(-1.0F)},
                      {0.5F, refusing(1.0F)},
                      {0.58F, refusing(-1.0F)},
                      {0.73F, shrugging},
                      {0.85F, shrugging},
                      {1.0F, asking}},
                     phase);
}

Pose browse(float phase) {
  const auto peering = [](float gaze) {
    Pose pose = with_trunk(
        standing(),
        {{0.0F, 0.862F, -0.03F}, {9.0F, 0.1F * gaze}, {13.0F, 0.3F * gaze}, {16.0F, 0.6F * gaze}});
    rest_hand_on_hip(pose, kLeft);
    open_hand(pose, kRight, {0.13F, 0.05F, 0.28F}, 20.0F);
    pose.hands[kRight].open = 0.4F;
    return pose;
  };
  Pose reaching = with_trunk(
      standing(), {{0.0F, 0.85F, -0.04F}, {16.0F, 6.0F}, {16.0F, 14.0F}, {6.0F, -18.0F}});
  rest_hand_on_hip(reaching, kLeft);
  reaching.hands[kRight] = {{-0.12F, 1.0F, 0.72F}, {}, {0.6F, -1.0F, -0.4F}, 0.7F, -50.0F};
  const auto weighing = [](float height) {
    Pose pose = leaning(-0.7F, -12.0F);
    pose.head.pitch = 10.0F;
    pose.head.roll = 40.0F * height;
    rest_hand_on_hip(pose, kLeft);
    open_hand(pose, kRight, {0.15F, height, 0.38F});
    pose.hands[kRight].open = 0.65F;
    return pose;
  };
  Pose pose = interpolate({{0.0F, peering(0.0F)},
                           {0.1F, peering(38.0F)},
                           {0.24F, peering(-30.0F)},
                           {0.36F, reaching},
                           {0.39F, reaching},
                           {0.51F, weighing(0.2F)},
                           {0.58F, weighing(0.1F)},
                           {0.65F, weighing(0.22F)},
                           {0.72F, weighing(0.16F)},
                           {0.84F, reaching},
                           {0.87F, reaching},
                           {1.0F, peering(0.0F)}},
                          phase);
  const float raised = glm::smoothstep(0.39F, 0.5F, phase) - glm::smoothstep(0.73F, 0.84F, phase);
  pose.extra = {pose.hands[kRight].fist + glm::vec3(0.0F, 0.12F * raised - 0.05F, 0.03F),
                {},
                1.0F,
                glm::smoothstep(0.35F, 0.39F, phase) - glm::smoothstep(0.84F, 0.88F, phase)};
  return pose;
}

Pose greet(float phase) {
  const float swing = wave(3.0F * phase);
  Pose pose = leaning(0.6F + 0.12F * swing);
  pose.back.roll -= 3.0F;
  pose.head.pitch = -6.0F;
  pose.hands[kRight] = {
      near_bone(pose, Bone::Chest, kRight, {0.43F + 0.14F * swing, 0.62F - 0.05F * swing, 0.14F}),
      {},
      {1.0F, -0.6F, 0.1F},
      1.0F,
      -20.0F};
  return pose;
}

Pose offer(float phase) {
  // A dish is lifted to the sky, tipped over the altar, and bowed to.
  const auto with_dish = [](float bow, glm::vec3 dish, float tilt) {
    Pose pose = with_trunk(standing(), {{0.0F, 0.866F, -0.002F * bow},
                                        {0.35F * bow},
                                        {0.65F * bow},
                                        {bow < 0.0F ? 2.4F * bow : 0.4F * bow}});
    for (const Side side : kSides)
      open_hand(pose, side, dish + glm::vec3(0.15F, -0.035F, -0.06F), 55.0F);
    pose.extra = {near_bone(pose, Bone::Chest, kLeft, dish), {tilt}, 1.0F};
    return pose;
  };
  const Pose waiting = with_dish(2.0F, {0.0F, -0.02F, 0.4F}, 0.0F);
  const Pose lifted = with_dish(-9.0F, {0.0F, 0.64F, 0.42F}, 0.0F);
  const Pose pouring = with_dish(14.0F, {0.0F, 0.18F, 0.6F}, 48.0F);
  return with_load_aside(interpolate({{0.0F, waiting},
                                      {0.18F, lifted},
                                      {0.4F, with_dish(-10.0F, {0.0F, 0.67F, 0.4F}, 0.0F)},
                                      {0.54F, with_dish(10.0F, {0.0F, 0.16F, 0.58F}, 4.0F)},
                                      {0.62F, pouring},
                                      {0.7F, pouring},
                                      {0.86F, with_dish(30.0F, {0.0F, 0.06F, 0.38F}, 0.0F)},
                                      {1.0F, waiting}},
                                     phase));
}

Pose pray(float phase) {
  const auto upright = [](float height) {
    Pose pose = invoking(kneeling_up(1.25F, 0.0F, {}, {}), height);
    pose.head.pitch = -45.0F * height;
    return pose;
  };
  Pose rising = kneeling_up(0.7F, 0.0F, {}, {});
  for (const Side side : kSides) open_hand(rising, side, {0.3F, 0.05F, 0.42F}, 20.0F);
  Pose bowed = kneeling_up(-0.3F, 0.0F, {0.22F, 0.1F, 0.72F}, {-0.22F, 0.1F, 0.72F});
  bowed.head.pitch = 0.0F;
  for (HandPose& hand : bowed.hands) hand = {hand.fist, {}, hand.elbow, 0.45F, -60.0F};
  return interpolate({{0.0F, kneeling()},
                      {0.12F, rising},
                      {0.25F, upright(0.36F)},
                      {0.48F, upright(0.5F)},
                      {0.66F, upright(0.4F)},
                      {0.77F, rising},
                      {0.88F, bowed},
                      {0.93F, bowed},
                      {1.0F, kneeling()}},
                     phase);
}

}  // namespace soi::render::clips
