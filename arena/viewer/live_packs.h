#pragma once

#include <vector>

#include "arena/tuning/settings.h"
#include "arena/viewer/watched_file.h"
#include "arena/viewer/watched_models.h"

namespace soi::arena {

/// Packs over the defaults, as they last loaded without error. Until they first do, those that are
/// refused are left out.
class LivePacks {
 public:
  LivePacks(Settings defaults, const QStringList& paths);

  /// Its error is that of the files as they are now.
  [[nodiscard]] const SettingsResult& loaded() const { return loaded_; }

  /// Loads the files again if one of them or of their models has changed, and returns whether it
  /// had.
  bool poll();

 private:
  [[nodiscard]] SettingsResult load() const;

  Settings defaults_;
  std::vector<WatchedFile> files_;
  SettingsResult loaded_;
  bool has_been_good_;
  WatchedModels models_;
};

}  // namespace soi::arena
