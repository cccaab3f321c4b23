#include "arena/scenario/built_in.h"

#include <QDir>
#include <QFile>
#include <algorithm>

#include "arena/errors.h"
#include "arena/scenario/city.h"
#include "arena/scenario/loader.h"
#include "arena/text.h"

namespace soi::arena {

std::vector<std::string> built_in_scenarios() {
  std::vector<std::string> names{"city"};
  for (const QFileInfo& file : QDir(":/scenarios").entryInfoList(QDir::Files)) {
    names.push_back(file.completeBaseName().toStdString());
  }
  std::sort(names.begin(), names.end());
  return names;
}

Scenario load_scenario(const std::string& name_or_path, const SettingsLoader& settings_for) {
  const std::vector<std::string> names = built_in_scenarios();
  const std::string name = folded(name_or_path);
  if (name == "city") return parse_scenario(city_json({}), name, LoadAs::Scenario, settings_for);
  if (std::binary_search(names.begin(), names.end(), name)) {
    QFile file(":/scenarios/" + QString::fromStdString(name) + ".json");
    file.open(QIODevice::ReadOnly);
    return parse_scenario(file.readAll().toStdString(), name + ".json", LoadAs::Scenario,
                          settings_for);
  }
  const bool looks_like_a_name = name.find_first_of("./") == std::string::npos;
  if (looks_like_a_name && !QFile::exists(QString::fromStdString(name_or_path))) {
    throw InputError(in_quotes(name_or_path) + " is neither a built-in scenario nor a file" +
                     hint(ambient::nearest_name(printable(name), names)) +
                     "; see --list-scenarios");
  }
  return load_scenario_file(name_or_path, LoadAs::Scenario, settings_for);
}

}  // namespace soi::arena
