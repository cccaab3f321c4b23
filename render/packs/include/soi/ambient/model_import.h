#pragma once

// Reads one glTF 2.0 file, .glb or .gltf, into a Model. A pack does this for each `model` key, so a
// game needs this header only for a model outside a pack. docs/models.md says what is read.
//
// Nothing here throws, needs OpenGL, or opens a file outside the model's own folder.

#include <cstddef>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "soi/ambient/model.h"

namespace soi::ambient {

/// A model that passes one of these limits is refused.
inline constexpr std::size_t kMaxModelBytes = std::size_t{256} << 20U;  ///< With what it names.
inline constexpr std::size_t kMaxModelTriangles = 1'000'000;  ///< Each copy of a mesh counts.
inline constexpr std::size_t kMaxModelNodes = 100'000;
inline constexpr std::size_t kMaxModelMaterials = 256;   ///< That differ in more than colour.
inline constexpr std::size_t kMaxModelJoints = 255;      ///< That move something.
inline constexpr std::size_t kMaxModelKeys = 1'000'000;  ///< Joints times frames, in a rig's clips.
inline constexpr std::size_t kMaxTextureSide = 8192;
inline constexpr std::size_t kMaxModelTexels = 2 * kMaxTextureSide * kMaxTextureSide;

struct ModelRequest {
  std::filesystem::path path{};
  ModelContent content = ModelContent::Whole;
  std::optional<RigRecipe> rig{};  ///< Without one it is a building or a prop, at rest.
  bool operator==(const ModelRequest&) const = default;
};

struct ModelResult {
  std::shared_ptr<const Model> model{};  ///< Null if it was refused.
  std::string error{};                   ///< One line of UTF-8: "file: cause".
  /// Where the recipe is at fault, as a pack's keys: {"hide"} or {"clips", "walk"}.
  std::vector<std::string> key{};
  std::vector<FileStamp> files{};  ///< Those read or found missing, refused or not.

  [[nodiscard]] explicit operator bool() const { return model != nullptr; }
};

[[nodiscard]] ModelResult import_model(const ModelRequest& request) noexcept;

/// For a model in a game's archive: `bytes` stand for the file at the request's path.
[[nodiscard]] ModelResult import_model(std::string_view bytes,
                                       const ModelRequest& request) noexcept;

/// The file as it is now. One that is missing has size 0.
[[nodiscard]] FileStamp stamp_of(const std::filesystem::path& path);

/// Gives the same Model for the same request, for as long as somebody holds it and its files stay
/// as they were. It may be used from any thread.
class ModelCache {
 public:
  [[nodiscard]] ModelResult load(const ModelRequest& request) noexcept;

 private:
  struct Entry {
    ModelRequest request{};
    std::weak_ptr<const Model> model{};
  };
  std::mutex mutex_;
  std::vector<Entry> entries_;
};

}  // namespace soi::ambient
