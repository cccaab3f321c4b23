#pragma once

// The civilian's skeleton. It faces +Z, so its left is +X. Poses and meshes are authored in rig
// units, in which a person is 1.8 tall, and are scaled by kRigScale when baked.

#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/vec3.hpp>

namespace soi::render {

enum class Bone : std::uint8_t {
  Pelvis,
  Spine,
  Chest,
  Head,
  UpperArmL,
  UpperArmR,
  ForearmL,
  ForearmR,
  HandL,  ///< At the middle of the fist.
  HandR,
  ThighL,
  ThighR,
  KneeL,  ///< Turns half as far as the shin, so that knees and robes keep their volume.
  KneeR,
  ShinL,
  ShinR,
  FootL,  ///< At the ankle.
  FootR,
  Hat,
  Pole,  ///< The head of a hoe or broom, whose shaft runs back along -Z through the right fist.
  Sheaf,
  Bowl,
  Pail,      ///< And whatever else is carried in the left arm, with its foot kPailHeight below.
  HandTool,  ///< A sickle or brush, at the right fist unless it is laid down.
  Extra,     ///< What comes with a clip, such as weeds or a rope. In other clips it has no size.
  FingersL,  ///< At the knuckles.
  FingersR,
};
inline constexpr std::size_t kBoneCount = static_cast<std::size_t>(Bone::FingersR) + 1;

enum Side : std::uint8_t { kLeft, kRight };
inline constexpr std::array<Side, 2> kSides{kLeft, kRight};

[[nodiscard]] constexpr std::size_t bone_index(Bone bone) {
  return static_cast<std::size_t>(bone);
}
/// The bone of that side, given the left one.
[[nodiscard]] constexpr Bone sided(Bone left, Side side) {
  return static_cast<Bone>(bone_index(left) + side);
}
/// The sign of x on that side.
[[nodiscard]] constexpr float outward(Side side) {
  return side == kLeft ? 1.0F : -1.0F;
}

namespace rig {

inline constexpr float kRigScale = 0.5F;  ///< World units per rig unit.
inline constexpr float kHeight = 1.8F;

inline constexpr float kAnkleHeight = 0.08F;
inline constexpr float kShin = 0.39F;
inline constexpr float kThigh = 0.41F;
inline constexpr float kHipHeight = kAnkleHeight + kShin + kThigh;
inline constexpr float kHipHalfWidth = 0.095F;
inline constexpr float kToeReach = 0.19F;  ///< Ahead of the ankle.
inline constexpr float kHeelReach = 0.065F;

inline constexpr float kWaistHeight = 1.02F;
inline constexpr float kChestHeight = 1.19F;
inline constexpr float kShoulderHeight = 1.365F;
inline constexpr float kShoulderHalfWidth = 0.2F;
inline constexpr float kNeckHeight = 1.47F;
inline constexpr float kUpperArm = 0.28F;
inline constexpr float kForearm = 0.32F;    ///< To the middle of the fist.
inline constexpr float kKnuckles = 0.025F;  ///< On from there.

/// The rendered skull, hair included, lies within this of its centre. Head gear is fitted to it.
inline constexpr float kSkullRadius = 0.168F;
inline constexpr float kSkullHeight = kHeight - kSkullRadius;

inline constexpr float kPoleLength = 1.4F;
inline constexpr float kSheafLength = 1.05F;
inline constexpr float kSheafRadius = 0.11F;  ///< At the tie, which is its joint.
inline constexpr float kSheafButt = 0.42F;    ///< From the tie down to the cut ends.
inline constexpr float kBowlRadius = 0.2F;
inline constexpr float kBowlDepth = 0.1F;     ///< From its joint down to its foot.
inline constexpr float kBrushDepth = 0.095F;  ///< From the fist down to the ends of the bristles.
inline constexpr float kPailRadius = 0.14F;   ///< At the rim, which is level with its joint.
inline constexpr float kPailHeight = 0.28F;
inline constexpr float kJarRadius = 0.175F;
inline constexpr float kBasketRadius = 0.21F;  ///< At the rim.
inline constexpr float kBasketHeight = 0.19F;
inline constexpr float kSackRadius = 0.16F;
inline constexpr float kPlankLength = 1.6F;
inline constexpr float kHammerReach = 0.36F;  ///< From the fist to the middle of the head.
inline constexpr float kSpindleLength = 0.3F;

}  // namespace rig

/// The bone's joint, in rig units, in the pose in which meshes are modelled: upright, with arms and
/// legs straight down and thumbs forward. The hat sits at the skull's centre, and what is carried
/// at the origin.
[[nodiscard]] glm::vec3 bind_position(Bone bone);

}  // namespace soi::render
