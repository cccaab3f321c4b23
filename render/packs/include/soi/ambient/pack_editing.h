#pragma once

// For tools that show a pack's keys and write them back. Experimental: a game needs only packs.h,
// and these names may still change. Only std::bad_alloc can leave them.

#include <cstddef>
#include <cstdint>
#include <optional>

#include "soi/ambient/packs.h"

namespace soi::ambient {

struct PackBytes {
  std::string bytes{};
  std::string error{};  ///< Empty, or one message that names the file.
  bool operator==(const PackBytes&) const = default;
};

/// What load_pack_file() loads. It stops once it is past kMaxPackBytes.
[[nodiscard]] PackBytes read_pack_file(const std::filesystem::path& path);

/// One key of a table, with the value in force.
struct PackKey {
  enum class Kind : std::uint8_t { Numbers, Color, Other };
  std::string name{};
  std::string literal{};       ///< As in a file: `[0, 1.5, 0]`. An empty list where it is not set.
  std::string takes{};         ///< "a number from 0 to 4".
  std::string_view meaning{};  ///< Static.
  Kind kind = Kind::Other;
  std::size_t count = 0;  ///< Of Kind::Numbers: how many, and the range that version 1 gives each.
  float min = 0.0F;
  float max = 0.0F;
};

/// The anchors of a style.
SOI_AMBIENT_EXPERIMENTAL [[nodiscard]] std::vector<PackKey> anchor_keys(const HomeStyle& style);
SOI_AMBIENT_EXPERIMENTAL [[nodiscard]] std::vector<PackKey> anchor_keys(const FieldStyle& style);

/// The keys of a routine, with its values.
SOI_AMBIENT_EXPERIMENTAL [[nodiscard]] std::vector<PackKey> routine_keys(const Routine& routine);

/// "house" or "site": the table that holds this style.
SOI_AMBIENT_EXPERIMENTAL [[nodiscard]] std::string_view table_of(const HomeStyle& style);

/// Every key of "house", "site", "field", "rig", "clip", "prop", "pool", "routine" or "step", with
/// its plain default. A tread and a window stand for all.
SOI_AMBIENT_EXPERIMENTAL [[nodiscard]] std::vector<PackKey> table_keys(std::string_view table);

SOI_AMBIENT_EXPERIMENTAL [[nodiscard]] std::string pack_literal(const Knob& knob,
                                                                const KnobValue& value);
/// The text in quotes, as TOML writes it.
SOI_AMBIENT_EXPERIMENTAL [[nodiscard]] std::string pack_literal(std::string_view text);

struct PackEdit {
  std::vector<std::string> path{};  ///< Tables, then the key: {"home", "smoke_always"}.
  /// Without one, the key is taken out. A table is taken out only if it is empty.
  std::optional<std::string> literal{};
};

/// The file's bytes with these edits. Its comments, layout, encoding and line ends stay. The result
/// is good TOML; whether it is a good pack is for load_pack() to say.
SOI_AMBIENT_EXPERIMENTAL [[nodiscard]] PackBytes edit_pack(std::string_view bytes,
                                                           std::span<const PackEdit> edits,
                                                           std::string_view file_name);

/// A key's value as the file spells it, with any comments inside it. Nothing if the file lacks the
/// key, writes it as tables with headers, or is not TOML.
SOI_AMBIENT_EXPERIMENTAL [[nodiscard]] std::optional<std::string> literal_in_pack(
    std::string_view bytes, std::span<const std::string> path);

/// One value of a list, with the comments that belong to it.
struct ListItem {
  std::string literal{};
  std::vector<std::string> above{};  ///< Whole lines, each from its "#".
  std::string beside{};
};

struct ListLiteral {
  std::string opening{};  ///< The comment after the first bracket.
  std::vector<ListItem> items{};
  std::vector<std::string> below{};
};

/// Takes a list apart, so that its items can be changed and moved. Anything else has no items.
SOI_AMBIENT_EXPERIMENTAL [[nodiscard]] ListLiteral split_list(std::string_view literal);
/// With an item to a line.
SOI_AMBIENT_EXPERIMENTAL [[nodiscard]] std::string pack_literal(const ListLiteral& list);

}  // namespace soi::ambient
