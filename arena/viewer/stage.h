#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>
#include <QUrl>
#include <optional>

#include "arena/playback/playback.h"
#include "arena/scenario/loader.h"

namespace soi::arena {

/// The open scenario, and the conditions that the user has laid over it.
class Stage : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("The Session owns it.")
  Q_PROPERTY(QStringList scenarios READ scenarios CONSTANT)
  Q_PROPERTY(QString name MEMBER name_ NOTIFY described)
  Q_PROPERTY(QString description MEMBER description_ NOTIFY described)
  Q_PROPERTY(QStringList rigs MEMBER rigs_ NOTIFY described)
  Q_PROPERTY(QString linedUp MEMBER lined_up_ NOTIFY described)
  Q_PROPERTY(int quality MEMBER quality_ NOTIFY changed)
  Q_PROPERTY(bool fogOfWar READ fog_of_war WRITE set_fog_of_war NOTIFY changed)
  Q_PROPERTY(bool reducedMotion MEMBER reduced_motion_ NOTIFY changed)
  Q_PROPERTY(bool ambientLife MEMBER ambient_life_ NOTIFY changed)
  Q_PROPERTY(bool scripted READ scripted NOTIFY changed)
  Q_PROPERTY(double hour MEMBER hour_ NOTIFY weatherChanged)
  Q_PROPERTY(double windSpeed MEMBER wind_speed_ NOTIFY weatherChanged)
  Q_PROPERTY(double windDegrees MEMBER wind_degrees_ NOTIFY weatherChanged)

 public:
  /// `source` may be empty. `settings_for` serves every scenario that is loaded from now on.
  Stage(Scenario scenario, ScenarioSource source, SettingsLoader settings_for,
        const render::RenderOptions& options);

  [[nodiscard]] const Scenario& scenario() const { return playback_->scenario(); }
  /// Loads the open scenario again, and stays at the same moment.
  void reload();

  [[nodiscard]] static QStringList scenarios();
  [[nodiscard]] bool fog_of_war() const { return playback_->scenario().world.fog.enabled; }
  void set_fog_of_war(bool enabled);
  [[nodiscard]] bool scripted() const { return !holds_hour_ && !holds_wind_; }

  /// Builds the town afresh if the catalog has changed the shape of a house or site.
  void follow(const ambient::Catalog& catalog);

  [[nodiscard]] Moment moment_at(double time, bool jump);
  /// With the scenario's own camera.
  [[nodiscard]] render::RenderOptions options() const;

  /// A built-in name or a path. What cannot be opened leaves the stage as it was.
  Q_INVOKABLE void open(const QString& name_or_path);
  Q_INVOKABLE void openFile(const QUrl& file) { open(file.toLocalFile()); }
  /// Shows all the clips of one of `rigs` in place of the town, or with no name the town again.
  Q_INVOKABLE void lineUp(const QString& rig);
  Q_INVOKABLE void holdHour(double hour);
  Q_INVOKABLE void holdWind(double speed, double degrees);
  /// Gives the hour and the wind back to the scenario.
  Q_INVOKABLE void release();

 signals:
  void opened();
  void described();
  void changed();
  void weatherChanged();
  void failed(const QString& message);

 private:
  [[nodiscard]] Scenario load(const QString& lined_up) const;
  void take(Scenario scenario);
  void describe(const Scenario& scenario);
  void replay(Scenario scenario, bool with_fog);

  ScenarioSource source_;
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
