// Settings and routines as packs that people can read, and that load again.

#include <algorithm>

#include "render/packs/key_text.h"
#include "render/packs/words.h"
#include "soi/ambient/pack_editing.h"

namespace soi::ambient {
namespace packs {
namespace {

constexpr std::array<std::string_view, 1> kBuiltInNames{"doorstep"};
constexpr std::array<std::vector<Routine> (*)(), kBuiltInNames.size()> kBuiltInRoutines{
    doorstep_routines};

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
      if (!base_.find_nation(nation.name)) add_of_version_2(header_line({"nation", nation.name}));
      body_ += knob_lines(tuning, nation.name);
    }
    std::vector<HomeStyle> earlier;
    for (const std::string_view table : {"house", "site"}) {
      const auto is_here = [&](const HomeStyle& style) { return table_of(style) == table; };
      earlier.clear();
      std::copy_if(base_.home_styles.begin(), base_.home_styles.end(), std::back_inserter(earlier),
                   is_here);
      for (const HomeStyle& style : catalog_.home_styles) {
        if (is_here(style)) add_style(std::string(table), style, earlier);
      }
    }
    for (const FieldStyle& style : catalog_.field_styles) {
      add_style("field", style, base_.field_styles);
    }
    add_of_version_2(entry_tables<ClipInfo>("clip", catalog_.clips, base_.clips));
    add_of_version_2(entry_tables<PropInfo>("prop", catalog_.props, base_.props));
    add_of_version_2(entry_tables<PoolInfo>("pool", catalog_.pools, base_.pools));
    add_of_version_2(entry_tables<Routine>("routine", catalog_.routines, base_.routines));
    return "# SOI Ambient tuning. A key that is left out keeps its default.\nversion = " +
           std::to_string(version_) + '\n' + body_;
  }

 private:
  void add_of_version_2(const std::string& lines) {
    if (!lines.empty()) version_ = 2;
    body_ += lines;
  }

  template <class Style>
  void add_style(const std::string& table, Style style, const std::vector<Style>& base) {
    const Style* earlier = entry_named<Style>(base, style.name);
    Style usual = earlier != nullptr ? *earlier : Style{};
    const Keys anchors = anchors_of(style, kFullReach);
    const Keys details = details_of(style, catalog_.nations);
    body_ += header_line({table, style.name});
    add_of_version_2(key_lines(
        earlier != nullptr ? differing(details, details_of(usual, base_.nations)) : details));
    body_ += key_lines(anchors);
    if (narrow_reach(style) > narrow_reach(usual) ||
        anchors.size() > anchors_of(usual, kFullReach).size()) {
      version_ = 2;
    }
  }

  const Catalog& catalog_;
  const Catalog& base_;
  std::string body_;
  int version_ = 1;
};

std::string routines_pack(std::span<const Routine> routines) {
  return "# A new routine has defaults for the keys that are left out. One that exists already "
         "keeps\n"
         "# what it has. A name such as \"home.sweep_weight\" stands for the value of that knob.\n"
         "version = 2\n" +
         entry_tables<Routine>("routine", routines, {});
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
             packs::routines_pack(packs::kBuiltInRoutines[i]());
    }
    return {};
  });
}

std::span<const std::string_view> built_in_packs() noexcept {
  return packs::kBuiltInNames;
}

}  // namespace soi::ambient
