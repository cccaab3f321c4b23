#include "render/creature/skeleton.h"

namespace soi::render {

glm::vec3 bind_position(Bone bone) {
  using namespace rig;
  const Bone left = bone >= Bone::FingersL ? Bone::FingersL : Bone::UpperArmL;
  const float side = bone_index(bone) % 2 == bone_index(left) % 2 ? 1.0F : -1.0F;
  const auto arm = [&](float drop) {
    return glm::vec3(side * kShoulderHalfWidth, kShoulderHeight - drop, 0.0F);
  };
  const auto leg = [&](float drop) {
    return glm::vec3(side * kHipHalfWidth, kHipHeight - drop, 0.0F);
  };
  switch (bone) {
    case Bone::Pelvis:
      return {0.0F, kHipHeight, 0.0F};
    case Bone::Spine:
      return {0.0F, kWaistHeight, 0.0F};
    case Bone::Chest:
      return {0.0F, kChestHeight, 0.0F};
    case Bone::Head:
      return {0.0F, kNeckHeight, 0.0F};
    case Bone::UpperArmL:
    case Bone::UpperArmR:
      return arm(0.0F);
    case Bone::ForearmL:
    case Bone::ForearmR:
      return arm(kUpperArm);
    case Bone::HandL:
    case Bone::HandR:
      return arm(kUpperArm + kForearm);
    case Bone::FingersL:
    case Bone::FingersR:
      return arm(kUpperArm + kForearm + kKnuckles);
    case Bone::ThighL:
    case Bone::ThighR:
      return leg(0.0F);
    case Bone::KneeL:
    case Bone::KneeR:
    case Bone::ShinL:
    case Bone::ShinR:
      return leg(kThigh);
    case Bone::FootL:
    case Bone::FootR:
      return leg(kThigh + kShin);
    case Bone::Hat:
      return {0.0F, kSkullHeight, 0.0F};
    case Bone::Pole:
    case Bone::Sheaf:
    case Bone::Bowl:
    case Bone::Pail:
    case Bone::HandTool:
    case Bone::Extra:
      break;
  }
  return glm::vec3(0.0F);
}

}  // namespace soi::render
