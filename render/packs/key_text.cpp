#include "render/packs/key_text.h"

#include <algorithm>
#include <cmath>

#include "render/packs/words.h"

namespace soi::ambient::packs {
namespace {

template <class Items, class Spell>
std::vector<std::string> each_as_text(const Items& items, Spell spell) {
  std::vector<std::string> texts;
  texts.reserve(items.size());
  for (const auto& item : items) texts.push_back(spell(item));
  return texts;
}

std::string in_brackets(const std::vector<std::string>& items) {
  return '[' + joined(items, ", ") + ']';
}

std::string in_braces(const std::vector<std::string>& items) {
  return items.empty() ? "{}" : "{ " + joined(items, ", ") + " }";
}

std::string floats_text(std::span<const float> values) {
  const auto numbers = each_as_text(values, [](float value) { return number_text(value); });
  return numbers.size() == 1 ? numbers.front() : in_brackets(numbers);
}

struct Literal {
  std::string operator()(const slot::Numbers& slot) const { return floats_text(slot.values); }
  std::string operator()(const slot::Color& slot) const {
    return in_quotes(format_value(kAnyColor, *slot.value));
  }
  std::string operator()(const slot::Custom& slot) const { return slot.literal(); }
  std::string operator()(const slot::Name& slot) const { return in_quotes(*slot.value); }
  std::string operator()(const slot::Nation& slot) const {
    const auto place = static_cast<std::size_t>(*slot.value);
    return in_quotes(place < slot.nations.size() ? slot.nations[place].name : "");
  }
  template <class Target>
  std::string operator()(const slot::Choice<Target>& slot) const {
    const std::optional value = *slot.value;
    const std::size_t place = value ? static_cast<std::size_t>(*value) : slot.names.size();
    return place < slot.names.size() ? in_quotes(slot.names[place]) : "[]";
  }
  template <class Value>
  std::string operator()(std::optional<Value>* value) const {
    return *value ? (*this)(&**value) : "[]";
  }
  std::string operator()(const bool* flag) const { return *flag ? "true" : "false"; }
  std::string operator()(const Amount* amount) const {
    return amount->knob.empty() ? number_text(amount->number) : in_quotes(amount->knob);
  }
  std::string operator()(const AmountRange* range) const {
    const std::string least = (*this)(&range->least);
    return range->least == range->most ? least : in_brackets({least, (*this)(&range->most)});
  }
  std::string operator()(const Hours* hours) const {
    return in_brackets({number_text(hours->from), number_text(hours->until)});
  }
  std::string operator()(const std::array<std::uint32_t, 4>* limits) const {
    return in_brackets(each_as_text(*limits, [](auto limit) { return std::to_string(limit); }));
  }
  std::string operator()(const std::vector<std::string>* words) const {
    return in_brackets(each_as_text(*words, in_quotes));
  }
  std::string operator()(const std::vector<float>* numbers) const {
    return in_brackets(each_as_text(*numbers, [](float number) { return number_text(number); }));
  }
  std::string operator()(const std::vector<Spot>* spots) const {
    return in_braces(each_as_text(*spots, [](const Spot& spot) {
      return dotted({&spot.name, 1}) + " = " + floats_text({&spot.position.x, 3});
    }));
  }
  std::string operator()(std::vector<RoutineStep>* steps) const {
    RoutineStep blank;
    const Keys unused = keys_of(blank);
    std::string lines;
    for (RoutineStep& step : *steps) {
      const auto assignment = [](const Key& key) { return key.name + " = " + literal_of(key); };
      lines += "\n  " + in_braces(each_as_text(differing(keys_of(step), unused), assignment)) + ',';
    }
    return '[' + lines + (lines.empty() ? "]" : "\n]");
  }
};

struct Takes {
  std::string operator()(const slot::Numbers& slot) const {
    const std::string range = " from " + plain(slot.min) + " to " + plain(slot.max);
    if (slot.values.size() == 1) return "a number" + range;
    return "a list of " + std::to_string(slot.values.size()) + " numbers" + range +
           (slot.is_direction ? " with x or z other than 0" : "");
  }
  std::string operator()(const slot::Color&) const { return describe_range(kAnyColor); }
  std::string operator()(const slot::Custom& slot) const { return std::string(slot.takes); }
  std::string operator()(const slot::Name&) const { return "a name in quotes"; }
  std::string operator()(const slot::Nation&) const { return "a nation's name in quotes"; }
  template <class Target>
  std::string operator()(const slot::Choice<Target>& slot) const {
    return joined(each_as_text(slot.names.first(slot.names.size() - 1), in_quotes), ", ") + " or " +
           in_quotes(slot.names.back());
  }
  template <class Value>
  std::string operator()(std::optional<Value>*) const {
    return (*this)(static_cast<const Value*>(nullptr));
  }
  std::string operator()(const bool*) const { return "true or false"; }
  std::string operator()(const Amount*) const { return "a number or a knob's name"; }
  std::string operator()(const AmountRange*) const {
    return "a number or a knob's name, or a pair of them";
  }
  std::string operator()(const Hours*) const {
    return "a pair of hours, such as [7, 18] or [\"6:30\", \"17:30\"]";
  }
  std::string operator()(const std::array<std::uint32_t, 4>*) const {
    return "a list of 4 whole numbers from 0 to " + number_text(kMostInAPool);
  }
  std::string operator()(const std::vector<std::string>*) const { return "a list of names"; }
  std::string operator()(const std::vector<float>*) const {
    return "a list of numbers from 0 to 1";
  }
  std::string operator()(const std::vector<Spot>*) const {
    return "a table of points, such as { wheel = [1.5, 0, 2.5] }";
  }
  std::string operator()(const std::vector<RoutineStep>*) const {
    return "a list of steps, such as [{ go = \"street\" }, { play = \"idle\" }]";
  }

  /// 100000, where a float's fewest digits would be 1e+05.
  static std::string plain(float limit) {
    return number_text(std::round(static_cast<double>(limit) * 1e4) / 1e4);
  }
};

}  // namespace

std::string literal_of(const Key& key) {
  return std::visit(Literal{}, key.slot);
}

std::string what_it_takes(const Key& key) {
  return std::visit(Takes{}, key.slot);
}

Keys differing(Keys keys, const Keys& usual) {
  std::erase_if(keys, [&](const Key& key) {
    return std::any_of(usual.begin(), usual.end(), [&](const Key& other) {
      return other.name == key.name && literal_of(other) == literal_of(key);
    });
  });
  return keys;
}

}  // namespace soi::ambient::packs
