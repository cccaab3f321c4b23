#pragma once

#include <cstddef>
#include <streambuf>
#include <string>
#include <string_view>

namespace soi::arena {

/// Feeds the parser one token at a time, so that every fault has a place, and respells what people
/// type and strict JSON forbids: comments, a trailing comma, ".5", and a tab or a lone backslash in
/// a text. It judges nothing. `text` must outlive it.
class JsonTokens : public std::streambuf {
 public:
  explicit JsonTokens(std::string_view text) : text_(text) {}

  /// The token that the parser is reading, as it was typed; empty at the end of the text.
  [[nodiscard]] std::string_view token() const { return text_.substr(start_, end_ - start_); }
  [[nodiscard]] std::size_t offset() const { return start_; }

  /// The first character of the token before it; a zero before the first.
  [[nodiscard]] char previous() const { return previous_; }

  /// Goes on to the next token, for a reader that is no parser.
  void skip() { underflow(); }

 protected:
  int_type underflow() override;

 private:
  [[nodiscard]] std::size_t next_token(std::size_t from) const;
  void take_text();
  void take_word();

  std::string_view text_;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
  char previous_ = '\0';
  std::string strict_;
};

}  // namespace soi::arena
