#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "soi/ambient/model.h"

namespace soi::ambient::gltf {

/// The importer's one way to the disk. It keeps to the model's folder and to kMaxModelBytes.
class Folder {
 public:
  explicit Folder(const std::filesystem::path& model);

  [[nodiscard]] std::string read_model();
  /// For a model that is in memory already.
  void count_model(std::size_t bytes);

  /// The bytes of a data URI or of a file. `user` is for messages: "image 0".
  [[nodiscard]] std::string read(const std::string& uri, const std::string& user);
  /// Refuses as read() would for the path, and reads nothing.
  void check(const std::string& uri, const std::string& user);

  [[nodiscard]] const std::vector<FileStamp>& files() const { return files_; }

 private:
  [[nodiscard]] FileStamp locate(const std::string& uri, const std::string& subject);
  [[nodiscard]] std::string read_file(const FileStamp& file, const std::string& subject);
  void count(std::uintmax_t bytes);

  std::vector<FileStamp> files_;  ///< The model is the first.
  std::uintmax_t bytes_ = 0;
};

}  // namespace soi::ambient::gltf
