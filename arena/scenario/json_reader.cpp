#include "arena/scenario/json_reader.h"

#include <QJsonArray>
#include <QJsonObject>
#include <algorithm>
#include <charconv>
#include <cmath>

#include "arena/errors.h"

namespace soi::arena {
namespace {

std::string tally(const std::map<std::string, std::size_t>& counts, bool with_counts) {
  constexpr std::size_t kMostNamed = 40;
  std::string text;
  std::size_t named = 0;
  for (const auto& [name, count] : counts) {
    if (named == kMostNamed)
      return text + " and " + std::to_string(counts.size() - named) + " more";
    if (named++ > 0) text += ", ";
    text += with_counts ? std::to_string(count) + " " + name : name;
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

std::string shown(const QJsonValue& value) {
  if (value.isString()) return in_quotes(value.toString().toStdString());
  if (value.isDouble()) return short_number(value.toDouble());
  if (value.isBool()) return value.toBool() ? "true" : "false";
  if (value.isArray()) return "a list";
  return value.isObject() ? "an object" : "null";
}

std::optional<double> as_number(const QJsonValue& value) {
  if (value.isDouble()) return value.toDouble();
  return value.isString() ? parse_number(value.toString().toStdString()) : std::nullopt;
}

}  // namespace

void JsonSource::pass_over_key(const std::string& key, std::string_view meant) {
  ++(meant.empty() ? keys_ : slips_)[key + hint(meant)];
}

void JsonSource::pass_over_type(const std::string& type, std::span<const std::string_view> known) {
  ++types_[printable(type) + hint(likely_meant(type, known))];
}

std::string JsonSource::passed_over() const {
  std::string note;
  const auto add = [&](const std::string& part) {
    note += (note.empty() ? "Passed over " : "; ") + part;
  };
  if (!slips_.empty()) add(tally(slips_, false));
  if (!types_.empty()) add(tally(types_, true));
  if (!keys_.empty()) add((keys_.size() == 1 ? "the key " : "the keys ") + tally(keys_, false));
  return note;
}

void JsonValue::fail(const std::string& cause) const {
  throw InputError(source_->file() + ": " + (place_.empty() ? "" : place_ + ": ") + cause);
}

void JsonValue::fail_expecting(const std::string& expected) const {
  fail("expected " + expected + ", found " + shown(value_));
}

double JsonValue::number(Range range) const {
  const auto value = as_number(value_);
  if (value && range.holds(*value)) return *value;
  const bool has_comma = value_.toString().contains(',');
  fail_expecting("a number " + describe(range) +
                 (has_comma ? " (with a decimal point, and no commas)" : ""));
}

int JsonValue::whole(Range range) const {
  const auto value = as_number(value_);
  if (value && range.holds(*value) && *value == std::floor(*value)) return static_cast<int>(*value);
  fail_expecting("a whole number " + describe(range));
}

std::uint64_t JsonValue::id() const {
  const std::string digits = folded(value_.toString().toStdString());
  std::uint64_t exact = 0;
  const auto result = std::from_chars(digits.data(), digits.data() + digits.size(), exact);
  if (result.ec == std::errc{} && result.ptr == digits.data() + digits.size()) return exact;

  // Written with a point or an exponent, a larger one may have been rounded on the way here.
  constexpr Range kExact{0.0, 1e15};
  const auto value = as_number(value_);
  if (value && kExact.holds(*value) && *value == std::floor(*value)) {
    return static_cast<std::uint64_t>(*value);
  }
  fail_expecting("a whole number from 0 to 18446744073709551615, in plain digits");
}

std::string JsonValue::text() const {
  if (value_.isDouble()) return short_number(value_.toDouble());
  if (!value_.isString()) fail_expecting("a text");
  return value_.toString().toStdString();
}

std::size_t JsonValue::choice(std::span<const std::string_view> names) const {
  const auto match = std::find(names.begin(), names.end(), folded(value_.toString().toStdString()));
  if (match == names.end()) fail_expecting(list_of(names));
  return static_cast<std::size_t>(match - names.begin());
}

std::size_t JsonValue::size() const {
  if (!is_list()) fail_expecting("a list");
  return static_cast<std::size_t>(value_.toArray().size());
}

JsonValue JsonValue::at(std::size_t index) const {
  return {value_.toArray().at(static_cast<qsizetype>(index)),
          place_ + "[" + std::to_string(index) + "]", *source_};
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
  const QJsonObject object = value.value_.toObject();
  members_.reserve(static_cast<std::size_t>(object.size()));
  for (auto member = object.begin(); member != object.end(); ++member) {
    members_.push_back({folded(member.key().toStdString()), member.value(), false});
  }
}

JsonValue JsonObject::child(std::string_view key, const QJsonValue& value) const {
  const std::string& place = value_.place_;
  return {value, place.empty() ? printable(key) : place + "." + printable(key), *value_.source_};
}

std::optional<JsonValue> JsonObject::find(std::string_view key) {
  for (Member& member : members_) {
    if (member.key != key) continue;
    if (member.value.isNull()) return std::nullopt;
    member.used = true;
    return child(key, member.value);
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
  child(key, {}).fail(cause);
}

void JsonObject::for_each(std::string_view key, std::size_t limit,
                          const JsonValue::Visitor& visit) {
  if (const auto list = find(key)) list->for_each(limit, visit);
}

void JsonObject::pass_over_rest() const {
  for (const Member& member : members_) {
    if (member.used) continue;
    // Some writers turn NaN into null, so a null does not pass in silence.
    const char* remark = member.value.isNull() ? " (null)" : "";
    value_.source_->pass_over_key(without_indices(child(member.key, {}).place_) + remark,
                                  likely_meant(member.key, absent_));
  }
}

void JsonObject::refuse_rest() const {
  for (const Member& member : members_) {
    if (member.used) continue;
    child(member.key, {}).fail("has no meaning here" + hint(likely_meant(member.key, absent_)));
  }
}

}  // namespace soi::arena
