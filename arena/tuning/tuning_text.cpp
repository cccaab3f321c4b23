#include "arena/tuning/tuning_text.h"

#include <QRegularExpression>
#include <algorithm>
#include <array>
#include <charconv>

#include "arena/text.h"

namespace soi::arena {
namespace {

std::string shortest_text(float number) {
  std::array<char, 32> text{};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number).ptr};
}

/// Styles spell colours as knobs do, so any colour knob can read and write them.
const ambient::Knob& any_color_knob() {
  const auto all = ambient::knobs();
  return *std::find_if(all.begin(), all.end(),
                       [](const auto& knob) { return knob.type == ambient::KnobType::Color; });
}

QString table_header(QStringList path) {
  path.removeLast();
  return "\n[" + toml_key(path) + "]\n";
}

QString dump_knobs(const ambient::Tuning& tuning, const QString& nation) {
  QString text;
  QString header;
  std::string_view section;
  for (const ambient::Knob& knob : ambient::knobs()) {
    if (!nation.isEmpty() && !tuning.is_overridden(knob, nation.toStdString())) continue;
    const QStringList path = knob_path(knob, nation);
    if (header != table_header(path)) text += header = table_header(path);
    if (nation.isEmpty()) {
      if (section != knob.section) text += "\n## " + qt_text(section = knob.section) + '\n';
      text += "# " + qt_text(knob.meaning) + " Takes " + qt_text(describe_range(knob)) +
              (knob.unit.empty() ? QString() : " (" + qt_text(knob.unit) + ')') + ".\n";
    }
    text += path.back() + " = " + toml_literal(knob, tuning.get(knob, nation.toStdString())) + '\n';
  }
  return text;
}

}  // namespace

QStringList knob_path(const ambient::Knob& knob, const QString& nation) {
  const QStringList path = qt_text(knob.name).split('.');
  return nation.isEmpty() ? path : QStringList{"nation", nation} + path;
}

QString toml_key(const QStringList& path) {
  static const QRegularExpression bare("^[A-Za-z0-9_-]+$");
  QStringList parts = path;
  for (QString& part : parts) {
    if (!bare.match(part).hasMatch()) part = toml_string(part);
  }
  return parts.join('.');
}

QString toml_literal(const ambient::Knob& knob, const ambient::KnobValue& value) {
  const QString text = qt_text(format_value(knob, value));
  return knob.type == ambient::KnobType::Color ? '"' + text + '"' : text;
}

QString toml_literal(const StyleKey& key) {
  if (key.kind == StyleKey::Kind::Color) {
    return toml_literal(any_color_knob(), glm::vec3(key.values[0], key.values[1], key.values[2]));
  }
  QStringList numbers;
  for (const float value : key.values) numbers.append(qt_text(shortest_text(value)));
  return numbers.size() == 1 ? numbers.front() : '[' + numbers.join(", ") + ']';
}

QString toml_string(const QString& text) {
  return qt_text(json_string(text.toStdString()));
}

QString literal_at(const Settings& settings, const QStringList& path) {
  if (const ambient::Knob* knob =
          ambient::find_knob(path.mid(path.size() - 2).join('.').toStdString())) {
    return toml_literal(*knob,
                        settings.tuning.get(*knob, path.size() == 4 ? path[1].toStdString() : ""));
  }
  ambient::Catalog catalog = settings.catalog;
  for (const StyleTable& style : style_tables(catalog)) {
    for (const StyleKey& key : style.keys) {
      if (path == QStringList{qt_text(style.group), qt_text(style.name), qt_text(key.name)}) {
        return toml_literal(key);
      }
    }
  }
  return {};
}

std::string describe_range(const StyleKey& key) {
  if (key.kind == StyleKey::Kind::Color) return describe_range(any_color_knob());
  const std::string range = " from " + shortest_text(key.min) + " to " + shortest_text(key.max);
  if (key.values.size() == 1) return "a number" + range;
  return "a list of " + std::to_string(key.values.size()) + " numbers" + range +
         (key.kind == StyleKey::Kind::Direction ? " with x or z other than 0" : "");
}

std::optional<glm::vec3> read_color(const std::string& text) {
  ambient::Tuning scratch;
  if (scratch.parse(any_color_knob().name, text)) return std::nullopt;
  return std::get<glm::vec3>(scratch.get(any_color_knob()));
}

QString dump_tuning(const Settings& settings) {
  QString text = "# SOI Ambient tuning. A key that is left out keeps its default.\n";
  text += QStringLiteral("version = %1\n").arg(kTuningFormatVersion);
  text += dump_knobs(settings.tuning, {});
  for (const ambient::Nation& nation : settings.catalog.nations) {
    text += dump_knobs(settings.tuning, qt_text(nation.name));
  }
  return text + dump_styles(settings.catalog);
}

QString dump_styles(ambient::Catalog catalog) {
  QString text;
  for (const StyleTable& style : style_tables(catalog)) {
    text += "\n[" + toml_key({qt_text(style.group), qt_text(style.name)}) + "]\n";
    for (const StyleKey& key : style.keys) {
      text += qt_text(key.name) + " = " + toml_literal(key) + "  # " + qt_text(key.meaning) + '\n';
    }
  }
  return text;
}

QString list_knobs() {
  QString text =
      "# Knobs\n\n"
      "`arena_app --list-knobs` prints this page. The knob `home.smoke_always` is the key\n"
      "`smoke_always` under `[home]` in a tuning file, and the variable `SOI_HOME_SMOKE_ALWAYS`.\n"
      "One marked * has a single value for the whole town; the others can differ by nation.\n";
  std::string_view section;
  for (const ambient::Knob& knob : ambient::knobs()) {
    if (section != knob.section) {
      text += "\n## " + qt_text(section = knob.section) +
              "\n\n| Knob | Variable | Default | Range | Meaning |\n"
              "| --- | --- | --- | --- | --- |\n";
    }
    const QString range = knob.type == ambient::KnobType::Color
                              ? QStringLiteral("a colour")
                              : qt_text(describe_range(knob)).section(" from ", -1);
    const QStringList cells{'`' + qt_text(knob.name) + (knob.per_nation ? "`" : "` *"),
                            '`' + qt_text(variable_name(knob)) + '`',
                            qt_text(format_value(knob, knob.default_value)),
                            (range + ' ' + qt_text(knob.unit)).trimmed(), qt_text(knob.meaning)};
    text += "| " + cells.join(" | ") + " |\n";
  }
  return text;
}

}  // namespace soi::arena
