#include "arena/batch/provisional_folder.h"

namespace soi::arena {

ProvisionalFolder::ProvisionalFolder(const QString& path) {
  std::filesystem::path folder;
  for (const std::filesystem::path& part : std::filesystem::path(path.toStdU16String())) {
    folder /= part;
    if (std::error_code absent; std::filesystem::exists(folder, absent)) continue;
    if (std::filesystem::create_directory(folder, error_)) created_.push_back(folder);
    if (error_) return;
  }
  if (!std::filesystem::is_directory(folder, error_) && !error_) {
    error_ = std::make_error_code(std::errc::not_a_directory);
  }
}

ProvisionalFolder::~ProvisionalFolder() {
  std::error_code not_empty;
  for (; !created_.empty(); created_.pop_back())
    std::filesystem::remove(created_.back(), not_empty);
}

}  // namespace soi::arena
