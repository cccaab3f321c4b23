#pragma once

// Small glTF files, made in memory.

#include <tiny_gltf.h>

#include <cmath>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <glm/vec3.hpp>
#include <nlohmann/json.hpp>
#include <numbers>
#include <random>

namespace soi::test {

using Json = nlohmann::json;

/// A scratch folder that is gone with this.
class ModelFolder {
 public:
  ModelFolder() { std::filesystem::create_directories(root_); }
  ~ModelFolder() { std::filesystem::remove_all(root_); }
  ModelFolder(const ModelFolder&) = delete;
  ModelFolder& operator=(const ModelFolder&) = delete;

  [[nodiscard]] std::filesystem::path path(const std::string& name) const { return root_ / name; }
  std::filesystem::path write(const std::string& name, std::string_view bytes) const {
    std::filesystem::create_directories(path(name).parent_path());
    std::ofstream(path(name), std::ios::binary) << bytes;
    return path(name);
  }

 private:
  std::filesystem::path root_ = std::filesystem::temp_directory_path() /
                                ("soi_models_" + std::to_string(std::random_device()()));
};

/// Change `json` freely. Each adder returns the place of what it added.
struct GltfFile {
  Json json = Json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": []}]})");
  std::string bytes;

  int add(const char* list, Json entry) {
    json[list].push_back(std::move(entry));
    return static_cast<int>(json[list].size()) - 1;
  }

  template <class Number>
  int view(const std::vector<Number>& numbers) {
    const std::size_t offset = bytes.size();
    const std::size_t length = numbers.size() * sizeof(Number);
    bytes.resize(offset + (length + 3) / 4 * 4);
    std::memcpy(&bytes[offset], numbers.data(), length);
    return add("bufferViews", {{"buffer", 0}, {"byteOffset", offset}, {"byteLength", length}});
  }

  template <class Number = float>
  int accessor(const std::vector<Number>& numbers, std::size_t components,
               bool normalized = false) {
    const int whole_type = (sizeof(Number) == 1   ? 5120
                            : sizeof(Number) == 2 ? 5122
                                                  : 5124) +
                           int{std::is_unsigned_v<Number>};
    return add("accessors",
               {{"bufferView", view(numbers)},
                {"componentType", std::is_floating_point_v<Number> ? 5126 : whole_type},
                {"normalized", normalized},
                {"count", numbers.size() / components},
                {"type", components == 1    ? "SCALAR"
                         : components == 16 ? "MAT4"
                                            : "VEC" + std::to_string(components)}});
  }

  /// In the scene, or under a parent.
  int node(Json entry, int parent = -1) {
    const int place = add("nodes", std::move(entry));
    (parent < 0 ? json["scenes"][0]["nodes"]
                : json["nodes"][static_cast<std::size_t>(parent)]["children"])
        .push_back(place);
    return place;
  }

  int mesh(const Json& primitive) {
    return add("meshes", {{"primitives", Json::array({primitive})}});
  }

  /// A primitive without indices or normals.
  Json surface(const std::vector<float>& positions) {
    return {{"attributes", {{"POSITION", accessor(positions, 3)}}}};
  }

  Json& first_primitive() { return json["meshes"][0]["primitives"][0]; }

  /// With its buffer in a file of this URI.
  [[nodiscard]] std::string text(const std::string& uri) const {
    Json whole = json;
    whole["buffers"] = Json::array({{{"byteLength", bytes.size()}}});
    if (!uri.empty()) whole["buffers"][0]["uri"] = uri;
    return whole.dump();
  }

  [[nodiscard]] std::string glb() const {
    const auto word = [](std::size_t value) {
      return std::string{static_cast<char>(value), static_cast<char>(value >> 8U),
                         static_cast<char>(value >> 16U), static_cast<char>(value >> 24U)};
    };
    std::string chunk = text({});
    chunk.resize((chunk.size() + 3) / 4 * 4, ' ');
    return "glTF" + word(2) + word(28 + chunk.size() + bytes.size()) + word(chunk.size()) + "JSON" +
           chunk + word(bytes.size()) + std::string("BIN\0", 4) + bytes;
  }
};

/// The corners of a box's twelve triangles, which face outward.
inline std::vector<float> box_corners(glm::vec3 low, glm::vec3 high) {
  std::vector<float> corners;
  for (const char digit : std::string_view("046062137175015054267273023031457476")) {
    const int corner = digit - '0';
    for (int axis = 0; axis < 3; ++axis)
      corners.push_back((corner >> axis & 1) != 0 ? high[axis] : low[axis]);
  }
  return corners;
}

/// One triangle that faces +Z.
inline GltfFile triangle_file() {
  GltfFile file;
  file.node({{"mesh", file.mesh(file.surface({0, 0, 0, 1, 0, 0, 0, 1, 0}))}});
  return file;
}

/// A data URI of a PNG that is red on the left and clear green on the right.
inline std::string two_texel_png() {
  tinygltf::Image image;
  image.width = 2;
  image.height = 1;
  image.component = 4;
  image.bits = 8;
  image.pixel_type = TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE;
  image.image = {255, 0, 0, 255, 0, 255, 0, 0};
  const std::string name = "a.png";
  std::string uri;
  tinygltf::WriteImageData(&name, &name, &image, true, &uri, nullptr);
  return uri;
}

/// Gives the first primitive a material with this image.
inline void add_texture(GltfFile& file, const std::string& uri, const std::vector<float>& uvs) {
  const int texture = file.add("textures", {{"source", file.add("images", {{"uri", uri}})}});
  file.first_primitive()["material"] = file.add(
      "materials", {{"pbrMetallicRoughness", {{"baseColorTexture", {{"index", texture}}}}}});
  file.first_primitive()["attributes"]["TEXCOORD_0"] = file.accessor(uvs, 2);
}

