#pragma once

// Typed reading of JSON, in which every value knows its place. What does not fit throws InputError.

#include <QJsonValue>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "arena/text.h"

namespace soi::arena {

/// One file being read, and what has been passed over in it.
class JsonSource {
 public:
  explicit JsonSource(std::string file) : file_(std::move(file)) {}

  [[nodiscard]] const std::string& file() const { return file_; }

  /// `meant` is the key of ours that it resembles, if any.
  void pass_over_key(const std::string& key, std::string_view meant);
  void pass_over_type(const std::string& type, std::span<const std::string_view> known);

  /// All of that in one note; empty if there is nothing.
  [[nodiscard]] std::string passed_over() const;

 private:
  std::string file_;
  std::map<std::string, std::size_t> slips_;
  std::map<std::string, std::size_t> types_;
  std::map<std::string, std::size_t> keys_;
};

class JsonValue {
 public:
  JsonValue(QJsonValue value, std::string place, JsonSource& source)
      : value_(std::move(value)), place_(std::move(place)), source_(&source) {}

  [[noreturn]] void fail(const std::string& cause) const;

  /// Numbers may be in quotes.
  [[nodiscard]] double number(Range range) const;
  [[nodiscard]] float real(Range range) const { return static_cast<float>(number(range)); }
  [[nodiscard]] int whole(Range range) const;
  [[nodiscard]] std::uint64_t id() const;
  [[nodiscard]] std::string text() const;

  /// Its place among `names`, whatever its letter case.
  [[nodiscard]] std::size_t choice(std::span<const std::string_view> names) const;
  template <class Enum>
  [[nodiscard]] Enum choice_of(std::span<const std::string_view> names) const {
    return static_cast<Enum>(choice(names));
  }

  [[nodiscard]] bool is_list() const { return value_.isArray(); }
  [[nodiscard]] bool is_object() const { return value_.isObject(); }

  /// The length of a list, and one of its entries.
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] JsonValue at(std::size_t index) const;

  using Visitor = std::function<void(const JsonValue&)>;
  void for_each(std::size_t limit, const Visitor& visit) const;
  /// Takes a lone value as a list of one.
  void for_one_or_each(std::size_t limit, const Visitor& visit) const;

 private:
  friend class JsonObject;
  [[noreturn]] void fail_expecting(const std::string& expected) const;

  QJsonValue value_;
  std::string place_;
  JsonSource* source_;
};

/// An object whose keys match in any letter case. A null counts as absent. The keys asked for must
/// outlive it.
class JsonObject {
 public:
  explicit JsonObject(const JsonValue& value);

  [[noreturn]] void fail(const std::string& cause) const { value_.fail(cause); }

  [[nodiscard]] std::optional<JsonValue> find(std::string_view key);
  [[nodiscard]] JsonValue require(std::string_view key);

  /// Leaves `target` alone if the key is absent.
  template <class Number>
  void read(std::string_view key, Range range, Number& target) {
    if (const auto value = find(key)) target = static_cast<Number>(value->number(range));
  }

  /// Visits the entries of the list under `key`, if there is one.
  void for_each(std::string_view key, std::size_t limit, const JsonValue::Visitor& visit);

  /// Call one of these last, for the keys that nobody asked for.
  void pass_over_rest() const;
  void refuse_rest() const;

 private:
  struct Member {
    std::string key{};
    QJsonValue value{};
    bool used = false;
  };
  [[nodiscard]] JsonValue child(std::string_view key, const QJsonValue& value) const;

  JsonValue value_;
  std::vector<Member> members_;
  std::vector<std::string_view> absent_;  ///< Asked for in vain, and so perhaps misspelt.
};

}  // namespace soi::arena
