#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>
#include <QTimer>
#include <QUrl>
#include <map>
#include <memory>

#include "arena/tuning/settings.h"
#include "arena/tuning/tuning_file.h"

namespace soi::arena {

/// The settings in force: the tuning file as last read without error, the panel's unsaved edits
/// over that, and the SOI_* variables over both.
class LiveTuning : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("The Session owns it.")
  Q_PROPERTY(QString path MEMBER path_ NOTIFY changed)
  Q_PROPERTY(QString error MEMBER error_ NOTIFY changed)
  Q_PROPERTY(int unsaved READ unsaved NOTIFY changed)

 public:
  /// `environment` holds no wrong value, and outlives this.
  LiveTuning(Settings defaults, const char* const* environment);

  [[nodiscard]] const std::shared_ptr<const Settings>& settings() const { return settings_; }
  [[nodiscard]] const Settings& defaults() const { return defaults_; }
  [[nodiscard]] int unsaved() const { return static_cast<int>(edits_.size()); }

  /// Watches this file from now on. It need not exist yet.
  void watch(const QString& path);

  /// Changes one key, or takes it out, until saved or reverted. A wrong value is refused.
  void edit(const TuningEdit& edit);

  Q_INVOKABLE void open(const QUrl& file) { watch(file.toLocalFile()); }
  Q_INVOKABLE bool save();
  /// Writes what is in force, with the present file's comments, to another file, and watches that.
  Q_INVOKABLE bool saveAs(const QUrl& file);
  Q_INVOKABLE void revert();

 signals:
  void changed();

 private:
  using Edits = std::map<QStringList, std::optional<QString>>;

  void poll();
  void take_file(const TuningBytes& file);
  void rebuild();
  bool report(const QString& error);
  [[nodiscard]] TuningBytes edited(const Edits& edits) const;

  Settings defaults_;
  const char* const* environment_;
  std::shared_ptr<const Settings> settings_;
  QString path_;
  QString error_;
  QString file_error_;
  QByteArray good_bytes_;
  TuningBytes last_read_;
  bool last_read_taken_ = true;
  Edits edits_;
  QTimer poll_timer_;
};

}  // namespace soi::arena
