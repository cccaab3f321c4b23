#include "arena/scenario/json_reader.h"

#include <QByteArrayView>
#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "arena/errors.h"
#include "arena/limits.h"

namespace soi::arena {
namespace {

std::string summary_of(const std::vector<std::string>& names) {
  constexpr std::size_t kMostNamed = 40;
  std::string text;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (i == kMostNamed) return text + " and " + std::to_string(names.size() - i) + " more";
    text += (i > 0 ? ", " : "") + names[i];
  }
  return text;
}

/// "structures[].x" for "structures[12].x".
std::string without_indices(std::string_view place) {
  std::string pattern;
  for (const char c : place) {
    if (c < '0' || c > '9' || !pattern.ends_with('[')) pattern += c;
  }
  return pattern;
}

/// Empty unless it is a text.
std::string_view text_in(const nlohmann::json& value) {
  return value.is_string() ? value.get_ref<const std::string&>() : std::string_view();
}

std::string shown(const nlohmann::json& value) {
  if (value.is_string()) return in_quotes(text_in(value));
  if (value.is_number_float()) return exact_number(value.get<double>());
  if (value.is_array()) return "a list";
  return value.is_object() ? "an object" : value.dump();
}

std::optional<double> as_number(const nlohmann::json& value) {
  return value.is_number() ? value.get<double>() : parse_number(text_in(value));
}

}  // namespace

void JsonSource::count(Tally& tally, std::string label, std::string_view name,
                       std::span<const std::string_view> known) {
  // A hint costs far more than reading its key, and the note has room for few.
  constexpr std::size_t kMostHinted = 1000;
  Unknown& unknown = tally[std::move(label)];
  if (unknown.count++ == 0 && tally.size() <= kMostHinted) {
    unknown.hint = hint(likely_meant(name, known));
  }
}

void JsonSource::pass_over_key(std::string place, std::string_view key,
                               std::span<const std::string_view> known) {
  count(keys_, std::move(place), key, known);
}

void JsonSource::pass_over_type(const std::string& type, std::span<const std::string_view> known) {
  count(types_, printable(type), type, known);
}

void JsonSource::remark(const std::string& place, std::string text) {
  Remarked& remarked = remarks_[std::move(text)];
  if (remarked.count++ == 0) remarked.first_place = place;
}

std::vector<std::string> JsonSource::notes() const {
  constexpr std::size_t kMostRemarks = 20;
  std::vector<std::string> notes;
  for (const auto& [text, remarked] : remarks_) {
    if (notes.size() == kMostRemarks) {
      notes.push_back(std::to_string(remarks_.size() - kMostRemarks) +
                      " more such notes are left out");
      break;
    }
    std::string& note = notes.emplace_back(remarked.first_place);
    if (remarked.count > 1) note += " and " + std::to_string(remarked.count - 1) + " more";
    note += (note.empty() ? "" : ": ") + text;
  }
  if (std::string note = passed_over(); !note.empty()) notes.push_back(std::move(note));
  return notes;
}

std::string JsonSource::passed_over() const {
  std::vector<std::string> slips;
  std::vector<std::string> types;
  std::vector<std::string> keys;
  for (const auto& [place, key] : keys_)
    (key.hint.empty() ? keys : slips).push_back(place + key.hint);
  types.reserve(types_.size());
  for (const auto& [name, type] : types_) {
    types.push_back(std::to_string(type.count) + " " + name + type.hint);
  }
  std::string note;
  const auto add = [&](const char* lead, const std::vector<std::string>& names) {
    if (!names.empty()) note += (note.empty() ? "Passed over " : "; ") + (lead + summary_of(names));
  };
  add("", slips);
  add("", types);
  add(keys.size() == 1 ? "the key " : "the keys ", keys);
  return note;
}

void JsonValue::fail(const std::string& cause) const {
  throw InputError(source_->file() + ": " + (place_.empty() ? "" : place_ + ": ") + cause);
}

void JsonValue::fail_expecting(const std::string& expected) const {
  fail("expected " + expected + ", found " + shown(*value_));
}

double JsonValue::number(Range range) const {
  const auto value = as_number(*value_);
  if (value && range.holds(*value)) return *value;
  fail_expecting("a number " + describe(range) + comma_hint(text_in(*value_)));
}

double JsonValue::hour() const {
  const auto value = value_->is_string() ? parse_hour(text_in(*value_)) : as_number(*value_);
  if (value && kHours.holds(*value)) return *value;
  fail_expecting(std::string(kHourForms) + comma_hint(text_in(*value_)));
}

int JsonValue::whole(Range range) const {
  const auto value = as_number(*value_);
  if (value && range.holds(*value) && *value == std::floor(*value)) return static_cast<int>(*value);
  fail_expecting("a whole number " + describe(range));
}

std::uint64_t JsonValue::id() const {
  if (value_->is_number_unsigned()) return value_->get<std::uint64_t>();
  bool is_exact = false;
  const std::uint64_t exact = QByteArrayView(text_in(*value_)).toULongLong(&is_exact);
  if (is_exact) return exact;

  // Written with a point or an exponent, a larger one may have been rounded on the way here.
  constexpr Range kExact{0.0, 1e15};
  const auto value = as_number(*value_);
  if (value && kExact.holds(*value) && *value == std::floor(*value)) {
    return static_cast<std::uint64_t>(*value);
  }
  fail_expecting("a whole number from 0 to 18446744073709551615, in plain digits");
}

