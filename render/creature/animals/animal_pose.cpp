#include "render/creature/animals/animal_pose.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace soi::render::animal {
namespace {

constexpr std::size_t place_of(Joint joint, Side side = kLeft) {
  return static_cast<std::size_t>(joint) + side;
}

glm::vec3 on_side(glm::vec3 left, Side side) {
  return {left.x * outward(side), left.y, left.z};
}

glm::quat arc_between(glm::vec3 from, glm::vec3 to) {
  return {glm::normalize(from), glm::normalize(to)};
}

/// A joint that `parent`, modelled at `parent_bind`, carries.
BoneFrame carried(const BoneFrame& parent, glm::vec3 parent_bind, glm::vec3 bind, Turn turn) {
  return {parent.point(bind - parent_bind), parent.rotation * rotation_of(turn)};
}

void solve_neck(const Anatomy& anatomy, const Stance& stance, JointFrames& frames) {
  constexpr float kFeedingSlope = 68.0F;
  const BoneFrame neck =
      carried(frames[place_of(Joint::Chest)], anatomy.chest, anatomy.neck, stance.neck);
  const glm::vec3 face = anatomy.muzzle - anatomy.head;
  Turn turn = stance.head;
  turn.pitch += stance.feeding * (kFeedingSlope - glm::degrees(std::atan2(-face.y, face.z)));
  const glm::quat rotation = rotation_of(turn);

  const glm::vec3 modelled = anatomy.head - anatomy.neck;
  const float length = glm::length(modelled);
  const float drop = 0.006F - (rotation * face).y - neck.position.y;
  const float ahead = std::sqrt(std::max(length * length - drop * drop, 0.3F * length * length));
  const glm::vec3 fed = rotation_of({0.0F, stance.neck.yaw}) * glm::vec3(0.0F, drop, ahead);
  const glm::vec3 held = neck.rotation * modelled;
  const glm::vec3 span = glm::normalize(glm::mix(held, fed, stance.feeding)) *
                             glm::mix(length, glm::length(fed), stance.feeding) +
                         stance.head_shift;
  frames[place_of(Joint::Neck)] = {neck.position, arc_between(held, span) * neck.rotation};
  frames[place_of(Joint::Head)] = {neck.position + span, rotation};
}

void solve_limb(const Limb& left, const BoneFrame& parent, glm::vec3 parent_bind,
                const Stance::Foot& foot, Joint upper, Side side, JointFrames& frames) {
  const Limb limb{on_side(left.root, side), on_side(left.knee, side), on_side(left.foot, side)};
  const glm::vec3 root = parent.point(limb.root - parent_bind);
  const glm::vec3 goal = limb.foot + foot.shift;
  const float thigh = glm::distance(limb.root, limb.knee);
  const float shin = glm::distance(limb.knee, limb.foot);
  const float stretch = std::max(1.0F, glm::distance(root, goal) / (thigh + shin));
  const glm::vec3 hinge(glm::cross(limb.knee - limb.root, limb.foot - limb.root).x, 0.0F, 0.0F);
  glm::vec3 knee =
      solve_two_bone({root, thigh * stretch, shin * stretch, glm::cross(goal - root, hinge)}, goal)
          .middle;
  knee.y = std::max(knee.y, 2.0F * limb.foot.y);
  const std::size_t first = place_of(upper, side);
  frames[first] = {root, arc_between(limb.knee - limb.root, knee - root)};
  frames[first + 2] = {knee, arc_between(limb.foot - limb.knee, goal - knee)};
  frames[first + 4] = {goal, rotation_of({foot.pitch})};
}

/// A folded wing is painted on the body, and the spread one shrinks away inside it.
void solve_wing(const Anatomy& anatomy, const Stance& stance, Side side, JointFrames& frames) {
  const float size = std::max(stance.wings, 0.02F);
  BoneFrame wing =
      carried(frames[place_of(Joint::Chest)], anatomy.chest, on_side(anatomy.fore.root, side),
              {0.0F, 0.0F, outward(side) * stance.flap});
  wing.size = size;
  frames[place_of(Joint::ForeUpper, side)] = wing;
  frames[place_of(Joint::ForeLower, side)] = {
      wing.point(on_side(anatomy.fore.knee - anatomy.fore.root, side) * size),
      wing.rotation * rotation_of({0.0F, 0.0F, outward(side) * stance.flap_tip}), size};
}

}  // namespace

Stance mix_stances(const Stance& from, const Stance& to, float share) {
  using Floats = std::array<float, sizeof(Stance) / sizeof(float)>;
  auto mixed = std::bit_cast<Floats>(from);
  const auto other = std::bit_cast<Floats>(to);
  for (std::size_t i = 0; i < mixed.size(); ++i) mixed[i] += (other[i] - mixed[i]) * share;
  return std::bit_cast<Stance>(mixed);
}

std::array<glm::vec3, kMostJoints> bind_joints(const Anatomy& anatomy) {
  std::array<glm::vec3, kMostJoints> joints{glm::vec3(0.0F), anatomy.hips, anatomy.chest,
                                            anatomy.neck,    anatomy.head, anatomy.tail,
                                            anatomy.tail_tip};
  std::size_t next = place_of(Joint::HindUpper);
  for (const glm::vec3 left :
       {anatomy.hind.root, anatomy.hind.knee, anatomy.hind.foot, anatomy.fore.root,
        anatomy.fore.knee, anatomy.fore.foot, anatomy.ear}) {
    for (const Side side : kSides) joints[next++] = on_side(left, side);
  }
  return joints;
}

JointFrames solve_stance(const Anatomy& anatomy, const Stance& stance) {
  JointFrames frames{};
  const BoneFrame hips{anatomy.hips + stance.shift, rotation_of(stance.body)};
  const glm::vec3 middle = (anatomy.hips + anatomy.chest) / 2.0F;
  const BoneFrame chest =
      carried(carried(hips, anatomy.hips, middle, stance.back), middle, anatomy.chest, {});
  const BoneFrame tail = carried(hips, anatomy.hips, anatomy.tail, stance.tail);
  frames[place_of(Joint::Hips)] = hips;
  frames[place_of(Joint::Chest)] = chest;
  frames[place_of(Joint::Tail)] = tail;
  frames[place_of(Joint::TailTip)] = carried(tail, anatomy.tail, anatomy.tail_tip, stance.tail_tip);
  solve_neck(anatomy, stance, frames);
  for (const Side side : kSides) {
    solve_limb(anatomy.hind, hips, anatomy.hips, stance.hind[side], Joint::HindUpper, side, frames);
    if (anatomy.bird) {
      solve_wing(anatomy, stance, side, frames);
      continue;
    }
    solve_limb(anatomy.fore, chest, anatomy.chest, stance.fore[side], Joint::ForeUpper, side,
               frames);
    frames[place_of(Joint::Ear, side)] =
        carried(frames[place_of(Joint::Head)], anatomy.head, on_side(anatomy.ear, side),
                {0.0F, 0.0F, -outward(side) * stance.ears[side]});
  }
  return frames;
}

}  // namespace soi::render::animal
