#pragma once

// A pack as a tree, in the order of the file, in which everything knows its place.

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace soi::ambient::packs {

/// Lines and code points count from 1. Line 0 is the file as a whole.
struct Place {
  std::uint32_t line = 0;
  std::uint32_t column = 0;
  // NOLINTNEXTLINE(modernize-use-nullptr): it takes the comparison's own 0 for a pointer
  auto operator<=>(const Place&) const = default;
};

/// What is said about a place. A refusal is thrown as one, and caught before it leaves this folder.
struct Remark {
  Place place{};
  std::string cause{};

  [[nodiscard]] std::string text(std::string_view file_name) const;
};

[[noreturn]] void refuse(Place place, std::string cause);

struct Node {
  enum class Kind : std::uint8_t { Table, List, Text, Number, Flag, Moment };
  Kind kind = Kind::Table;
  std::string name{};  ///< Its key as written. Empty in a list.
  std::string key{};   ///< The same in lower case.
  Place name_place{};
  Place place{};
  Place end{};
  double number = 0.0;
  std::string text{};      ///< A string's content, or how any other plain value is spelt.
  bool is_inline = false;  ///< A table in braces.
  /// Tables whose keys differ only in letter case are merged into one.
  std::vector<Node> children{};

  /// The child whose key is `name` in any letter case, or null.
  [[nodiscard]] const Node* find(std::string_view child_name) const;

  /// A table's children. Anything else is refused.
  [[nodiscard]] const std::vector<Node>& entries() const;

  /// The value, cut to a length that suits a message.
  [[nodiscard]] std::string as_written() const;
};

/// From UTF-8 with plain line ends.
[[nodiscard]] Node parse_toml(std::string_view text);

}  // namespace soi::ambient::packs
