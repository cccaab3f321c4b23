// Changing values in a pack while every comment and blank line stays.

#include <algorithm>

#include "render/packs/pack_text.h"
#include "render/packs/words.h"
#include "soi/ambient/pack_editing.h"

namespace soi::ambient {
namespace packs {
namespace {

constexpr std::size_t kNowhere = std::string::npos;

std::size_t line_start(const std::string& text, std::size_t offset) {
  return offset == 0 ? 0 : text.rfind('\n', offset - 1) + 1;
}

/// The text ends with a line end.
std::size_t next_line(const std::string& text, std::size_t offset) {
  return std::min(text.find('\n', offset), text.size() - 1) + 1;
}

void remove_from_braces(std::string& text, const Node& node) {
  const std::size_t before = text.find_last_of(",{", offset_of(text, node.name_place));
  const std::size_t end = offset_of(text, node.end);
  const std::size_t after = text.find_first_not_of(" \t", end);
  if (before == kNowhere || after == kNowhere) return;
  const bool more_follow = text[after] == ',';
  const std::size_t from = more_follow || text[before] == '{' ? before + 1 : before;
  text.erase(from, (more_follow ? after + 1 : end) - from);
}

/// A comment at its end stays.
void remove_line(std::string& text, const Node& node) {
  const std::size_t from = line_start(text, offset_of(text, node.name_place));
  text.erase(from, text.find_first_not_of(" \t", offset_of(text, node.end)) - from);
  if (text[from] == '\n') text.erase(from, 1);
}

/// Whether it stands under headers of its own, or in dotted keys, and so in no one piece.
bool is_spread_out(const Node& node) {
  if (node.kind == Node::Kind::List && !node.children.empty())
    return node.children[0].kind == Node::Kind::Table && !node.children[0].is_inline;
  return node.kind == Node::Kind::Table && !node.is_inline;
}

/// With the blank line before it. A comment at its end stays.
void remove_header(std::string& text, const Node& table) {
  const std::size_t from = line_start(text, offset_of(text, table.name_place));
  const std::size_t end =
      std::min(text.find_first_of("#\n", offset_of(text, table.name_place)), text.size() - 1);
  const bool whole = text[end] == '\n';
  const std::size_t first = whole && from >= 2 && text[from - 2] == '\n' ? from - 1 : from;
  text.erase(first, end + (whole ? 1 : 0) - first);
}

std::string spelling_of(const std::string& text, const Node& node) {
  const std::size_t from = offset_of(text, node.place);
  return text.substr(from, offset_of(text, node.end) - from);
}

/// Sorts the comments between two values of a list into the one on the first line and the others.
void take_comments(std::string_view gap, std::string& on_first_line,
                   std::vector<std::string>& on_later_lines) {
  for (std::size_t at = gap.find('#'); at != kNowhere; at = gap.find('#', at)) {
    const std::string comment(gap.substr(at, gap.find('\n', at) - at));
    (at < gap.find('\n') ? on_first_line : on_later_lines.emplace_back()) = comment;
    at += comment.size();
  }
}

/// Adds `assignment` to a table that exists. Returns false where it has no place for one.
bool add_to_table(std::string& text, const Node& table, const std::string& assignment) {
  const std::size_t start = offset_of(text, table.place);
  if (table.is_inline) {
    text.insert(start + 1, ' ' + assignment + (table.children.empty() ? " " : ","));
    return true;
  }
  const auto last = std::find_if(table.children.rbegin(), table.children.rend(),
                                 [](const Node& child) { return child.kind != Node::Kind::Table; });
  if (last != table.children.rend()) {
    // The neighbour's indent, and its "home." if it is written as a dotted key.
    const std::size_t key = offset_of(text, last->name_place);
    const std::size_t from = line_start(text, key);
    text.insert(next_line(text, offset_of(text, last->end)),
                text.substr(from, key - from) + assignment + '\n');
    return true;
  }
  if (table.children.empty()) text.insert(next_line(text, start), assignment + '\n');
  return table.children.empty();
}

void apply_edit(std::string& text, const PackEdit& edit) {
  if (edit.path.size() < 2) refuse({}, "an edit names a table and a key");
  const Node root = parse_toml(text);
  const Node* table = &root;
  std::span<const std::string> rest = edit.path;
  for (; rest.size() > 1; rest = rest.subspan(1)) {
    const Node* inner = table->find(rest.front());
    if (inner == nullptr || inner->kind != Node::Kind::Table) break;
    table = inner;
  }

  if (const Node* found = rest.size() == 1 ? table->find(rest.front()) : nullptr) {
    const std::size_t value = offset_of(text, found->place);
    const bool is_table = found->kind == Node::Kind::Table;
    if (is_table && !edit.literal && !found->children.empty()) return;
    if (is_spread_out(*found)) {
      if (is_table && !edit.literal) return remove_header(text, *found);
      refuse(found->name_place,
             found->name + " is written as tables, which only a text editor can change");
    }
    if (edit.literal) {
      text.replace(value, offset_of(text, found->end) - value, *edit.literal);
    } else if (table->is_inline) {
      remove_from_braces(text, *found);
    } else {
      remove_line(text, *found);
    }
    return;
  }
  if (!edit.literal) return;
  const std::string value = " = " + *edit.literal;
  if ((rest.size() == 1 || table->is_inline) && add_to_table(text, *table, dotted(rest) + value)) {
    return;
  }
  const std::span path(edit.path);
  text += "\n[" + dotted(path.first(path.size() - 1)) + "]\n" + dotted(path.last(1)) + value + '\n';
}

}  // namespace
}  // namespace packs

PackBytes edit_pack(std::string_view bytes, std::span<const PackEdit> edits,
                    std::string_view file_name) {
  try {
    packs::PackText file = packs::PackText::decode(bytes);
    // The oldest version that will do, so that the file opens in every release.
    if (file.text.empty()) file.text = "version = 1";
    for (const PackEdit& edit : edits) {
      if (!file.text.ends_with('\n')) file.text += '\n';
      packs::apply_edit(file.text, edit);
    }
    static_cast<void>(packs::parse_toml(file.text));
    return {file.encode()};
  } catch (const packs::Remark& refusal) {
    return {.error = refusal.text(file_name)};
  }
}

std::optional<std::string> literal_in_pack(std::string_view bytes,
                                           std::span<const std::string> path) {
  try {
    const packs::PackText file = packs::PackText::decode(bytes);
    const packs::Node root = packs::parse_toml(file.text);
    const packs::Node* node = &root;
    for (const std::string& name : path) {
      node = node->kind == packs::Node::Kind::Table ? node->find(name) : nullptr;
      if (node == nullptr) return std::nullopt;
    }
    if (packs::is_spread_out(*node)) return std::nullopt;
    return packs::spelling_of(file.text, *node);
  } catch (const packs::Remark&) {
    return std::nullopt;
  }
}

ListLiteral split_list(std::string_view literal) {
  const std::string text = "list = " + std::string(literal) + '\n';
  try {
    const packs::Node root = packs::parse_toml(text);
    const packs::Node& node = *root.find("list");
    ListLiteral list;
    if (node.kind != packs::Node::Kind::List) return list;
    std::size_t from = packs::offset_of(text, node.place);
    const auto pass_to = [&](packs::Place place, std::vector<std::string>& lines) {
      packs::take_comments(
          std::string_view(text).substr(from, packs::offset_of(text, place) - from),
          list.items.empty() ? list.opening : list.items.back().beside, lines);
    };
    for (const packs::Node& child : node.children) {
      ListItem item{packs::spelling_of(text, child)};
      pass_to(child.place, item.above);
      list.items.push_back(std::move(item));
      from = packs::offset_of(text, child.end);
    }
    pass_to(node.end, list.below);
    return list;
  } catch (const packs::Remark&) {
    return {};
  }
}

std::string pack_literal(const ListLiteral& list) {
  const auto beside = [](const std::string& comment) {
    return comment.empty() ? comment : "  " + comment;
  };
  std::string text = beside(list.opening);
  for (const ListItem& item : list.items) {
    for (const std::string& line : item.above) text += "\n  " + line;
    text += "\n  " + item.literal + ',' + beside(item.beside);
  }
  for (const std::string& line : list.below) text += "\n  " + line;
  return '[' + text + (text.empty() ? "]" : "\n]");
}

}  // namespace soi::ambient
