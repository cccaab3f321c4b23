#include "arena/tuning/settings.h"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "arena/tuning/style_keys.h"
#include "arena/tuning/toml_document.h"
#include "arena/tuning/tuning_file.h"
#include "arena/tuning/tuning_text.h"
#include "render/entity/nations.h"

namespace soi::arena {
namespace {

struct TomlEntry {
  std::string name;
  toml::source_position place;
  const toml::node* node;
};

[[noreturn]] void refuse_at(toml::source_position place, const std::string& cause) {
  throw TuningFault{place, QString::fromStdString(cause)};
}

/// A table's entries in the order of the file, so that the first mistake is the one reported.
std::vector<TomlEntry> entries_of(const TomlEntry& entry) {
  const toml::table* table = entry.node->as_table();
  if (table == nullptr) refuse_at(entry.place, entry.name + " must be a table, not a value");
  std::vector<TomlEntry> entries;
  for (const auto& [key, node] : *table) {
    entries.push_back({std::string(key.str()), key.source().begin, &node});
  }
  std::sort(entries.begin(), entries.end(),
            [](const TomlEntry& a, const TomlEntry& b) { return a.place < b.place; });
  return entries;
}

/// The place of the entry's name among `names`.
std::size_t look_up(const TomlEntry& entry, const std::vector<std::string>& names,
                    const std::string& kind) {
  const auto found = std::find(names.begin(), names.end(), entry.name);
  if (found == names.end()) {
    refuse_at(entry.place, "there is no " + kind + " " + entry.name + "; the nearest is " +
                               ambient::nearest_name(entry.name, names));
  }
  return static_cast<std::size_t>(found - names.begin());
}

template <class Items>
std::vector<std::string> names_of(const Items& items) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const auto& item : items) names.emplace_back(item.name);
  return names;
}

std::string as_written(const toml::node& node) {
  if (node.is_table()) return "a table";
  std::ostringstream text;
  node.visit([&](const auto& value) { text << value; });
  return QString::fromStdString(text.str()).simplified().left(60).toStdString();
}

std::vector<std::string> knob_tables() {
  std::vector<std::string> tables;
  for (const ambient::Knob& knob : ambient::knobs()) {
    const std::string table(knob.name.substr(0, knob.name.find('.')));
    if (tables.empty() || tables.back() != table) tables.push_back(table);
  }
  return tables;
}

void read_knobs(const TomlEntry& table, const std::string& nation, ambient::Tuning& tuning) {
  for (const TomlEntry& entry : entries_of(table)) {
    const std::string name = table.name + "." + entry.name;
    const ambient::Knob* knob = ambient::find_knob(name);
    const toml::node& node = *entry.node;
    ambient::Tuning::Error error;
    if (const auto text = node.value_exact<std::string>()) {
      error = tuning.parse(name, *text, nation);
    } else if (const auto number = node.value<double>()) {
      error = tuning.set(name, *number, nation);
    } else if (node.is_boolean() && knob != nullptr && knob->type == ambient::KnobType::Flag) {
      error = tuning.set(name, node.value_or(false) ? 1.0 : 0.0, nation);
    } else {
      error = tuning.parse(name, as_written(node), nation);
    }
    if (error) refuse_at(knob != nullptr ? node.source().begin : entry.place, *error);
  }
}

void read_nations(const TomlEntry& nations, Settings& settings) {
  for (const TomlEntry& nation : entries_of(nations)) {
    look_up(nation, names_of(settings.catalog.nations), "nation");
    for (const TomlEntry& table : entries_of(nation)) {
      look_up(table, knob_tables(), "table");
      read_knobs(table, nation.name, settings.tuning);
    }
  }
}

/// The numbers that a style key was given, or none if it was given anything else.
std::vector<float> numbers_in(const toml::node& node, const StyleKey& key) {
  if (key.kind == StyleKey::Kind::Color) {
    const std::optional<glm::vec3> color = read_color(node.value_or(std::string()));
    return color ? std::vector{color->r, color->g, color->b} : std::vector<float>{};
  }
  const auto number_in = [](const toml::node& item) {
    return static_cast<float>(std::clamp(item.value<double>().value_or(NAN), -1e30, 1e30));
  };
  if (!node.is_array()) return {number_in(node)};
  std::vector<float> numbers;
  for (const toml::node& item : *node.as_array()) numbers.push_back(number_in(item));
  return numbers;
}

