// [house.NAME], [site.NAME], [field.NAME] and [customs].

#include <algorithm>
#include <type_traits>

#include "render/packs/markers.h"
#include "render/packs/reading.h"
#include "render/packs/style_defaults.h"
#include "render/packs/words.h"
#include "soi/ambient/pack_editing.h"

namespace soi::ambient::packs {
namespace {

bool is_kept_for_others(const std::string& site) {
  return site.empty() || folded(site) == "home" || folded(site) == "farm";
}

/// A style that is `like` another takes that one's changes, wherever it had not departed from it.
void follow(HomeStyle& variant, const HomeStyle& before, const HomeStyle& after) {
  const auto take = [&](auto... members) {
    ((variant.*members == before.*members ? void(variant.*members = after.*members) : void()), ...);
  };
  take(&HomeStyle::smoke, &HomeStyle::door, &HomeStyle::lamp, &HomeStyle::windows,
       &HomeStyle::cloth, &HomeStyle::washing, &HomeStyle::size, &HomeStyle::scale,
       &HomeStyle::fires, &HomeStyle::hearth_hours, &HomeStyle::model);
  for (const Spot& spot : after.spots) {
    const auto own = std::find_if(variant.spots.begin(), variant.spots.end(),
                                  [&](const Spot& other) { return other.name == spot.name; });
    if (own == variant.spots.end()) {
      variant.spots.push_back(spot);
    } else if (std::count(before.spots.begin(), before.spots.end(), *own) > 0) {
      *own = spot;
    }
  }
}

/// The styles of one of those tables.
template <class Style>
class StyleGroup {
 public:
  StyleGroup(std::string table, std::vector<Style>& styles, Reading& reading)
      : table_(std::move(table)), styles_(styles), reading_(reading) {
    for (std::size_t i = 0; i < styles.size(); ++i) {
      if constexpr (kIsBuilding) {
        if (table_of(styles[i]) != table_) continue;
      }
      names_.add(styles[i].name);
      places_.push_back(i);
    }
  }

  void read() {
    const std::span<const Node> tables = reading_.group(table_);
    // Changes come first, so that a stand-in which the pack names is known to be wanted.
    for (const Node& table : tables) {
      if (const auto known = names_.find(table.name)) change(table, styles_[places_[*known]]);
    }
    for (const Node& table : tables) {
      if (!names_.find(table.name)) make(table);
    }
  }

 private:
  static constexpr bool kIsBuilding = std::is_same_v<Style, HomeStyle>;

  void change(const Node& table, Style& style) {
    const Style before = style;
    read_over(table, before, style);
    if constexpr (kIsBuilding) {
      for (Style& other : styles_) {
        if (other.like == style.name && &other != &style) follow(other, before, style);
      }
    }
    reading_.tables[{table_, style.name}] = &table;
  }

  void read_over(const Node& given, Style before, Style& style) {
    const Node table = with_markers(given, before, style, reading_);
    const bool completes = reading_.version >= 2;
    if constexpr (kIsBuilding) {
      if (completes) make_parts_named(table, style);
    }
    read_keys(table,
              anchors_of(style, completes ? kFullReach : narrow_reach(style)) +
                  details_of(style, reading_.catalog.nations),
              reading_);
    if (completes) complete_new_features(table, before, style);
    if constexpr (kIsBuilding) {
      if (table_ == "site") register_site(table, style);
    }
  }

  void register_site(const Node& table, const HomeStyle& style) {
    if (is_kept_for_others(style.site)) {
      refuse(table.name_place, "a site cannot be called " + in_quotes(style.site) +
                                   "; homes are [house.NAME], and farms [field.NAME]");
    }
    NameList& sites = reading_.names[NameKind::Site];
    if (!sites.find(style.site)) sites.add(style.site);
  }

