#pragma once

#include <vector>

#include "soi/ambient/model_import.h"

namespace soi::arena {

/// The files of some packs' models. They may be large, so only their sizes and times are polled.
class WatchedModels {
 public:
  /// As they were when they were read.
  void watch(std::vector<ambient::FileStamp> files) { read_ = std::move(files); }

  /// Whether one has changed. It counts once it is the same twice, so that half a save is never
  /// taken for it.
  bool poll() {
    std::vector<ambient::FileStamp> now;
    now.reserve(read_.size());
    for (const ambient::FileStamp& file : read_) now.push_back(ambient::stamp_of(file.path));
    const bool is_steady = now == glimpsed_;
    glimpsed_ = std::move(now);
    if (!is_steady || glimpsed_ == read_) return false;
    read_ = glimpsed_;
    return true;
  }

 private:
  std::vector<ambient::FileStamp> read_;
  std::vector<ambient::FileStamp> glimpsed_;
};

}  // namespace soi::arena
