#include "render/packs/gltf/surfaces.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <numeric>

#include "soi/ambient/model_import.h"

namespace soi::ambient::gltf {
namespace {

constexpr std::size_t kMostVertices = 3 * kMaxModelTriangles;
constexpr std::size_t kMostPrimitives = 200'000;
constexpr std::size_t kMostBindings = 200'000;

int attribute_of(const std::map<std::string, int>& attributes, const std::string& name) {
  const auto found = attributes.find(name);
  return found != attributes.end() ? found->second : -1;
}

bool has_triangles(const tinygltf::Primitive& primitive) {
  return primitive.mode >= TINYGLTF_MODE_TRIANGLES &&
         primitive.mode <= TINYGLTF_MODE_TRIANGLE_FAN && primitive.attributes.contains("POSITION");
}

std::size_t triangles_in(std::size_t corners, int mode) {
  return mode == TINYGLTF_MODE_TRIANGLES ? corners / 3 : std::max<std::size_t>(corners, 2) - 2;
}

/// Before anything is read, so that too large a model is refused at once.
void check_size(const Document& document, const Scene& scene) {
  std::size_t triangles = 0;
  std::size_t vertices = 0;
  std::size_t primitives = 0;
  for (std::size_t i = 0; i < scene.nodes.size(); ++i) {
    const int mesh = document.file().nodes[i].mesh;
    if (!scene.nodes[i].shown || mesh < 0) continue;
    const std::string user = numbered("mesh", mesh);
    for (const auto& primitive :
         entry_at(document.file().meshes, mesh, "mesh", numbered("node", i)).primitives) {
      check_limit(primitives += 1 + primitive.targets.size(), kMostPrimitives, "primitives");
      if (!has_triangles(primitive)) continue;
      const std::size_t count = document.count_of(primitive.attributes.at("POSITION"), user);
      const std::size_t corners =
          primitive.indices < 0 ? count : document.count_of(primitive.indices, user);
      triangles += triangles_in(corners, primitive.mode);
      vertices += count;
    }
  }
  check_limit(triangles, kMaxModelTriangles, "triangles");
  check_limit(vertices, kMostVertices, "vertices");
}

/// Carries normals through any scale, a mirror included.
glm::mat3 for_normals(const glm::mat4x3& matrix) {
  const glm::mat3 cofactors(glm::cross(matrix[1], matrix[2]), glm::cross(matrix[2], matrix[0]),
                            glm::cross(matrix[0], matrix[1]));
  return glm::dot(matrix[0], cofactors[0]) < 0.0F ? -cofactors : cofactors;
}

glm::u8vec4 packed_color(glm::vec4 linear) {
  return {glm::round(glm::convertLinearToSRGB(glm::clamp(linear, 0.0F, 1.0F)) * 255.0F)};
}

struct Influence {
  float weight = 0.0F;
  std::uint32_t joint = 0;
};
/// The strongest first. Their weights have a sum of 1.
using Influences = std::array<Influence, 4>;

glm::u8vec4 packed_weights(const Influences& influences) {
  glm::u8vec4 weights{255, 0, 0, 0};
  for (int i = 1; i < 4; ++i) {
    weights[i] = static_cast<std::uint8_t>(influences[static_cast<std::size_t>(i)].weight * 255.0F);
    weights[0] = static_cast<std::uint8_t>(weights[0] - weights[i]);
  }
  return weights;
}

/// How the vertices of one node's mesh come into the scene, and what moves them there.
struct Attachment {
  glm::mat4x3 to_scene{1.0F};
  std::uint32_t first_binding = 0;
  std::size_t joint_count = 0;  ///< 0: the mesh is rigid.
};

class SurfaceReader {
 public:
  SurfaceReader(Document& document, const Scene& scene, Materials& materials, bool for_rig)
      : document_(document), scene_(scene), materials_(materials), for_rig_(for_rig) {}

