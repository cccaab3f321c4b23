// The corners of glTF 2.0, and files that are wrong.

#include <gmock/gmock.h>

#include "soi/ambient/model_import.h"
#include "tests/support/gltf_file.h"

namespace soi::ambient {
namespace {

using test::GltfFile;
using test::Json;
using test::triangle_file;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

Model model_of(const GltfFile& file) {
  const ModelResult result = import_model(file.glb(), {"m.glb"});
  if (!result) throw std::runtime_error(result.error);
  return *result.model;
}

std::string error_of(const GltfFile& file) {
  return import_model(file.glb(), {"m.glb"}).error;
}

const ModelVertex& vertex_at(const Model& model, glm::vec3 position) {
  for (const ModelVertex& vertex : model.levels[0].vertices) {
    if (glm::distance(vertex.position, position) < 1e-3F) return vertex;
  }
  throw std::runtime_error("no vertex there");
}

/// The sum of the triangles' areas, each along the way that it faces.
glm::vec3 facing_area(const ModelLevel& level) {
  glm::vec3 sum(0.0F);
  for (std::size_t i = 0; i < level.indices.size(); i += 3) {
    const auto at = [&](std::size_t corner) {
      return level.vertices[level.indices[i + corner]].position;
    };
    sum += glm::cross(at(1) - at(0), at(2) - at(0)) / 2.0F;
  }
  return sum;
}

TEST(GltfTest, WithoutIndicesOrNormalsEachFaceIsFlat) {
  const Model model = model_of(test::hut_file());
  EXPECT_EQ(model.levels[0].indices.size(), 36U);
  EXPECT_EQ(model.levels[0].vertices.size(), 24U);
  for (const ModelVertex& vertex : model.levels[0].vertices) {
    EXPECT_GT(glm::dot(vertex.normal, vertex.position - glm::vec3(0.0F, 0.375F, 0.0F)), 0.37F);
  }
}

TEST(GltfTest, StripsAndFansKeepTheirWinding) {
  for (const auto& [mode, order] :
       {std::pair{5, std::vector<std::uint8_t>{0, 1, 3, 2}}, {6, {0, 1, 2, 3}}}) {
    GltfFile file;
    Json square = file.surface({0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0});
    square.update({{"mode", mode}, {"indices", file.accessor(order, 1)}});
    file.node({{"mesh", file.mesh(square)}});
    EXPECT_EQ(facing_area(model_of(file).levels[0]), glm::vec3(0.0F, 0.0F, 1.0F)) << mode;
  }
}

TEST(GltfTest, LinesAreLeftOutWithANote) {
  GltfFile file = triangle_file();
  Json lines = file.first_primitive();
  lines["mode"] = 1;
  file.json["meshes"][0]["primitives"].push_back(lines);
  EXPECT_EQ(model_of(file).levels[0].indices.size(), 3U);
  EXPECT_THAT(model_of(file).notes, testing::ElementsAre(HasSubstr("lines")));
}

TEST(GltfTest, ASparseAccessorReplacesElementsOfAViewOrOfZeros) {
  GltfFile file = triangle_file();
  file.json["accessors"][0]["sparse"] = {
      {"count", 2},
      {"indices", {{"bufferView", file.view<std::uint16_t>({0, 2})}, {"componentType", 5123}}},
      {"values", {{"bufferView", file.view<float>({-2, 0, 0, 0, 5, 0})}}}};
  EXPECT_EQ(facing_area(model_of(file).levels[0]).z, 7.5F);
  file.json["accessors"][0].erase("bufferView");
  EXPECT_EQ(facing_area(model_of(file).levels[0]).z, 5.0F);
  file.json["accessors"][0]["count"] = 2;
  file.first_primitive()["mode"] = 5;
  EXPECT_THAT(error_of(file), HasSubstr("sparse index 2, which is out of range"));
}

TEST(GltfTest, InterleavedAttributesAreTakenApart) {
  GltfFile file = triangle_file();
  const int view = file.view<float>({0, 0, 0, 1, 0, 0, 2, 0, 0, 0, 1, 0, 0, 3, 0, 0, 0, 1});
  file.json["bufferViews"].back()["byteStride"] = 24;
  file.json["accessors"][0]["bufferView"] = view;
  Json normals = file.json["accessors"][0];
  normals["byteOffset"] = 12;
  file.first_primitive()["attributes"]["NORMAL"] = file.add("accessors", normals);
  EXPECT_EQ(vertex_at(model_of(file), {2, 0, 0}).normal, glm::vec3(0, 1, 0));
  EXPECT_EQ(vertex_at(model_of(file), {0, 3, 0}).normal, glm::vec3(0, 0, 1));
}

TEST(GltfTest, NormalisedIntegersSpanTheirRangeAndColoursAreLinear) {
  GltfFile file = triangle_file();
  file.json["extensionsRequired"] = {"KHR_mesh_quantization"};
  file.first_primitive()["attributes"] = {
      {"POSITION", file.accessor<std::int16_t>({-32768, 0, 0, 32767, 0, 0, 0, 16384, 0}, 3, true)},
      {"NORMAL", file.accessor<std::int8_t>({-127, 0, 0, 0, 127, 0, 0, 0, 127}, 3, true)},
      {"COLOR_0", file.accessor<std::uint16_t>({65535, 65535, 0, 0, 0, 0, 0, 0, 0}, 3, true)}};
  file.first_primitive()["material"] =
      file.add("materials", {{"pbrMetallicRoughness", {{"baseColorFactor", {1, 0.5, 1, 1}}}}});
  const Model model = model_of(file);
  EXPECT_EQ(model.bounds.low.x, -1.0F);
  EXPECT_NEAR(model.bounds.high.y, 0.5F, 1e-4F);
  EXPECT_EQ(vertex_at(model, {-1, 0, 0}).normal, glm::vec3(-1, 0, 0));
  EXPECT_EQ(vertex_at(model, {-1, 0, 0}).color, glm::u8vec4(255, 188, 0, 255));
}

TEST(GltfTest, MatricesNestAndANegativeScaleKeepsTheOutsideOut) {
  GltfFile file = triangle_file();
  file.first_primitive()["attributes"]["NORMAL"] =
      file.accessor<float>({0, 0, 1, 0, 0, 1, 0, 0, 1}, 3);
  file.json["scenes"][0]["nodes"] = Json::array();
  const int parent = file.node({{"matrix", {0, 0, -2, 0, 0, 2, 0, 0, 2, 0, 0, 0, 5, 0, 0, 1}}});
  file.node({{"mesh", 0}, {"scale", {-1, 1, 1}}, {"translation", {0, 1, 0}}}, parent);
  const Model model = model_of(file);
  EXPECT_EQ(vertex_at(model, {5, 2, 2}).normal, glm::vec3(1, 0, 0));
  EXPECT_EQ(facing_area(model.levels[0]), glm::vec3(2, 0, 0));
}

TEST(GltfTest, OfSeveralScenesOnlyTheNamedOneIsShown) {
  GltfFile file = triangle_file();
  file.add(
      "scenes",
      {{"nodes", Json::array({file.add("nodes", {{"mesh", 0.0}, {"translation", {7, 0, 0}}})})}});
  EXPECT_EQ(model_of(file).bounds.high.x, 1.0F);
  file.json["scene"] = 1;
  EXPECT_EQ(model_of(file).bounds.low.x, 7.0F);
}

TEST(GltfTest, AMorphTargetStandsAtItsWeight) {
  GltfFile file = triangle_file();
  file.first_primitive()["targets"] =
      Json::array({file.surface({0, 0, 0, 4, 0, 0, 0, 0, 0})["attributes"]});
  file.json["meshes"][0]["weights"] = {0.5};
  EXPECT_EQ(model_of(file).bounds.high.x, 3.0F);
}

TEST(GltfTest, ATextureKeepsItsMaskSamplerAndTransform) {
  GltfFile file = triangle_file();
  add_texture(file, test::two_texel_png(), {0, 0, 1, 0, 0, 1});
  file.json["textures"][0]["sampler"] =
      file.add("samplers", {{"wrapS", 33071}, {"magFilter", 9728}});
  Json& material = file.json["materials"][0];
  material.update({{"alphaMode", "MASK"}, {"alphaCutoff", 0.25}});
  material["pbrMetallicRoughness"]["baseColorTexture"]["extensions"]["KHR_texture_transform"] = {
      {"offset", {0.5, 0}}, {"rotation", std::numbers::pi / 2}, {"scale", {2, 1}}};
  const Model model = model_of(file);
  const ModelMaterial& drawn = model.materials.at(0);
  EXPECT_THAT(drawn.image->texels,
              testing::ElementsAre(glm::u8vec4(255, 0, 0, 255), glm::u8vec4(0, 255, 0, 0)));
  EXPECT_EQ(drawn,
            (ModelMaterial{drawn.image, {Wrap::Clamp, Wrap::Repeat}, true, false, false, 0.25F}));
  EXPECT_LT(glm::distance(vertex_at(model, {1, 0, 0}).uv, {0.5F, -2.0F}), 1e-5F);
}

TEST(GltfTest, MaterialsThatDifferOnlyInColourShareADraw) {
  GltfFile file = triangle_file();
  for (const double red : {0.1, 0.2, 0.3}) {
    Json primitive = file.first_primitive();
    primitive["material"] =
        file.add("materials", {{"pbrMetallicRoughness", {{"baseColorFactor", {red, 0, 0, 1}}}}});
    file.node({{"mesh", file.mesh(primitive)}});
  }
  EXPECT_EQ(model_of(file).materials.size(), 1U);
  EXPECT_EQ(model_of(file).levels[0].vertices.size(), 12U);
}

TEST(GltfTest, BuffersComeFromDataUrisAndFromNamesWithSpaces) {
  const test::ModelFolder folder;
  const GltfFile file = triangle_file();
  folder.write("my town/é parts/a+b 100%.bin", file.bytes);
  for (const char* uri :
       {"%C3%A9%20parts/a+b%20100%25.bin", "é parts\\a+b 100%.bin", "./x/../é parts/a+b 100%.bin",
        "data:application/gltf-buffer;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}) {
    const ModelResult result =
        import_model({folder.write("my town/a hut.gltf", "\xef\xbb\xbf" + file.text(uri))});
    ASSERT_EQ(result.error, "") << uri;
    EXPECT_EQ(result.model->bounds.high, glm::vec3(1, 1, 0));
  }
}

TEST(GltfTest, CoarserLevelsHaveFewerTrianglesAndKeepTheShape) {
  GltfFile file;
  std::vector<float> corners;
  for (int cell = 0; cell < 40 * 40; ++cell) {
    for (const int corner : {0, 1, 3, 0, 3, 2}) {
      const glm::vec2 at = glm::vec2(cell % 40 + corner % 2, cell / 40 + corner / 2) / 40.0F;
      corners.insert(corners.end(),
                     {at.x, at.y, 0.1F * std::sin(9.0F * at.x) * std::sin(9.0F * at.y)});
    }
  }
  file.node({{"mesh", file.mesh(file.surface(corners))}});
  const Model model = model_of(file);
  ASSERT_GE(model.levels.size(), 3U);
  EXPECT_LT(model.levels.back().indices.size(), model.levels[0].indices.size() / 10);
  for (std::size_t i = 1; i < model.levels.size(); ++i) {
    EXPECT_GT(model.levels[i].error, model.levels[i - 1].error);
    EXPECT_NEAR(facing_area(model.levels[i]).z, 1.0F, 0.01F + 4.0F * model.levels[i].error);
  }
}

TEST(GltfTest, AnchorsAloneOpenNoImage) {
  GltfFile file = test::hut_file();
  add_texture(file, "missing.png", std::vector<float>(72));
  const ModelResult result = import_model(file.glb(), {"m.glb", ModelContent::Anchors});
  ASSERT_EQ(result.error, "");
  EXPECT_EQ(result.model->markers.at(1).name, "door");
  EXPECT_EQ(result.model->bounds.high, glm::vec3(0.5F, 0.75F, 0.4F));
  EXPECT_TRUE(result.model->levels.empty());
  EXPECT_THAT(error_of(file), StartsWith("m.glb: image 0, \"missing.png\", cannot be read"));
}

TEST(BadGltfTest, AFileCutAnywhereIsRefusedByName) {
  const GltfFile file = test::hut_file();
  for (const std::string& whole : {file.glb(), file.text("a.bin")}) {
    for (std::size_t length = 4; length < whole.size(); length += 7) {
      ASSERT_THAT(import_model(whole.substr(0, length), {"m.glb"}).error,
                  AllOf(StartsWith("m.glb: "), HasSubstr("cut short")))
          << length;
    }
  }
  const test::ModelFolder folder;
  folder.write("a.bin", file.bytes.substr(0, 10));
  EXPECT_THAT(import_model({folder.write("m.gltf", file.text("a.bin"))}).error,
              HasSubstr("m.gltf: buffer 0, \"a.bin\", is cut short: it has 10 of"));
}

TEST(BadGltfTest, EachFaultIsNamed) {
  const std::vector<std::tuple<std::string, Json, std::string>> faults{
      {"/accessors/0/count", 4, "accessor 0 is out of range: it ends at byte 48 of bufferView 0"},
      {"/accessors/0/byteOffset", -4, "accessors[0].byteOffset is -4, which is out of range"},
      {"/accessors/0/bufferView", 4294967296, "accessors[0].bufferView is 4294967296"},
      {"/accessors/0/bufferView", 9, "accessor 0 refers to bufferView 9"},
      {"/accessors/0/type", "VEC2", "accessor 0 has 2 components"},
      {"/bufferViews/0/byteOffset", 4000, "bufferView 0 is out of range"},
      {"/bufferViews/0/byteStride", 4, "longer than their stride"},
      {"/meshes/0/primitives/0/indices", 1, "the index 3, which is out of range"},
      {"/meshes/0/primitives/0/material", 0, "mesh 0 refers to material 0"},
      {"/meshes/0/primitives/0/attributes/POSITION", 2, "not finite"},
      {"/meshes/0/primitives/0/attributes/NORMAL", 3, "has 1 elements for 3 vertices"},
      {"/nodes/0/mesh", "0", "nodes[0].mesh is \"0\""},
      {"/nodes/0/mesh", 1, "node 0 refers to mesh 1"},
      {"/nodes/0/children", {0}, "cycle of nodes"},
      {"/nodes/0/children", {5}, "node 0 refers to node 5"},
      {"/nodes/0/scale", {1, 1}, "node 0's scale has 2 numbers"},
      {"/nodes/0/scale", {1e300, 1, 1}, "out of range"},
      {"/scene", 3, "refers to scene 3"},
      {"/scenes/0/nodes", Json::array(), "shows no triangles"},
      {"/asset/version", "1.0", "version 1.0"},
      {"/extensionsRequired", {"KHR_draco_mesh_compression"}, "KHR_draco_mesh_compression"},
      {"/extras", Json::parse(std::string(100, '[') + std::string(100, ']')), "levels of JSON"}};
  for (const auto& [pointer, value, cause] : faults) {
    GltfFile file = triangle_file();
    file.accessor<std::uint32_t>({0, 1, 3}, 1);
    file.accessor<float>({0, 0, 0, 1, NAN, 0, 0, 1, 0}, 3);
    file.accessor<float>({0, 0, 1}, 3);
    file.json[Json::json_pointer(pointer)] = value;
    EXPECT_THAT(error_of(file), AllOf(StartsWith("m.glb: "), HasSubstr(cause)));
  }
}

TEST(BadGltfTest, NoPathLeavesTheModelsFolder) {
  const test::ModelFolder folder;
  const GltfFile file = triangle_file();
  const std::filesystem::path outside = folder.write("a.bin", file.bytes);
  std::filesystem::create_directory(folder.path("in"));
  std::filesystem::create_symlink(outside, folder.path("in/link.bin"));
  for (const std::string& uri : std::vector<std::string>{
           "../a.bin", "%2e%2e%2fa.bin", "..\\a.bin", "x/../../a.bin", "link.bin", outside.string(),
           "file://" + outside.string(), "C:a.bin"}) {
    EXPECT_THAT(import_model({folder.write("in/m.gltf", file.text(uri))}).error,
                HasSubstr("leaves the model's folder"))
        << uri;
    GltfFile textured = file;
    add_texture(textured, uri, {0, 0, 0, 0, 0, 0});
    folder.write("in/a.bin", textured.bytes);
    EXPECT_THAT(import_model({folder.write("in/m.gltf", textured.text("a.bin"))}).error,
                AllOf(HasSubstr("image 0"), HasSubstr("leaves the model's folder")))
        << uri;
  }
}

TEST(BadGltfTest, WhatPassesALimitIsRefusedBeforeItIsRead) {
  GltfFile huge = triangle_file();
  huge.json["accessors"][0].erase("bufferView");
  huge.json["accessors"][0]["count"] = 2'000'000'000;
  EXPECT_THAT(error_of(huge), HasSubstr("triangles or more, and the limit is 1000000"));

  const test::ModelFolder folder;
  std::filesystem::resize_file(folder.write("m.glb", ""), kMaxModelBytes + 1);
  EXPECT_THAT(import_model({folder.path("m.glb")}).error, HasSubstr("the limit is 256 MiB"));

  GltfFile textured = triangle_file();
  add_texture(textured, "a.png", {0, 0, 0, 0, 0, 0});
  const auto with_image = [&](std::string_view bytes) {
    folder.write("a.png", bytes);
    return import_model({folder.write("m.glb", textured.glb())}).error;
  };
  EXPECT_THAT(with_image({"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x20\x01\0\0\0\x01", 24}),
              HasSubstr("is 8193 by 1 pixels, and the limit is 8192"));
  EXPECT_THAT(with_image({"\xff\xd8\xff\xe0\0\x02\xff\xc0\0\x11\x08\x75\x30\0\x02", 15}),
              HasSubstr("is 2 by 30000 pixels"));
  EXPECT_THAT(with_image({"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01", 24}),
              HasSubstr("\"a.png\", cannot be decoded"));
}

}  // namespace
}  // namespace soi::ambient
