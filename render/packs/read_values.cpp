// Values into the keys that take them. Whether a name or an amount makes sense is for validate().

#include <algorithm>
#include <cmath>
#include <regex>

#include "render/ambient/core/knob_text.h"
#include "render/packs/key_text.h"
#include "render/packs/reading.h"
#include "render/packs/words.h"

namespace soi::ambient::packs {
namespace {

/// A list's items, or the value as a list of one.
std::span<const Node> items_in(const Node& node) {
  return node.kind == Node::Kind::List ? std::span(node.children) : std::span(&node, 1);
}

/// From 17.5, "17:30", "5:30 pm" or TOML's own 17:30:00.
std::optional<double> hour_in(const Node& node) {
  static const std::regex kClock(" *([0-9]{1,2})(?::([0-5][0-9])(?::([0-5][0-9]))?)? ?([ap]m)? *");
  constexpr std::size_t kLongestClock = 20;
  const std::string text = folded(node.text);
  std::smatch clock;
  if (text.size() > kLongestClock || !std::regex_match(text, clock, kClock)) return number_in(node);
  const auto part = [&](std::size_t i) { return clock[i].matched ? std::stoi(clock[i]) : 0; };
  int hour = part(1);
  if (clock[4].matched) {
    if (hour < 1 || hour > 12) return std::nullopt;
    hour = hour % 12 + (clock[4] == "pm" ? 12 : 0);
  }
  return hour + part(2) / 60.0 + part(3) / 3600.0;
}

std::optional<Amount> amount_in(const Node& node) {
  if (const std::optional<double> number = number_in(node)) return Amount(*number);
  const std::string name = folded(node.text);
  const bool names_a_knob =
      node.kind == Node::Kind::Text && !name.empty() && name[0] >= 'a' && name[0] <= 'z';
  return names_a_knob ? std::optional(Amount(name)) : std::nullopt;
}

/// Each returns whether the value was of the right form.
struct ValueReader {
  const Node& node;
  Reading& reading;

  [[nodiscard]] bool is_empty_list() const {
    return node.kind == Node::Kind::List && node.children.empty();
  }

  bool operator()(const slot::Numbers& slot) const {
    const std::span<const Node> items = items_in(node);
    if (items.size() != slot.values.size()) return false;
    for (std::size_t i = 0; i < items.size(); ++i) {
      const std::optional<double> number = number_in(items[i]);
      if (!number) return false;
      slot.values[i] = static_cast<float>(std::clamp(*number, -1e30, 1e30));
      if (slot.values[i] < slot.min || slot.values[i] > slot.max) return false;
    }
    return !slot.is_direction || std::hypot(slot.values[0], slot.values[2]) > 0.01F;
  }

  bool operator()(const slot::Color& slot) const {
    const auto color = read_value(kAnyColor, node.text);
    if (node.kind != Node::Kind::Text || !color) return false;
    *slot.value = std::get<glm::vec3>(*color);
    return true;
  }

  bool operator()(const slot::Custom& slot) const { return slot.read(node, reading); }

  bool operator()(const slot::Name& slot) const {
    if (node.kind != Node::Kind::Text) return false;
    const NameList& known = reading.names[slot.kind];
    const std::optional<std::size_t> place = known.find(node.text);
    *slot.value = place                         ? known.all()[*place]
                  : slot.kind == NameKind::Word ? folded(node.text)
                                                : node.text;
    return true;
  }

  bool operator()(const slot::Nation& slot) const {
    if (node.kind != Node::Kind::Text) return false;
    const NameList& known = reading.names[NameKind::Nation];
    const std::optional<std::size_t> place = known.find(node.text);
    if (!place) refuse(node.place, no_such("nation", node.text, known.all()));
    *slot.value = static_cast<NationId>(*place);
    return true;
  }

  template <class Enum>
  bool operator()(const slot::Choice<Enum>& slot) const {
    const auto found = std::find(slot.names.begin(), slot.names.end(), folded(node.text));
    if (found == slot.names.end()) return false;
    *slot.value = static_cast<Enum>(found - slot.names.begin());
    return true;
  }

  template <class Enum>
  bool operator()(const slot::Choice<std::optional<Enum>>& slot) const {
    slot.value->reset();
    return is_empty_list() || (*this)(slot::Choice<Enum>{&slot.value->emplace(), slot.names});
  }

  template <class Value>
  bool operator()(std::optional<Value>* value) const {
    value->reset();
    return is_empty_list() || (*this)(&value->emplace());
  }

  bool operator()(bool* flag) const {
    const auto value = read_value({.type = KnobType::Flag}, node.text);
    *flag = value == KnobValue(1.0);
    return *flag || value == KnobValue(0.0);
  }

  bool operator()(Amount* amount) const {
    const std::optional<Amount> given = amount_in(node);
    if (given) *amount = *given;
    return given.has_value();
  }

