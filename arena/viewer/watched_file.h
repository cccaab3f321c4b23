#pragma once

#include <QString>

#include "arena/tuning/tuning_file.h"

namespace soi::arena {

/// A pack on the disk. Polling sees every editor's way of saving, renames and network shares
/// included.
class WatchedFile {
 public:
  explicit WatchedFile(QString path) : path_(std::move(path)), read_(read_tuning_file(path_)) {}

  [[nodiscard]] const QString& path() const { return path_; }
  [[nodiscard]] const TuningBytes& read() const { return read_; }

  /// Whether read() has changed. A file counts once it has read the same twice, so that half a save
  /// is never taken for it.
  bool poll() {
    TuningBytes now = read_tuning_file(path_);
    const bool is_steady = glimpsed_ == now;
    glimpsed_ = std::move(now);
    if (!is_steady || *glimpsed_ == read_) return false;
    read_ = *glimpsed_;
    return true;
  }

 private:
  QString path_;
  TuningBytes read_;
  std::optional<TuningBytes> glimpsed_;
};

}  // namespace soi::arena
