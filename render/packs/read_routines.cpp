// [routine.NAME], and the [clip.NAME], [prop.NAME] and [pool.NAME] that routines name.

#include <algorithm>
#include <functional>

#include "render/packs/reading.h"
#include "render/packs/words.h"

namespace soi::ambient::packs {
namespace {

struct EntryTable {
  const Node* table = nullptr;
  std::size_t place = 0;  ///< In the catalog's list.
  bool is_new = false;
};

/// Gives each table its entry before any is read, so that they may name each other in any order.
template <class Entry>
std::vector<EntryTable> declare(const std::string& kind, std::vector<Entry>& entries,
                                std::size_t limit, NameList& names, Reading& reading) {
  names = NameList(names_of(entries));
  std::vector<EntryTable> declared;
  for (const Node& table : reading.group(kind)) {
    const std::optional<std::size_t> known = names.find(table.name);
    declared.push_back({&table, known.value_or(entries.size()), !known});
    if (!known) {
      admit(table, kind, entries.size(), limit);
      entries.push_back({.name = table.name});
      names.add(table.name);
    }
    reading.tables[{kind, entries[declared.back().place].name}] = &table;
  }
  return declared;
}

/// A new entry begins as inherit() makes it from the one that it names in `parent`.
template <class Entry, class Inherit>
void read_inheriting(const std::vector<EntryTable>& declared, std::vector<Entry>& entries,
                     std::string Entry::*parent, Inherit inherit, Reading& reading) {
  for (const EntryTable& one : declared)
    read_keys(*one.table, keys_of(entries[one.place]), reading);
  const NameList names(names_of(entries));
  std::map<std::size_t, const Node*> waiting;
  for (const EntryTable& one : declared) {
    if (one.is_new) waiting[one.place] = one.table;
  }
  const std::function<void(std::size_t)> settle = [&](std::size_t place) {
    const auto table = waiting.extract(place);
    const std::optional<std::size_t> from = names.find(entries[place].*parent);
    if (table.empty() || !from) return;
    settle(*from);
    inherit(entries[place], entries[*from]);
    read_keys(*table.mapped(), keys_of(entries[place]), reading);
  };
  for (const EntryTable& one : declared) settle(one.place);
}

void inherit_clip(ClipInfo& clip, const ClipInfo& fallback) {
  clip.kind = fallback.kind;
  clip.seconds = fallback.seconds;
  clip.posture = fallback.posture;
  clip.ends = fallback.ends;
  clip.contact = fallback.contact;
}

void inherit_prop(PropInfo& prop, const PropInfo& looks_like) {
  prop.gait = looks_like.gait;
  prop.worn = looks_like.worn;
}

void read_routine(const Node& table, Routine& routine, Reading& reading) {
  const Amount forced_before = routine.force_every;
  const Keys keys = keys_of(routine);
  // Before the steps that name them.
  if (const Node* spots = table.find("spots")) read_key(*spots, {"spots", &routine.spots}, reading);
  read_keys(table, keys, reading);
  const Node* forced = table.find("force_every");
  if (forced != nullptr && routine.force_every.knob.empty() &&
      reading.options.skip_review_switches) {
    routine.force_every = forced_before;
    reading.skipped.push_back(
        {forced->name_place, "routine." + routine.name + ".force_every is for review"});
  }
}

}  // namespace

void read_routines(Reading& reading) {
  Catalog& catalog = reading.catalog;
  auto& names = reading.names;
  const std::vector<std::string> earlier_routines = names_of(catalog.routines);
  NameList routine_names;
  const auto clips = declare("clip", catalog.clips, kMaxClips, names[NameKind::Clip], reading);
  const auto props = declare("prop", catalog.props, kMaxProps, names[NameKind::Prop], reading);
  const auto pools = declare("pool", catalog.pools, kMaxPools, names[NameKind::Pool], reading);
  const auto routines = declare("routine", catalog.routines, kMaxRoutines, routine_names, reading);

  read_inheriting(clips, catalog.clips, &ClipInfo::fallback, inherit_clip, reading);
  read_inheriting(props, catalog.props, &PropInfo::looks_like, inherit_prop, reading);
  for (const EntryTable& pool : pools) {
    read_keys(*pool.table, keys_of(catalog.pools[pool.place]), reading);
  }
  read_rigs(reading);
  names[NameKind::Clip].add("work");
  for (const auto& [table, place, is_new] : routines) {
    read_routine(*table, catalog.routines[place], reading);
    if (is_new && table->find("steps") == nullptr) {
      refuse(table->name_place,
             no_such("routine", table->name, earlier_routines) + "; to make it, give it steps");
    }
  }
}

}  // namespace soi::ambient::packs
