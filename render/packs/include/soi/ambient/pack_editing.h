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
[[nodiscard]] std::vector<PackKey> anchor_keys(const HomeStyle& style);
[[nodiscard]] std::vector<PackKey> anchor_keys(const FieldStyle& style);

/// "house" or "site": the table that holds this style.
[[nodiscard]] std::string_view table_of(const HomeStyle& style);

/// Every key of "house", "site", "field", "rig", "clip", "prop", "pool", "routine" or "step", with
/// its plain default. A tread and a window stand for all.
[[nodiscard]] std::vector<PackKey> table_keys(std::string_view table);

[[nodiscard]] std::string pack_literal(const Knob& knob, const KnobValue& value);
/// The text in quotes, as TOML writes it.
[[nodiscard]] std::string pack_literal(std::string_view text);

struct PackEdit {
  std::vector<std::string> path{};       ///< Tables, then the key: {"home", "smoke_always"}.
  std::optional<std::string> literal{};  ///< Without one, the key is taken out.
};

/// The file's bytes with these edits. Its comments, layout, encoding and line ends stay. The result
/// is good TOML; whether it is a good pack is for load_pack() to say.
[[nodiscard]] PackBytes edit_pack(std::string_view bytes, std::span<const PackEdit> edits,
                                  std::string_view file_name);

}  // namespace soi::ambient
