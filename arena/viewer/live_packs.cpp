#include "arena/viewer/live_packs.h"

namespace soi::arena {

LivePacks::LivePacks(Settings defaults, const QStringList& paths)
    : defaults_(std::move(defaults)),
      files_(paths.begin(), paths.end()),
      loaded_(load()),
      has_been_good_(loaded_.error.isEmpty()) {
  models_.watch(loaded_.model_files);
}

SettingsResult LivePacks::load() const {
  SettingsResult all{defaults_};
  for (const WatchedFile& file : files_) {
    SettingsResult next = parse_settings(all.settings, file.read().bytes, file.path(), nullptr);
    all.settings = std::move(next.settings);
    all.warnings += next.warnings;
    all.model_files.insert(all.model_files.end(), next.model_files.begin(), next.model_files.end());
    if (all.error.isEmpty()) all.error = file.read().error + next.error;
  }
  return all;
}

bool LivePacks::poll() {
  bool changed = models_.poll();
  for (WatchedFile& file : files_) changed = file.poll() || changed;
  if (!changed) return false;
  SettingsResult now = load();
  models_.watch(now.model_files);
  has_been_good_ = has_been_good_ || now.error.isEmpty();
  if (now.error.isEmpty() || !has_been_good_) {
    loaded_ = std::move(now);
  } else {
    loaded_.error = now.error;
  }
  return true;
}

}  // namespace soi::arena