  void add_node(std::size_t place) {
    const tinygltf::Node& node = document_.file().nodes[place];
    const tinygltf::Mesh& mesh = document_.file().meshes[static_cast<std::size_t>(node.mesh)];
    user_ = numbered("mesh", node.mesh);
    for (const tinygltf::Primitive& primitive : mesh.primitives) {
      if (!has_triangles(primitive)) {
        document_.note("points and lines are not drawn");
        continue;
      }
      const bool skinned = node.skin >= 0 && primitive.attributes.contains("JOINTS_0");
      add_primitive(primitive, skinned ? skin(node.skin, numbered("node", place)) : rigid(place),
                    node.weights.empty() ? mesh.weights : node.weights);
    }
  }

  Surfaces surfaces;

 private:
  /// The first binding decides the vertices' space, so that all of a model is at one scale.
  Attachment attach(std::vector<Binding> bindings, std::size_t joint_count) {
    const Binding& first = bindings.front();
    Attachment attachment{composed(scene_.nodes[first.node].world, first.inverse_bind),
                          static_cast<std::uint32_t>(surfaces.bindings.size()), joint_count};
    const std::optional<glm::mat4x3> back = inverse_of(attachment.to_scene);
    if (!back) attachment.to_scene = glm::mat4x3(1.0F);
    for (Binding& binding : bindings) {
      if (back) binding.inverse_bind = composed(binding.inverse_bind, *back);
      if (!is_modest(binding.inverse_bind)) refuse(user_ + " is bound by a matrix out of range");
      surfaces.bindings.push_back(binding);
    }
    check_limit(surfaces.bindings.size(), kMostBindings, "joints in its skins");
    return attachment;
  }

  Attachment rigid(std::size_t node) { return attach({{node}}, 0); }

  Attachment skin(int index, const std::string& user) {
    if (const auto known = skins_.find(index); known != skins_.end()) return known->second;
    const tinygltf::Skin& source = entry_at(document_.file().skins, index, "skin", user);
    const std::string name = numbered("skin", index);
    if (source.joints.empty()) refuse(name + " has no joints");
    std::vector<float> matrices;
    if (source.inverseBindMatrices >= 0) {
      matrices = document_.numbers(source.inverseBindMatrices, 16, name);
      if (matrices.size() < 16 * source.joints.size()) {
        refuse(name + " has fewer inverse bind matrices than joints");
      }
    }
    std::vector<Binding> bindings;
    for (const int joint : source.joints) {
      static_cast<void>(entry_at(scene_.nodes, joint, "node", name));
      bindings.push_back({static_cast<std::size_t>(joint),
                          matrices.empty()
                              ? glm::mat4x3(1.0F)
                              : glm::mat4x3(glm::make_mat4(&matrices[16 * bindings.size()]))});
    }
    return skins_[index] = attach(std::move(bindings), source.joints.size());
  }

  /// Empty if there is no such attribute, and otherwise one for each vertex.
  std::vector<glm::vec4> attribute(const std::map<std::string, int>& attributes,
                                   const std::string& name, std::size_t fewest, std::size_t most) {
    const int accessor = attribute_of(attributes, name);
    if (accessor < 0) return {};
    const std::string user = user_ + "'s " + name;
    if (const std::size_t count = document_.count_of(accessor, user); count != vertex_count_) {
      refuse(user + " has " + std::to_string(count) + " elements for " +
             std::to_string(vertex_count_) + " vertices");
    }
    return document_.vectors(accessor, fewest, most, user);
  }

  /// With its morph targets as they stand in the file.
  std::vector<glm::vec4> morphed(const tinygltf::Primitive& primitive, const std::string& name,
                                 const std::vector<double>& weights) {
    std::vector<glm::vec4> values = attribute(primitive.attributes, name, 3, 3);
    for (std::size_t i = 0; i < std::min(weights.size(), primitive.targets.size()); ++i) {
      if (weights[i] == 0.0) continue;
      const float weight = checked_numbers({weights[i]}, {0.0F}, user_ + "'s weights")[0];
      const std::vector<glm::vec4> shifts = attribute(primitive.targets[i], name, 3, 3);
      for (std::size_t v = 0; v < std::min(values.size(), shifts.size()); ++v) {
        values[v] += glm::vec4(glm::vec3(shifts[v]) * weight, 0.0F);
      }
    }
    return values;
  }

