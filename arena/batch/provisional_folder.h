#pragma once

#include <QString>
#include <filesystem>
#include <system_error>
#include <vector>

namespace soi::arena {

/// Creates a folder, and those above it. When it is destroyed it removes those that it created and
/// that are still empty, so a run that writes nothing leaves nothing behind.
class ProvisionalFolder {
 public:
  explicit ProvisionalFolder(const QString& path);
  ~ProvisionalFolder();
  ProvisionalFolder(const ProvisionalFolder&) = delete;
  ProvisionalFolder& operator=(const ProvisionalFolder&) = delete;

  /// Why the folder could not be made, if so.
  [[nodiscard]] const std::error_code& error() const { return error_; }

 private:
  std::vector<std::filesystem::path> created_;  ///< The outermost first.
  std::error_code error_;
};

}  // namespace soi::arena