void read_style_key(const TomlEntry& entry, const StyleKey& key) {
  const std::vector<float> numbers = numbers_in(*entry.node, key);
  const auto in_range = [&](float number) { return number >= key.min && number <= key.max; };
  const bool fits =
      numbers.size() == key.values.size() &&
      std::all_of(numbers.begin(), numbers.end(), in_range) &&
      (key.kind != StyleKey::Kind::Direction || std::hypot(numbers[0], numbers[2]) > 0.01F);
  if (!fits) {
    refuse_at(entry.node->source().begin,
              key.name + " takes " + describe_range(key) + ", not " + as_written(*entry.node));
  }
  std::copy(numbers.begin(), numbers.end(), key.values.begin());
}

void read_styles(const TomlEntry& group, ambient::Catalog& catalog) {
  std::vector<StyleTable> styles = style_tables(catalog);
  std::erase_if(styles, [&](const StyleTable& style) { return style.group != group.name; });
  for (const TomlEntry& table : entries_of(group)) {
    const StyleTable& style = styles[look_up(table, names_of(styles), group.name + " style")];
    for (const TomlEntry& entry : entries_of(table)) {
      read_style_key(entry, style.keys[look_up(entry, names_of(style.keys), "key")]);
    }
  }
}

void check_version(const toml::table& root) {
  const toml::node* version = root.get("version");
  if (version != nullptr && version->value<int>() != kTuningFormatVersion &&
      version->value<std::string>() != std::to_string(kTuningFormatVersion)) {
    refuse_at(version->source().begin, "this program reads version " +
                                           std::to_string(kTuningFormatVersion) + ", not " +
                                           as_written(*version));
  }
}

void read_document(const toml::table& root, Settings& settings) {
  check_version(root);
  const std::vector<TomlEntry> entries = entries_of({"", {}, &root});
  std::vector<std::string> names = knob_tables();
  const std::size_t knob_table_count = names.size();
  names.insert(names.end(), {"version", "nation", "house", "field"});
  for (const TomlEntry& entry : entries) {
    if (!entry.node->is_table() && entry.name != "version") {
      const std::string knob = ambient::nearest_name(entry.name, names_of(ambient::knobs()));
      refuse_at(entry.place, entry.name + " stands outside any table; the nearest knob is " + knob);
    }
    if (look_up(entry, names, "table") < knob_table_count) read_knobs(entry, {}, settings.tuning);
    if (entry.name == "house" || entry.name == "field") read_styles(entry, settings.catalog);
  }
  // Last, wherever they stand in the file: a value for all would drop them.
  for (const TomlEntry& entry : entries) {
    if (entry.name == "nation") read_nations(entry, settings);
  }
}

}  // namespace

SettingsResult parse_settings(const Settings& defaults, const QByteArray& bytes,
                              const QString& file_name, const char* const* environment) {
  SettingsResult result{defaults};
  try {
    read_document(parse_toml(TomlText::decode(bytes).text), result.settings);
  } catch (const TuningFault& fault) {
    result.error = fault.message(file_name);
    return result;
  }
  const ambient::VariableReport report =
      ambient::apply_variables(result.settings.tuning, environment);
  if (!report.errors.empty()) result.error = QString::fromStdString(report.errors.front());
  for (const std::string& warning : report.warnings) {
    result.warnings.append(QString::fromStdString(warning));
  }
  return result;
}

SettingsResult load_settings(const Settings& defaults, const QStringList& paths,
                             const char* const* environment) {
  Settings settings = defaults;
  for (const QString& path : paths) {
    const TuningBytes file = read_tuning_file(path);
    if (!file.error.isEmpty()) return {settings, file.error};
    SettingsResult next = parse_settings(settings, file.bytes, path, nullptr);
    if (!next.error.isEmpty()) return {settings, next.error};
    settings = std::move(next.settings);
  }
  return parse_settings(settings, {}, {}, environment);
}

const Settings& engine_settings() {
  static const Settings kSettings{render::default_catalog(), render::default_tuning()};
  return kSettings;
}

SettingsResult scenario_packs_alone(const QStringList& scenario_packs) {
  return load_settings(engine_settings(), scenario_packs, nullptr);
}

}  // namespace soi::arena
