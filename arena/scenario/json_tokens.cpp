#include "arena/scenario/json_tokens.h"

#include <algorithm>

#include "arena/text.h"

namespace soi::arena {
namespace {

bool is_one_of(char c, std::string_view set) {
  return set.find(c) != std::string_view::npos;
}

/// Whether `text` opens with the escape of a surrogate whose second digit is one of `digits`.
bool opens_with_surrogate(std::string_view text, std::string_view digits) {
  return text.size() >= 6 && text.starts_with("\\u") && is_one_of(text[2], "dD") &&
         is_one_of(text[3], digits);
}

}  // namespace

std::size_t JsonTokens::next_token(std::size_t from) const {
  while (true) {
    from = std::min(text_.find_first_not_of(" \t\r\n", from), text_.size());
    const std::string_view rest = text_.substr(from);
    if (rest.starts_with("//")) {
      from = text_.find_first_of("\r\n", from);
    } else if (rest.starts_with("/*") && rest.find("*/", 2) != std::string_view::npos) {
      from += rest.find("*/", 2) + 2;
    } else {
      return from;
    }
  }
}

void JsonTokens::take_text() {
  constexpr std::string_view kHigh = "89abAB";
  constexpr std::string_view kLow = "cdefCDEF";
  while (end_ < text_.size() && text_[end_] != '\n') {
    const std::string_view rest = text_.substr(end_);
    std::size_t taken = 1;
    if (opens_with_surrogate(rest, kHigh) && opens_with_surrogate(rest.substr(6), kLow)) {
      strict_ += rest.substr(0, taken = 12);
    } else if (opens_with_surrogate(rest, kHigh) || opens_with_surrogate(rest, kLow)) {
      strict_ += "\\ufffd";
      taken = 6;
    } else if (rest[0] == '\\' && rest.size() > 1 && is_one_of(rest[1], "\"\\/bfnrtu")) {
      strict_ += rest.substr(0, taken = 2);
    } else if (rest.starts_with("\\\n")) {
      strict_ += "\\n";
      taken = 2;
    } else if (static_cast<unsigned char>(rest[0]) < ' ') {
      strict_.append(json_string(rest.substr(0, 1)), 1, 6);
    } else if (rest[0] != '\\') {
      strict_ += rest[0];
    }
    end_ += taken;
    if (rest[0] == '"') return;
  }
  strict_ += '\n';
}

void JsonTokens::take_word() {
  constexpr std::string_view kDigits = "0123456789";
  end_ = std::min(text_.find_first_of("{}[]:,\"/ \t\r\n", end_), text_.size());
  strict_ = token();
  if (const std::size_t point = strict_.find('.'); point != std::string::npos) {
    const bool digit_before = point > 0 && is_one_of(strict_[point - 1], kDigits);
    const bool digit_after = is_one_of(strict_[point + 1], kDigits);
    if (digit_before != digit_after) strict_.insert(digit_before ? point + 1 : point, "0");
  }
  // The parser would take a zero for the end of the file, and reads one character past a number.
  std::replace(strict_.begin(), strict_.end(), '\0', '?');
  strict_ += ' ';
}

JsonTokens::int_type JsonTokens::underflow() {
  if (end_ > start_) previous_ = text_[start_];
  start_ = end_ = next_token(end_);
  if (start_ == text_.size()) return traits_type::eof();
  const char first = text_[end_++];
  strict_ = first;
  if (first == '"') {
    take_text();
  } else if (first == ',' && !is_one_of(previous_, "[{,:")) {
    const std::string_view rest = text_.substr(next_token(end_));
    if (rest.starts_with(']') || rest.starts_with('}')) strict_ = ' ';
  } else if (!is_one_of(first, "{}[]:,")) {
    take_word();
  }
  setg(strict_.data(), strict_.data(), strict_.data() + strict_.size());
  return traits_type::to_int_type(strict_.front());
}

}  // namespace soi::arena
