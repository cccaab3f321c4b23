#pragma once

#include <map>
#include <memory>

#include "render/packs/gltf/document.h"

namespace soi::ambient::gltf {

/// A file's images, each decoded when it is first asked for.
class Images {
 public:
  /// Refuses one that is missing or outside the folder, whether it is drawn or not.
  explicit Images(Document& document);

  [[nodiscard]] std::shared_ptr<const ModelImage> decoded(int index, const std::string& user);

 private:
  Document& document_;
  std::map<int, std::shared_ptr<const ModelImage>> decoded_;
  std::size_t texels_ = 0;
};

}  // namespace soi::ambient::gltf
