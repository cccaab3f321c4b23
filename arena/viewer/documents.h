#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>
#include <QUrl>

#include "arena/viewer/live_tuning.h"
#include "arena/viewer/stage.h"

namespace soi::arena {

/// The scenario and the tuning file as a pair, and the files that were used lately. It asks
/// nothing: the window does, before it calls.
class Documents : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("The Session owns it.")
  Q_PROPERTY(QStringList recent MEMBER recent_ NOTIFY recentChanged)

 public:
  /// Both outlive this, and `tuning` has a history.
  Documents(Stage& stage, LiveTuning& tuning);

  /// Whatever its name ends in.
  void open_tuning(const QString& path);

  Q_INVOKABLE static bool isTuning(const QString& path);
  /// Empty for what is not on this computer.
  Q_INVOKABLE static QString pathOf(const QUrl& file) { return file.toLocalFile(); }
  /// A tuning file, or else a scenario or map with the tuning file that it names. Either drops the
  /// tuning's unsaved edits.
  Q_INVOKABLE void open(const QString& path);
  /// With an empty path, to the file that each has.
  Q_INVOKABLE bool saveTuning(const QString& path);
  Q_INVOKABLE bool saveScenario(const QString& path);
  /// Whether the scenario is one of this window's, and does not yet name the tuning file.
  Q_INVOKABLE bool lacksTuning() const;

 signals:
  void recentChanged();
  void saved(const QString& path);

 private:
  void remember(const QString& path);
  [[nodiscard]] QString tuning_to_name() const;

  Stage* stage_;
  LiveTuning* tuning_;
  QString last_saved_scenario_;
  QString renamed_tuning_;
  QStringList recent_;
};

}  // namespace soi::arena
