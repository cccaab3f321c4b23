// Knobs as text. Nothing here depends on the locale.

#include "render/ambient/core/knob_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <locale>
#include <numeric>
#include <sstream>

#include "render/ambient/core/curves.h"
#include "render/ambient/core/knob_sets.h"

namespace soi::ambient {
namespace {

char upper_case(char letter) {
  return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

std::string upper_case(std::string_view text) {
  std::string upper(text);
  for (char& letter : upper) letter = upper_case(letter);
  return upper;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

std::optional<unsigned> read_hex(std::string_view text) {
  unsigned number = 0;
  const char* const end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, number, 16);
  return result.ec == std::errc{} && result.ptr == end ? std::optional(number) : std::nullopt;
}

}  // namespace

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 0; i < b.size(); ++i) {
      const std::size_t replaced = diagonal + (upper_case(letter) == upper_case(b[i]) ? 0 : 1);
      diagonal = row[i + 1];
      row[i + 1] = std::min({replaced, row[i] + 1, row[i + 1] + 1});
    }
  }
  return row.back();
}

std::optional<KnobValue> read_value(const Knob& knob, std::string_view text) {
  text = trimmed(text);
  if (knob.type == KnobType::Color) {
    if (text.starts_with('#')) text.remove_prefix(1);
    const std::optional<unsigned> hex = read_hex(text);
    if (!hex || text.size() != 6) return std::nullopt;
    return color_from_hex(*hex);
  }
  if (knob.type == KnobType::Flag) {
    const std::string word = upper_case(text);
    if (word == "TRUE" || word == "ON" || word == "YES") return 1.0;
    if (word == "FALSE" || word == "OFF" || word == "NO") return 0.0;
  }
  // libc++ has no from_chars for a double.
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double number = 0.0;
  return stream >> number && stream.eof() ? std::optional<KnobValue>(number) : std::nullopt;
}

std::string format_number(double number) {
  const bool plain = number == 0.0 || (std::abs(number) >= 1e-6 && std::abs(number) < 1e15);
  std::array<char, 48> text{};
  const auto format = plain ? std::chars_format::fixed : std::chars_format::general;
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number, format).ptr};
}

std::string in_hundredths(double number) {
  return format_number(std::floor(number * 100.0 + 0.5) / 100.0);
}

std::string format_value(const Knob& knob, const KnobValue& value) {
  if (const double* number = std::get_if<double>(&value)) {
    if (knob.type == KnobType::Flag && (*number == 0.0 || *number == 1.0)) {
      return *number == 1.0 ? "true" : "false";
    }
    return format_number(*number);
  }
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string text = "#";
  const glm::vec3 color = *std::get_if<glm::vec3>(&value);
  for (const float channel : {color.x, color.y, color.z}) {
    const auto level =
        static_cast<std::size_t>(std::lround(std::isnan(channel) ? 0 : saturate(channel) * 255.0F));
    text += {kDigits[level / 16], kDigits[level % 16]};
  }
  return text;
}

std::string describe_range(const Knob& knob) {
  if (knob.type == KnobType::Flag) return "true or false";
  if (knob.type == KnobType::Color)
    return "a colour such as " + format_value(knob, knob.default_value);
  return std::string(knob.type == KnobType::Integer ? "a whole number" : "a number") + " from " +
         format_number(knob.min) + " to " + format_number(knob.max);
}

std::string variable_name(const Knob& knob) {
  std::string name = "SOI_" + upper_case(knob.name);
  std::replace(name.begin(), name.end(), '.', '_');
  return name;
}

std::string nearest_name(std::string_view name, std::span<const std::string> candidates) {
  constexpr std::size_t kLongestCompared = 128;
  std::string nearest;
  std::size_t fewest = std::string::npos;
  for (const std::string& candidate : candidates) {
    const std::size_t edits = edit_distance(name.substr(0, kLongestCompared), candidate);
    if (edits < fewest) {
      fewest = edits;
      nearest = candidate;
    }
  }
  return nearest;
}

}  // namespace soi::ambient
