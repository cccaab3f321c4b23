#include "arena/scenario/json_text.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <istream>
#include <nlohmann/json.hpp>
#include <vector>

#include "arena/errors.h"
#include "arena/limits.h"
#include "arena/scenario/json_tokens.h"

namespace soi::arena {
namespace {

using nlohmann::json;

/// Builds the tree from the parser's events, and stops at a limit before the tree has outgrown it.
class TreeBuilder : public json::json_sax_t {
 public:
  /// `lossy` says that each U+FFFD in `text` may stand for bytes that were no text.
  TreeBuilder(std::string_view text, bool lossy, const std::string& file)
      : text_(text), lossy_(lossy), file_(file), tokens_(text) {}

  json parse() {
    std::istream stream(&tokens_);
    json::sax_parse(stream, this);
    return std::move(root_);
  }

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(std::int64_t value) override { return add(value); }
  bool number_unsigned(std::uint64_t value) override { return add(value); }
  bool number_float(double value, const std::string& /*digits*/) override { return add(value); }
  bool string(std::string& value) override { return add(std::move(value)); }
  bool binary(json::binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(json::object()); }
  bool start_array(std::size_t /*size*/) override { return open(json::array()); }
  bool end_object() override { return end_array(); }
  bool end_array() override {
    open_.pop_back();
    return true;
  }

  bool key(std::string& typed) override {
    refuse_lost_bytes();
    json& object = *open_.back().value;
    if (object.size() == kMaxObjectKeys) {
      fail("an object has more than " + std::to_string(kMaxObjectKeys) + " keys");
    }
    key_ = folded(typed);
    const auto [member, is_new] = object.emplace(key_, nullptr);
    if (!is_new) fail("the key " + in_quotes(key_) + " is given twice");
    member_ = &*member;
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const json::exception& /*error*/) override {
    if (!tokens_.token().empty()) fail(syntax_cause() + typing_hint());
    if (open_.empty()) throw InputError(file_ + ": is empty");
    const std::size_t start = open_.back().offset;
    fail_at(start, std::string("the file ends before this ") + text_[start] + " is closed");
  }

 private:
  struct Container {
    json* value = nullptr;
    std::size_t offset = 0;
    std::string name{};
  };

  bool add(json value) {
    refuse_lost_bytes();
    if (++values_ > kMaxValues) fail("more than " + std::to_string(kMaxValues) + " values");
    if (member_ == nullptr) {
      const Container& list = open_.back();
      if (list.value->size() == kMaxListEntries) {
        fail_at(list.offset,
                list.name + " has more than " + std::to_string(kMaxListEntries) + " entries");
      }
      member_ = &list.value->emplace_back();
    }
    latest_ = std::exchange(member_, nullptr);
    *latest_ = std::move(value);
    return true;
  }

  bool open(json empty) {
    if (open_.size() == kMaxNesting) {
      fail("nested more than " + std::to_string(kMaxNesting) + " deep");
    }
    add(std::move(empty));
    open_.push_back(
        {latest_, tokens_.offset(), tokens_.previous() == ':' ? printable(key_) : "a list"});
    return true;
  }

  void refuse_lost_bytes() const {
    if (!lossy_) return;
    if (const std::size_t at = tokens_.token().find("\xEF\xBF\xBD"); at != std::string_view::npos) {
      fail_at(tokens_.offset() + at, "this text is not UTF-8; save the file as UTF-8 or UTF-16");
    }
  }

  [[nodiscard]] std::string syntax_cause() const {
    const std::string_view token = tokens_.token();
    const char previous = tokens_.previous();
    const bool in_list = !open_.empty() && open_.back().value->is_array();
    const bool wants_key = !open_.empty() && !in_list && (previous == '{' || previous == ',');
    const bool wants_value =
        previous == '\0' || previous == ':' || (in_list && (previous == '[' || previous == ','));
    if (token.starts_with("/*")) return "this comment is never closed";
    if (token.starts_with('"') && (wants_key || wants_value)) {
      return token.size() > 1 && token.ends_with('"') ? "a backslash in a text must be doubled"
                                                      : "this text has no closing quote";
    }
    if (wants_key) return "expected a key in double quotes";
    if (member_ != nullptr && !wants_value) return "expected a colon after the key";
    if (wants_value) {
      return "expected a value: a finite number, a text in double quotes, true, false, { or [";
    }
    if (open_.empty()) return "there is more after the closing bracket";
    return in_list ? "expected a comma or ]" : "expected a key in double quotes, a comma or }";
  }

  [[nodiscard]] std::string typing_hint() const {
    if (tokens_.offset() < 2) return "";
    const QString around = QString::fromLatin1(text_.substr(tokens_.offset() - 2, 4));
    if (around.contains(QRegularExpression("^[0-9],[0-9]"))) return std::string(kDecimalCommaHint);
    if (around.contains(QRegularExpression("^.[0-9]:[0-9]"))) return " (a time goes in quotes)";
    return "";
  }

  [[noreturn]] void fail(const std::string& cause) const { fail_at(tokens_.offset(), cause); }

  [[noreturn]] void fail_at(std::size_t offset, const std::string& cause) const {
    QString before = QString::fromUtf8(text_.substr(0, offset));
    before.replace("\r\n", "\n").replace('\r', '\n');
    const qsizetype column = before.sliced(before.lastIndexOf('\n') + 1).toUcs4().size() + 1;
    throw InputError(file_ + ": line " + std::to_string(before.count('\n') + 1) + ", column " +
                     std::to_string(column) + ": " + cause);
  }

  std::string_view text_;
  bool lossy_;
  const std::string& file_;
  JsonTokens tokens_;
  json root_;
  json* member_ = &root_;  ///< Where the next value goes, unless that is the end of a list.
  json* latest_ = nullptr;
  std::string key_;
  std::size_t values_ = 0;
  std::vector<Container> open_;
};

}  // namespace

json parse_json(std::string_view bytes, const std::string& file) {
  // Qt tells UTF-16 without a BOM by the first character, which in JSON is ASCII.
  const auto first = static_cast<char16_t>(bytes.size() < 2 ? 0 : (bytes[0] | bytes[1]) & 0x7f);
  QStringDecoder decoder(
      QStringConverter::encodingForData(bytes, first).value_or(QStringConverter::Utf8));
  const std::string text = QString(decoder(bytes)).toStdString();
  return TreeBuilder(text, decoder.hasError(), file).parse();
}

}  // namespace soi::arena
