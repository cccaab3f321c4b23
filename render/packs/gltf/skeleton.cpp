#include "render/packs/gltf/skeleton.h"

#include <limits>

#include "render/packs/words.h"
#include "soi/ambient/model_import.h"

namespace soi::ambient::gltf {
namespace {

std::size_t place_named(const std::vector<std::string>& names, const std::string& name,
                        std::vector<std::string> key) {
  auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) {
    found = std::find_if(names.begin(), names.end(), [&](const std::string& other) {
      return other.size() == name.size() && packs::folded(other) == packs::folded(name);
    });
  }
  if (found == names.end()) refuse(packs::no_such("joint", name, names), std::move(key));
  return static_cast<std::size_t>(found - names.begin());
}

std::vector<bool> bindings_in_use(const Surfaces& surfaces) {
  std::vector<bool> used(surfaces.bindings.size());
  for (std::size_t v = 0; v < surfaces.vertices.size(); ++v) {
    for (std::size_t i = 0; i < 4; ++i) {
      if (surfaces.vertices[v].weights[static_cast<int>(i)] > 0)
        used[surfaces.bound_to[v][i]] = true;
    }
  }
  return used;
}

std::vector<bool> nodes_needed(const Scene& scene, const RigRecipe& recipe,
                               const Surfaces& surfaces, const std::vector<bool>& used) {
  std::vector<bool> needed(scene.nodes.size());
  for (std::size_t i = 0; i < used.size(); ++i) {
    if (used[i]) needed[surfaces.bindings[i].node] = true;
  }
  std::vector<std::string> names;
  for (const SceneNode& node : scene.nodes) names.push_back(node.name);
  for (const std::string& foot : recipe.feet) needed[place_named(names, foot, {"feet"})] = true;
  for (const GripChoice& grip : recipe.grips) {
    needed[place_named(names, grip.joint, {"props", grip.prop})] = true;
  }
  for (auto place = scene.order.rbegin(); place != scene.order.rend(); ++place) {
    const int parent = scene.nodes[*place].parent;
    if (needed[*place] && parent != kNoNode) needed[static_cast<std::size_t>(parent)] = true;
  }
  return needed;
}

bool nearly_equal(const glm::mat4x3& a, const glm::mat4x3& b) {
  for (int column = 0; column < 4; ++column) {
    if (glm::distance(a[column], b[column]) > 1e-4F * glm::length(a[column])) return false;
  }
  return true;
}

/// Two skins may bind one node differently. The second then gets a joint that only follows it.
std::vector<std::uint8_t> bind_joints(const Surfaces& surfaces, const std::vector<bool>& used,
                                      Skeleton& skeleton) {
  std::vector<std::uint8_t> joint_of_binding(used.size());
  std::map<std::size_t, std::vector<std::size_t>> bound;
  for (std::size_t i = 0; i < used.size(); ++i) {
    if (!used[i]) continue;
    const Binding& binding = surfaces.bindings[i];
    std::vector<std::size_t>& joints = bound[binding.node];
    auto same = std::find_if(joints.begin(), joints.end(), [&](std::size_t joint) {
      return nearly_equal(skeleton.joints[joint].inverse_bind, binding.inverse_bind);
    });
    if (same == joints.end()) {
      const int own = skeleton.joint_of_node[binding.node];
      same = joints.insert(same,
                           joints.empty() ? static_cast<std::size_t>(own) : skeleton.joints.size());
      if (*same == skeleton.joints.size()) {
        check_limit(skeleton.joints.size(), kMaxModelJoints, "joints");
        skeleton.joints.push_back({.parent = own});
        skeleton.rest.emplace_back();
      }
      skeleton.joints[*same].inverse_bind = binding.inverse_bind;
    }
    joint_of_binding[i] = static_cast<std::uint8_t>(*same);
  }
  return joint_of_binding;
}

std::vector<ModelVertex> outline_of(std::span<const ModelVertex> vertices, std::size_t joints) {
  // Toward the faces, edges and corners of a cube.
  std::vector<glm::vec3> ways;
  for (int way = 0; way < 27; ++way) {
    if (way != 13) ways.emplace_back(way % 3 - 1, way / 3 % 3 - 1, way / 9 - 1);
  }
  std::vector<const ModelVertex*> furthest(joints * ways.size());
  for (const ModelVertex& vertex : vertices) {
    for (std::size_t i = 0; i < ways.size(); ++i) {
      const ModelVertex*& best = furthest[vertex.joints[0] * ways.size() + i];
      if (best == nullptr || glm::dot(vertex.position - best->position, ways[i]) > 0.0F)
        best = &vertex;
    }
  }
  std::erase(furthest, nullptr);
  std::sort(furthest.begin(), furthest.end());
  furthest.erase(std::unique(furthest.begin(), furthest.end()), furthest.end());
  std::vector<ModelVertex> outline;
  outline.reserve(furthest.size());
  for (const ModelVertex* vertex : furthest) outline.push_back(*vertex);
  return outline;
}

}  // namespace

