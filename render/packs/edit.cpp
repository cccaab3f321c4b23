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

}  // namespace soi::ambient
