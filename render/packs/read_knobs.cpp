// [home], [farm] and the other tables of knobs, for all and for one nation.

#include <algorithm>

#include "render/packs/reading.h"
#include "render/packs/words.h"

namespace soi::ambient::packs {
namespace {

struct KnobGiven {
  const Knob* knob = nullptr;
  Place place{};
  std::string nation{};
};

Tuning::Error set_knob(Tuning& tuning, const std::string& name, const Node& node,
                       const std::string& nation) {
  const Knob* knob = find_knob(name);
  if (node.kind == Node::Kind::Number || knob == nullptr)
    return tuning.set(name, node.number, nation);
  if (node.kind == Node::Kind::Text ||
      (node.kind == Node::Kind::Flag && knob->type == KnobType::Flag)) {
    return tuning.parse(name, node.text, nation);
  }
  return name + " takes " + describe_range(*knob) + ", not " + node.as_written();
}

void read_knob_table(const Node& table, const std::string& nation, Reading& reading,
                     std::vector<KnobGiven>& given) {
  for (const Node& entry : table.entries()) {
    const std::string name = table.key + '.' + printable(entry.key);
    const Knob* knob = find_knob(name);
    // A switch that is skipped is still checked, so that the same packs are refused everywhere.
    std::optional<Tuning> unused;
    if (knob != nullptr && knob->review && reading.options.skip_review_switches) unused.emplace();
    if (const Tuning::Error error =
            set_knob(unused ? *unused : reading.tuning, name, entry, nation)) {
      if (knob == nullptr) refuse(entry.name_place, *error);
      refuse(entry.place, *error + std::string(between_digits(entry.text, ',') ? kCommaHint : ""));
    }
    if (unused) reading.skipped.push_back({entry.name_place, name + " is for review"});
    given.push_back({knob, entry.name_place, nation});
  }
}

/// Where the pack set either of a NAME_min and NAME_max that are now the wrong way round.
void note_crossed_pairs(const std::vector<KnobGiven>& given, Reading& reading) {
  std::set<std::string> noted;
  for (const KnobGiven& one : given) {
    const std::string_view name = one.knob->name;
    if (!name.ends_with("_min") && !name.ends_with("_max")) continue;
    const std::string stem(name.substr(0, name.rfind('_')));
    const Knob* least = find_knob(stem + "_min");
    const Knob* most = find_knob(stem + "_max");
    if (least == nullptr || most == nullptr) continue;
    const double low = std::get<double>(reading.tuning.get(*least, one.nation));
    const double high = std::get<double>(reading.tuning.get(*most, one.nation));
    if (low <= high || !noted.insert(one.nation + '.' + stem).second) continue;
    std::string cause = std::string(least->name) + ", " + number_text(low) + ", is above " +
                        std::string(most->name) + ", " + number_text(high);
    if (!one.nation.empty()) cause += ", for " + one.nation;
    reading.notes.push_back({one.place, cause});
  }
}

}  // namespace

std::vector<std::string> knob_tables() {
  std::vector<std::string> tables;
  for (const Knob& knob : knobs()) {
    const std::string table(knob.name.substr(0, knob.name.find('.')));
    if (std::count(tables.begin(), tables.end(), table) == 0) tables.push_back(table);
  }
  return tables;
}

void read_knobs(Reading& reading) {
  const NameList tables(knob_tables());
  std::vector<KnobGiven> given;
  for (const Node& table : reading.root.children) {
    if (tables.find(table.key)) read_knob_table(table, {}, reading, given);
  }
  // Last, wherever they stand in the file: a value for all would drop them.
  const NameList& nations = reading.names[NameKind::Nation];
  for (const Node& nation : reading.group("nation")) {
    for (const Node& table : nation.entries()) {
      if (table.key == "rig") continue;
      if (!tables.find(table.key)) {
        const bool is_table = table.kind == Node::Kind::Table;
        refuse(table.name_place, is_table
                                     ? no_such("table", table.name, tables.all())
                                     : no_such("key", table.name, std::vector<std::string>{"rig"}));
      }
      read_knob_table(table, nations.all()[nations.find(nation.name).value_or(0)], reading, given);
    }
  }
  note_crossed_pairs(given, reading);
}

}  // namespace soi::ambient::packs
