#include "arena/tuning/settings.h"

#include "arena/tuning/tuning_file.h"
#include "render/entity/nations.h"
#include "soi/ambient/packs.h"
#include "soi/ambient/town_places.h"

namespace soi::arena {
namespace {

void take(SettingsResult& result, const QString& error, const std::vector<std::string>& warnings) {
  if (result.error.isEmpty()) result.error = error;
  for (const std::string& warning : warnings)
    result.warnings.append(QString::fromStdString(warning));
}

void lay_pack(SettingsResult& result, const QByteArray& bytes, const QString& file_name) {
  // Packs are laid again at every edit, and their models need not be read again.
  static ambient::ModelCache models;
  const ambient::PackResult pack =
      ambient::load_pack(bytes.toStdString(), file_name.toStdString(), result.settings.catalog,
                         result.settings.tuning, {.cache = &models});
  result.model_files.insert(result.model_files.end(), pack.files.begin(), pack.files.end());
  take(result, QString::fromStdString(pack.error), pack.notes);
}

std::vector<const ambient::Model*> models_of(const ambient::Catalog& catalog) {
  std::vector<const ambient::Model*> models;
  for (const auto& style : catalog.home_styles) models.push_back(style.model.get());
  for (const auto& style : catalog.field_styles) models.push_back(style.model.get());
  for (const auto& body : catalog.bodies) models.push_back(body.rig.model.get());
  return models;
}

void lay_variables(SettingsResult& result, const char* const* environment) {
  const ambient::VariableReport report = apply_variables(result.settings.tuning, environment);
  take(result, report.errors.empty() ? QString() : QString::fromStdString(report.errors.front()),
       report.warnings);
}

}  // namespace

const Settings& engine_settings() {
  static const Settings kSettings = [] {
    Settings settings{render::default_catalog(), render::default_tuning()};
    ambient::add_town_sites(settings.catalog);
    return settings;
  }();
  return kSettings;
}

Settings with_life(Settings settings, Life life) {
  if (life == Life::Town) ambient::add_town_life(settings.catalog);
  settings.life = life;
  return settings;
}

bool same_catalog(const ambient::Catalog& first, const ambient::Catalog& second) {
  // A dump says nothing of an entry that only its base has.
  return first.routines.size() == second.routines.size() && first.clips == second.clips &&
         first.props == second.props && first.pools == second.pools &&
         first.nations.size() == second.nations.size() && models_of(first) == models_of(second) &&
         dump_settings(first, {}, first) == dump_settings(second, {}, first);
}

SettingsResult parse_settings(const Settings& defaults, const QByteArray& bytes,
                              const QString& file_name, const char* const* environment) {
  SettingsResult result{defaults};
  lay_pack(result, bytes, file_name);
  lay_variables(result, environment);
  return result;
}

SettingsResult load_settings(const Settings& defaults, const QStringList& paths,
                             const char* const* environment) {
  SettingsResult result{defaults};
  for (const QString& path : paths) {
    const TuningBytes file = read_tuning_file(path);
    take(result, file.error, {});
    lay_pack(result, file.bytes, path);
  }
  lay_variables(result, environment);
  return result;
}

SettingsResult scenario_packs_alone(const QStringList& scenario_packs, Life life) {
  return load_settings(with_life(engine_settings(), life), scenario_packs, nullptr);
}

}  // namespace soi::arena
