// Work at the well, the oven, the anvil and in the yard. docs/people.md says where each expects
// the thing that it works on.

#include "render/creature/clips/clips.h"
#include "render/creature/clips/stances.h"

namespace soi::render::clips {
namespace {

Pose swinging_hammer(const Trunk& trunk, glm::vec3 left_fist, glm::vec3 right_fist,
                     glm::vec3 toward) {
  Pose pose = braced(trunk);
  pose.hands[kLeft] = {left_fist, {}, {0.8F, -0.6F, -0.5F}};
  pose.hands[kRight] = {right_fist, glm::normalize(toward), {0.6F, -1.0F, -0.3F}};
  return pose;
}

}  // namespace

Pose draw_water(float phase) {
  // Hand over hand, down a rope that slopes from the windlass.
  constexpr glm::vec3 kLowGrip{0.0F, 1.06F, 0.3F};
  constexpr glm::vec3 kUpRope{0.0F, 0.67F, 0.74F};
  constexpr float kPullShare = 0.56F;
  const float sway = wave(phase + 0.25F);
  const float heave = wave(2.0F * phase + 0.2F);
  Pose pose = braced({{0.015F * sway, 0.825F + 0.018F * heave, -0.03F + 0.035F * heave},
                      {5.0F + 3.0F * heave, -5.0F * sway},
                      {3.0F + 5.0F * heave, -13.0F * sway},
                      {-8.0F - 5.0F * heave, 13.0F * sway}});
  for (const Side side : kSides) {
    const float turn = glm::fract(phase + (side == kLeft ? 0.0F : 0.5F));
    const float height =
        1.0F - glm::smoothstep(0.0F, kPullShare, turn) + glm::smoothstep(kPullShare, 1.0F, turn);
    const float loose = swell(turn, kPullShare, 1.0F);
    pose.hands[side] = {kLowGrip + kUpRope * (0.46F * height) +
                            glm::vec3(outward(side) * (0.02F + 0.13F * loose), 0.0F, 0.0F),
                        {},
                        {1.0F, -0.8F, -0.2F},
                        0.8F * loose};
  }
  pose.extra = {kLowGrip, {}, 1.0F};
  return with_load_aside(pose);
}

Pose bake(float phase) {
  const auto thrusting = [](float reach, glm::vec3 blade) {
    Pose pose = with_trunk(standing(), {{0.0F, 0.825F - 0.035F * reach, 0.17F * reach - 0.03F},
                                        {8.0F + 9.0F * reach, 22.0F},
                                        {8.0F + 9.0F * reach, 26.0F - 8.0F * reach},
                                        {-4.0F - 12.0F * reach, -42.0F + 8.0F * reach}});
    pose.feet = {planted(kLeft, 0.16F, -0.16F, 38.0F), planted(kRight, 0.1F, 0.2F, -8.0F)};
    aim_pole(pose, {0.3F - 0.12F * reach, 0.96F, 0.56F * reach}, blade);
    return pose;
  };
  const Pose drawn = thrusting(0.0F, {0.04F, 0.94F, 1.25F});
  const Pose inside = thrusting(1.0F, {0.0F, 0.86F, 1.88F});
  const Pose shaken = thrusting(0.78F, {0.0F, 0.87F, 1.74F});
  Pose shown = thrusting(0.1F, {0.62F, 1.2F, 1.2F});
  shown.head.yaw += 22.0F;
  return with_load_aside(gripping_pole(interpolate({{0.0F, drawn},
                                                    {0.2F, inside},
                                                    {0.27F, shaken},
                                                    {0.34F, inside},
                                                    {0.42F, inside},
                                                    {0.6F, drawn},
                                                    {0.76F, shown},
                                                    {0.84F, shown},
                                                    {1.0F, drawn}},
                                                   phase)));
}

Pose spin(float phase) {
  // The right hand draws the thread out from the distaff, and the spindle twirls below it.
  const float drawn = glm::smoothstep(0.0F, 0.7F, phase) - glm::smoothstep(0.7F, 1.0F, phase);
  Pose pose = leaning(0.5F - 0.5F * drawn, 6.0F - 30.0F * drawn);
  pose.head.pitch = 4.0F + 16.0F * drawn;
  pose.hands[kLeft] = {
      near_bone(pose, Bone::Chest, kLeft, {0.27F, -0.02F, 0.3F}), {}, {0.4F, -1.0F, -0.4F}};
  open_hand(pose, kRight,
            glm::mix(glm::vec3(0.02F, 0.2F, 0.38F), glm::vec3(0.4F, -0.03F, 0.38F), drawn),
            10.0F * wave(6.0F * phase));
  pose.hands[kRight].open = 0.4F;
  pose.extra = {pose.hands[kLeft].fist, {6.0F, 0.0F, -6.0F}, 1.0F};
  pose.hand_tool = {pose.hands[kRight].fist + glm::vec3(0.03F * wave(3.0F * phase), -0.36F, 0.0F),
                    {90.0F + 5.0F * wave(3.0F * phase + 0.25F), 1440.0F * phase},
                    1.0F};
  return pose;
}

Pose grind(float phase) {
  // Both hands take the peg round the upper stone.
  const glm::vec3 peg(0.15F * wave(phase), 0.5F, 0.84F - 0.15F * wave(phase + 0.25F));
  const float push = swell(phase, 0.0F, 1.0F);
  Pose pose =
      kneeling_up(0.5F - 0.32F * push, 9.0F * wave(phase), peg + glm::vec3(0.025F, -0.035F, -0.01F),
                  peg + glm::vec3(-0.025F, 0.05F, -0.01F));
  pose.hips += glm::vec3(0.02F * wave(phase), 0.02F, 0.09F + 0.08F * push);
  pose.hands[kRight].thumb = {};
  pose.extra = {peg, {}, 1.0F};
  return pose;
}

Pose hammer(float phase) {
  constexpr glm::vec3 kTongs{0.24F, 0.93F, 0.38F};
  constexpr Trunk kBent{{0.0F, 0.825F, -0.02F}, {12.0F, 3.0F}, {13.0F, 8.0F}, {10.0F, -8.0F}};
  const Pose ready = swinging_hammer(kBent, kTongs, {-0.2F, 1.02F, 0.46F}, {0.4F, 0.4F, 0.85F});
  const Pose raised =
      swinging_hammer({{-0.02F, 0.845F, -0.03F}, {5.0F, -4.0F}, {3.0F, -12.0F}, {22.0F, 14.0F}},
                      kTongs, {-0.44F, 1.66F, 0.24F}, {0.0F, 1.0F, -0.1F});
  const Pose struck =
      swinging_hammer({{0.01F, 0.81F, -0.02F}, {14.0F, 4.0F}, {16.0F, 10.0F}, {7.0F, -10.0F}},
                      kTongs, {-0.16F, 0.95F, 0.48F}, {0.45F, -0.05F, 0.89F});
  Pose pose = interpolate({{0.0F, ready},
                           {0.4F, raised},
                           {0.6F, struck},
                           {0.73F, ready},
                           {0.84F, struck},
                           {1.0F, ready}},
                          phase);
  pose.extra = {kTongs, {12.0F, -29.0F, 50.0F * swell(phase, 0.0F, 0.55F)}, 1.0F};
  return with_load_aside(pose);
}

Pose nail(float phase) {
  constexpr glm::vec3 kEdge{0.17F, 1.08F, 0.52F};
  const Pose struck =
      swinging_hammer({{0.0F, 0.835F, 0.0F}, {6.0F, 2.0F}, {6.0F, 4.0F}, {2.0F, -4.0F}}, kEdge,
                      {-0.16F, 0.98F, 0.45F}, {0.5F, 1.0F, 0.2F});
  const Pose raised =
      swinging_hammer({{-0.01F, 0.84F, -0.01F}, {3.0F, -5.0F}, {1.0F, -14.0F}, {8.0F, 18.0F}},
                      kEdge, {-0.38F, 1.3F, 0.24F}, {-0.1F, 1.0F, -0.55F});
  Pose pose = interpolate({{0.0F, struck}, {0.6F, raised}, {0.86F, struck}, {1.0F, struck}}, phase);
  pose.sheaf = {{0.05F, rig::kPlankLength / 2.0F, 0.57F}, {6.0F}, 1.0F};
  return with_load_aside(pose);
}

Pose chop(float phase) {
  const auto swinging = [](const Trunk& trunk, glm::vec3 left_fist, glm::vec3 toward) {
    Pose pose = braced(trunk);
    aim_pole(pose, left_fist, left_fist + glm::normalize(toward) * 0.72F);
    return pose;
  };
  const Pose ready = swinging({{0.0F, 0.835F, -0.04F}, {10.0F}, {9.0F, 8.0F}, {8.0F, -8.0F}},
                              {0.06F, 0.97F, 0.3F}, {-0.15F, 0.2F, 1.0F});
  const Pose raised =
      swinging({{0.02F, 0.85F, -0.03F}, {-2.0F, -5.0F}, {-8.0F, -14.0F}, {22.0F, 16.0F}},
               {-0.17F, 1.58F, 0.3F}, {-0.35F, 0.8F, -0.55F});
  const Pose rising = swinging({{0.01F, 0.845F, -0.04F}, {4.0F}, {2.0F}, {14.0F}},
                               {0.0F, 1.22F, 0.36F}, {-0.3F, 1.0F, 0.55F});
  const Pose struck = swinging({{0.0F, 0.755F, -0.12F}, {27.0F}, {21.0F, 8.0F}, {-14.0F, -8.0F}},
                               {0.03F, 0.79F, 0.26F}, {-0.04F, -0.07F, 1.0F});
  Pose levering = struck;
  aim_pole(levering, {0.03F, 0.88F, 0.27F}, {0.0F, 0.75F, 0.97F});
  Pose pose = gripping_pole(interpolate({{0.0F, ready},
                                         {0.17F, rising},
                                         {0.38F, raised},
                                         {0.47F, rising},
                                         {0.54F, struck},
                                         {0.66F, struck},
                                         {0.77F, levering},
                                         {1.0F, ready}},
                                        phase));
  pose.extra = {{0.0F, 0.34F + 0.04F * swell(phase, 0.74F, 0.88F), 0.96F},
                {0.0F, 0.0F, 7.0F * wave(12.0F * phase) * swell(phase, 0.78F, 1.0F)},
                1.0F};
  return with_load_aside(pose);
}

}  // namespace soi::render::clips