/// A box 1 wide, `height` high and 0.8 deep, with nodes for its outlet, door and a spot.
inline GltfFile hut_file(float height = 0.75F) {
  GltfFile file;
  file.node(
      {{"mesh", file.mesh(file.surface(box_corners({-0.5F, 0, -0.4F}, {0.5F, height, 0.4F})))}});
  file.node({{"name", "soi_outlet"}, {"translation", {0.25, height, 0}}});
  file.node(
      {{"name", "SOI_Door.001"}, {"translation", {0.25, 0, 0.4}}, {"extras", {{"width", 0.25}}}});
  file.node({{"name", "soi_spot_bench"}, {"translation", {-0.5, 0, 1}}});
  return file;
}

struct FigureShape {
  int legs = 2;
  bool root_motion = false;
  float yaw = 0.0F;  ///< Of the whole, in radians.
  bool plain_names = false;
};

/// A figure of boxes, 2 tall, with the animations Idle (2 s), Stroll (1 s, in which each foot goes
/// back 0.8 on the ground, unevenly and with a sway) and Crouch (0.5 s). It holds a Sword, 3 tall.
class FigureFile : public GltfFile {
 public:
  static constexpr float kStride = 1.6F;

  explicit FigureFile(const FigureShape& shape = {}) {
    const int turned =
        node({{"name", "Armature"},
              {"rotation", {0, std::sin(shape.yaw / 2), 0, std::cos(shape.yaw / 2)}}});
    const int root = node({{"name", "root"}}, turned);
    const int hips = joint("hips", root, {0, 1, 0}, {0, 1, 0}, 0.3F);
    joint("head", hips, {0, 0.8F, 0}, {0, 1.8F, 0}, 0.2F);
    const int hand = joint("hand.r", hips, {-0.5F, 0, 0}, {-0.5F, 1, 0}, 0.05F);
    node({{"name", "Sword"}, {"mesh", mesh(surface(box_corners({0, 0, 0}, {0.1F, 2, 0.1F})))}},
         hand);
    for (const char* name : {"Idle", "Stroll", "Crouch"}) add("animations", {{"name", name}});
    move(0, hips, {0, 1, 2}, {0, 1, 0, 0, 0.95F, 0, 0, 1, 0});
    move(2, hips, {0, 0.5F}, {0, 0.6F, -0.25F, 0, 0.6F, -0.25F});
    if (shape.root_motion) move(1, root, {0, 1}, {0, 0, 0, 0, 0, kStride});
    for (int leg = 0; leg < shape.legs; ++leg) {
      const glm::vec3 at{leg % 2 == 0 ? -0.2F : 0.2F, 0.1F,
                         shape.legs == 2 ? 0.0F
                         : leg < 2       ? -0.6F
                                         : 0.6F};
      const std::string name = (shape.plain_names ? "bone." : "foot.") + std::to_string(leg);
      stride(joint(name, root, at, at, 0.1F), at, leg == 1 || leg == 2);
    }
    Json skin = surface(corners_);
    skin["attributes"]["JOINTS_0"] = accessor(joints_, 4);
    skin["attributes"]["WEIGHTS_0"] = accessor(weights_, 4, true);
    node({{"mesh", mesh(skin)},
          {"skin",
           add("skins", {{"joints", nodes_}, {"inverseBindMatrices", accessor(binds_, 16)}})}});
  }

  void move(std::size_t animation, int target, const std::vector<float>& times,
            const std::vector<float>& values, const char* interpolation = "LINEAR",
            const std::string& path = "translation") {
    const Json sampler{{"input", accessor(times, 1)},
                       {"output", accessor(values, path == "rotation" ? 4 : 3)},
                       {"interpolation", interpolation}};
    Json& own = json["animations"][animation];
    own["channels"].push_back(
        {{"sampler", own["samplers"].size()}, {"target", {{"node", target}, {"path", path}}}});
    own["samplers"].push_back(sampler);
  }

 private:
  int joint(const std::string& name, int parent, glm::vec3 local, glm::vec3 at, float half) {
    for (const float number : box_corners(at - half, at + half)) corners_.push_back(number);
    for (int corner = 0; corner < 36; ++corner) {
      joints_.insert(joints_.end(), {static_cast<std::uint8_t>(nodes_.size()), 0, 0, 0});
      weights_.insert(weights_.end(), {255, 0, 0, 0});
    }
    binds_.insert(binds_.end(), {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -at.x, -at.y, -at.z, 1});
    return nodes_.emplace_back(
        node({{"name", name}, {"translation", {local.x, local.y, local.z}}}, parent));
  }

  void stride(int foot, glm::vec3 at, bool lifts_first) {
    std::vector<float> times;
    std::vector<float> places;
    for (int key = 0; key <= 24; ++key) {
      const float angle =
          std::numbers::pi_v<float> * static_cast<float>(key + (lifts_first ? 12 : 0)) / 12.0F;
      times.push_back(static_cast<float>(key) / 24.0F);
      places.insert(places.end(), {at.x + 0.05F * std::abs(std::sin(angle)),
                                   at.y + 0.2F * std::max(-std::sin(angle), 0.0F),
                                   at.z + kStride / 4.0F * std::cos(angle)});
    }
    move(1, foot, times, places);
  }

  std::vector<float> corners_;
  std::vector<std::uint8_t> joints_;
  std::vector<std::uint8_t> weights_;
  std::vector<float> binds_;
  std::vector<int> nodes_;
};

}  // namespace soi::test
