// The nations that a pack makes. Their knobs are read with the others.

#include <algorithm>

#include "render/packs/reading.h"
#include "render/packs/words.h"

namespace soi::ambient::packs {
namespace {

/// The nations, in lower case, that the pack's styles say they belong to.
std::set<std::string> nations_with_styles(const Reading& reading) {
  std::set<std::string> names;
  for (const char* table : {"house", "site", "field"}) {
    for (const Node& style : reading.group(table)) {
      if (const Node* nation = style.find("nation")) names.insert(folded(nation->text));
    }
  }
  return names;
}

template <class Style, class Suits>
void copy_first_nations(std::vector<Style>& styles, Suits suits, const std::string& name,
                        NationId nation) {
  const auto first = std::find_if(styles.begin(), styles.end(), [&](const Style& style) {
    return style.nation == NationId{} && suits(style);
  });
  if (first == styles.end()) return;
  Style copy = *first;
  copy.name = name;
  copy.nation = nation;
  styles.push_back(std::move(copy));
}

void make_nation(const Node& entry, Reading& reading) {
  Catalog& catalog = reading.catalog;
  admit(entry, "nation", catalog.nations.size(), kMaxPackNations);
  Nation nation = catalog.nations.empty() ? Nation{} : catalog.nations[0];
  nation.name = entry.name;
  const NationId id = catalog.add(std::move(nation));
  reading.names[NameKind::Nation].add(entry.name);
  reading.tables[{"nation", entry.name}] = &entry;
  copy_first_nations(
      catalog.home_styles, [](const HomeStyle& style) { return style.site == "home"; },
      stand_in_name(entry.name, "house"), id);
  copy_first_nations(
      catalog.field_styles, [](const FieldStyle&) { return true; },
      stand_in_name(entry.name, "field"), id);
}

}  // namespace

std::string stand_in_name(const std::string& nation, std::string_view table) {
  return nation + "_default_" + std::string(table);
}

void read_nations(Reading& reading) {
  NameList& known = reading.names[NameKind::Nation] = NameList(names_of(reading.catalog.nations));
  const std::set<std::string> housed = nations_with_styles(reading);
  const auto is_surely_meant = [&](const Node& entry) {
    return entry.entries().empty() || entry.find("rig") != nullptr || housed.contains(entry.key);
  };
  std::vector<std::string> meant = known.all();
  for (const Node& entry : reading.group("nation")) {
    if (is_surely_meant(entry)) meant.push_back(entry.name);
  }
  for (const Node& entry : reading.group("nation")) {
    if (known.find(entry.name)) continue;
    if (reading.version < 2) refuse_unknown(entry, "nation", known.all());
    if (!is_surely_meant(entry)) {
      if (likely_meant(entry.name, meant)) refuse_unknown(entry, "nation", meant);
      meant.push_back(entry.name);
    }
    make_nation(entry, reading);
  }
}

}  // namespace soi::ambient::packs
