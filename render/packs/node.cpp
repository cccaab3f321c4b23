#include "render/packs/node.h"

#include <algorithm>

#include "render/packs/words.h"

namespace soi::ambient::packs {

std::string Remark::text(std::string_view file_name) const {
  std::string where(file_name);
  if (place.line > 0)
    where += ':' + std::to_string(place.line) + ':' + std::to_string(place.column);
  constexpr std::size_t kLongestCause = 400;
  return where + ": " + printable(cause, kLongestCause);
}

void refuse(Place place, std::string cause) {
  throw Remark{place, std::move(cause)};
}

const Node* Node::find(std::string_view child_name) const {
  const std::string sought = folded(child_name);
  const auto found = std::find_if(children.begin(), children.end(),
                                  [&](const Node& child) { return child.key == sought; });
  return kind == Kind::Table && found != children.end() ? &*found : nullptr;
}

const std::vector<Node>& Node::entries() const {
  if (kind != Kind::Table) {
    const bool doubled = !children.empty() && children.front().kind == Kind::Table;
    refuse(name_place, printable(name) + " must be a table, not " +
                           (doubled ? "a list of them; use single brackets" : "a value"));
  }
  return children;
}

std::string Node::as_written() const {
  if (kind == Kind::Table) return "a table";
  if (kind == Kind::Text) return in_quotes(printable(text));
  if (kind != Kind::List) return text;
  if (children.empty()) return "[]";
  constexpr std::size_t kMostShown = 40;
  std::string list;
  for (std::size_t i = 0; i < std::min(children.size(), kMostShown); ++i) {
    list += (i == 0 ? "[ " : ", ") + children[i].as_written();
  }
  return printable(list + " ]");
}

}  // namespace soi::ambient::packs
