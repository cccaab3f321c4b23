#pragma once

#include <span>
#include <string>
#include <vector>

#include "render/packs/gltf/document.h"

namespace soi::ambient::gltf {

inline constexpr int kNoNode = -1;

struct SceneNode {
  std::string name{};
  int parent = kNoNode;
  JointKey rest{};
  glm::mat4x3 world{1.0F};  ///< At rest.
  bool shown = false;       ///< It is in the scene, and not hidden.
};

/// The file's nodes, known to form trees, and which of them its chosen scene shows.
struct Scene {
  std::vector<SceneNode> nodes{};    ///< In the file's order.
  std::vector<std::size_t> order{};  ///< Each comes after its parent.
};

/// The scene that the file names, or else its first. Without any, every node is shown.
[[nodiscard]] Scene read_scene(Document& document, std::span<const std::string> hide);

[[nodiscard]] std::vector<ModelMarker> read_markers(const Document& document, const Scene& scene);

/// A quaternion of length 1. One of no length is no turn.
[[nodiscard]] glm::vec4 unit_rotation(glm::vec4 rotation);
[[nodiscard]] glm::vec3 unit_or(glm::vec3 vector, glm::vec3 otherwise);
/// Nothing if it flattens space.
[[nodiscard]] std::optional<glm::mat4x3> inverse_of(const glm::mat4x3& matrix);
[[nodiscard]] bool is_modest(const glm::mat4x3& matrix);

}  // namespace soi::ambient::gltf
