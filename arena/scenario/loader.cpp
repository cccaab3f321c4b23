#include "arena/scenario/loader.h"

#include <QFile>
#include <QFileInfo>
#include <algorithm>
#include <nlohmann/json.hpp>

#include "arena/errors.h"
#include "arena/limits.h"
#include "arena/scenario/json_text.h"
#include "arena/scenario/sections.h"
#include "render/designs.h"

namespace soi::arena {
namespace {

[[noreturn]] void refuse_large_file(const std::string& file) {
  throw InputError(file + ": is larger than the limit of " + std::to_string(kMaxFileBytes >> 20U) +
                   " MiB");
}

void read_version(JsonObject& root) {
  const auto version = root.find("version");
  if (version && version->number({0.0, 1e9}) >= kFormatVersion + 1) {
    version->fail("this program reads the format up to version " + std::to_string(kFormatVersion));
  }
}

void read_time_of_day(JsonObject& object, game::DaySetup& day) {
  static constexpr Names<4> kTimes{"morning", "day", "afternoon", "night"};
  constexpr std::array kHoursOfTimes{7.0, 13.0, 17.0, 22.0};
  const auto time = object.find("time_of_day");
  if (!time) return;
  if (const auto index = time->find_in(kTimes)) {
    day.hour = kHoursOfTimes[*index];
  } else {
    time->remark("is none of " + list_of(kTimes) + ", so it is passed over");
  }
}

void read_environment(JsonObject& root, Scenario& scenario) {
  static constexpr Names<2> kTimeModes{"locked", "continuous"};
  game::DaySetup& day = scenario.world.day;
  read_time_of_day(root, day);
  const auto value = root.find("environment");
  if (!value) return;
  JsonObject environment(*value);
  read_time_of_day(environment, day);
  if (const auto start = environment.find("start_time")) day.hour = start->hour();
  environment.read("day_length_seconds", {0.001, kSeconds.max}, day.day_length_seconds);
  if (const auto given = environment.find("time_mode")) {
    const std::string mode = folded(given->text());
    day.continuous = mode == "continuous";
    if (!day.continuous && mode != "locked") {
      scenario.notes.push_back("The time mode " + in_quotes(mode) + " is unknown" +
                               hint(likely_meant(mode, kTimeModes)) + ", so the hour stands still");
    }
  }
  const auto profile = environment.find("lighting_profile");
  if (profile && folded(profile->text()) != "mediterranean_summer") {
    scenario.notes.push_back("The lighting profile " + in_quotes(profile->text()) +
                             " is unknown, so mediterranean_summer is used");
  }
  environment.pass_over_rest();
}

render::CameraPose read_camera(const JsonValue& value, const Coordinates& coordinates) {
  JsonObject object(value);
  const CameraChange given = read_camera_change(object, coordinates);
  object.pass_over_rest();
  const render::CameraPose usual;
  return {given.center.value_or(usual.center), given.distance.value_or(usual.distance),
          given.tilt_deg.value_or(usual.tilt_deg), given.yaw_deg.value_or(usual.yaw_deg),
          given.fov_y_deg.value_or(usual.fov_y_deg)};
}

void read_world(JsonObject& root, const Coordinates& coordinates, const BuildingNames& names,
                JsonSource& source, game::WorldSetup& world) {
  world.buildings = read_structures(root, coordinates, names, source);
  world.terrain = read_land(root, coordinates, source);
  if (const auto player = root.find("local_player")) world.local_player = player->whole(kPlayers);
  if (const auto wind = root.find("wind")) world.wind = read_wind(*wind);
  if (const auto rain = root.find("rain")) world.rain = read_rain(*rain);
  if (const auto value = root.find("fog")) {
    JsonObject fog(*value);
    world.fog.visible = coordinates.circles(fog, "visible");
    world.fog.explored = coordinates.circles(fog, "explored");
    fog.pass_over_rest();
  }
}

void note_late_events(Scenario& scenario) {
  const std::vector<Event>& events = scenario.events;
  const auto first = std::partition_point(events.begin(), events.end(), [&](const Event& event) {
    return event.at <= scenario.duration;
  });
  if (first == events.end()) return;
  const auto others = events.end() - first - 1;
  scenario.notes.push_back(
      "events[" + std::to_string(first->index) + "], at " + exact_number(first->at) + " s, " +
      (others == 0 ? "comes" : "and " + std::to_string(others) + " more come") +
      " after the scenario's end at " + exact_number(scenario.duration) +
      " s, which only a longer run passes");
}

}  // namespace

Scenario parse_scenario(std::string_view bytes, const std::string& file, LoadAs mode,
                        const SettingsLoader& settings_for) {
  if (bytes.size() > kMaxFileBytes) refuse_large_file(file);
  JsonSource source(file, mode == LoadAs::Map);
  const nlohmann::json tree = parse_json(bytes, file);
  JsonObject root(JsonValue(tree, "", source));
  read_version(root);

  Scenario scenario;
  const auto name = root.find("name");
  scenario.name = name ? name->text()
                       : QFileInfo(QString::fromStdString(file)).completeBaseName().toStdString();
  if (const auto description = root.find("description")) scenario.description = description->text();
  if (mode == LoadAs::Map) scenario.life = Life::Town;
  read_packs(root, file, settings_for, scenario);
  root.read("duration", kSeconds, scenario.duration);
  if (const auto quality = root.find("quality")) {
    scenario.quality = quality->choice_of<ambient::Quality>(kQualityNames);
  }

  const Coordinates coordinates(root);
  const ambient::Catalog& catalog = scenario.settings.catalog;
  scenario.world.designs = render::designs_of(catalog);
  const BuildingNames names(catalog, scenario.world.designs);
  read_world(root, coordinates, names, source, scenario.world);
  read_environment(root, scenario);
  scenario.events = read_events(root, coordinates, names, scenario.world);
  refuse_heaps(root, scenario);
  const auto camera = root.find("camera");
  if (mode == LoadAs::Map) {
    std::erase_if(scenario.events, [](const Event& event) {
      return std::holds_alternative<action::Camera>(event.action);
    });
  } else if (camera) {
    scenario.camera = read_camera(*camera, coordinates);
  }
  note_late_events(scenario);
  scenario.lineup = read_lineup(root, coordinates, catalog);
  scenario.checks = read_checks(root, scenario);

  root.pass_over_rest();
  for (std::string& note : source.notes()) scenario.notes.push_back(std::move(note));
  scenario.origin = {std::make_shared<const std::string>(bytes), file, mode};
  return scenario;
}

std::string read_scenario_file(const std::string& path) {
  // Qt would take a leading colon for one of its resources.
  QFile file(QString::fromStdString(path.starts_with(':') ? "./" + path : path));
  if (QFileInfo(file).isDir()) throw InputError(path + ": is a folder, not a file");
  const auto refuse_unreadable = [&] {
    throw InputError(path + ": cannot be read: " + file.errorString().toStdString());
  };
  if (!file.open(QIODevice::ReadOnly)) refuse_unreadable();
  if (static_cast<std::size_t>(file.size()) > kMaxFileBytes) refuse_large_file(path);

  // In pieces, because a pipe does not say how long it is.
  constexpr qint64 kPiece = 1 << 20;
  std::string bytes;
  bytes.reserve(static_cast<std::size_t>(file.size()));
  for (QByteArray piece = file.read(kPiece); !piece.isEmpty(); piece = file.read(kPiece)) {
    const auto size = static_cast<std::size_t>(piece.size());
    if (bytes.size() + size > kMaxFileBytes) refuse_large_file(path);
    bytes.append(piece.constData(), size);
  }
  if (file.error() != QFile::NoError) refuse_unreadable();
  return bytes;
}

Scenario load_scenario_file(const std::string& path, LoadAs mode,
                            const SettingsLoader& settings_for) {
  Scenario scenario = parse_scenario(read_scenario_file(path), path, mode, settings_for);
  scenario.origin.on_disk = true;
  return scenario;
}

}  // namespace soi::arena
