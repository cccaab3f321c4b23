#include "arena/scenario/json_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringDecoder>
#include <algorithm>
#include <vector>

#include "arena/errors.h"
#include "arena/limits.h"

namespace soi::arena {
namespace {

std::string to_utf8(std::string_view bytes, const std::string& file) {
  const QByteArrayView data(bytes.data(), static_cast<qsizetype>(bytes.size()));
  auto encoding = QStringConverter::encodingForData(data);
  // JSON opens with an ASCII character, so a zero byte beside it gives UTF-16 away.
  if (!encoding && bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
    encoding = bytes[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
  }
  if (!encoding) return std::string(bytes);
  if (*encoding == QStringConverter::Utf8) return std::string(bytes.substr(3));
  QStringDecoder decoder(*encoding);
  const QString text = decoder.decode(data);
  if (decoder.hasError()) throw InputError(file + ": is neither UTF-8 nor UTF-16 text");
  return text.toStdString();
}

std::string_view syntax_cause(QJsonParseError::ParseError error) {
  switch (error) {
    case QJsonParseError::UnterminatedObject:
      return "expected a key in double quotes, a comma or }";
    case QJsonParseError::MissingObject:
      return "expected a key in double quotes";
    case QJsonParseError::MissingNameSeparator:
      return "expected a colon after the key";
    case QJsonParseError::UnterminatedArray:
    case QJsonParseError::MissingValueSeparator:
      return "expected a comma or ]";
    case QJsonParseError::IllegalEscapeSequence:
      return "a backslash in a text must be doubled";
    case QJsonParseError::IllegalUTF8String:
      return "this text is not UTF-8; save the file as UTF-8 or UTF-16";
    case QJsonParseError::GarbageAtEnd:
      return "there is more after the closing bracket";
    default:
      return "expected a value: a finite number, a text in double quotes, true, false, { or [";
  }
}

/// The pass before Qt's parser, for what that cannot do: it enforces the limits before a tree is
/// allocated, finds repeated keys, blanks comments and trailing commas, and marks long integers.
class JsonScanner {
 public:
  JsonScanner(std::string text, const std::string& file) : text_(std::move(text)), file_(file) {}

  QJsonValue parse() {
    while (at_ < text_.size()) scan_token();
    if (last_ == std::string::npos) throw InputError(file_ + ": is empty");
    const std::string strict = with_long_integers_quoted();
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(
        QByteArray::fromRawData(strict.data(), static_cast<qsizetype>(strict.size())), &error);
    if (error.error != QJsonParseError::NoError) fail_syntax(error);
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
  }

 private:
  struct Container {
    std::size_t start = 0;
    std::size_t first_key = 0;  ///< In keys_.
    std::size_t commas = 0;
  };

  void scan_token() {
    const char c = text_[at_];
    if (c == ' ' || c == '\n' || c == '\r' || c == '\t') {
      ++at_;
    } else if (text_.compare(at_, 2, "//") == 0 || text_.compare(at_, 2, "/*") == 0) {
      blank_comment();
    } else {
      const std::size_t start = at_++;
      if (c == '"') skip_string(start);
      if (c == '{' || c == '[') open(start);
      if (c == '}' || c == ']') close();
      if (c == ',') count_entry(start);
      if (c == ':') note_key();
      if (c == '-' || (c >= '0' && c <= '9')) skip_number(start);
      before_last_ = last_;
      last_ = start;
      last_end_ = at_;
    }
  }

  void blank_comment() {
    const bool block = text_[at_ + 1] == '*';
    std::size_t end = block ? text_.find("*/", at_ + 2) : text_.find_first_of("\r\n", at_);
    if (block && end == std::string::npos) fail(at_, "this comment is never closed");
    end = block ? end + 2 : std::min(end, text_.size());
    for (; at_ < end; ++at_) {
      if (text_[at_] != '\n') text_[at_] = ' ';
    }
  }

  void skip_string(std::size_t start) {
    while (at_ < text_.size() && text_[at_] != '"' && text_[at_] != '\n') {
      at_ += text_[at_] == '\\' ? 2U : 1U;
    }
    if (at_ >= text_.size() || text_[at_] != '"') fail(start, "this text has no closing quote");
    ++at_;
  }

  void skip_number(std::size_t start) {
    constexpr std::size_t kExactDigits = 15;
    const std::size_t digits_end =
        std::min(text_.find_first_not_of("0123456789", at_), text_.size());
    at_ = std::min(text_.find_first_not_of("0123456789+-.eE", digits_end), text_.size());
    if (at_ == digits_end && at_ - start > kExactDigits)
      quotes_.insert(quotes_.end(), {start, at_});
  }

  void open(std::size_t start) {
    if (open_.size() == kMaxNesting) {
      fail(start, "nested more than " + std::to_string(kMaxNesting) + " deep");
    }
    open_.push_back({start, keys_.size(), 0});
    count_value(start);
  }

  void close() {
    if (open_.empty()) return;
    constexpr std::string_view kNotValues = "[{,:";
    if (text_[last_] == ',' && kNotValues.find(text_[before_last_]) == std::string_view::npos) {
      text_[last_] = ' ';
    } else if (open_.back().commas == kMaxListEntries) {
      fail_long_list();
    }
    keys_.resize(open_.back().first_key);
    open_.pop_back();
  }

  void count_entry(std::size_t start) {
    if (!open_.empty() && ++open_.back().commas > kMaxListEntries) fail_long_list();
    count_value(start);
  }

  void count_value(std::size_t start) {
    if (++values_ > kMaxValues) fail(start, "more than " + std::to_string(kMaxValues) + " values");
  }

  void note_key() {
    if (open_.empty() || text_[last_] != '"') return;
    std::string key = folded(std::string_view(text_).substr(last_ + 1, last_end_ - last_ - 2));
    const auto first = keys_.begin() + static_cast<std::ptrdiff_t>(open_.back().first_key);
    if (std::find(first, keys_.end(), key) != keys_.end()) {
      fail(last_, "the key " + in_quotes(key) + " is given twice");
    }
    if (keys_.size() - open_.back().first_key == kMaxObjectKeys) {
      fail(last_, "an object has more than " + std::to_string(kMaxObjectKeys) + " keys");
    }
    keys_.push_back(std::move(key));
  }

  [[nodiscard]] std::string with_long_integers_quoted() const {
    std::string strict;
    strict.reserve(text_.size() + quotes_.size());
    std::size_t copied = 0;
    for (const std::size_t quote : quotes_) {
      strict.append(text_, copied, quote - copied) += '"';
      copied = quote;
    }
    strict.append(text_, copied);
    return strict;
  }

  [[noreturn]] void fail_long_list() const {
    const Container& list = open_.back();
    const std::string name = list.first_key > 0 ? printable(keys_[list.first_key - 1]) : "a list";
    fail(list.start, name + " has more than " + std::to_string(kMaxListEntries) + " entries");
  }

  [[noreturn]] void fail_syntax(const QJsonParseError& error) const {
    auto offset = static_cast<std::size_t>(std::max(error.offset, 0));
    for (const std::size_t quote : quotes_) offset -= quote < offset ? 1U : 0U;
    if (!open_.empty() && offset >= last_end_) {
      fail(open_.back().start,
           std::string("the file ends before this ") + text_[open_.back().start] + " is closed");
    }
    // Qt stops just past a character that it did not expect, but before a value or a bad byte.
    const bool stops_before = error.error == QJsonParseError::IllegalUTF8String ||
                              error.error == QJsonParseError::GarbageAtEnd ||
                              error.error == QJsonParseError::IllegalNumber;
    fail(stops_before || offset == 0 ? offset : offset - 1, std::string(syntax_cause(error.error)));
  }

  [[noreturn]] void fail(std::size_t offset, const std::string& cause) const {
    std::size_t line = 1;
    std::size_t column = 1;
    for (const char c : std::string_view(text_).substr(0, offset)) {
      line += c == '\n' ? 1U : 0U;
      const bool starts_character = (static_cast<unsigned char>(c) >> 6) != 2;
      column = c == '\n' ? 1 : column + (starts_character ? 1U : 0U);
    }
    throw InputError(file_ + ": line " + std::to_string(line) + ", column " +
                     std::to_string(column) + ": " + cause);
  }

  std::string text_;
  const std::string& file_;
  std::size_t at_ = 0;
  std::size_t last_ = std::string::npos;  ///< Where the last token starts.
  std::size_t last_end_ = 0;
  std::size_t before_last_ = 0;
  std::size_t values_ = 0;
  std::vector<Container> open_;
  std::vector<std::string> keys_;    ///< Of every open object.
  std::vector<std::size_t> quotes_;  ///< Where a quote must be inserted, in order.
};

}  // namespace

QJsonValue parse_json(std::string_view bytes, const std::string& file) {
  return JsonScanner(to_utf8(bytes, file), file).parse();
}

}  // namespace soi::arena
