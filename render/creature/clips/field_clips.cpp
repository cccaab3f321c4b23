#include "render/creature/clips/clips.h"
#include "render/creature/clips/stances.h"

namespace soi::render::clips {
namespace {

/// The trunk on which both standing strokes begin and end.
constexpr Trunk kReadyToWork{
    {0.0F, 0.835F, -0.04F}, {16.0F, 4.0F}, {15.0F, 12.0F}, {-6.0F, -14.0F}};

Pose hoeing(const Trunk& trunk, glm::vec3 left_fist, glm::vec3 toward) {
  constexpr float kFistToHead = 1.3F;
  Pose pose = braced(trunk);
  aim_pole(pose, left_fist, left_fist + glm::normalize(toward) * kFistToHead);
  return pose;
}

Pose reaping(const Trunk& trunk, glm::vec3 left_fist, const HandPose& sickle_hand) {
  Pose pose = with_fists(braced(trunk), left_fist, sickle_hand.fist);
  pose.hands[kRight].thumb = glm::normalize(sickle_hand.thumb);
  for (HandPose& hand : pose.hands) hand.elbow = {0.8F, -0.4F, -0.7F};
  return pose;
}

Pose with_sheaf(Pose pose, glm::vec3 position, float roll) {
  pose.sheaf = {position, {0.0F, 0.0F, roll}, 1.0F};
  hold_sheaf(pose);
  return pose;
}

/// The left foot in the air, between kneeling and flat on the ground.
Pose moving_left_foot(Pose pose) {
  pose.feet[kLeft] = {{0.13F, 0.21F, -0.15F}, {45.0F}, 8.0F};
  return pose;
}

}  // namespace

Pose construct_chisel(float phase) {
  const Pose ready = hoeing(kReadyToWork, {0.12F, 0.96F, 0.3F}, {-0.2F, -0.52F, 1.0F});
  const Pose rising = hoeing({{0.01F, 0.845F, -0.04F}, {7.0F}, {6.0F, 14.0F}, {0.0F, -12.0F}},
                             {0.1F, 1.02F, 0.32F}, {-0.3F, 0.45F, 1.0F});
  const Pose raised = hoeing({{0.02F, 0.85F, -0.05F}, {-1.0F}, {-8.0F, -6.0F}, {14.0F, 5.0F}},
                             {-0.02F, 1.2F, 0.34F}, {-0.42F, 1.0F, 0.0F});
  const Pose falling = hoeing({{0.0F, 0.825F, -0.05F}, {13.0F}, {10.0F, 4.0F}, {0.0F}},
                              {0.05F, 1.04F, 0.42F}, {-0.22F, 0.45F, 1.0F});
  const Pose struck = hoeing({{-0.02F, 0.765F, -0.08F}, {30.0F}, {27.0F, 16.0F}, {-24.0F, -12.0F}},
                             {0.06F, 0.72F, 0.33F}, {-0.1F, -0.54F, 1.0F});
  const Pose dragged =
      hoeing({{0.02F, 0.79F, -0.14F}, {24.0F, 8.0F}, {20.0F, 22.0F}, {-8.0F, -24.0F}},
             {0.2F, 0.85F, 0.16F}, {-0.28F, -0.72F, 1.0F});
  return gripping_pole(interpolate({{0.0F, ready},
                                    {0.15F, rising},
                                    {0.34F, raised},
                                    {0.42F, falling},
                                    {0.48F, struck},
                                    {0.55F, struck},
                                    {0.8F, dragged},
                                    {1.0F, ready}},
                                   phase));
}

Pose construct_reap(float phase) {
  const Pose ready =
      reaping(kReadyToWork, {0.22F, 0.9F, 0.36F}, {{-0.46F, 1.02F, 0.38F}, {-0.4F, 0.8F, 0.7F}});
  const Pose wound =
      reaping({{-0.04F, 0.81F, -0.07F}, {24.0F, -8.0F}, {14.0F, -26.0F}, {-16.0F, 26.0F}},
              {0.1F, 0.92F, 0.7F}, {{-0.64F, 1.3F, 0.16F}, {-0.4F, 0.75F, 0.5F}});
  const Pose swinging =
      reaping({{-0.02F, 0.75F, -0.12F}, {36.0F, -4.0F}, {24.0F, -10.0F}, {-30.0F, 10.0F}},
              {0.13F, 0.84F, 0.72F}, {{-0.54F, 0.68F, 0.56F}, {-0.45F, 0.05F, 1.0F}});
  const Pose cut =
      reaping({{0.04F, 0.73F, -0.13F}, {40.0F, 6.0F}, {27.0F, 22.0F}, {-32.0F, -14.0F}},
              {0.24F, 0.82F, 0.66F}, {{0.08F, 0.52F, 0.52F}, {0.9F, 0.0F, 0.55F}});
  const Pose laying =
      reaping({{0.05F, 0.82F, -0.05F}, {13.0F, 10.0F}, {8.0F, 24.0F}, {2.0F, 14.0F}},
              {0.58F, 1.08F, 0.24F}, {{-0.2F, 0.92F, 0.52F}, {0.0F, 0.5F, 1.0F}});
  Pose pose = interpolate({{0.0F, ready},
                           {0.27F, wound},
                           {0.42F, swinging},
                           {0.53F, cut},
                           {0.78F, laying},
                           {1.0F, ready}},
                          phase);
  // The handful that is cut is lifted clear and let fall to the left.
  const float fallen = glm::smoothstep(0.8F, 1.0F, phase);
  pose.extra = {glm::mix(pose.hands[kLeft].fist, glm::vec3(0.75F, 0.1F, 0.24F), fallen),
                {12.0F, 0.0F, -15.0F - 70.0F * glm::smoothstep(0.6F, 1.0F, phase)},
                1.0F,
                glm::smoothstep(0.25F, 0.4F, phase) - glm::smoothstep(0.92F, 1.0F, phase)};
  return pose;
}

Pose kneel(float phase) {
  Pose stepping = with_trunk(standing(), {{0.04F, 0.79F, -0.05F}, {14.0F}, {8.0F}, {4.0F}});
  stepping.feet[kRight] = {{-0.11F, 0.2F, -0.17F}, {40.0F}};
  // Whoever has a pail stands it down on the way.
  constexpr float kPailDown = 0.55F;
  const LoadPose pail = kneeling().pail;
  Pose reaching = on_one_knee();
  reaching.back.roll = -22.0F;
  reaching.hands[kLeft].fist = pail.position - glm::vec3(rig::kPailRadius, 0.0F, 0.0F);
  const Pose settling =
      moving_left_foot(kneeling_up(0.35F, 0.0F, {0.24F, 0.28F, 0.42F}, {-0.25F, 0.26F, 0.42F}));
  Pose pose = interpolate({{0.0F, standing()},
                           {0.22F, stepping},
                           {kPailDown, reaching},
                           {0.78F, settling},
                           {1.0F, kneeling()}},
                          phase);
  pose.sheaf = sheaf_on_ground();
  pose.pail = phase < kPailDown ? LoadPose{} : pail;
  pose.bowl = kneeling().bowl;
  pose.bowl.placed = glm::smoothstep(kPailDown - 0.12F, kPailDown + 0.08F, phase);
  return pose;
}

Pose construct_kneel_chisel(float phase) {
  const glm::vec3 weed{0.16F, 0.09F, 0.6F};
  const Pose digging = kneeling_up(-0.08F, -6.0F, weed, {-0.12F, 0.11F, 0.56F});
  const Pose poised =
      kneeling_up(0.08F, -12.0F, weed + glm::vec3(0.0F, 0.04F, -0.03F), {-0.24F, 0.38F, 0.6F});
  const Pose tugging = kneeling_up(0.2F, 4.0F, {0.15F, 0.19F, 0.52F}, {-0.22F, 0.2F, 0.44F});
  const Pose pulled = kneeling_up(0.95F, 8.0F, {0.18F, 0.72F, 0.4F}, {-0.25F, 0.42F, 0.26F});
  const Pose tossed = kneeling_up(0.85F, 34.0F, {0.66F, 0.82F, 0.12F}, {-0.22F, 0.42F, 0.3F});
  Pose pose = interpolate({{0.0F, kneeling()},
                           {0.11F, poised},
                           {0.18F, digging},
                           {0.28F, poised},
                           {0.35F, digging},
                           {0.49F, tugging},
                           {0.59F, pulled},
                           {0.73F, tossed},
                           {1.0F, kneeling()}},
                          phase);
  // The weed stands in the ground until it is gripped, and flies on when it is let go.
  const float gripped = glm::smoothstep(0.3F, 0.36F, phase);
  const float flown = glm::smoothstep(0.68F, 0.96F, phase);
  const glm::vec3 held = glm::mix(weed, pose.hands[kLeft].fist, gripped);
  pose.extra = {glm::mix(held, glm::vec3(0.95F, 0.06F, 0.1F), flown) +
                    glm::vec3(0.0F, 0.2F * swell(phase, 0.68F, 0.9F), 0.0F),
                {0.0F, 0.0F, -20.0F * glm::smoothstep(0.45F, 0.6F, phase) - 80.0F * flown},
                1.0F,
                glm::smoothstep(0.0F, 0.08F, phase) - glm::smoothstep(0.92F, 1.0F, phase)};
  return pose;
}

Pose bundle(float phase) {
  const Pose gathering = kneeling_up(-0.05F, 0.0F, {0.2F, 0.26F, 0.72F}, {-0.2F, 0.26F, 0.72F});
  const Pose crossing = kneeling_up(0.3F, -8.0F, {0.03F, 0.35F, 0.56F}, {-0.05F, 0.33F, 0.64F});
  const Pose tightening = kneeling_up(0.75F, 0.0F, {0.34F, 0.55F, 0.46F}, {-0.34F, 0.55F, 0.46F});
  const Pose knotting = kneeling_up(0.35F, 8.0F, {0.06F, 0.36F, 0.6F}, {-0.06F, 0.37F, 0.54F});
  Pose pose = interpolate({{0.0F, kneeling()},
                           {0.2F, gathering},
                           {0.38F, crossing},
                           {0.53F, tightening},
                           {0.68F, knotting},
                           {0.8F, tightening},
                           {1.0F, kneeling()}},
                          phase);
  pose.sheaf.size = 1.0F;
  pose.sheaf.position.y += 0.025F * (swell(phase, 0.42F, 0.64F) + swell(phase, 0.7F, 0.9F));
  pose.extra = {pose.hands[kLeft].fist, {10.0F, -20.0F, -58.0F}, 1.0F, 0.85F};
  return pose;
}

Pose lift_sheaf(float phase) {
  const Pose gripping = with_sheaf(kneeling_up(-0.12F, 0.0F, {}, {}), {0.0F, 0.2F, 0.57F}, -88.0F);
  const Pose hugging =
      with_sheaf(moving_left_foot(kneeling_up(0.8F, 0.0F, {}, {})), {0.03F, 0.58F, 0.42F}, -78.0F);
  const Pose heaving = with_sheaf(on_one_knee(), {0.04F, 0.68F, 0.38F}, -72.0F);
  Pose rising = with_trunk(standing(), {{0.03F, 0.78F, -0.05F}, {14.0F}, {4.0F}, {-8.0F}});
  rising.feet[kRight] = {{-0.1F, 0.19F, -0.13F}, {35.0F}};
  rising = with_sheaf(rising, {0.05F, 1.0F, 0.32F}, -66.0F);
  Pose upright = carry_sheaf(0.0F);
  upright.feet[kLeft] = standing().feet[kLeft];
  return interpolate({{0.0F, bundle(0.0F)},
                      {0.16F, gripping},
                      {0.38F, hugging},
                      {0.52F, heaving},
                      {0.76F, rising},
                      {0.9F, upright},
                      {1.0F, carry_sheaf(0.0F)}},
                     phase);
}

Pose set_down_sheaf(float phase) {
  const auto placing = [](const Trunk& trunk, glm::vec3 position, float roll, float grip) {
    Pose pose = with_sheaf(with_trunk(standing(), trunk), position, roll);
    return with_fists(pose, position + glm::vec3(0.13F, grip, -0.05F),
                      position + glm::vec3(-0.13F, grip - 0.06F, -0.05F));
  };
  const glm::vec3 stood{0.0F, rig::kSheafButt, 0.7F};
  const Pose lowering = placing({{0.0F, 0.83F, -0.05F}, {14.0F}, {10.0F}, {-6.0F, -14.0F}},
                                {0.03F, 0.88F, 0.5F}, -26.0F, 0.05F);
  const Pose set = placing({{0.0F, 0.72F, -0.13F}, {34.0F}, {20.0F}, {-30.0F}}, stood, 0.0F, 0.2F);
  Pose released = with_trunk(set, {{0.0F, 0.8F, -0.07F}, {20.0F}, {12.0F}, {-8.0F}});
  released = with_fists(released, {0.32F, 0.8F, 0.42F}, {-0.32F, 0.8F, 0.42F});
  Pose done = standing();
  done.sheaf = set.sheaf;
  return interpolate({{0.0F, carry_sheaf(0.0F)},
                      {0.27F, lowering},
                      {ambient::kSheafReleasePhase - 0.06F, set},
                      {ambient::kSheafReleasePhase, set},
                      {0.78F, released},
                      {1.0F, done}},
                     phase);
}

}  // namespace soi::render::clips
