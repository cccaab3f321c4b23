#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace soi::ambient::gltf {

/// Where a buffer or an image has its bytes.
struct ByteSource {
  std::optional<std::string> uri{};
  std::size_t length = 0;
  int buffer_view = -1;
};

struct ScreenedJson {
  std::string text{};  ///< Without the buffers and images.
  std::vector<ByteSource> buffers{};
  std::vector<ByteSource> images{};
  std::vector<std::string> required_extensions{};
};

/// Makes a file's JSON safe to give to tinygltf, which opens any path, recurses without limit, and
/// takes an index or offset that is negative, too large or no number for one that was left out.
[[nodiscard]] ScreenedJson screen_json(std::string_view json);

}  // namespace soi::ambient::gltf
