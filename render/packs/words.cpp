#include "render/packs/words.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <vector>

#include "soi/ambient/tuning.h"

namespace soi::ambient::packs {
namespace {

bool is_control(char letter) {
  return static_cast<unsigned char>(letter) < 0x20 || letter == 0x7f;
}

}  // namespace

std::string folded(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string printable(std::string_view text, std::size_t longest) {
  std::size_t length = std::min(text.size(), longest);
  while (length > 0 && length < text.size() && continues_code_point(text[length])) --length;
  std::string line(text.substr(0, length));
  std::replace_if(line.begin(), line.end(), is_control, ' ');
  return length < text.size() ? line + "..." : line;
}

std::string in_quotes(std::string_view text) {
  constexpr std::string_view kHex = "0123456789abcdef";
  std::string literal = "\"";
  for (const char letter : text) {
    const auto code = static_cast<unsigned char>(letter);
    if (is_control(letter)) {
      literal += {'\\', 'u', '0', '0', kHex[code / 16U], kHex[code % 16U]};
      continue;
    }
    if (letter == '"' || letter == '\\') literal += '\\';
    literal += letter;
  }
  return literal + '"';
}

std::string dotted(std::span<const std::string> path) {
  std::vector<std::string> parts(path.begin(), path.end());
  for (std::string& part : parts) {
    if (part.empty() || part.find_first_not_of(kBareKeyLetters) != std::string::npos) {
      part = in_quotes(part);
    }
  }
  return joined(parts, ".");
}

std::string joined(std::span<const std::string> parts, std::string_view between) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += between;
    text += part;
  }
  return text;
}

std::string number_text(double number) {
  return format_value({}, number);
}

std::string number_text(float number) {
  std::array<char, 32> text{};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number).ptr};
}

bool between_digits(std::string_view text, char mark) {
  const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
  for (std::size_t i = 1; i + 1 < text.size(); ++i) {
    if (text[i] == mark && is_digit(text[i - 1]) && is_digit(text[i + 1])) return true;
  }
  return false;
}

std::optional<std::string> likely_meant(std::string_view name,
                                        std::span<const std::string> candidates) {
  const std::size_t most_edits = name.size() >= 4 ? 2 : 1;
  // nearest_name() always names one. This first rival lies just too far off, and wins ties.
  std::vector<std::string> rivals{std::string(name) + std::string(most_edits + 1, '\0')};
  std::copy_if(candidates.begin(), candidates.end(), std::back_inserter(rivals),
               [&](const std::string& other) {
                 return other.size() <= name.size() + most_edits &&
                        name.size() <= other.size() + most_edits;
               });
  std::string nearest = nearest_name(name, rivals);
  return nearest != rivals.front() ? std::optional(std::move(nearest)) : std::nullopt;
}

std::filesystem::path path_from(std::string_view text) {
  std::u8string name(text.begin(), text.end());
  std::replace(name.begin(), name.end(), u8'\\', u8'/');
  return name;
}

std::string path_text(const std::filesystem::path& path) {
  const std::u8string name = path.u8string();
  return {name.begin(), name.end()};
}

std::string no_such(std::string_view kind, std::string_view name,
                    std::span<const std::string> candidates) {
  return "there is no " + std::string(kind) + ' ' + printable(name) +
         (candidates.empty() ? "" : "; the nearest is " + nearest_name(name, candidates));
}

}  // namespace soi::ambient::packs