  std::vector<Influences> influences_of(const tinygltf::Primitive& primitive, std::size_t joints) {
    std::vector<Influences> all(vertex_count_);
    for (int set = 0; joints > 0; ++set) {
      const auto places = attribute(primitive.attributes, "JOINTS_" + std::to_string(set), 4, 4);
      const auto weights = attribute(primitive.attributes, "WEIGHTS_" + std::to_string(set), 4, 4);
      if (places.empty() || weights.empty()) break;
      for (std::size_t v = 0; v < all.size(); ++v) {
        for (int i = 0; i < 4; ++i) {
          if (weights[v][i] <= all[v].back().weight) continue;
          if (places[v][i] < 0.0F || places[v][i] >= static_cast<float>(joints)) {
            refuse(user_ + " refers to " + numbered("joint", static_cast<int>(places[v][i])) +
                   ", which is out of range: its skin has " + std::to_string(joints));
          }
          all[v].back() = {weights[v][i], static_cast<std::uint32_t>(places[v][i])};
          for (std::size_t k = 3; k > 0 && all[v][k].weight > all[v][k - 1].weight; --k) {
            std::swap(all[v][k], all[v][k - 1]);
          }
        }
      }
    }
    for (Influences& four : all) {
      if (four[0].weight < 1e-12F) four = {{{1.0F, 0}}};
      const float sum = four[0].weight + four[1].weight + four[2].weight + four[3].weight;
      for (Influence& influence : four) influence.weight /= sum;
    }
    return all;
  }

  std::vector<std::uint32_t> triangles_of(const tinygltf::Primitive& primitive, bool mirrored) {
    std::vector<std::uint32_t> corners(primitive.indices < 0 ? vertex_count_ : 0);
    std::iota(corners.begin(), corners.end(), 0U);
    if (primitive.indices >= 0) {
      // A float holds every index up to the limit on vertices exactly.
      for (const float index : document_.numbers(primitive.indices, 1, user_ + "'s indices")) {
        if (index < 0.0F || index >= static_cast<float>(vertex_count_)) {
          refuse(user_ + " has the " + numbered("index", static_cast<int>(index)) +
                 ", which is out of range: there are " + std::to_string(vertex_count_) +
                 " vertices");
        }
        corners.push_back(static_cast<std::uint32_t>(index));
      }
    }
    std::vector<std::uint32_t> list;
    for (std::size_t i = 0; i < triangles_in(corners.size(), primitive.mode); ++i) {
      std::array at{3 * i, 3 * i + 1, 3 * i + 2};
      if (primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP) at = {i, i + 1 + i % 2, i + 2 - i % 2};
      if (primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN) at = {i + 1, i + 2, 0};
      if (mirrored) std::swap(at[1], at[2]);
      for (const std::size_t corner : at) list.push_back(corners[corner]);
    }
    return list;
  }

  [[nodiscard]] glm::mat4x3 at_rest(const Influences& influences, std::uint32_t first) const {
    glm::mat4x3 sum(0.0F);
    for (const auto& [weight, joint] : influences) {
      const Binding& binding = surfaces.bindings[first + joint];
      if (weight > 0.0F)
        sum += composed(scene_.nodes[binding.node].world, binding.inverse_bind) * weight;
    }
    return sum;
  }

