#include "render/packs/gltf/scene.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "render/packs/words.h"
#include "soi/ambient/model_import.h"

namespace soi::ambient::gltf {
namespace {

constexpr std::string_view kMarkerPrefix = "soi_";
constexpr std::size_t kMostMarkers = 1000;

JointKey key_of(const glm::mat4x3& matrix) {
  glm::mat3 axes(matrix);
  glm::vec3 scale{glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])};
  if (glm::determinant(axes) < 0.0F) scale.x = -scale.x;
  for (int axis = 0; axis < 3; ++axis) {
    axes[axis] = std::abs(scale[axis]) > 1e-12F ? axes[axis] / scale[axis] : glm::mat3(1.0F)[axis];
  }
  const glm::quat turn = glm::quat_cast(axes);
  return {unit_rotation({turn.x, turn.y, turn.z, turn.w}), {matrix[3], 0.0F}, {scale, 1.0F}};
}

/// `world` is still in its parent's space.
SceneNode node_from(const tinygltf::Node& source, const std::string& user) {
  SceneNode node{source.name};
  if (!source.matrix.empty()) {
    const auto numbers = checked_numbers(source.matrix, std::vector<float>(16), user + "'s matrix");
    node.world = glm::mat4x3(glm::make_mat4(numbers.data()));
    node.rest = key_of(node.world);
    return node;
  }
  const auto turn = checked_numbers(source.rotation, {0, 0, 0, 1}, user + "'s rotation");
  const auto move = checked_numbers(source.translation, {0, 0, 0}, user + "'s translation");
  const auto scale = checked_numbers(source.scale, {1, 1, 1}, user + "'s scale");
  node.rest = {unit_rotation({turn[0], turn[1], turn[2], turn[3]}),
               {move[0], move[1], move[2], 0.0F},
               {scale[0], scale[1], scale[2], 1.0F}};
  node.world = matrix_of(node.rest);
  return node;
}

void link_nodes(const tinygltf::Model& file, Scene& scene) {
  for (std::size_t i = 0; i < file.nodes.size(); ++i) {
    for (const int child : file.nodes[i].children) {
      if (entry_at(scene.nodes, child, "node", numbered("node", i)).parent != kNoNode) {
        refuse(numbered("node", child) + " has two parents, or lies in a cycle of nodes");
      }
      scene.nodes[static_cast<std::size_t>(child)].parent = static_cast<int>(i);
    }
  }
  std::vector<bool> reached(file.nodes.size());
  for (std::size_t i = 0; i < file.nodes.size(); ++i) {
    if (scene.nodes[i].parent == kNoNode) scene.order.push_back(i);
  }
  for (std::size_t i = 0; i < scene.order.size(); ++i) {
    const std::vector<int>& children = file.nodes[scene.order[i]].children;
    reached[scene.order[i]] = true;
    scene.order.insert(scene.order.end(), children.begin(), children.end());
  }
  const auto lost = std::find(reached.begin(), reached.end(), false);
  if (lost == reached.end()) return;
  refuse(numbered("node", lost - reached.begin()) + " lies in or under a cycle of nodes");
}

void show_roots(Document& document, Scene& scene) {
  const tinygltf::Model& file = document.file();
  if (file.scenes.empty() && file.defaultScene < 0) {
    for (SceneNode& node : scene.nodes) node.shown = true;
    return;
  }
  const int chosen = std::max(file.defaultScene, 0);
  for (const int root : entry_at(file.scenes, chosen, "scene", "the file").nodes) {
    static_cast<void>(entry_at(scene.nodes, root, "node", numbered("scene", chosen)));
    scene.nodes[static_cast<std::size_t>(root)].shown = true;
  }
  if (file.scenes.size() > 1) {
    document.note("of its " + std::to_string(file.scenes.size()) + " scenes, only " +
                  numbered("scene", chosen) + " is shown");
  }
}

