#pragma once

// Typed reading of JSON, in which every value knows its place. What does not fit throws InputError.

#include <cstdint>
#include <functional>
#include <map>
#include <nlohmann/json_fwd.hpp>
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
  /// A map may lack what the game that it comes from can do without.
  JsonSource(std::string file, bool is_map) : file_(std::move(file)), is_map_(is_map) {}

  [[nodiscard]] const std::string& file() const { return file_; }
  [[nodiscard]] bool is_map() const { return is_map_; }

  /// `key` stands at `place`, and may be a slip for one of `known`.
  void pass_over_key(std::string place, std::string_view key,
                     std::span<const std::string_view> known);
  void pass_over_type(const std::string& type, std::span<const std::string_view> known);

  /// What is done about a value that cannot be taken as it stands.
  void remark(const std::string& place, std::string text);

  /// A note for each remark, however often it was made, and one for all that was passed over.
  [[nodiscard]] std::vector<std::string> notes() const;

 private:
  struct Unknown {
    std::size_t count = 0;
    std::string hint{};
  };
  using Tally = std::map<std::string, Unknown>;
  static void count(Tally& tally, std::string label, std::string_view name,
                    std::span<const std::string_view> known);

  [[nodiscard]] std::string passed_over() const;

  struct Remarked {
    std::string first_place{};
    std::size_t count = 0;
  };

  std::string file_;
  bool is_map_;
  std::map<std::string, Remarked> remarks_;
  Tally types_;
  Tally keys_;
};

/// A view of one value. The tree and the source must outlive it.
class JsonValue {
 public:
  JsonValue(const nlohmann::json& value, std::string place, JsonSource& source)
      : value_(&value), place_(std::move(place)), source_(&source) {}

  [[noreturn]] void fail(const std::string& cause) const;
  void remark(std::string text) const { source_->remark(place_, std::move(text)); }
  [[nodiscard]] bool in_map() const { return source_->is_map(); }

  /// Numbers may be in quotes.
  [[nodiscard]] double number(Range range) const;
  [[nodiscard]] float real(Range range) const { return static_cast<float>(number(range)); }
  [[nodiscard]] int whole(Range range) const;
  [[nodiscard]] std::uint64_t id() const;
  /// From 0 to 24, given as a number or as "17:30".
  [[nodiscard]] double hour() const;
  [[nodiscard]] std::string text() const;
  /// True or false, which may be in quotes, or 1 or 0.
  [[nodiscard]] bool flag() const;

  /// Its place among `names`, whatever its letter case.
  [[nodiscard]] std::size_t choice(std::span<const std::string_view> names) const;
  [[nodiscard]] std::optional<std::size_t> find_in(std::span<const std::string_view> names) const;
  template <class Enum>
  [[nodiscard]] Enum choice_of(std::span<const std::string_view> names) const {
    return static_cast<Enum>(choice(names));
  }

  [[nodiscard]] bool is_list() const;
  [[nodiscard]] bool is_object() const;

  /// The length of a list, and one of its entries.
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] JsonValue at(std::size_t index) const;

  /// Refuses all but a list of `fewest` to `most` entries, which `form` shows: "[x, z]".
  void expect_list(std::size_t fewest, std::size_t most, std::string_view form) const;

  using Visitor = std::function<void(const JsonValue&)>;
  void for_each(std::size_t limit, const Visitor& visit) const;
  /// Takes a lone value as a list of one.
  void for_one_or_each(std::size_t limit, const Visitor& visit) const;

 private:
  friend class JsonObject;
  [[noreturn]] void fail_expecting(const std::string& expected) const;

  const nlohmann::json* value_;
  std::string place_;
  JsonSource* source_;
};

/// An object whose keys match in any letter case. A null counts as absent. The keys asked for must
/// outlive it.
class JsonObject {
 public:
  explicit JsonObject(const JsonValue& value);

  [[noreturn]] void fail(const std::string& cause) const { value_.fail(cause); }
  void remark(std::string text) const { value_.remark(std::move(text)); }
  [[nodiscard]] bool in_map() const { return value_.in_map(); }

  [[nodiscard]] std::optional<JsonValue> find(std::string_view key);
  [[nodiscard]] JsonValue require(std::string_view key);

  /// Requires it of a scenario. Where a map lacks it, a note ends in `consequence`.
  [[nodiscard]] std::optional<JsonValue> expect(std::string_view key, std::string_view consequence);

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
    std::string_view key{};
    const nlohmann::json* value = nullptr;
    bool used = false;
  };
  [[nodiscard]] JsonValue child(std::string_view key, const nlohmann::json& value) const;

  JsonValue value_;
  std::vector<Member> members_;
  std::vector<std::string_view> absent_;  ///< Asked for in vain, and so perhaps misspelt.
};

}  // namespace soi::arena