  bool operator()(AmountRange* range) const {
    const std::span<const Node> ends = items_in(node);
    if (ends.empty() || ends.size() > 2) return false;
    const std::optional<Amount> least = amount_in(ends.front());
    const std::optional<Amount> most = amount_in(ends.back());
    if (!least || !most) return false;
    if (least->knob.empty() && most->knob.empty() && least->number > most->number) {
      reading.notes.push_back(
          {node.place, node.key + " has its minimum above its maximum: " + node.as_written()});
    }
    *range = {*least, *most};
    return true;
  }

  bool operator()(Hours* hours) const {
    const std::span<const Node> ends = items_in(node);
    if (ends.size() != 2) return false;
    const std::optional<double> from = hour_in(ends[0]);
    const std::optional<double> until = hour_in(ends[1]);
    if (from && until) *hours = {*from, *until};
    return from && until;
  }

  bool operator()(std::array<std::uint32_t, 4>* limits) const {
    std::array<float, 4> numbers{};
    if (!(*this)(slot::Numbers{numbers, 0.0F, static_cast<float>(kMostInAPool)})) return false;
    std::transform(numbers.begin(), numbers.end(), limits->begin(),
                   [](float number) { return static_cast<std::uint32_t>(number); });
    return std::all_of(numbers.begin(), numbers.end(), [](float n) { return n == std::floor(n); });
  }

  bool operator()(std::vector<std::string>* words) const {
    words->clear();
    for (const Node& item : items_in(node)) {
      if (item.kind != Node::Kind::Text) return false;
      words->push_back(folded(item.text));
    }
    return true;
  }

  bool operator()(std::vector<float>* shares) const {
    shares->resize(items_in(node).size());
    return (*this)(slot::Numbers{*shares, 0.0F, 1.0F});
  }

  /// Those that the table does not name stay.
  bool operator()(std::vector<Spot>* spots) const {
    if (node.kind != Node::Kind::Table) return false;
    NameList known(names_of(*spots));
    for (const Node& entry : node.children) {
      const std::size_t place = known.find(entry.name).value_or(spots->size());
      if (place == spots->size()) {
        admit(entry, "spot", spots->size(), kMaxSpots);
        // One routine serves many styles, so they all spell a spot as the first did.
        NameList& places = reading.names[NameKind::Place];
        if (!places.find(entry.name)) places.add(entry.name);
        spots->push_back({places.all()[places.find(entry.name).value_or(0)]});
      }
      const slot::Numbers position{{&(*spots)[place].position.x, 3}, -kFullReach, kFullReach};
      read_key(entry, {entry.name, position}, reading);
    }
    return true;
  }

  bool operator()(std::vector<RoutineStep>* steps) const {
    if (node.kind != Node::Kind::List) return false;
    steps->clear();
    RoutineStep step;
    const Keys keys = keys_of(step);
    for (const Node& item : node.children) {
      if (item.kind != Node::Kind::Table) {
        refuse(item.place,
               "a step is a table such as { go = \"street\" }, not " + item.as_written());
      }
      step = {};
      read_keys(item, keys, reading);
      steps->push_back(step);
      // That is enough for validate() to refuse it.
      if (steps->size() > kMaxRoutineSteps) break;
    }
    return true;
  }
};

/// "1,5" in quotes, or a list that is too long because it was written [1,5, 0,25].
bool suggests_decimal_comma(const Node& node) {
  const std::span<const Node> items = items_in(node);
  const auto has_comma = [](const Node& item) { return between_digits(item.text, ','); };
  const auto touch = [](const Node& a, const Node& b) {
    return a.kind == Node::Kind::Number && b.kind == Node::Kind::Number &&
           b.place == Place{a.end.line, a.end.column + 1};
  };
  return std::any_of(items.begin(), items.end(), has_comma) ||
         (items.size() > 2 && std::adjacent_find(items.begin(), items.end(), touch) != items.end());
}

}  // namespace

std::optional<double> number_in(const Node& node) {
  std::optional<KnobValue> value;
  if (node.kind == Node::Kind::Number) value = node.number;
  if (node.kind == Node::Kind::Text) value = read_value({}, node.text);
  const bool finite = value && std::isfinite(std::get<double>(*value));
  return finite ? std::optional(std::get<double>(*value)) : std::nullopt;
}

void read_key(const Node& entry, const Key& key, Reading& reading) {
  if (std::visit(ValueReader{entry, reading}, key.slot)) return;
  refuse(entry.place, key.name + " takes " + what_it_takes(key) + ", not " + entry.as_written() +
                          std::string(suggests_decimal_comma(entry) ? kCommaHint : ""));
}

void read_keys(const Node& table, const Keys& keys, Reading& reading) {
  for (const Node& entry : table.entries()) {
    const auto key = std::find_if(keys.begin(), keys.end(),
                                  [&](const Key& one) { return one.name == entry.key; });
    if (key == keys.end()) refuse(entry.name_place, no_such("key", entry.name, names_of(keys)));
    read_key(entry, *key, reading);
  }
}

}  // namespace soi::ambient::packs
