// Settings and routines as packs that people can read, and that load again.

#include <algorithm>
#include <type_traits>

#include "render/packs/key_text.h"
#include "render/packs/model_keys.h"
#include "render/packs/words.h"
#include "soi/ambient/pack_editing.h"

namespace soi::ambient {
namespace packs {
namespace {

constexpr std::array<std::string_view, 2> kBuiltInNames{"doorstep", "town"};

std::string header_line(const std::vector<std::string>& path) {
  return "\n[" + dotted(path) + "]\n";
}

std::string key_lines(const Keys& keys) {
  std::string text;
  for (const Key& key : keys) {
    std::string lines = key.name + " = " + literal_of(key) + '\n';
    text += lines.insert(lines.find('\n'), "  # " + std::string(key.meaning));
  }
  return text;
}

template <class Entry>
const Entry* entry_named(std::span<const Entry> entries, const std::string& name) {
  const auto found = std::find_if(entries.begin(), entries.end(),
                                  [&](const Entry& entry) { return entry.name == name; });
  return found != entries.end() ? &*found : nullptr;
}

/// A table for each entry that `base` lacks, or has otherwise.
template <class Entry>
std::string entry_tables(const std::string& table, std::span<const Entry> entries,
                         std::span<const Entry> base) {
  std::string text;
  for (Entry entry : entries) {
    const Entry* earlier = entry_named(base, entry.name);
    if (earlier != nullptr && *earlier == entry) continue;
    Entry usual = earlier != nullptr ? *earlier : Entry{};
    // What a new clip or prop leaves out it inherits, so those say everything.
    const bool whole = earlier == nullptr && table != "routine";
    text += header_line({table, entry.name}) +
            key_lines(whole ? keys_of(entry) : differing(keys_of(entry), keys_of(usual)));
  }
  return text;
}

std::string rig_tables(std::span<const Body> bodies, std::span<const Body> base) {
  const auto lines_of = [](const Body* body) {
    RigTable table = body != nullptr ? rig_table_of(*body) : RigTable{};
    return table.model.empty() ? std::string() : key_lines(keys_of(table));
  };
  std::string text;
  for (const Body& body : bodies) {
    const std::string lines = lines_of(&body);
    if (lines.empty() || lines == lines_of(entry_named(base, body.name))) continue;
    text += header_line({"rig", body.name}) + lines;
  }
  return text;
}

std::string knob_lines(const Tuning& tuning, const std::string& nation) {
  std::string text;
  std::string header;
  std::string_view section;
  for (const Knob& knob : knobs()) {
    if (!nation.empty() && !tuning.is_overridden(knob, nation)) continue;
    const std::size_t dot = knob.name.find('.');
    const std::string table(knob.name.substr(0, dot));
    const std::string line =
        nation.empty() ? header_line({table}) : header_line({"nation", nation, table});
    if (header != line) text += header = line;
    if (nation.empty()) {
      if (section != knob.section) text += "\n## " + std::string(section = knob.section) + '\n';
      text += "# " + std::string(knob.meaning) + " Takes " + describe_range(knob) +
              (knob.unit.empty() ? "" : " (" + std::string(knob.unit) + ')') + ".\n";
    }
    text += std::string(knob.name.substr(dot + 1)) + " = " +
            pack_literal(knob, tuning.get(knob, nation)) + '\n';
  }
  return text;
}

class SettingsDump {
 public:
  SettingsDump(const Catalog& catalog, const Catalog& base) : catalog_(catalog), base_(base) {}

  std::string text(const Tuning& tuning) {
    body_ = knob_lines(tuning, {});
    for (const Nation& nation : catalog_.nations) {
      const Nation* earlier = entry_named<Nation>(base_.nations, nation.name);
      const bool own_rig =
          !nation.body.empty() && (earlier == nullptr || earlier->body != nation.body);
      if (earlier == nullptr || own_rig) add_of_version_2(header_line({"nation", nation.name}));
      if (own_rig) body_ += "rig = " + in_quotes(nation.body) + '\n';
      body_ += knob_lines(tuning, nation.name);
    }
    add_styles();
    add_entries();
    return "# SOI Ambient tuning. A key that is left out keeps its default.\nversion = " +
           std::to_string(version_) + '\n' + body_;
  }

  /// No knobs, and of the rest only what the base lacks.
  std::string additions() {
    lists_anchors_ = false;
    add_styles();
    add_entries();
    return "version = 2\n" + body_;
  }

 private:
  void add_of_version_2(const std::string& lines) {
    if (!lines.empty()) version_ = 2;
    body_ += lines;
  }

  void add_entries() {
    add_of_version_2(entry_tables<ClipInfo>("clip", catalog_.clips, base_.clips));
    add_of_version_2(entry_tables<PropInfo>("prop", catalog_.props, base_.props));
    add_of_version_2(rig_tables(catalog_.bodies, base_.bodies));
    add_of_version_2(entry_tables<PoolInfo>("pool", catalog_.pools, base_.pools));
    add_of_version_2(entry_tables<Routine>("routine", catalog_.routines, base_.routines));
  }

