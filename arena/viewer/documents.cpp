#include "arena/viewer/documents.h"

#include <QFileInfo>
#include <QSettings>

namespace soi::arena {
namespace {

QStringList stored_recent_files(const std::optional<QStringList>& replacement = {}) {
  QSettings settings(QSettings::IniFormat, QSettings::UserScope, "soi-ambient", "arena");
  if (replacement) settings.setValue("recent", *replacement);
  return settings.value("recent").toStringList();
}

}  // namespace

Documents::Documents(Stage& stage, LiveTuning& tuning) : stage_(&stage), tuning_(&tuning) {
  remember(stage.path());
}

void Documents::remember(const QString& path) {
  constexpr qsizetype kMostRecent = 10;
  recent_ = stored_recent_files();
  if (!path.isEmpty()) recent_.prepend(QFileInfo(path).absoluteFilePath());
  recent_.removeDuplicates();
  recent_.removeIf([](const QString& file) { return !QFileInfo(file).isFile(); });
  recent_ = recent_.mid(0, kMostRecent);
  if (!path.isEmpty()) stored_recent_files(recent_);
  emit recentChanged();
}

bool Documents::isTuning(const QString& path) {
  return path.endsWith(".toml", Qt::CaseInsensitive);
}

void Documents::open(const QString& path) {
  if (isTuning(path)) return open_tuning(path);
  if (!stage_->open(path)) return;
  tuning_->revert();
  tuning_->history()->clear();
  remember(path);
}

void Documents::open_tuning(const QString& path) {
  tuning_->open(path);
  remember(path);
}

bool Documents::saveTuning(const QString& path) {
  const QString before = tuning_->path();
  if (!(path.isEmpty() ? tuning_->save() : tuning_->saveAs(path))) return false;
  if (before != tuning_->path()) renamed_tuning_ = before;
  remember(tuning_->path());
  emit saved(tuning_->path());
  return true;
}

bool Documents::saveScenario(const QString& path) {
  if (!stage_->save(path.isEmpty() ? stage_->path() : path, tuning_to_name())) return false;
  last_saved_scenario_ = stage_->path();
  remember(stage_->path());
  emit saved(stage_->path());
  return true;
}

/// A scenario keeps the tuning file that it names, unless that one was saved under a new name.
QString Documents::tuning_to_name() const {
  const QString& named = stage_->scenario().tuning;
  // A map belongs to the game, which knows no such key.
  const bool is_free = named.isEmpty() ? stage_->scenario().origin.mode != LoadAs::Map
                                       : QFileInfo(named) == QFileInfo(renamed_tuning_);
  const bool differs = QFileInfo(named) != QFileInfo(tuning_->path());
  return is_free && differs && QFileInfo::exists(tuning_->path()) ? tuning_->path() : QString();
}

bool Documents::lacksTuning() const {
  const bool is_ours =
      stage_->path() == last_saved_scenario_ || !stage_->scenario().tuning.isEmpty();
  return !stage_->path().isEmpty() && is_ours && !tuning_to_name().isEmpty();
}

}  // namespace soi::arena
