// The keys as tools see them.

#include "render/packs/key_text.h"
#include "render/packs/model_keys.h"
#include "render/packs/words.h"
#include "soi/ambient/pack_editing.h"

namespace soi::ambient {
namespace packs {
namespace {

std::vector<PackKey> described(const Keys& keys) {
  std::vector<PackKey> list;
  list.reserve(keys.size());
  for (const Key& key : keys) {
    PackKey& shown = list.emplace_back();
    shown = {key.name, literal_of(key), what_it_takes(key), key.meaning};
    if (std::holds_alternative<slot::Color>(key.slot)) shown.kind = PackKey::Kind::Color;
    if (const auto* numbers = std::get_if<slot::Numbers>(&key.slot)) {
      shown.kind = PackKey::Kind::Numbers;
      shown.count = numbers->values.size();
      shown.min = numbers->min;
      shown.max = numbers->max;
    }
  }
  return list;
}

template <class Style>
std::vector<PackKey> anchors_described(Style style) {
  return described(anchors_of(style, narrow_reach(style)));
}

template <class Style>
std::vector<PackKey> style_described(Style style) {
  return described(details_of(style, {}) + anchors_of(style, kFullReach));
}

template <class Entry>
std::vector<PackKey> entry_described(Entry entry) {
  return described(keys_of(entry));
}

}  // namespace
}  // namespace packs

std::vector<PackKey> anchor_keys(const HomeStyle& style) {
  return packs::anchors_described(style);
}

std::vector<PackKey> anchor_keys(const FieldStyle& style) {
  return packs::anchors_described(style);
}

std::vector<PackKey> routine_keys(const Routine& routine) {
  return packs::entry_described(routine);
}

std::string_view table_of(const HomeStyle& style) {
  return style.site == "home" ? "house" : "site";
}

std::vector<PackKey> table_keys(std::string_view table) {
  if (table == "house" || table == "site") {
    return packs::style_described(HomeStyle{.door = {.treads = {Tread{}}},
                                            .windows = {Window{}},
                                            .site = table == "site" ? "" : "home",
                                            .fires = {FireAnchor{}}});
  }
  if (table == "field") return packs::style_described(FieldStyle{});
  if (table == "customs") return packs::entry_described(Customs{});
  if (table == "clip") return packs::entry_described(ClipInfo{});
  if (table == "prop") return packs::entry_described(PropInfo{});
  if (table == "rig") return packs::entry_described(packs::RigTable{});
  if (table == "pool") return packs::entry_described(PoolInfo{});
  if (table == "routine") return packs::entry_described(Routine{});
  if (table == "step") return packs::entry_described(RoutineStep{});
  return {};
}

std::string pack_literal(const Knob& knob, const KnobValue& value) {
  const std::string text = format_value(knob, value);
  return knob.type == KnobType::Color ? packs::in_quotes(text) : text;
}

std::string pack_literal(std::string_view text) {
  return packs::in_quotes(text);
}

}  // namespace soi::ambient
