#include "arena/text.h"

#include <QByteArrayView>
#include <QRegularExpression>
#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <vector>

#include "soi/ambient/tuning.h"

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

}  // namespace

std::string short_number(double value) {
  std::array<char, 32> digits{};
  const auto result = std::to_chars(digits.data(), digits.data() + digits.size(), value,
                                    std::chars_format::general, 10);
  return {digits.data(), result.ptr};
}

std::string exact_number(double value) {
  return ambient::format_value({}, value);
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
  bool is_number = false;
  const double value = QByteArrayView(text).toDouble(&is_number);
  return is_number && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<double> parse_hour(std::string_view text) {
  static const QRegularExpression kClock(
      "^([0-9]{1,2})(?::([0-5][0-9])(?::([0-5][0-9]))?)? ?(?:([ap])m)?$");
  const auto clock = kClock.match(QString::fromStdString(folded(text)));
  if (!clock.hasMatch()) return parse_number(text);
  int hour = clock.captured(1).toInt();
  if (clock.hasCaptured(4)) {
    if (hour < 1 || hour > 12) return std::nullopt;
    hour = hour % 12 + (clock.captured(4) == "p" ? 12 : 0);
  }
  return hour + clock.captured(2).toInt() / 60.0 + clock.captured(3).toInt() / 3600.0;
}

std::string comma_hint(std::string_view text) {
  return std::string(text.find(',') != std::string_view::npos ? kDecimalCommaHint : "");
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
  constexpr std::size_t kLongestSlip = 64;
  if (name.size() < 3 || name.size() > kLongestSlip) return {};
  // The library always names the nearest. This first rival lies just too far off, and wins ties.
  const std::size_t too_many_edits = name.size() >= 5 ? 3 : 2;
  std::vector<std::string> rivals{std::string(name) + std::string(too_many_edits, '\0')};
  rivals.insert(rivals.end(), candidates.begin(), candidates.end());
  const std::string nearest = ambient::nearest_name(name, rivals);
  auto meant = std::find(candidates.begin(), candidates.end(), nearest);
  if (meant == candidates.end() && name.size() >= 4) {
    meant = std::find_if(candidates.begin(), candidates.end(),
                         [&](std::string_view whole) { return whole.starts_with(name); });
  }
  return meant != candidates.end() ? *meant : std::string_view();
}

std::string hint(std::string_view meant) {
  return meant.empty() ? "" : " (did you mean " + std::string(meant) + "?)";
}

}  // namespace soi::arena
