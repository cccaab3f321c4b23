// The one file that knows toml++.

// Bad input can break some of its assertions just before it is refused, and NDEBUG would turn those
// into assumptions for the optimiser.
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#define TOML_MAX_NESTED_VALUES 16
// Apart from a host's own toml++, whose version and settings may differ.
#define toml soi_toml
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>
#include <unordered_map>

#include "render/packs/node.h"
#include "render/packs/pack_text.h"
#include "render/packs/words.h"

namespace soi::ambient::packs {
namespace {

Place place_at(std::string_view text, std::size_t offset) {
  Place place{1, 1};
  for (const char byte : text.substr(0, offset)) {
    if (!continues_code_point(byte)) ++place.column;
    if (byte == '\n') place = {place.line + 1, 1};
  }
  return place;
}

/// The first mark after the part of a key that begins at `from`, or npos if none begins there.
std::size_t after_key_part(std::string_view text, std::size_t from) {
  from = text.find_first_not_of(" \t", from);
  if (from == std::string_view::npos) return from;
  std::size_t end = text.find_first_not_of(kBareKeyLetters, from);
  if (const char quote = text[from]; quote == '"' || quote == '\'') {
    for (++end; end < text.size() && text[end] != quote; ++end) {
      if (quote == '"' && text[end] == '\\') ++end;
    }
    ++end;
  }
  return end == from ? std::string_view::npos : text.find_first_not_of(" \t", end);
}

/// toml++ recurses once for each dot of a key, and searches a list of all dotted keys for each. It
/// limits neither. Whatever looks like such a dot counts, in a comment too.
void limit_dotted_keys(std::string_view text) {
  constexpr int kMostInOneKey = 64;
  constexpr int kMostInAll = 100'000;
  std::vector<std::uint8_t> dots_before(text.size());
  int dots = 0;
  for (std::size_t dot = text.find('.'); dot < text.size(); dot = text.find('.', dot + 1)) {
    const std::size_t next = after_key_part(text, dot + 1);
    if (next >= text.size() || (text[next] != '.' && text[next] != '=' && text[next] != ']')) {
      continue;
    }
    if (dots_before[dot] == kMostInOneKey || ++dots > kMostInAll) {
      refuse(place_at(text, dot), "a key holds at most " + std::to_string(kMostInOneKey) +
                                      " dots, and a pack's keys " + std::to_string(kMostInAll));
    }
    dots_before[next] =
        std::max(dots_before[next], static_cast<std::uint8_t>(dots_before[dot] + 1));
  }
}

[[noreturn]] void refuse_syntax(std::string_view text, const toml::parse_error& error) {
  const Place place{error.source().begin.line, error.source().begin.column};
  std::string cause(error.description());
  if (cause.find("utf-8") != std::string::npos || text.find('\0') != std::string_view::npos) {
    // toml++ decodes ahead in blocks, and names the code point before the bad one.
    refuse({place.line, place.column + 1}, "this is not UTF-8; save the file as UTF-8");
  }
  const std::size_t offset = offset_of(text, place);
  constexpr std::size_t kNear = 6;
  const std::string_view near = text.substr(offset - std::min(offset, kNear), kNear + 2);
  if (between_digits(near, ':')) {
    cause += "; write a time in quotes, as in \"17:30\"";
  } else if (between_digits(near, ',')) {
    cause += kCommaHint;
  } else if (near.find("\u201c") != std::string_view::npos ||
             text.substr(offset).starts_with("\u201c")) {
    cause += "; write text in straight quotes";
  }
  refuse(place, cause);
}

/// Into the order of the file, so that the first mistake is the one reported.
void order_and_merge(Node& table) {
  std::stable_sort(table.children.begin(), table.children.end(),
                   [](const Node& a, const Node& b) { return a.name_place < b.name_place; });
  std::unordered_map<std::string, std::size_t> places;
  std::vector<Node> merged;
  merged.reserve(table.children.size());
  for (Node& child : table.children) {
    const auto [place, is_new] = places.emplace(child.key, merged.size());
    if (is_new) {
      merged.push_back(std::move(child));
      continue;
    }
    Node& first = merged[place->second];
    if (first.kind != Node::Kind::Table || child.kind != Node::Kind::Table) {
      refuse(child.name_place, printable(child.name) + " is given twice: line " +
                                   std::to_string(first.name_place.line) + " has it too");
    }
    std::move(child.children.begin(), child.children.end(), std::back_inserter(first.children));
  }
  table.children = std::move(merged);
}

void tidy(Node& node) {
  if (node.kind == Node::Kind::Table) order_and_merge(node);
  for (Node& child : node.children) tidy(child);
}

Node node_of(const toml::node& source) {
  const toml::source_region& region = source.source();
  Node node{.place = {region.begin.line, region.begin.column},
            .end = {region.end.line, region.end.column}};
  node.name_place = node.place;
  if (const toml::table* table = source.as_table()) {
    node.is_inline = table->is_inline();
    node.children.reserve(table->size());
    for (const auto& [key, value] : *table) {
      Node& child = node.children.emplace_back(node_of(value));
      child.name = key.str();
      child.key = folded(key.str());
      child.name_place = {key.source().begin.line, key.source().begin.column};
    }
  } else if (const toml::array* list = source.as_array()) {
    node.kind = Node::Kind::List;
    node.children.reserve(list->size());
    for (const toml::node& item : *list) node.children.push_back(node_of(item));
  } else if (const auto* text = source.as_string()) {
    node.kind = Node::Kind::Text;
    node.text = text->get();
  } else if (const auto* flag = source.as_boolean()) {
    node.kind = Node::Kind::Flag;
    node.text = flag->get() ? "true" : "false";
  } else if (source.is_number()) {
    node.kind = Node::Kind::Number;
    node.number = source.is_integer() ? static_cast<double>(source.as_integer()->get())
                                      : source.as_floating_point()->get();
    node.text = number_text(node.number);
  } else {
    node.kind = Node::Kind::Moment;
    std::ostringstream spelling;
    if (source.is_time()) spelling << source.as_time()->get();
    node.text = source.is_time() ? spelling.str() : "a date";
  }
  return node;
}

}  // namespace

Node parse_toml(std::string_view text) {
  limit_dotted_keys(text);
  try {
    Node root = node_of(toml::parse(text));
    tidy(root);
    return root;
  } catch (const toml::parse_error& error) {
    refuse_syntax(text, error);
  }
}

}  // namespace soi::ambient::packs