  void add_primitive(const tinygltf::Primitive& primitive, const Attachment& attachment,
                     const std::vector<double>& morph_weights) {
    vertex_count_ = document_.count_of(primitive.attributes.at("POSITION"), user_);
    const Paint& paint = materials_.paint(primitive.material, user_);
    const auto positions = morphed(primitive, "POSITION", morph_weights);
    const auto normals = morphed(primitive, "NORMAL", morph_weights);
    const auto colors = attribute(primitive.attributes, "COLOR_0", 3, 4);
    std::vector<glm::vec4> uvs;
    if (paint.uv_set) {
      uvs = attribute(primitive.attributes, "TEXCOORD_" + std::to_string(*paint.uv_set), 2, 2);
      if (uvs.empty()) document_.note(user_ + " has a texture and no coordinates for it");
    }
    const auto influences = influences_of(primitive, attachment.joint_count);

    std::vector<ModelVertex> vertices(vertex_count_);
    const glm::u8vec4 plain_color = packed_color(paint.color);
    for (std::size_t v = 0; v < vertices.size(); ++v) {
      const glm::mat4x3 to_scene =
          for_rig_
              ? attachment.to_scene
              : composed(at_rest(influences[v], attachment.first_binding), attachment.to_scene);
      ModelVertex& vertex = vertices[v];
      vertex.position = to_scene * positions[v];
      if (!(glm::length(vertex.position) <= kLargestNumber))
        refuse(user_ + " reaches out of range");
      if (!normals.empty()) {
        vertex.normal = unit_or(for_normals(to_scene) * glm::vec3(normals[v]), vertex.normal);
      }
      if (!uvs.empty()) vertex.uv = paint.uv_transform * glm::vec3(uvs[v].x, uvs[v].y, 1.0F);
      vertex.color = colors.empty() ? plain_color : packed_color(paint.color * colors[v]);
      if (!paint.masked) vertex.color.a = 255;
      if (for_rig_) vertex.weights = packed_weights(influences[v]);
    }

    const auto append = [&](std::size_t v) {
      surfaces.vertices.push_back(vertices[v]);
      if (!for_rig_) return;
      auto& places = surfaces.bound_to.emplace_back();
      for (std::size_t i = 0; i < places.size(); ++i) {
        places[i] = attachment.first_binding + influences[v][i].joint;
      }
    };
    const std::vector<std::uint32_t> triangles =
        triangles_of(primitive, glm::determinant(glm::mat3(attachment.to_scene)) < 0.0F);
    surfaces.indices.resize(materials_.drawn().size());
    std::vector<std::uint32_t>& indices = surfaces.indices[paint.material];
    std::vector<std::uint32_t> places(vertices.size(), kUnplaced);
    for (std::size_t i = 0; i < triangles.size(); i += 3) {
      const auto corners = std::span(triangles).subspan(i, 3);
      const glm::vec3 origin = vertices[corners[0]].position;
      const glm::vec3 face = glm::cross(vertices[corners[1]].position - origin,
                                        vertices[corners[2]].position - origin);
      for (const std::uint32_t corner : corners) {
        // Without normals it is flat, so no two triangles share a vertex.
        if (normals.empty()) vertices[corner].normal = unit_or(face, {0.0F, 1.0F, 0.0F});
        if (normals.empty() || places[corner] == kUnplaced) {
          places[corner] = static_cast<std::uint32_t>(surfaces.vertices.size());
          append(corner);
        }
        indices.push_back(places[corner]);
      }
    }
  }

  static constexpr std::uint32_t kUnplaced = 0xffffffff;

  Document& document_;
  const Scene& scene_;
  Materials& materials_;
  bool for_rig_;
  std::map<int, Attachment> skins_;
  std::string user_;              ///< The mesh that is being read.
  std::size_t vertex_count_ = 0;  ///< Of the primitive that is being read.
};

}  // namespace

Surfaces read_surfaces(Document& document, const Scene& scene, Materials& materials, bool for_rig) {
  check_size(document, scene);
  SurfaceReader reader(document, scene, materials, for_rig);
  for (const std::size_t place : scene.order) {
    if (scene.nodes[place].shown && document.file().nodes[place].mesh >= 0) reader.add_node(place);
  }
  return std::move(reader.surfaces);
}

}  // namespace soi::ambient::gltf