Skeleton make_skeleton(const Scene& scene, const RigRecipe& recipe, Surfaces& surfaces) {
  const std::vector<bool> used = bindings_in_use(surfaces);
  const std::vector<bool> needed = nodes_needed(scene, recipe, surfaces, used);
  check_limit(static_cast<std::size_t>(std::count(needed.begin(), needed.end(), true)),
              kMaxModelJoints, "joints");
  Skeleton skeleton{
      {ModelJoint{}}, {JointKey{}}, std::vector(scene.nodes.size(), ModelJoint::kNoParent)};
  for (const std::size_t place : scene.order) {
    if (!needed[place]) continue;
    const SceneNode& node = scene.nodes[place];
    skeleton.joint_of_node[place] = static_cast<int>(skeleton.joints.size());
    skeleton.joints.push_back(
        {node.name, node.parent == kNoNode
                        ? 0
                        : skeleton.joint_of_node[static_cast<std::size_t>(node.parent)]});
    skeleton.rest.push_back(node.rest);
  }

  const std::vector<std::uint8_t> joint_of_binding = bind_joints(surfaces, used, skeleton);
  std::vector<double> weights(skeleton.joints.size());
  for (std::size_t v = 0; v < surfaces.vertices.size(); ++v) {
    ModelVertex& vertex = surfaces.vertices[v];
    for (int i = 0; i < 4 && vertex.weights[i] > 0; ++i) {
      vertex.joints[i] = joint_of_binding[surfaces.bound_to[v][static_cast<std::size_t>(i)]];
      weights[vertex.joints[i]] += vertex.weights[i];
    }
  }
  for (const double weight : weights) {
    skeleton.shares.push_back(
        static_cast<float>(weight / 255.0 / static_cast<double>(surfaces.vertices.size())));
  }
  skeleton.outline = outline_of(surfaces.vertices, skeleton.joints.size());
  return skeleton;
}

Frames Skeleton::frames(const Pose& pose) const {
  Frames all;
  all.reserve(joints.size());
  all.push_back(matrix_of(pose[0]));
  for (std::size_t i = 1; i < joints.size(); ++i) {
    all.push_back(composed(all[static_cast<std::size_t>(joints[i].parent)], matrix_of(pose[i])));
    if (!is_modest(all.back())) {
      refuse("the joint " + packs::printable(joints[i].name) + " is moved or scaled out of range");
    }
  }
  return all;
}

glm::vec3 Skeleton::skinned(const ModelVertex& vertex, const Frames& frames) const {
  glm::vec3 sum(0.0F);
  for (int i = 0; i < 4 && vertex.weights[i] > 0; ++i) {
    const glm::vec3 local =
        joints[vertex.joints[i]].inverse_bind * glm::vec4(vertex.position, 1.0F);
    sum += frames[vertex.joints[i]] * glm::vec4(local, 1.0F) * (vertex.weights[i] / 255.0F);
  }
  return sum;
}

ModelBox Skeleton::box(const Frames& frames) const {
  constexpr float kFar = std::numeric_limits<float>::max();
  ModelBox round{glm::vec3(kFar), glm::vec3(-kFar)};
  for (const ModelVertex& vertex : outline) {
    const glm::vec3 point = skinned(vertex, frames);
    round = {glm::min(round.low, point), glm::max(round.high, point)};
  }
  return round;
}

float Skeleton::sole_height(const Frames& frames, std::span<const std::size_t> feet) const {
  std::optional<float> lowest;
  for (const ModelVertex& vertex : outline) {
    const auto carries = [&](std::size_t foot) { return descends(vertex.joints[0], foot); };
    if (std::none_of(feet.begin(), feet.end(), carries)) continue;
    const float height = skinned(vertex, frames).y;
    lowest = std::min(lowest.value_or(height), height);
  }
  return lowest ? *lowest : box(frames).low.y;
}

glm::vec3 Skeleton::middle(const Frames& frames) const {
  glm::vec3 sum(0.0F);
  for (std::size_t i = 0; i < joints.size(); ++i) sum += frames[i][3] * shares[i];
  return sum;
}

bool Skeleton::descends(std::size_t joint, std::size_t ancestor) const {
  while (joint > ancestor) joint = static_cast<std::size_t>(joints[joint].parent);
  return joint == ancestor;
}

std::size_t Skeleton::find(const std::string& name, std::vector<std::string> key) const {
  std::vector<std::string> names;
  names.reserve(joints.size());
  for (const ModelJoint& joint : joints) names.push_back(joint.name);
  return place_named(names, name, std::move(key));
}

}  // namespace soi::ambient::gltf