std::string JsonValue::text() const {
  if (value_->is_number()) return shown(*value_);
  if (!value_->is_string()) fail_expecting("a text");
  return std::string(text_in(*value_));
}

bool JsonValue::flag() const {
  if (value_->is_boolean()) return value_->get<bool>();
  const std::string word = value_->is_primitive() ? folded(text()) : "";
  if (word != "true" && word != "false" && word != "1" && word != "0")
    fail_expecting("true or false");
  return word == "true" || word == "1";
}

std::size_t JsonValue::choice(std::span<const std::string_view> names) const {
  if (const auto index = find_in(names)) return *index;
  fail("expected " + list_of(names) + ", found " + shown(*value_) +
       hint(likely_meant(folded(text_in(*value_)), names)));
}

std::optional<std::size_t> JsonValue::find_in(std::span<const std::string_view> names) const {
  const std::string_view given = text_in(*value_);
  auto match = std::find(names.begin(), names.end(), given);
  if (match == names.end()) {
    match =
        std::ranges::find(names, folded(given), [](std::string_view name) { return folded(name); });
  }
  if (match == names.end()) return std::nullopt;
  return static_cast<std::size_t>(match - names.begin());
}

bool JsonValue::is_list() const {
  return value_->is_array();
}

bool JsonValue::is_object() const {
  return value_->is_object();
}

std::size_t JsonValue::size() const {
  if (!is_list()) fail_expecting("a list");
  return value_->size();
}

JsonValue JsonValue::at(std::size_t index) const {
  return {value_->at(index), place_ + "[" + std::to_string(index) + "]", *source_};
}

void JsonValue::expect_list(std::size_t fewest, std::size_t most, std::string_view form) const {
  if (size() >= fewest && size() <= most) return;
  // [0,8, 0,6] is good JSON.
  const bool split =
      size() > most && std::all_of(value_->begin(), value_->end(),
                                   [](const auto& entry) { return entry.is_number_integer(); });
  fail("expected " + std::string(form) + std::string(split ? kDecimalCommaHint : ""));
}

void JsonValue::for_each(std::size_t limit, const Visitor& visit) const {
  const std::size_t count = size();
  if (count > limit) fail("has more than " + std::to_string(limit) + " entries");
  for (std::size_t i = 0; i < count; ++i) visit(at(i));
}

void JsonValue::for_one_or_each(std::size_t limit, const Visitor& visit) const {
  if (is_list()) return for_each(limit, visit);
  visit(*this);
}

JsonObject::JsonObject(const JsonValue& value) : value_(value) {
  if (!value.is_object()) value.fail_expecting("an object in { }");
  members_.reserve(value.value_->size());
  for (auto member = value.value_->begin(); member != value.value_->end(); ++member) {
    members_.push_back({member.key(), &member.value(), false});
  }
}

JsonValue JsonObject::child(std::string_view key, const nlohmann::json& value) const {
  const std::string& place = value_.place_;
  return {value, place.empty() ? printable(key) : place + "." + printable(key), *value_.source_};
}

std::optional<JsonValue> JsonObject::find(std::string_view key) {
  for (Member& member : members_) {
    if (member.key != key) continue;
    if (member.value->is_null()) return std::nullopt;
    member.used = true;
    return child(key, *member.value);
  }
  absent_.push_back(key);
  return std::nullopt;
}

JsonValue JsonObject::require(std::string_view key) {
  if (auto value = find(key)) return *std::move(value);
  std::string cause = "is missing";
  for (const Member& member : members_) {
    if (member.key == key) cause = "is null";
    if (member.used || member.key == key || likely_meant(member.key, {&key, 1}).empty()) continue;
    cause += " (is " + in_quotes(member.key) + " a slip?)";
    break;
  }
  child(key, *value_.value_).fail(cause);
}

std::optional<JsonValue> JsonObject::expect(std::string_view key, std::string_view consequence) {
  if (!in_map()) return require(key);
  auto value = find(key);
  if (!value) {
    child(key, *value_.value_).remark("is missing, so " + std::string(consequence));
  }
  return value;
}

void JsonObject::for_each(std::string_view key, std::size_t limit,
                          const JsonValue::Visitor& visit) {
  if (const auto list = find(key)) list->for_each(limit, visit);
}

void JsonObject::pass_over_rest() const {
  for (const Member& member : members_) {
    if (member.used) continue;
    // Some writers turn NaN into null, so a null does not pass in silence.
    const char* remark = member.value->is_null() ? " (null)" : "";
    value_.source_->pass_over_key(without_indices(child(member.key, *member.value).place_) + remark,
                                  member.key, absent_);
  }
}

void JsonObject::refuse_rest() const {
  for (const Member& member : members_) {
    if (member.used) continue;
    child(member.key, *member.value)
        .fail("has no meaning here" + hint(likely_meant(member.key, absent_)));
  }
}

}  // namespace soi::arena
