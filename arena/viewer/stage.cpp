#include "arena/viewer/stage.h"

#include <QFile>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "arena/errors.h"
#include "arena/scenario/built_in.h"
#include "arena/scenario/rig_lineup.h"
#include "arena/tuning/tuning_text.h"

namespace soi::arena {

Stage::Stage(Scenario scenario, ScenarioSource source, SettingsLoader settings_for,
             const render::RenderOptions& options)
    : source_(std::move(source)),
      settings_for_(std::move(settings_for)),
      reduced_motion_(options.reduced_motion),
      ambient_life_(options.ambient) {
  take(std::move(scenario));
  quality_ = static_cast<int>(options.quality);
}

QStringList Stage::scenarios() {
  QStringList names;
  for (const std::string& name : built_in_scenarios()) names.append(qt_text(name));
  return names;
}

void Stage::describe(const Scenario& scenario) {
  name_ = qt_text(scenario.name);
  description_ = qt_text(scenario.description);
  for (const std::string& note : scenario.notes) description_ += "\n\n" + qt_text(note);
  description_ = description_.trimmed();
  rigs_.clear();
  for (const std::string& rig : lineup_rigs(scenario.settings.catalog)) rigs_.append(qt_text(rig));
  emit described();
}

void Stage::take(Scenario scenario) {
  describe(scenario);
  quality_ = static_cast<int>(scenario.quality);
  playback_.emplace(std::move(scenario));
  release();
  emit opened();
}

void Stage::open(const QString& name_or_path) {
  const auto source = [name_or_path](const SettingsLoader& settings_for) {
    Scenario scenario = load_scenario(name_or_path.toStdString(), settings_for);
    // A real map's camera surveys a whole battle, from where no life can be seen.
    constexpr float kFurthestUseful = 200.0F;
    if (scenario.camera && scenario.camera->distance > kFurthestUseful &&
        QFile::exists(name_or_path))
      return load_scenario_file(name_or_path.toStdString(), LoadAs::Map, settings_for);
    if (scenario.camera && scenario.camera->distance > kFurthestUseful) scenario.camera.reset();
    return scenario;
  };
  try {
    Scenario scenario = load_despite_packs(source, settings_for_);
    scenario.world.fog.enabled = fog_of_war();
    source_ = source;
    lined_up_.clear();
    take(std::move(scenario));
  } catch (const InputError& error) {
    emit failed(QString::fromUtf8(error.what()));
  }
}

Scenario Stage::load(const QString& lined_up) const {
  Scenario town = source_ ? load_despite_packs(source_, settings_for_) : scenario();
  return lined_up.isEmpty() ? town : rig_lineup(std::move(town), lined_up.toStdString());
}

void Stage::lineUp(const QString& rig) {
  try {
    Scenario scenario = load(rig);
    lined_up_ = rig;
    take(std::move(scenario));
  } catch (const InputError& error) {
    emit failed(QString::fromUtf8(error.what()));
  }
}

void Stage::reload() {
  try {
    if (source_) replay(load(lined_up_), fog_of_war());
    describe(scenario());
  } catch (const InputError& error) {
    emit failed(QString::fromUtf8(error.what()));
  }
}

void Stage::set_fog_of_war(bool enabled) {
  replay(scenario(), enabled);
}

void Stage::replay(Scenario scenario, bool with_fog) {
  scenario.world.fog.enabled = with_fog;
  const double time = playback_->time();
  playback_.emplace(std::move(scenario)).seek(time);
  emit changed();
}

void Stage::follow(const ambient::Catalog& catalog) {
  if (playback_->follow(catalog)) return;
  emit failed("The packs no longer have a site or style that this scenario builds.");
}

Moment Stage::moment_at(double time, bool jump) {
  jump ? playback_->seek(time) : playback_->step_to(time);
  Moment moment = playback_->take_moment();
  game::RenderSnapshot snapshot = *moment.snapshot;
  if (holds_hour_) {
    snapshot.day = {.hour = static_cast<float>(std::fmod(hour_, 24.0))};
    snapshot.hours = nullptr;
  } else {
    hour_ = snapshot.day.hour;
  }
  if (holds_wind_) {
    const double angle = glm::radians(wind_degrees_);
    snapshot.wind = wind_speed_ * glm::dvec2(std::sin(angle), std::cos(angle));
  } else {
    wind_speed_ = glm::length(snapshot.wind);
    wind_degrees_ = glm::degrees(std::atan2(snapshot.wind.x, snapshot.wind.y));
  }
  emit weatherChanged();
  moment.snapshot = std::make_shared<const game::RenderSnapshot>(std::move(snapshot));
  return moment;
}

render::RenderOptions Stage::options() const {
  return {.camera = playback_->camera(),
          .quality = static_cast<ambient::Quality>(quality_),
          .reduced_motion = reduced_motion_,
          .ambient = ambient_life_};
}

void Stage::holdHour(double hour) {
  holds_hour_ = true;
  hour_ = hour;
  emit changed();
}

void Stage::holdWind(double speed, double degrees) {
  holds_wind_ = true;
  wind_speed_ = speed;
  wind_degrees_ = degrees;
  emit changed();
}

void Stage::release() {
  holds_hour_ = holds_wind_ = false;
  emit changed();
}

}  // namespace soi::arena
