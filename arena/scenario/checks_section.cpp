#include <algorithm>
#include <unordered_set>

#include "arena/limits.h"
#include "arena/scenario/sections.h"

namespace soi::arena {
namespace {

constexpr Range kCounts{0.0, 1e9};
using OwnerSet = std::unordered_set<game::EntityId>;

OwnerSet owners_in(const Scenario& scenario) {
  OwnerSet owners;
  for (const game::BuildingSpec& spec : scenario.world.buildings) owners.insert(spec.id);
  for (const LineupEntry& entry : scenario.lineup) owners.insert(entry.actor.owner);
  for (const Event& event : scenario.events) {
    if (const auto* build = std::get_if<action::Build>(&event.action))
      owners.insert(build->building.id);
  }
  return owners;
}

template <class Value, class Read>
void read_any_of(JsonObject& object, std::string_view key, std::vector<Value>& values, Read read) {
  const auto given = object.find(key);
  if (!given) return;
  given->for_one_or_each(kMaxShapes,
                         [&](const JsonValue& value) { values.push_back(read(value)); });
  if (values.empty()) given->fail("is empty");
}

template <class Enum>
void read_any_named(JsonObject& object, std::string_view key, std::vector<Enum>& values,
                    std::span<const std::string_view> names) {
  read_any_of(object, key, values,
              [&](const JsonValue& value) { return value.choice_of<Enum>(names); });
}

/// A name may be both a standard one and a routine's, and the trace writes the two alike.
void read_doings(JsonObject& object, const ambient::Catalog& catalog, CheckFilter& filter) {
  const std::vector<std::string_view> standard = doing_names();
  std::vector<std::string_view> names = standard;
  for (const ambient::Routine& routine : catalog.routines) {
    if (std::ranges::count(standard, routine.name) == 0) names.emplace_back(routine.name);
  }
  std::vector<std::size_t> places;
  read_any_named(object, "doing", places, names);
  for (const std::size_t place : places) {
    if (place < standard.size()) filter.doings.push_back(static_cast<ambient::Doing>(place));
    if (const auto routine = catalog.find_routine(names[place]))
      filter.routines.push_back(*routine);
  }
}

CheckFilter read_filter(const JsonValue& where, TraceList list, const OwnerSet& owners,
                        const ambient::Catalog& catalog) {
  JsonObject object(where);
  CheckFilter filter;
  const auto read_id = [&](const JsonValue& value) {
    if (!owners.contains(value.id()))
      value.fail("no building has the id " + std::to_string(value.id()));
    return value.id();
  };
  if (list == TraceList::Numbers) {
    read_any_of(object, "text", filter.texts, [](const JsonValue& value) { return value.text(); });
  } else {
    read_any_of(object, "owner", filter.owners, read_id);
  }
  if (lists_people(list)) {
    read_any_named(object, "role", filter.roles, kRoleNames);
    read_any_of(object, "to", filter.visited, read_id);
    read_any_named(object, "body", filter.bodies, entry_names(catalog.bodies));
    read_doings(object, catalog, filter);
    read_any_named(object, "clip", filter.clips, entry_names(catalog.clips));
    read_any_named(object, "lod", filter.lods, kLodNames);
    read_any_of(object, "prop", filter.props, [&](const JsonValue& value) {
      return static_cast<ambient::Outfit>(1U << value.choice(entry_names(catalog.props)));
    });
  }
  object.refuse_rest();
  return filter;
}

void read_count(JsonObject& object, Check& check) {
  const auto always = object.find("always");
  const auto ever = object.find("ever");
  if (always.has_value() == ever.has_value()) object.fail("a count needs one of always and ever");
  const JsonValue& bounds = always ? *always : *ever;
  if (bounds.is_object()) {
    JsonObject range(bounds);
    range.read("min", kCounts, check.min);
    range.read("max", kCounts, check.max);
    range.refuse_rest();
    if (check.min > check.max) {
      bounds.fail("min, " + exact_number(check.min) + ", is above max, " + exact_number(check.max) +
                  ", so no count could pass this");
    }
  } else {
    check.min = check.max = bounds.whole(kCounts);
  }
  if (check.min == 0.0 && check.max == Check::kNoLimit) bounds.fail("any count would pass this");
  check.kind = ever ? CheckKind::Ever : check.max == 0.0 ? CheckKind::Never : CheckKind::Always;
}

/// Reads the key that names the kind, and those that belong to it.
void read_kind(JsonObject& object, Check& check) {
  static constexpr Names<7> kKinds{"count", "never", "stops", "cap", "gag", "changes", "speed"};
  const auto kind = std::find_if(kKinds.begin(), kKinds.end(), [&](std::string_view key) {
    return object.find(key).has_value();
  });
  if (kind == kKinds.end()) object.fail("needs one of the keys " + list_of(kKinds));
  const JsonValue list = object.require(*kind);
  const auto only = [&](std::initializer_list<std::string_view> names) {
    static_cast<void>(list.choice(names));
  };
  check.list = list.choice_of<TraceList>(kTraceListNames);

  if (*kind == "count") {
    read_count(object, check);
  } else if (*kind == "never") {
    check.kind = CheckKind::Never;
  } else if (*kind == "stops") {
    check.kind = CheckKind::Stops;
  } else if (*kind == "cap") {
    check.kind = CheckKind::Cap;
    only({"plumes", "lights", "residents", "workers", "townsfolk"});
    object.read("share", kShares, check.share);
  } else if (*kind == "gag") {
    check.kind = CheckKind::Gag;
    only({"spill", "nap"});
  } else if (*kind == "changes") {
    check.kind = CheckKind::Changes;
    check.max = object.require("at_most").whole({1.0, kCounts.max});
    check.min = 1.0;
    object.read("total", {1.0, kCounts.max}, check.min);
    object.read("within", {0.001, 3600.0}, check.within);
  } else {
    check.kind = CheckKind::Speed;
    only({"actors", "residents", "workers", "builders", "walkers", "animals", "townsfolk"});
    check.max = object.require("max").number(kCounts);
    object.read("max_turn", kCounts, check.max_turn);
  }
}

std::string read_condition(const JsonValue& value) {
  std::string name = folded(value.text());
  const bool known = std::count(kConditionNames.begin(), kConditionNames.end(), name) > 0;
  if (!known && ambient::find_knob(name) == nullptr) {
    value.fail("expected the name of a knob, or " + list_of(kConditionNames) + ", found " +
               in_quotes(name));
  }
  return name;
}

}  // namespace

std::vector<Check> read_checks(JsonObject& root, const Scenario& scenario) {
  const auto list = root.find("checks");
  if (!list) return {};
  const OwnerSet owners = owners_in(scenario);
  std::vector<Check> checks;
  list->for_each(kMaxChecks, [&](const JsonValue& value) {
    JsonObject object(value);
    Check check;
    check.name = object.require("name").text();
    read_kind(object, check);
    if (check.kind != CheckKind::Cap) {
      if (const auto where = object.find("where"))
        check.where = read_filter(*where, check.list, owners, scenario.settings.catalog);
    }
    // Beyond the scenario's own time, a check would be skipped in every ordinary run.
    if (check.kind == CheckKind::Stops) {
      check.from = object.require("at").number({0.001, scenario.duration});
    } else {
      object.read("from", {0.0, scenario.duration}, check.from);
    }
    check.to = scenario.duration;
    object.read("to", {0.0, scenario.duration}, check.to);
    if (check.from > check.to) {
      object.fail("it starts at " + exact_number(check.from) + " s, after its end at " +
                  exact_number(check.to) + " s");
    }
    read_any_of(object, "needs", check.needs, read_condition);
    read_any_of(object, "despite", check.despite, read_condition);
    object.refuse_rest();
    checks.push_back(std::move(check));
  });
  return checks;
}

}  // namespace soi::arena