  void make(const Node& table) {
    const std::string kind = table_ == "site" ? table_ : table_ + " style";
    if (reading_.version < 2) refuse_unknown(table, kind, names_.all());
    admit(table, kind, styles_.size(), kMaxPackStyles);
    const Node* like = kIsBuilding ? table.find("like") : nullptr;
    if (table.find("nation") == nullptr && like == nullptr && !is_kind_of_site(table.name) &&
        likely_meant(table.name, names_.all())) {
      refuse(table.name_place,
             no_such(kind, table.name, names_.all()) + "; to make a new one, give it a nation");
    }
    // A field is drawn from its lanes, so a new one begins as one that works.
    Style before = kIsBuilding || styles_.empty() ? Style{} : styles_.front();
    if (like != nullptr) before = source_of(*like);
    Style style = before;
    style.name = table.name;
    if constexpr (kIsBuilding) {
      if (table_ == "site") style.site = table.name;
    }
    read_over(table, before, style);
    if constexpr (kIsBuilding) {
      if (like != nullptr) style.like = before.like.empty() ? before.name : before.like;
      if (style.site == table.name) take_over(style.site);
    }
    reading_.tables[{table_, style.name}] = &table;
    if (Style* stand_in = unwanted_stand_in(style.nation)) {
      *stand_in = std::move(style);
    } else {
      styles_.push_back(std::move(style));
    }
  }

  /// Any of this table's styles that comes before, in this pack or under it.
  [[nodiscard]] const Style& source_of(const Node& like) const {
    std::vector<std::string> known;
    for (const Style& style : styles_) {
      if constexpr (kIsBuilding) {
        if (table_of(style) != table_) continue;
      }
      if (folded(style.name) == folded(like.text)) return style;
      known.push_back(style.name);
    }
    refuse(like.place, no_such(table_ + " style", like.text, known));
  }

  [[nodiscard]] bool is_kind_of_site(const std::string& name) const {
    return table_ == "site" && reading_.names.at(NameKind::Site).find(name);
  }

  /// Later packs win, so the styles that this kind of site had become kinds of their own.
  void take_over(const std::string& site) {
    for (const std::size_t place : places_) {
      Style& style = styles_[place];
      if (table_ != "site" || style.site != site || reading_.tables.contains({table_, style.name}))
        continue;
      style.site = style.name;
      reading_.names[NameKind::Site].add(style.site);
    }
  }

  Style* unwanted_stand_in(NationId nation) {
    const std::vector<Nation>& nations = reading_.catalog.nations;
    if (static_cast<std::size_t>(nation) >= nations.size()) return nullptr;
    const std::string name = stand_in_name(nations[static_cast<std::size_t>(nation)].name, table_);
    const std::optional<std::size_t> known = names_.find(name);
    if (!known || reading_.tables.contains({table_, name})) return nullptr;
    Style& style = styles_[places_[*known]];
    return style.name == name ? &style : nullptr;
  }

  std::string table_;
  std::vector<Style>& styles_;
  Reading& reading_;
  NameList names_;  ///< Of the styles from before this table was read.
  std::vector<std::size_t> places_;
};

void list_places_and_sites(Reading& reading) {
  const Catalog& catalog = reading.catalog;
  NameList& places = reading.names[NameKind::Place] = NameList(place_names());
  const auto list_spots = [&](const auto& owners) {
    for (const auto& owner : owners) {
      for (const Spot& spot : owner.spots) places.add(spot.name);
    }
  };
  list_spots(catalog.home_styles);
  list_spots(catalog.field_styles);
  list_spots(catalog.routines);
  NameList& sites = reading.names[NameKind::Site] = NameList({"home", "farm"});
  for (const HomeStyle& style : catalog.home_styles) sites.add(style.site);
}

}  // namespace

void read_styles(Reading& reading) {
  list_places_and_sites(reading);
  StyleGroup("house", reading.catalog.home_styles, reading).read();
  StyleGroup("site", reading.catalog.home_styles, reading).read();
  StyleGroup("field", reading.catalog.field_styles, reading).read();
  if (const Node* customs = reading.root.find("customs")) {
    read_keys(*customs, keys_of(reading.catalog.customs), reading);
  }
}

}  // namespace soi::ambient::packs
