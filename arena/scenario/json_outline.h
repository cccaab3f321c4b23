#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace soi::arena {

/// Where one value stands in a text.
struct JsonSpan {
  std::string key{};      ///< Folded. Empty in a list.
  std::size_t first = 0;  ///< Of its key, or else of itself.
  std::size_t begin = 0;
  std::size_t end = 0;
  std::optional<std::size_t> comma{};  ///< The one that follows it.
  std::vector<JsonSpan> children{};

  [[nodiscard]] const JsonSpan* find(std::string_view child_key) const;
};

/// Changes values in a JSON text while its comments and layout stay. Changes are gathered against
/// the text as it was given, and must not touch each other.
class JsonOutline {
 public:
  /// `text` is UTF-8 that parse_json() takes, and outlives this.
  explicit JsonOutline(std::string_view text);

  [[nodiscard]] const JsonSpan& root() const { return root_; }
  [[nodiscard]] std::string_view spelling(const JsonSpan& value) const;
  /// Without any quotes.
  [[nodiscard]] std::string_view word(const JsonSpan& value) const;

  void replace(const JsonSpan& value, std::string literal);
  /// Replaces a member of an object that has some, or adds it.
  void set(const JsonSpan& object, std::string_view key, std::string literal);
  /// On a line of its own. At most once for a list.
  void append(const JsonSpan& list, const std::string& literal);
  /// `gone` are some of the list's children, in order.
  void remove(const JsonSpan& list, const std::vector<const JsonSpan*>& gone);

  [[nodiscard]] std::string changed_text() const;

 private:
  struct Change {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text{};
  };

  /// A line end and the blanks before the value, if it begins a line.
  [[nodiscard]] std::optional<std::string> lead_of(const JsonSpan& value) const;

  std::string_view text_;
  std::string line_end_;
  JsonSpan root_;
  std::vector<Change> changes_;
};

}  // namespace soi::arena