  void add_styles() {
    if (Customs customs = catalog_.customs; customs != base_.customs) {
      add_of_version_2(header_line({"customs"}) + key_lines(keys_of(customs)));
    }
    std::vector<HomeStyle> earlier;
    for (const std::string_view table : {"house", "site"}) {
      const auto is_here = [&](const HomeStyle& style) { return table_of(style) == table; };
      earlier.clear();
      std::copy_if(base_.home_styles.begin(), base_.home_styles.end(), std::back_inserter(earlier),
                   is_here);
      const std::span<const HomeStyle> styles = catalog_.home_styles;
      for (std::size_t i = 0; i < styles.size(); ++i) {
        const HomeStyle& style = styles[i];
        if (!is_here(style)) continue;
        const HomeStyle* known = entry_named<HomeStyle>(earlier, style.name);
        const HomeStyle* source =
            style.like.empty() ? nullptr : entry_named(styles.first(i), style.like);
        // Version 1 lists every anchor of a house, to be edited. Others say only what is their own.
        const bool whole = known != nullptr
                               ? lists_anchors_ && table == "house" && style.like.empty()
                               : source == nullptr;
        add_style(std::string(table), style, known != nullptr ? known : source, whole);
      }
    }
    for (const FieldStyle& style : catalog_.field_styles) {
      const FieldStyle* known = entry_named<FieldStyle>(base_.field_styles, style.name);
      add_style("field", style, known, lists_anchors_ || known == nullptr);
    }
  }

  template <class Style>
  void add_style(const std::string& table, Style style, const Style* earlier, bool whole) {
    // Another model clears the anchors, so then all of them are said.
    if (earlier != nullptr && file_of(earlier->model) != file_of(style.model)) {
      earlier = nullptr;
      whole = true;
    }
    Style usual = earlier != nullptr ? *earlier : Style{};
    const bool is_copy = earlier != nullptr && earlier->name != style.name;
    if constexpr (std::is_same_v<Style, HomeStyle>) {
      // A new site is of the kind that it is named for, whatever it is like.
      if (is_copy && table == "site") usual.site = style.name;
    }
    const Keys anchors = anchors_of(style, kFullReach);
    Keys details = details_of(style, catalog_.nations);
    if (earlier != nullptr) {
      details = differing(details, details_of(usual, is_copy ? catalog_.nations : base_.nations));
    } else {
      std::erase_if(details, [](const Key& key) { return literal_of(key) == "\"\""; });
    }
    const std::string own = key_lines(details);
    const std::string lines =
        own + key_lines(whole ? anchors : differing(anchors, anchors_of(usual, kFullReach)));
    if (lines.empty()) return;
    body_ += header_line({table, style.name}) + lines;
    if (!own.empty() || narrow_reach(style) > narrow_reach(usual) ||
        anchors.size() > anchors_of(usual, kFullReach).size()) {
      version_ = 2;
    }
  }

  const Catalog& catalog_;
  const Catalog& base_;
  std::string body_;
  int version_ = 1;
  bool lists_anchors_ = true;
};

std::string routines_pack(std::span<const Routine> routines) {
  return "# A new routine has defaults for the keys that are left out. One that exists already "
         "keeps\n"
         "# what it has. A name such as \"home.sweep_weight\" stands for the value of that knob.\n"
         "version = 2\n" +
         entry_tables<Routine>("routine", routines, {});
}

/// Against what it builds on: two nations, each with its ordinary house and field.
std::string town_pack() {
  Catalog base;
  for (const auto& [name, prefix] : {std::pair("roman_republic", "roman"), {"carthage", "punic"}}) {
    const NationId nation = base.add(Nation{name});
    base.add(HomeStyle{.name = prefix + std::string("_house"), .nation = nation});
    base.add(FieldStyle{.name = prefix + std::string("_field"), .nation = nation});
  }
  Catalog town = base;
  add_town_life(town);
  return SettingsDump(town, base).additions();
}

template <class Write>
std::string or_nothing(Write write) noexcept {
  try {
    return write();
  } catch (const std::bad_alloc&) {
    return {};
  }
}

}  // namespace
}  // namespace packs

std::string dump_routines(std::span<const Routine> routines) noexcept {
  return packs::or_nothing([&] { return packs::routines_pack(routines); });
}

std::string dump_settings(const Catalog& catalog, const Tuning& tuning,
                          const Catalog& base) noexcept {
  return packs::or_nothing([&] { return packs::SettingsDump(catalog, base).text(tuning); });
}

std::string dump_built_in_pack(std::string_view name) noexcept {
  return packs::or_nothing([&]() -> std::string {
    for (std::size_t i = 0; i < packs::kBuiltInNames.size(); ++i) {
      if (packs::kBuiltInNames[i] != packs::folded(name)) continue;
      return "# The built-in pack " + packs::in_quotes(packs::kBuiltInNames[i]) + ".\n" +
             (i == 0 ? packs::routines_pack(doorstep_routines()) : packs::town_pack());
    }
    return {};
  });
}

std::span<const std::string_view> built_in_packs() noexcept {
  return packs::kBuiltInNames;
}

}  // namespace soi::ambient
