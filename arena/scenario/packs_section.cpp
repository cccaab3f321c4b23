#include <QDir>
#include <QFileInfo>
#include <utility>

#include "arena/errors.h"
#include "arena/limits.h"
#include "arena/scenario/sections.h"

namespace soi::arena {

void read_packs(JsonObject& root, const std::string& file, const SettingsLoader& settings_for,
                Scenario& scenario) {
  const QDir folder = QFileInfo(QString::fromStdString(file)).dir();
  const auto add = [&](const JsonValue& value) {
    // A scenario that was written on Windows opens anywhere.
    const QString path = QString::fromStdString(value.text()).replace('\\', '/');
    if (path.isEmpty()) value.fail("expected the path of a pack");
    scenario.packs.append(folder.path() == "." ? path : folder.filePath(path));
  };
  if (const auto packs = root.find("packs")) packs->for_one_or_each(kMaxPacks, add);
  if (const auto tuning = root.find("tuning")) {
    add(*tuning);
    scenario.tuning = scenario.packs.back();
  }
  if (const auto life = root.find("life")) scenario.life = life->choice_of<Life>(kLifeNames);
  SettingsResult loaded = settings_for(scenario.packs, scenario.life);
  if (!loaded.error.isEmpty()) throw InputError(loaded.error.toStdString());
  scenario.settings = std::move(loaded.settings);
  scenario.settings_notes = std::move(loaded.warnings);
}

Scenario load_despite_packs(const ScenarioSource& source, const SettingsLoader& settings_for) {
  QString refusal;
  try {
    return source([&](const QStringList& scenario_packs, Life life) {
      SettingsResult loaded = settings_for(scenario_packs, life);
      refusal = std::exchange(loaded.error, {});
      return loaded;
    });
  } catch (const InputError& error) {
    if (refusal.isEmpty()) throw;
    throw InputError(refusal.toStdString() + "; and without that file, " + error.what());
  }
}

}  // namespace soi::arena
