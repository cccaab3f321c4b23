#include "arena/scenario/json_outline.h"

#include <algorithm>

#include "arena/scenario/json_tokens.h"
#include "arena/text.h"

namespace soi::arena {
namespace {

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

class SpanReader {
 public:
  explicit SpanReader(std::string_view text)
      : skipped_(text.starts_with(kUtf8Mark) ? kUtf8Mark.size() : 0),
        tokens_(text.substr(skipped_)) {
    tokens_.skip();
  }

  JsonSpan read() {
    JsonSpan span{.first = offset(), .begin = offset()};
    const bool is_object = at("{");
    if (is_object || at("[")) {
      tokens_.skip();
      while (!at("}") && !at("]") && !at("")) span.children.push_back(read_child(is_object));
    }
    span.end = offset() + tokens_.token().size();
    tokens_.skip();
    return span;
  }

 private:
  [[nodiscard]] std::size_t offset() const { return skipped_ + tokens_.offset(); }
  [[nodiscard]] bool at(std::string_view token) const { return tokens_.token() == token; }

  JsonSpan read_child(bool has_key) {
    const std::size_t first = offset();
    std::string key;
    if (has_key) {
      key = folded(tokens_.token().substr(1, tokens_.token().size() - 2));
      tokens_.skip();
      tokens_.skip();
    }
    JsonSpan child = read();
    child.first = first;
    child.key = std::move(key);
    if (at(",")) {
      child.comma = offset();
      tokens_.skip();
    }
    return child;
  }

  std::size_t skipped_;
  JsonTokens tokens_;
};

}  // namespace

const JsonSpan* JsonSpan::find(std::string_view child_key) const {
  const auto found = std::ranges::find(children, child_key, &JsonSpan::key);
  return found == children.end() ? nullptr : &*found;
}

JsonOutline::JsonOutline(std::string_view text)
    : text_(text),
      line_end_(text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n"),
      root_(SpanReader(text).read()) {}

std::string_view JsonOutline::spelling(const JsonSpan& value) const {
  return text_.substr(value.begin, value.end - value.begin);
}

std::string_view JsonOutline::word(const JsonSpan& value) const {
  const std::string_view text = spelling(value);
  return text.starts_with('"') ? text.substr(1, text.size() - 2) : text;
}

std::optional<std::string> JsonOutline::lead_of(const JsonSpan& value) const {
  const std::size_t before = text_.find_last_not_of(" \t", value.first - 1);
  if (text_[before] != '\n') return std::nullopt;
  return line_end_ + std::string(text_.substr(before + 1, value.first - before - 1));
}

void JsonOutline::replace(const JsonSpan& value, std::string literal) {
  changes_.push_back({value.begin, value.end, std::move(literal)});
}

void JsonOutline::set(const JsonSpan& object, std::string_view key, std::string literal) {
  if (const JsonSpan* found = object.find(key)) return replace(*found, std::move(literal));
  const std::string member = json_string(key) + ": " + literal;
  if (object.children.empty()) return changes_.push_back({object.end - 1, object.end - 1, member});
  // Before the last member, so that no comma or comment at the end need be minded.
  const JsonSpan& last = object.children.back();
  changes_.push_back({last.first, last.first, member + ',' + lead_of(last).value_or(" ")});
}

void JsonOutline::append(const JsonSpan& list, const std::string& literal) {
  const std::string lead = lead_of(list).value_or(line_end_);
  const std::size_t last_mark = text_.find_last_not_of(" \t\r\n", list.end - 2) + 1;
  if (list.children.empty())
    return changes_.push_back({last_mark, list.end - 1, lead + "  " + literal + lead});
  const JsonSpan& last = list.children.back();
  if (!last.comma) changes_.push_back({last.end, last.end, ","});
  changes_.push_back({last_mark, last_mark, lead_of(last).value_or(lead + "  ") + literal});
}

void JsonOutline::remove(const JsonSpan& list, const std::vector<const JsonSpan*>& gone) {
  for (const JsonSpan* value : gone) {
    const std::size_t end = value->comma ? *value->comma + 1 : value->end;
    const std::size_t next = text_.find_first_not_of(" \t\r", end);
    const auto lead = text_[next] == '\n' ? lead_of(*value) : std::nullopt;
    const std::size_t begin = value->first - (lead ? std::min(lead->size(), value->first) : 0);
    changes_.push_back(
        {lead && text_.substr(begin).starts_with(*lead) ? begin : value->first, end});
  }
  // Strict readers take no comma after the last one that stays.
  const auto stays =
      std::find_if(list.children.rbegin(), list.children.rend(),
                   [&](const auto& one) { return std::ranges::find(gone, &one) == gone.end(); });
  if (stays != list.children.rbegin() && stays != list.children.rend() && stays->comma)
    changes_.push_back({*stays->comma, *stays->comma + 1});
}

std::string JsonOutline::changed_text() const {
  std::vector<Change> changes = changes_;
  std::ranges::stable_sort(changes, {}, &Change::begin);
  std::string text;
  std::size_t from = 0;
  for (const Change& change : changes) {
    text.append(text_.substr(from, change.begin - from)).append(change.text);
    from = change.end;
  }
  return text.append(text_.substr(from));
}

}  // namespace soi::arena
