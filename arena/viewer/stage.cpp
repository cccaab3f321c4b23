#include "arena/viewer/stage.h"

#include <QFile>
#include <QFileInfo>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "arena/errors.h"
#include "arena/playback/layout_notes.h"
#include "arena/scenario/built_in.h"
#include "arena/scenario/rig_lineup.h"
#include "arena/scenario/scenario_editing.h"
#include "arena/tuning/tuning_text.h"
#include "arena/whole_file.h"

namespace soi::arena {

Stage::Stage(Scenario scenario, std::optional<double> hour, SettingsLoader settings_for,
             const render::RenderOptions& options, History& history)
    : history_(&history),
      first_hour_(hour),
      settings_for_(std::move(settings_for)),
      reduced_motion_(options.reduced_motion),
      ambient_life_(options.ambient) {
  take_origin(scenario);
  take(std::move(scenario), true);
  quality_ = static_cast<int>(options.quality);
  constexpr int kPollMilliseconds = 150;
  connect(&poll_timer_, &QTimer::timeout, this, &Stage::poll);
  poll_timer_.start(kPollMilliseconds);
}

QStringList Stage::scenarios() {
  QStringList names;
  for (const std::string& name : built_in_scenarios()) names.append(qt_text(name));
  return names;
}

QString Stage::path() const {
  return origin_.on_disk ? QFileInfo(qt_text(origin_.file)).absoluteFilePath() : QString();
}

QStringList Stage::own_packs() const {
  const QStringList& packs = scenario().packs;
  return packs.first(packs.size() - (scenario().tuning.isEmpty() ? 0 : 1));
}

void Stage::describe() {
  name_ = qt_text(scenario().name);
  description_ = qt_text(scenario().description);
  for (const std::string& note : scenario().notes) description_ += "\n\n" + qt_text(note);
  description_ = description_.trimmed();
  rigs_.clear();
  for (const std::string& rig : lineup_rigs(scenario().settings.catalog))
    rigs_.append(qt_text(rig));
  warnings_.clear();
  for (const std::string& note : layout_notes(*playback_)) warnings_.append(qt_text(note));
  emit described();
}

void Stage::take_origin(const Scenario& scenario) {
  origin_ = scenario.origin;
  saved_ = origin_.bytes;
  frames_itself_ = !scenario.camera;
  watch_file();
}

void Stage::watch_file() {
  changed_on_disk_ = false;
  file_.watch({});
  // A pipe cannot be read twice.
  if (QFileInfo(path()).isFile()) file_.watch({ambient::stamp_of(path().toStdU16String())});
}

void Stage::take(Scenario scenario, bool is_another) {
  quality_ = static_cast<int>(scenario.quality);
  playback_.emplace(std::move(scenario));
  raised_.clear();
  describe();
  release();
  if (is_another) emit replaced();
  emit opened();
  emit rebuilt();
}

bool Stage::open(const QString& name_or_path) {
  return open_source([&](const SettingsLoader& settings_for) {
    Scenario scenario = load_scenario(name_or_path.toStdString(), settings_for);
    // A real map's camera surveys a whole battle, from where no life can be seen.
    constexpr float kFurthestUseful = 200.0F;
    if (scenario.camera && scenario.camera->distance > kFurthestUseful &&
        QFile::exists(name_or_path))
      return load_scenario_file(name_or_path.toStdString(), LoadAs::Map, settings_for);
    if (scenario.camera && scenario.camera->distance > kFurthestUseful) scenario.camera.reset();
    return scenario;
  });
}

void Stage::openBlank() {
  open_source([](const SettingsLoader& settings_for) {
    return parse_scenario(blank_scenario(), "untitled.json", LoadAs::Scenario, settings_for);
  });
}

bool Stage::open_source(const ScenarioSource& source) {
  try {
    Scenario scenario = load_despite_packs(source, settings_for_);
    scenario.world.fog.enabled = fog_of_war();
    first_hour_.reset();
    lined_up_.clear();
    history_->clear();
    take_origin(scenario);
    take(std::move(scenario), true);
    return true;
  } catch (const InputError& error) {
    emit failed(QString::fromUtf8(error.what()));
    return false;
  }
}

Scenario Stage::load(const Text& text, const QString& lined_up) const {
  Scenario town = load_despite_packs(
      [&](const SettingsLoader& settings_for) {
        return parse_scenario(*text, origin_.file, origin_.mode, settings_for);
      },
      settings_for_);
  town.world.day.hour = first_hour_.value_or(town.world.day.hour);
  if (frames_itself_) town.camera.reset();
  return lined_up.isEmpty() ? town : rig_lineup(std::move(town), lined_up.toStdString());
}

void Stage::lineUp(const QString& rig) {
  try {
    Scenario scenario = load(origin_.bytes, rig);
    lined_up_ = rig;
    take(std::move(scenario), false);
  } catch (const InputError& error) {
    emit failed(QString::fromUtf8(error.what()));
  }
}

void Stage::reload() {
  show_text(origin_.bytes);
}

bool Stage::show_text(Text text) {
  try {
    Scenario scenario = load(text, lined_up_);
    origin_.bytes = std::move(text);
    for (const Event& event : raised_) {
      scenario.events.insert(std::ranges::upper_bound(scenario.events, event.at, {}, &Event::at),
                             event);
    }
    replay(std::move(scenario), fog_of_war());
    describe();
    return true;
  } catch (const InputError& error) {
    emit failed(QString::fromUtf8(error.what()));
    return false;
  }
}

bool Stage::change_text(const QString& label, Text text) {
  const auto showing = [this, file = origin_.file](const Text& then) {
    return [this, file, then] {
      // Since it was saved elsewhere, its packs are reached by other paths.
      show_text(file == origin_.file ? then
                                     : std::make_shared<const std::string>(with_packs(
                                           *then, path(), own_packs(), scenario().tuning)));
    };
  };
  const Text before = origin_.bytes;
  if (*before == *text) return true;
  if (!show_text(std::move(text))) return false;
  history_->record(label, showing(before), showing(origin_.bytes));
  return true;
}

bool Stage::edit(const QString& label, const std::function<std::string(std::string_view)>& change) {
  try {
    if (!lined_up_.isEmpty()) throw InputError("Go back from the line-up to the town first.");
    return change_text(label, std::make_shared<const std::string>(change(*origin_.bytes)));
  } catch (const InputError& error) {
    emit failed(QString::fromUtf8(error.what()));
    return false;
  }
}

bool Stage::save(const QString& path, const QString& tuning) {
  const QString own_tuning = tuning.isEmpty() ? scenario().tuning : tuning;
  const bool stays = path == this->path() && QFileInfo(own_tuning) == QFileInfo(scenario().tuning);
  const Text text = stays ? origin_.bytes
                          : std::make_shared<const std::string>(
                                with_packs(*origin_.bytes, path, own_packs(), own_tuning));
  if (const QString error = write_whole_file(path, QByteArray::fromStdString(*text));
      !error.isEmpty()) {
    emit failed(error);
    return false;
  }
  origin_ = {text, path.toStdString(), origin_.mode, true};
  saved_ = text;
  watch_file();
  stays ? describe() : reload();
  return true;
}

Stage::Text Stage::read_file() {
  try {
    return std::make_shared<const std::string>(read_scenario_file(path().toStdString()));
  } catch (const InputError& error) {
    emit failed(QString::fromUtf8(error.what()));
    return nullptr;
  }
}

bool Stage::wouldOverwrite() {
  const Text there = QFileInfo(path()).isFile() ? read_file() : nullptr;
  return there && *there != *saved_;
}

void Stage::poll() {
  if (!file_.poll()) return;
  changed_on_disk_ = wouldOverwrite();
  if (changed_on_disk_ && !unsaved()) takeFile();
  emit described();
}

void Stage::takeFile() {
  const Text there = read_file();
  if (!there || !change_text("reload", there)) return;
  saved_ = there;
  changed_on_disk_ = false;
  emit described();
}

void Stage::set_fog_of_war(bool enabled) {
  replay(scenario(), enabled);
}

void Stage::replay(Scenario scenario, bool with_fog) {
  scenario.world.fog.enabled = with_fog;
  const double time = playback_->time();
  playback_.emplace(std::move(scenario)).seek(time);
  emit rebuilt();
  emit changed();
}

void Stage::raise(Action action) {
  raised_.push_back({playback_->time(), std::move(action)});
  playback_->add(raised_.back());
  emit changed();
}

void Stage::raise_alarm(glm::vec2 point) {
  constexpr float kRadius = 15.0F;
  constexpr double kLength = 20.0;
  raise(action::Alarm{{point, kRadius}, kLength});
}

void Stage::setRain(bool falls) {
  constexpr double kOver = 2.0;
  raise(action::Rain{falls ? 0.8F : 0.0F, kOver});
}

void Stage::follow(const ambient::Catalog& catalog) {
  if (playback_->follow(catalog)) return;
  emit failed("The packs no longer have a site or style that this scenario builds.");
}

Moment Stage::moment_at(double time, bool jump) {
  jump ? playback_->seek(time) : playback_->step_to(time);
  Moment moment = moment_of(*playback_);
  const game::RenderSnapshot& snapshot = *moment.snapshot;
  if (!holds_hour_) hour_ = snapshot.day.hour;
  if (!holds_wind_) {
    wind_speed_ = glm::length(snapshot.wind);
    wind_degrees_ = glm::degrees(std::atan2(snapshot.wind.x, snapshot.wind.y));
  }
  raining_ = snapshot.precipitation.intensity > 0.0F;
  for (const Event& event : raised_) {
    const auto* rain = std::get_if<action::Rain>(&event.action);
    if (rain != nullptr && event.at <= time) raining_ = rain->to > 0.0F;
  }
  emit weatherChanged();
  return moment;
}

Moment Stage::moment_of(Playback& playback) const {
  Moment moment = playback.take_moment();
  game::RenderSnapshot snapshot = *moment.snapshot;
  if (holds_hour_) {
    snapshot.day = {.hour = static_cast<float>(std::fmod(hour_, 24.0))};
    snapshot.hours = nullptr;
  }
  if (holds_wind_) {
    const double angle = glm::radians(wind_degrees_);
    snapshot.wind = wind_speed_ * glm::dvec2(std::sin(angle), std::cos(angle));
  }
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
  if (!std::exchange(raised_, {}).empty()) reload();
  emit changed();
}

}  // namespace soi::arena
