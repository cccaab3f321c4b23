#include "render/packs/gltf/limbs.h"

#include <glm/gtc/quaternion.hpp>

#include "render/packs/words.h"

namespace soi::ambient::gltf {
namespace {

using Joints = std::vector<std::size_t>;

/// A foot is in this lowest share of the body.
constexpr float kFootZone = 0.25F;
constexpr std::size_t kMostFeet = 8;

bool is_called(const ModelJoint& joint, std::initializer_list<std::string_view> words) {
  const std::string name = packs::folded(joint.name);
  return std::any_of(words.begin(), words.end(),
                     [&](std::string_view word) { return name.find(word) != std::string::npos; });
}

template <class Suits>
Joints joints_that(const Skeleton& skeleton, Suits suits) {
  Joints joints;
  for (std::size_t joint = 1; joint < skeleton.joints.size(); ++joint) {
    if (suits(joint)) joints.push_back(joint);
  }
  return joints;
}

/// Of those that hang from one another, the last.
Joints outermost(const Joints& joints, const Skeleton& skeleton) {
  Joints kept = joints;
  std::erase_if(kept, [&](std::size_t joint) {
    return std::any_of(joints.begin(), joints.end(), [&](std::size_t other) {
      return other != joint && skeleton.descends(other, joint);
    });
  });
  return kept;
}

/// The middle of what a joint and its children move.
ModelMount mount_at(std::size_t joint, const Skeleton& skeleton, const Frames& standing) {
  std::optional<ModelBox> box;
  for (const ModelVertex& vertex : skeleton.outline) {
    if (!skeleton.descends(vertex.joints[0], joint)) continue;
    const glm::vec3 point = skeleton.skinned(vertex, standing);
    box = box ? ModelBox{glm::min(box->low, point), glm::max(box->high, point)}
              : ModelBox{point, point};
  }
  const auto [low, high] = box.value_or(ModelBox{standing[joint][3], standing[joint][3]});
  glm::mat4x3 there(1.0F);
  there[3] = (low + high) / 2.0F;
  const glm::vec3 half = (high - low) / 2.0F;
  return {joint, composed(inverse_of(standing[joint]).value_or(glm::mat4x3(1.0F)), there),
          (half.x + half.y + half.z) / 3.0F};
}

ModelMount grip_at(const GripChoice& grip, const Skeleton& skeleton, const Frames& standing) {
  const std::size_t joint = skeleton.find(grip.joint, {"props", grip.prop});
  glm::mat4x3 there(glm::mat3_cast(glm::quat(glm::radians(grip.turn))) * grip.scale);
  there[3] = standing[joint][3] + grip.offset;
  return {joint, composed(inverse_of(standing[joint]).value_or(glm::mat4x3(1.0F)), there)};
}

}  // namespace

std::vector<std::size_t> find_feet(const Skeleton& skeleton, const Frames& standing) {
  // From the lowest joint, since a weapon may hang lower than the feet.
  const float top = skeleton.box(standing).high.y;
  float bottom = top;
  for (std::size_t joint = 1; joint < standing.size(); ++joint) {
    if (skeleton.shares[joint] > 0.0F) bottom = std::min(bottom, standing[joint][3].y);
  }
  const float zone = kFootZone * (top - bottom);
  const auto is_low = [&](std::size_t joint) { return standing[joint][3].y - bottom < zone; };
  const auto is_named = [&](std::size_t joint) {
    // A four-legged rig often calls its front feet hands.
    return is_low(joint) &&
           is_called(skeleton.joints[joint], {"foot", "feet", "ankle", "paw", "hoof", "hand"}) &&
           !is_called(skeleton.joints[joint], {"toe", "_end", "finger", "thumb", "index", "middle",
                                               "ring", "pinky", "slot"});
  };
  Joints feet = outermost(joints_that(skeleton, is_named), skeleton);
  if (feet.size() < 2) {
    feet = outermost(
        joints_that(skeleton, [&](std::size_t joint) { return skeleton.shares[joint] > 0.0F; }),
        skeleton);
    std::erase_if(feet, [&](std::size_t joint) {
      return !is_low(joint) || is_called(skeleton.joints[joint], {"tail"});
    });
    // From a toe up to its ankle, which is not the parent of all the feet.
    const Joints tips = feet;
    for (std::size_t& foot : feet) {
      const auto parent = static_cast<std::size_t>(skeleton.joints[foot].parent);
      const auto under = [&](std::size_t tip) { return skeleton.descends(tip, parent); };
      if (standing[parent][3].y - bottom < zone / 2.0F &&
          !std::all_of(tips.begin(), tips.end(), under))
        foot = parent;
    }
    std::sort(feet.begin(), feet.end());
    feet.erase(std::unique(feet.begin(), feet.end()), feet.end());
  }
  return feet.size() >= 2 && feet.size() <= kMostFeet ? feet : Joints{};
}

void sort_feet(std::vector<std::size_t>& feet, const Frames& standing) {
  std::stable_sort(feet.begin(), feet.end(), [&](std::size_t a, std::size_t b) {
    return standing[a][3].z > standing[b][3].z;
  });
  for (std::size_t i = 0; i + 1 < feet.size(); i += 2) {
    if (standing[feet[i]][3].x < standing[feet[i + 1]][3].x) std::swap(feet[i], feet[i + 1]);
  }
}

void find_mounts(const Skeleton& skeleton, const Frames& standing, ModelRig& rig) {
  const Joints hands = joints_that(skeleton, [&](std::size_t joint) {
    return is_called(skeleton.joints[joint], {"hand", "wrist"}) && standing[joint][3].x < 0.0F &&
           std::count(rig.feet.begin(), rig.feet.end(), joint) == 0;
  });
  const Joints heads = joints_that(skeleton, [&](std::size_t joint) {
    return is_called(skeleton.joints[joint], {"head"}) && skeleton.shares[joint] > 0.0F;
  });
  if (!hands.empty()) rig.hand = mount_at(hands.front(), skeleton, standing);
  if (!heads.empty()) rig.head = mount_at(heads.front(), skeleton, standing);
  for (const GripChoice& grip : rig.recipe.grips)
    rig.grips.push_back(grip_at(grip, skeleton, standing));
}

}  // namespace soi::ambient::gltf
