#pragma once

#include "render/packs/gltf/surfaces.h"

namespace soi::ambient::gltf {

/// A key for each joint.
using Pose = std::vector<JointKey>;
/// From each joint's space to the actor's.
using Frames = std::vector<glm::mat4x3>;

/// The nodes that move something, under one more joint that scales and places them all.
struct Skeleton {
  std::vector<ModelJoint> joints{};
  Pose rest{};
  std::vector<int> joint_of_node{};  ///< Or ModelJoint::kNoParent.
  std::vector<float> shares{};       ///< Of all the vertices' weights, for each joint.
  /// The outermost vertices of each joint, which stand for the whole in finding the ground.
  std::vector<ModelVertex> outline{};

  [[nodiscard]] Frames frames(const Pose& pose) const;
  [[nodiscard]] glm::vec3 skinned(const ModelVertex& vertex, const Frames& frames) const;
  [[nodiscard]] ModelBox box(const Frames& frames) const;
  /// The height of the lowest sole of these feet, or without any, of all of the body. A weapon or a
  /// tail may hang lower than what it stands on.
  [[nodiscard]] float sole_height(const Frames& frames, std::span<const std::size_t> feet) const;
  /// The mean of the joints, by their shares.
  [[nodiscard]] glm::vec3 middle(const Frames& frames) const;

  /// Whether `joint` is `ancestor` or hangs from it.
  [[nodiscard]] bool descends(std::size_t joint, std::size_t ancestor) const;
  /// By its name in any letter case. `key` is where the recipe names it.
  [[nodiscard]] std::size_t find(const std::string& name, std::vector<std::string> key) const;
};

/// Also sets the vertices' joints. The nodes that the recipe names are joints too.
[[nodiscard]] Skeleton make_skeleton(const Scene& scene, const RigRecipe& recipe,
                                     Surfaces& surfaces);

}  // namespace soi::ambient::gltf
