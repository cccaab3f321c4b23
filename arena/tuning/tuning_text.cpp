#include "arena/tuning/tuning_text.h"

namespace soi::arena {

QStringList knob_path(const ambient::Knob& knob, const QString& nation) {
  const QStringList path = qt_text(knob.name).split('.');
  return nation.isEmpty() ? path : QStringList{"nation", nation} + path;
}

std::vector<StyleTable> style_tables(const ambient::Catalog& catalog, std::string_view name) {
  std::vector<StyleTable> tables;
  const auto add = [&](std::string_view table, const auto& style) {
    if (!name.empty() && style.name != name) return;
    tables.push_back({{qt_text(table), qt_text(style.name)}, style.nation, anchor_keys(style)});
  };
  for (const ambient::HomeStyle& style : catalog.home_styles) {
    // A house with a yard follows the one without.
    if (style.yard.empty() || style.like.empty()) add(table_of(style), style);
  }
  for (const ambient::FieldStyle& style : catalog.field_styles) add("field", style);
  return tables;
}

QString literal_at(const Settings& settings, const QStringList& path) {
  if (path.size() != 3) {
    const ambient::Knob* knob =
        ambient::find_knob(path.mid(path.size() - 2).join('.').toStdString());
    if (knob == nullptr) return {};
    const std::string nation = path.size() == 4 ? path[1].toStdString() : "";
    return qt_text(pack_literal(*knob, settings.tuning.get(*knob, nation)));
  }
  for (const StyleTable& style : style_tables(settings.catalog, path[1].toStdString())) {
    for (const ambient::PackKey& key : style.anchors) {
      if (path == style.path + QStringList{qt_text(key.name)}) return qt_text(key.literal);
    }
  }
  return {};
}

QString list_knobs() {
  QString text =
      "# Knobs\n\n"
      "`arena_app --list-knobs` prints this page. The knob `home.smoke_always` is the key\n"
      "`smoke_always` under `[home]` in a tuning file, and the variable `SOI_HOME_SMOKE_ALWAYS`.\n"
      "One marked * has a single value for the whole town; the others can differ by nation.\n"
      "One marked † is a review switch, which a game can skip when it loads a pack.\n";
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
    const QStringList cells{
        '`' + qt_text(knob.name) + (knob.per_nation ? "`" : "` *") + (knob.review ? " †" : ""),
        '`' + qt_text(variable_name(knob)) + '`', qt_text(format_value(knob, knob.default_value)),
        (range + ' ' + qt_text(knob.unit)).trimmed(), qt_text(knob.meaning)};
    text += "| " + cells.join(" | ") + " |\n";
  }
  return text;
}

}  // namespace soi::arena
