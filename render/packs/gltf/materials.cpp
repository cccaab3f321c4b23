#include "render/packs/gltf/materials.h"

#include <cmath>

#include "render/packs/words.h"
#include "soi/ambient/model_import.h"

namespace soi::ambient::gltf {
namespace {

Wrap wrap_of(int mode) {
  if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return Wrap::Clamp;
  return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::Mirror : Wrap::Repeat;
}

int whole_or(const tinygltf::Value& value, int otherwise) {
  return value.IsInt() ? value.Get<int>() : otherwise;
}

glm::mat3x2 uv_transform_of(const tinygltf::Value& extension, const std::string& user) {
  const auto read = [&](const std::string& key, std::vector<float> usual) {
    return checked_numbers(numbers_of(member_of(extension, key)), std::move(usual),
                           user + "'s texture " + key);
  };
  const std::vector<float> offset = read("offset", {0.0F, 0.0F});
  const std::vector<float> scale = read("scale", {1.0F, 1.0F});
  const float turn = read("rotation", {0.0F})[0];
  return {glm::vec2(std::cos(turn), -std::sin(turn)) * scale[0],
          glm::vec2(std::sin(turn), std::cos(turn)) * scale[1], glm::vec2(offset[0], offset[1])};
}

/// Older exports keep their colour in an extension.
tinygltf::PbrMetallicRoughness colors_of(const tinygltf::Material& source) {
  const tinygltf::Value& older =
      member_of(source.extensions, "KHR_materials_pbrSpecularGlossiness");
  if (!older.IsObject()) return source.pbrMetallicRoughness;
  tinygltf::PbrMetallicRoughness colors;
  const tinygltf::Value& texture = member_of(older, "diffuseTexture");
  colors.baseColorFactor = numbers_of(member_of(older, "diffuseFactor"));
  colors.baseColorTexture.index = whole_or(member_of(texture, "index"), -1);
  colors.baseColorTexture.texCoord = whole_or(member_of(texture, "texCoord"), 0);
  colors.baseColorTexture.extensions =
      member_of(texture, "extensions").Get<tinygltf::Value::Object>();
  return colors;
}

/// An emissive texture would say which parts glow, and without it all of them would.
bool glows(const tinygltf::Material& source) {
  return source.emissiveTexture.index < 0 &&
         std::any_of(source.emissiveFactor.begin(), source.emissiveFactor.end(),
                     [](double amount) { return amount > 0.0; });
}

}  // namespace

Materials::Materials(Document& document, ModelContent content) : document_(document) {
  if (content == ModelContent::Whole) images_.emplace(document);
}

const Paint& Materials::paint(int index, const std::string& user) {
  if (const auto known = paints_.find(index); known != paints_.end()) return known->second;
  const tinygltf::Material plain;
  const tinygltf::Material& source =
      index < 0 ? plain : entry_at(document_.file().materials, index, "material", user);
  return paints_[index] = read(images_ ? source : plain, numbered("material", index));
}

Paint Materials::read(const tinygltf::Material& source, const std::string& user) {
  const tinygltf::PbrMetallicRoughness colors = colors_of(source);
  const auto factor = checked_numbers(colors.baseColorFactor, {1, 1, 1, 1}, user + "'s colour");
  Paint paint{.color = {factor[0], factor[1], factor[2], factor[3]}};
  ModelMaterial material{.two_sided = source.doubleSided, .glows = glows(source)};
  if (source.alphaMode == "MASK") {
    material.alpha_cutoff = static_cast<float>(std::clamp(source.alphaCutoff, 0.0, 2.0));
  } else if (source.alphaMode == "BLEND") {
    material.alpha_cutoff = 0.5F;
    document_.note("the material " + packs::in_quotes(packs::printable(source.name)) +
                   " is blended, and is drawn as a mask at an alpha of 0.5");
  }
  paint.masked = material.alpha_cutoff > 0.0F;
  if (colors.baseColorTexture.index >= 0)
    read_texture(colors.baseColorTexture, user, material, paint);

  paint.material =
      static_cast<std::size_t>(std::find(drawn_.begin(), drawn_.end(), material) - drawn_.begin());
  if (paint.material == drawn_.size()) drawn_.push_back(material);
  check_limit(drawn_.size(), kMaxModelMaterials, "different materials");
  return paint;
}

void Materials::read_texture(const tinygltf::TextureInfo& info, const std::string& user,
                             ModelMaterial& material, Paint& paint) {
  const tinygltf::Model& file = document_.file();
  const tinygltf::Texture& texture = entry_at(file.textures, info.index, "texture", user);
  const std::string name = numbered("texture", info.index);
  if (texture.source < 0 || !images_) return document_.note(name + " has no PNG or JPEG image");
  material.image = images_->decoded(texture.source, name);
  if (texture.sampler >= 0) {
    const tinygltf::Sampler& sampler = entry_at(file.samplers, texture.sampler, "sampler", name);
    material.wrap = {wrap_of(sampler.wrapS), wrap_of(sampler.wrapT)};
    material.blocky = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST;
  }
  const tinygltf::Value& transform = member_of(info.extensions, "KHR_texture_transform");
  paint.uv_set = whole_or(member_of(transform, "texCoord"), info.texCoord);
  paint.uv_transform = uv_transform_of(transform, user);
}

}  // namespace soi::ambient::gltf