std::vector<bool> nodes_named(const Scene& scene, std::span<const std::string> names) {
  std::vector<std::string> known;
  for (const SceneNode& node : scene.nodes) known.push_back(node.name);
  std::vector<bool> named(known.size());
  for (const std::string& name : names) {
    bool found = false;
    for (std::size_t i = 0; i < known.size(); ++i) {
      if (known[i].size() != name.size() || packs::folded(known[i]) != packs::folded(name))
        continue;
      named[i] = found = true;
    }
    if (!found) refuse(packs::no_such("node", name, known), {"hide"});
  }
  return named;
}

/// Blender tells copies apart by ".001".
std::string without_copy_number(std::string name) {
  const std::size_t dot = name.find_last_not_of("0123456789");
  if (dot != std::string::npos && name[dot] == '.') name.erase(dot);
  return name;
}

}  // namespace

Scene read_scene(Document& document, std::span<const std::string> hide) {
  const tinygltf::Model& file = document.file();
  check_limit(file.nodes.size(), kMaxModelNodes, "nodes");
  Scene scene;
  for (const tinygltf::Node& node : file.nodes) {
    scene.nodes.push_back(node_from(node, numbered("node", scene.nodes.size())));
  }
  link_nodes(file, scene);
  show_roots(document, scene);
  const std::vector<bool> hidden = nodes_named(scene, hide);
  for (const std::size_t place : scene.order) {
    SceneNode& node = scene.nodes[place];
    if (node.parent != kNoNode) {
      const SceneNode& parent = scene.nodes[static_cast<std::size_t>(node.parent)];
      node.world = composed(parent.world, node.world);
      node.shown = node.shown || parent.shown;
    }
    node.shown = node.shown && !hidden[place];
    if (!is_modest(node.world))
      refuse(numbered("node", place) + " is moved or scaled out of range");
  }
  return scene;
}

std::vector<ModelMarker> read_markers(const Document& document, const Scene& scene) {
  std::vector<ModelMarker> markers;
  for (std::size_t i = 0; i < scene.nodes.size(); ++i) {
    const SceneNode& node = scene.nodes[i];
    const std::string name = packs::folded(node.name);
    if (!node.shown || !name.starts_with(kMarkerPrefix)) continue;
    ModelMarker& marker = markers.emplace_back();
    marker = {without_copy_number(name.substr(kMarkerPrefix.size())), node.world[3],
              unit_or(node.world[2], marker.front)};
    const tinygltf::Value& extras = document.file().nodes[i].extras;
    for (const auto& [key, value] : extras.Get<tinygltf::Value::Object>()) {
      if (value.IsNumber())
        marker.numbers.emplace_back(packs::folded(key), value.GetNumberAsDouble());
    }
    check_limit(markers.size(), kMostMarkers, "soi_ nodes");
  }
  return markers;
}

glm::vec4 unit_rotation(glm::vec4 rotation) {
  const float length = glm::length(rotation);
  return length > 1e-12F && std::isfinite(length) ? rotation / length : JointKey{}.rotation;
}

glm::vec3 unit_or(glm::vec3 vector, glm::vec3 otherwise) {
  const double length = glm::length(glm::dvec3(vector));
  return length > 1e-30 && std::isfinite(length) ? glm::vec3(glm::dvec3(vector) / length)
                                                 : otherwise;
}

std::optional<glm::mat4x3> inverse_of(const glm::mat4x3& matrix) {
  const glm::dmat3 axes{glm::mat3(matrix)};
  if (!(std::abs(glm::determinant(axes)) > 1e-24)) return std::nullopt;
  const glm::dmat3 back = glm::inverse(axes);
  const glm::mat4x3 inverse(
      glm::dmat4x3(back[0], back[1], back[2], -(back * glm::dvec3(matrix[3]))));
  return is_modest(inverse) ? std::optional(inverse) : std::nullopt;
}

bool is_modest(const glm::mat4x3& matrix) {
  for (int column = 0; column < 4; ++column) {
    if (!glm::all(glm::lessThanEqual(glm::abs(matrix[column]), glm::vec3(kLargestNumber))))
      return false;
  }
  return true;
}

}  // namespace soi::ambient::gltf
