#include "arena/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace soi::arena {
namespace {

std::string_view without_blanks(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

bool is_control(char c) {
  return static_cast<unsigned char>(c) < 0x20 || c == 0x7f;
}

/// Whether the two differ only in a stretch of at most `reach` letters.
bool differ_in_one_spot(std::string_view a, std::string_view b, std::size_t reach) {
  for (; !a.empty() && !b.empty() && a.front() == b.front(); b.remove_prefix(1)) a.remove_prefix(1);
  for (; !a.empty() && !b.empty() && a.back() == b.back(); b.remove_suffix(1)) a.remove_suffix(1);
  return std::max(a.size(), b.size()) <= reach;
}

}  // namespace

std::string short_number(double value) {
  std::array<char, 32> digits{};
  const auto result = std::to_chars(digits.data(), digits.data() + digits.size(), value,
                                    std::chars_format::general, 10);
  return {digits.data(), result.ptr};
}

void append_fixed(std::string& text, double value, int decimals) {
  std::array<char, 340> digits;  // The largest double has 309.
  const auto result = std::to_chars(digits.data(), digits.data() + digits.size(), value,
                                    std::chars_format::fixed, decimals);
  const std::string_view number(digits.data(), result.ptr);
  const bool minus_zero =
      number.front() == '-' && number.find_first_not_of("-0.") == std::string_view::npos;
  text += number.substr(minus_zero ? 1 : 0);
}

std::string fixed_number(double value, int decimals) {
  std::string text;
  append_fixed(text, value, decimals);
  return text;
}

std::optional<double> parse_number(std::string_view text) {
  text = without_blanks(text);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double value = 0.0;
  const char* end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, value);
  if (result.ec != std::errc{} || result.ptr != end || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::string describe(Range range) {
  return "from " + short_number(range.min) + " to " + short_number(range.max);
}

std::string printable(std::string_view text) {
  std::size_t length = std::min<std::size_t>(text.size(), 80);
  const auto inside_character = [&] {
    return (static_cast<unsigned char>(text[length]) >> 6) == 2;
  };
  while (length > 0 && length < text.size() && inside_character()) --length;
  std::string line(text.substr(0, length));
  std::replace_if(line.begin(), line.end(), is_control, ' ');
  return length < text.size() ? line + "..." : line;
}

std::string in_quotes(std::string_view text) {
  return '"' + printable(text) + '"';
}

std::string json_string(std::string_view text) {
  constexpr std::string_view kHex = "0123456789abcdef";
  std::string json = "\"";
  for (const char c : text) {
    const auto code = static_cast<unsigned char>(c);
    if (is_control(c)) {
      json += {'\\', 'u', '0', '0', kHex[code / 16U], kHex[code % 16U]};
      continue;
    }
    if (c == '"' || c == '\\') json += '\\';
    json += c;
  }
  return json + '"';
}

std::string folded(std::string_view text) {
  std::string lower(without_blanks(text));
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

std::string list_of(std::span<const std::string_view> names) {
  std::string text;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (i > 0) text += i + 1 == names.size() ? " or " : ", ";
    text += names[i];
  }
  return text;
}

std::string_view likely_meant(std::string_view name, std::span<const std::string_view> candidates) {
  if (name.size() < 3) return {};
  for (const std::string_view candidate : candidates) {
    const bool cut_short = name.size() >= 4 && candidate.starts_with(name);
    const std::size_t reach = std::min(name.size(), candidate.size()) >= 5 ? 2 : 1;
    if (cut_short || differ_in_one_spot(name, candidate, reach)) return candidate;
  }
  return {};
}

std::string hint(std::string_view meant) {
  return meant.empty() ? "" : " (did you mean " + std::string(meant) + "?)";
}

}  // namespace soi::arena
