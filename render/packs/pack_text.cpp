#include "render/packs/pack_text.h"

#include <algorithm>
#include <array>
#include <filesystem>

#include "render/packs/words.h"
#include "soi/ambient/packs.h"

namespace soi::ambient::packs {
namespace {

using namespace std::string_view_literals;

/// U+FEFF in UTF-32, UTF-16 and UTF-8. In the first four it is as long as a code unit.
constexpr std::array kByteOrderMarks{"\xff\xfe\0\0"sv, "\0\0\xfe\xff"sv, "\xff\xfe"sv,
                                     "\xfe\xff"sv,     "\xef\xbb\xbf"sv, ""sv};

std::size_t shift_of_byte(std::size_t byte, std::string_view mark) {
  return 8 * (mark.front() == '\xff' ? byte : mark.size() - 1 - byte);
}

// A path is the one converter between Unicode's forms that the standard has not deprecated.
template <class Unit>
std::string utf8_of(std::string_view bytes, std::string_view mark) {
  std::basic_string<Unit> units((bytes.size() + sizeof(Unit) - 1) / sizeof(Unit), Unit{0});
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    const auto byte = static_cast<std::uint32_t>(static_cast<unsigned char>(bytes[i]));
    units[i / sizeof(Unit)] |= static_cast<Unit>(byte << shift_of_byte(i % sizeof(Unit), mark));
  }
  try {
    const std::u8string text = std::filesystem::path(units).u8string();
    return {text.begin(), text.end()};
  } catch (const std::runtime_error&) {
    refuse({}, "this is not whole UTF-" + std::to_string(8 * sizeof(Unit)) +
                   "; save the file as UTF-8");
  }
}

template <class Unit>
std::string bytes_of(const std::string& text, std::string_view mark) {
  std::string bytes;
  const std::filesystem::path converter(std::u8string(text.begin(), text.end()));
  for (const Unit unit : converter.string<Unit>()) {
    for (std::size_t i = 0; i < sizeof(Unit); ++i) {
      bytes += static_cast<char>(unit >> shift_of_byte(i, mark));
    }
  }
  return bytes;
}

}  // namespace

PackText PackText::decode(std::string_view bytes) {
  if (bytes.size() > kMaxPackBytes) {
    refuse({}, "a pack holds at most " + std::to_string(kMaxPackBytes >> 20U) +
                   " MiB; split it into several");
  }
  const std::string_view mark = *std::find_if(kByteOrderMarks.begin(), kByteOrderMarks.end(),
                                              [&](auto one) { return bytes.starts_with(one); });
  bytes.remove_prefix(mark.size());
  const std::string utf8 = mark.size() == 2   ? utf8_of<char16_t>(bytes, mark)
                           : mark.size() == 4 ? utf8_of<char32_t>(bytes, mark)
                                              : std::string(bytes);
  PackText file{.byte_order_mark = mark, .has_crlf = utf8.find("\r\n") != std::string::npos};
  file.text.reserve(utf8.size());
  for (std::size_t i = 0; i < utf8.size(); ++i) {
    if (utf8[i] != '\r' || utf8[i + 1] != '\n') file.text += utf8[i] == '\r' ? '\n' : utf8[i];
  }
  return file;
}

std::string PackText::encode() const {
  std::string utf8;
  for (const char letter : text) {
    if (letter == '\n' && has_crlf) utf8 += '\r';
    utf8 += letter;
  }
  const std::string mark(byte_order_mark);
  return mark + (mark.size() == 2   ? bytes_of<char16_t>(utf8, mark)
                 : mark.size() == 4 ? bytes_of<char32_t>(utf8, mark)
                                    : utf8);
}

std::size_t offset_of(std::string_view text, Place place) {
  std::size_t offset = 0;
  for (std::uint32_t line = 1; line < place.line && offset < text.size(); ++line) {
    offset = std::min(text.find('\n', offset), text.size() - 1) + 1;
  }
  for (std::uint32_t column = 1; column < place.column && offset < text.size(); ++column) {
    ++offset;
    while (offset < text.size() && continues_code_point(text[offset])) ++offset;
  }
  return offset;
}

}  // namespace soi::ambient::packs
