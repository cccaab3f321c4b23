#pragma once

// Names and numbers as text.

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace soi::ambient::packs {

inline constexpr std::string_view kCommaHint = "; write a number with a decimal point, as in 0.5";
inline constexpr std::string_view kBareKeyLetters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";

[[nodiscard]] inline bool continues_code_point(char byte) {
  return static_cast<unsigned char>(byte) >> 6U == 2;
}

/// With A-Z in lower case.
[[nodiscard]] std::string folded(std::string_view text);

/// On one line, and cut to about that many bytes.
[[nodiscard]] std::string printable(std::string_view text, std::size_t longest = 80);

/// A path from UTF-8, with either kind of slash, and back.
[[nodiscard]] std::filesystem::path path_from(std::string_view text);
[[nodiscard]] std::string path_text(const std::filesystem::path& path);

/// As a TOML string.
[[nodiscard]] std::string in_quotes(std::string_view text);

/// A dotted key, with its parts quoted where TOML needs it.
[[nodiscard]] std::string dotted(std::span<const std::string> path);

[[nodiscard]] std::string joined(std::span<const std::string> parts, std::string_view between);

/// The fewest digits that read back as this very number.
[[nodiscard]] std::string number_text(double number);
[[nodiscard]] std::string number_text(float number);

/// Whether the mark stands between two digits anywhere in the text.
[[nodiscard]] bool between_digits(std::string_view text, char mark);

/// The candidate of which `name` looks like a slip of the keys, if there is one.
[[nodiscard]] std::optional<std::string> likely_meant(std::string_view name,
                                                      std::span<const std::string> candidates);

/// "there is no KIND NAME; the nearest is ...".
[[nodiscard]] std::string no_such(std::string_view kind, std::string_view name,
                                  std::span<const std::string> candidates);

}  // namespace soi::ambient::packs
