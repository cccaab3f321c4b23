// Any bytes, as a building or as a rig, are either refused with a message or give a model that can
// be drawn. Changes to bytes seldom leave sound JSON, so an input that begins with a zero byte is
// instead a list of changes to the values of a sound file.

#include <cstdio>
#include <cstdlib>

#include "soi/ambient/model_import.h"
#include "tests/support/gltf_file.h"

namespace {

using namespace soi::ambient;
using soi::test::Json;

void require(bool holds, const std::string& detail) {
  if (holds) return;
  std::fprintf(stderr, "%s\n", detail.c_str());
  std::abort();
}

soi::test::GltfFile sound_file() {
  soi::test::FigureFile file({.root_motion = true});
  add_texture(file, soi::test::two_texel_png(), std::vector<float>(72, 0.5F));
  std::vector<std::uint16_t> indices(600);
  for (std::size_t i = 0; i < indices.size(); ++i)
    indices[i] = static_cast<std::uint16_t>(i * i / 7 % 36);
  file.first_primitive().update(
      {{"mode", 4}, {"indices", file.accessor(indices, 1)}, {"targets", {{{"POSITION", 0}}}}});
  file.json["meshes"][0]["weights"] = {0.1};
  file.json["bufferViews"][0]["byteStride"] = 12;
  file.json["accessors"][0]["byteOffset"] = 0;
  file.json["accessors"][0]["sparse"] = {
      {"count", 1},
      {"indices",
       {{"bufferView", file.view<std::uint8_t>({1})}, {"componentType", 5121}, {"byteOffset", 0}}},
      {"values", {{"bufferView", 0}, {"byteOffset", 0}}}};
  file.json["images"].push_back({{"bufferView", 0}});
  file.node({{"name", "soi_door"},
             {"matrix", {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}},
             {"extras", {{"width", 1}}}});
  file.json["nodes"][2]["scale"] = {1, 1, 1};
  return file;
}

/// Each four bytes choose a place and what is put there.
std::string changed_file(std::string_view changes) {
  static const soi::test::GltfFile kSound = sound_file();
  static const std::vector<std::string> kPlaces = [] {
    std::vector<std::string> places;
    const Json flat = kSound.json.flatten();
    for (const auto& item : flat.items()) places.push_back(item.key());
    return places;
  }();
  static const Json kOdd =
      Json::parse(R"([-1, 0.5, 1e-30, 1e8, -1e9, 1e300, 2147483647, 4294967296, 5120, 5121,
      5122, 5123, 5125, 5126, 5130, null, true, [], {}, "", "SCALAR", "VEC2", "VEC3", "VEC4", "MAT2", "MAT4",
      "STEP", "CUBICSPLINE", "rotation", "scale", "weights", "Idle", "data:;base64,AAAA"])");
  soi::test::GltfFile file = kSound;
  for (; changes.size() >= 4; changes.remove_prefix(4)) {
    const auto byte = [&](std::size_t i) {
      return std::size_t{static_cast<unsigned char>(changes[i])};
    };
    const std::size_t place = byte(0) | byte(1) << 8U;
    if (byte(2) % 3 == 0) {
      file.bytes[place % file.bytes.size()] = changes[3];
    } else {
      file.json[Json::json_pointer(kPlaces[place % kPlaces.size()])] =
          byte(2) % 3 == 1 ? Json(byte(3)) : kOdd[byte(3) % kOdd.size()];
    }
  }
  return file.glb();
}

void check_drawable(const Model& model) {
  const std::size_t joints = model.rig ? model.rig->joints.size() : 1;
  for (const ModelLevel& level : model.levels) {
    require(level.parts.size() == model.materials.size(), "parts");
    for (const std::uint32_t index : level.indices) require(index < level.vertices.size(), "index");
    for (const ModelVertex& vertex : level.vertices) {
      require(std::isfinite(vertex.position.x + vertex.position.y + vertex.position.z +
                            vertex.normal.x),
              "vertex");
      for (int i = 0; i < 4; ++i) require(vertex.joints[i] < joints, "joint");
    }
  }
  if (!model.rig) return;
  for (const ModelClip& clip : model.rig->clips) {
    const glm::vec3 end = posed_joint(*model.rig, {clip.frame_at(1.0F)}, joints - 1)[3];
    require(std::isfinite(end.x + end.y + end.z + clip.timing.stride) && clip.timing.seconds > 0.0F,
            "clip " + clip.name);
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  const std::string bytes =
      input.starts_with('\0') ? changed_file(input.substr(1)) : std::string(input);
  static const soi::test::ModelFolder kEmpty;
  ModelRequest request{kEmpty.path("fuzz.glb")};
  if (size % 2 == 0) {
    request.rig = RigRecipe{.clips = {{"idle"},
                                      {"walk", "Stroll"},
                                      {"sit", "Crouch"},
                                      {.name = "sit_down", .blends_into = {"sit"}}}};
  }
  const ModelResult result = import_model(bytes, request);
  if (result) {
    check_drawable(*result.model);
  } else {
    require(result.error.starts_with(request.path.string() + ": ") &&
                result.error.find('\n') == std::string::npos,
            result.error);
  }
  return 0;
}
