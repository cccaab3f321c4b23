#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>
#include <QTimer>
#include <map>
#include <memory>

#include "arena/viewer/history.h"
#include "arena/viewer/live_packs.h"

namespace soi::arena {

/// The settings in force: the packs and the tuning file as last read without error, the panel's
/// unsaved edits over those, and the SOI_* variables over all.
class LiveTuning : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("The Session owns it.")
  Q_PROPERTY(QString path MEMBER path_ NOTIFY changed)
  Q_PROPERTY(QString error MEMBER error_ NOTIFY changed)
  Q_PROPERTY(QStringList notes MEMBER notes_ NOTIFY changed)
  Q_PROPERTY(int unsaved READ unsaved NOTIFY changed)

 public:
  /// `environment` holds no wrong value. It and `history` may be null, and outlive this.
  LiveTuning(Settings defaults, const char* const* environment, QStringList packs = {},
             History* history = nullptr);

  [[nodiscard]] const std::shared_ptr<const Settings>& settings() const { return settings_; }
  /// What lies under the tuning file.
  [[nodiscard]] const Settings& defaults() const { return packs_.loaded().settings; }
  /// What the panel's edits lie over.
  [[nodiscard]] const Settings& saved() const { return saved_; }
  [[nodiscard]] int unsaved() const { return static_cast<int>(edits_.size()); }
  [[nodiscard]] const QString& path() const { return path_; }
  [[nodiscard]] History* history() const { return history_; }

  /// The key's value as the tuning file would have it if it were saved now.
  [[nodiscard]] std::optional<QString> written(const QStringList& path) const;
  /// With the SOI_* variables over them.
  [[nodiscard]] Settings under_variables(const Settings& settings) const;

  /// What saved() would be with these packs of a scenario's, and that life.
  [[nodiscard]] SettingsResult saved_with(const QStringList& scenario_packs, Life life) const;
  void set_scenario_packs(const QStringList& paths, Life life = Life::Doorstep);

  /// Watches this file from now on. It need not exist yet.
  void watch(const QString& path);

  /// Changes one key, or takes it out, until saved or reverted. A wrong value is refused.
  bool edit(const TuningEdit& edit);
  /// All or none of them, as one step of the history.
  bool edit(const QString& label, const std::vector<TuningEdit>& edits);

  /// Drops the unsaved edits, and watches that file.
  void open(const QString& path);
  /// Those that the tuning file would leave on.
  Q_INVOKABLE QStringList reviewSwitches() const;
  Q_INVOKABLE void dropReviewSwitches();
  Q_INVOKABLE bool save();
  /// Writes what is in force, with the present file's comments, to another file, and watches that.
  Q_INVOKABLE bool saveAs(const QString& path);
  Q_INVOKABLE void revert();

 signals:
  void changed();
  /// saved() and defaults() may be others.
  void reloaded();
  /// The file on the disk has changed a key whose unsaved edit stays in force.
  void editKept(const QString& text);

 private:
  using Edits = std::map<QStringList, std::optional<QString>>;

  void poll();
  void take_files();
  void rebuild();
  bool apply(const std::vector<TuningEdit>& list);
  [[nodiscard]] std::vector<QStringList> review_paths() const;
  bool report(const QString& error);
  [[nodiscard]] TuningBytes edited(const Edits& edits) const;

  Settings under_packs_;
  const char* const* environment_;
  History* history_;
  QStringList scenario_packs_;
  Life life_ = Life::Doorstep;
  QStringList later_packs_;
  LivePacks packs_;
  std::optional<WatchedFile> file_;
  WatchedModels files_models_;
  Settings saved_;
  std::shared_ptr<const Settings> settings_;
  QString path_;
  QString error_;
  QString file_error_;
  QStringList notes_;
  QByteArray good_bytes_;
  Edits edits_;
  QTimer poll_timer_;
};

}  // namespace soi::arena
