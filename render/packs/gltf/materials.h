#pragma once

#include <glm/mat3x2.hpp>

#include "render/packs/gltf/images.h"

namespace soi::ambient::gltf {

/// What one of the file's materials does to the vertices that wear it.
struct Paint {
  std::size_t material = 0;  ///< A place in Materials::drawn().
  glm::vec4 color{1.0F};     ///< Linear.
  bool masked = false;
  std::optional<int> uv_set{};  ///< If it has a texture.
  glm::mat3x2 uv_transform{1.0F};
};

/// Merges the file's materials that differ only in colour, so that they share a draw.
class Materials {
 public:
  /// For ModelContent::Anchors there is one plain material, and no image is opened.
  Materials(Document& document, ModelContent content);

  /// -1 is the plain material of a primitive that names none.
  [[nodiscard]] const Paint& paint(int index, const std::string& user);
  [[nodiscard]] const std::vector<ModelMaterial>& drawn() const { return drawn_; }

 private:
  [[nodiscard]] Paint read(const tinygltf::Material& source, const std::string& user);
  void read_texture(const tinygltf::TextureInfo& info, const std::string& user,
                    ModelMaterial& material, Paint& paint);

  Document& document_;
  std::optional<Images> images_;
  std::map<int, Paint> paints_;
  std::vector<ModelMaterial> drawn_;
};

}  // namespace soi::ambient::gltf
