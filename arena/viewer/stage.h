#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>
#include <QTimer>
#include <optional>

#include "arena/playback/playback.h"
#include "arena/scenario/loader.h"
#include "arena/viewer/history.h"
#include "arena/viewer/watched_models.h"

namespace soi::arena {

/// The open scenario with its unsaved edits, and the conditions that the user has laid over it.
class Stage : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("The Session owns it.")
  Q_PROPERTY(QStringList scenarios READ scenarios CONSTANT)
  Q_PROPERTY(QString name MEMBER name_ NOTIFY described)
  Q_PROPERTY(QString description MEMBER description_ NOTIFY described)
  Q_PROPERTY(QStringList rigs MEMBER rigs_ NOTIFY described)
  Q_PROPERTY(QString linedUp MEMBER lined_up_ NOTIFY described)
  /// Empty until it has a file.
  Q_PROPERTY(QString path READ path NOTIFY described)
  Q_PROPERTY(bool unsaved READ unsaved NOTIFY described)
  Q_PROPERTY(bool changedOnDisk MEMBER changed_on_disk_ NOTIFY described)
  Q_PROPERTY(QStringList warnings MEMBER warnings_ NOTIFY described)
  Q_PROPERTY(bool raining MEMBER raining_ NOTIFY weatherChanged)
  Q_PROPERTY(int quality MEMBER quality_ NOTIFY changed)
  Q_PROPERTY(bool fogOfWar READ fog_of_war WRITE set_fog_of_war NOTIFY changed)
  Q_PROPERTY(bool reducedMotion MEMBER reduced_motion_ NOTIFY changed)
  Q_PROPERTY(bool ambientLife MEMBER ambient_life_ NOTIFY changed)
  Q_PROPERTY(bool scripted READ scripted NOTIFY changed)
  Q_PROPERTY(double hour MEMBER hour_ NOTIFY weatherChanged)
  Q_PROPERTY(double windSpeed MEMBER wind_speed_ NOTIFY weatherChanged)
  Q_PROPERTY(double windDegrees MEMBER wind_degrees_ NOTIFY weatherChanged)

 public:
  /// `settings_for` serves every scenario that is loaded from now on. `history` outlives this.
  Stage(Scenario scenario, std::optional<double> hour, SettingsLoader settings_for,
        const render::RenderOptions& options, History& history);

  [[nodiscard]] const Playback& playback() const { return *playback_; }
  [[nodiscard]] QString path() const;
  [[nodiscard]] double hour() const { return hour_; }
  [[nodiscard]] bool unsaved() const { return *origin_.bytes != *saved_; }
  /// Its `packs`, without its `tuning`.
  [[nodiscard]] QStringList own_packs() const;

  /// Changes the scenario's text. What does not load is refused, with a message.
  bool edit(const QString& label, const std::function<std::string(std::string_view)>& change);
  /// `tuning` is the file that it is to name, or empty.
  bool save(const QString& path, const QString& tuning);
  /// Whether saving would write over what something else has saved.
  Q_INVOKABLE bool wouldOverwrite();
  /// Takes the file as it is on the disk. That can be undone.
  Q_INVOKABLE void takeFile();

  [[nodiscard]] const Scenario& scenario() const { return playback_->scenario(); }
  /// Loads the open scenario again, and stays at the same moment.
  void reload();

  [[nodiscard]] static QStringList scenarios();
  [[nodiscard]] bool fog_of_war() const { return playback_->scenario().world.fog.enabled; }
  void set_fog_of_war(bool enabled);
  [[nodiscard]] bool scripted() const { return !holds_hour_ && !holds_wind_ && raised_.empty(); }

  /// Builds the town afresh if the catalog has changed the shape of a house or site.
  void follow(const ambient::Catalog& catalog);

  [[nodiscard]] Moment moment_at(double time, bool jump);
  /// Of a copy of playback(), under the user's hour and wind.
  [[nodiscard]] Moment moment_of(Playback& playback) const;
  /// With the scenario's own camera.
  [[nodiscard]] render::RenderOptions options() const;

  /// A built-in name or a path. What cannot be opened leaves the stage as it was.
  Q_INVOKABLE bool open(const QString& name_or_path);
  Q_INVOKABLE void openBlank();
  /// Shows all the clips of one of `rigs` in place of the town, or with no name the town again.
  Q_INVOKABLE void lineUp(const QString& rig);
  Q_INVOKABLE void holdHour(double hour);
  Q_INVOKABLE void holdWind(double speed, double degrees);
  /// Both act from the present moment, and are never saved.
  void raise_alarm(glm::vec2 point);
  Q_INVOKABLE void setRain(bool falls);
  /// Gives the hour, the wind, alarms and rain back to the scenario.
  Q_INVOKABLE void release();

 signals:
  void replaced();  ///< By another scenario, and not by a line-up. opened() follows.
  void opened();
  /// The town has been built afresh, from the saved packs.
  void rebuilt();
  void described();
  void changed();
  void weatherChanged();
  void failed(const QString& message);

 private:
  using Text = std::shared_ptr<const std::string>;

  [[nodiscard]] Scenario load(const Text& text, const QString& lined_up) const;
  bool open_source(const ScenarioSource& source);
  void take_origin(const Scenario& scenario);
  void take(Scenario scenario, bool is_another);
  void describe();
  void replay(Scenario scenario, bool with_fog);
  bool show_text(Text text);
  bool change_text(const QString& label, Text text);
  void watch_file();
  [[nodiscard]] Text read_file();
  void poll();
  void raise(Action action);

  History* history_;
  ScenarioOrigin origin_;  ///< With the unsaved edits.
  Text saved_;
  bool changed_on_disk_ = false;
  bool frames_itself_ = false;  ///< Its own camera is too far off to use.
  std::optional<double> first_hour_;
  WatchedModels file_;
  QTimer poll_timer_;
  std::vector<Event> raised_;
  QStringList warnings_;
  bool raining_ = false;
  SettingsLoader settings_for_;
  std::optional<Playback> playback_;
  QString name_;
  QString description_;
  QStringList rigs_;
  QString lined_up_;
  int quality_ = 0;
  bool reduced_motion_ = false;
  bool ambient_life_ = true;
  bool holds_hour_ = false;
  bool holds_wind_ = false;
  double hour_ = 12.0;
  double wind_speed_ = 1.0;
  double wind_degrees_ = 0.0;
};

}  // namespace soi::arena
