#include "render/packs/reading.h"

#include "render/packs/words.h"

namespace soi::ambient::packs {

NameList::NameList(const std::vector<std::string>& names) {
  for (const std::string& name : names) add(name);
}

void NameList::add(const std::string& name) {
  exact_.emplace(name, names_.size());
  folded_.emplace(folded(name), names_.size());
  names_.push_back(name);
}

std::optional<std::size_t> NameList::find(const std::string& name) const {
  if (const auto found = exact_.find(name); found != exact_.end()) return found->second;
  const auto found = folded_.find(folded(name));
  return found != folded_.end() ? std::optional(found->second) : std::nullopt;
}

std::span<const Node> Reading::group(std::string_view table) const {
  const Node* node = root.find(table);
  return node != nullptr ? std::span(node->entries()) : std::span<const Node>();
}

void admit(const Node& entry, std::string_view kind, std::size_t count, std::size_t limit) {
  if (entry.name.empty() || printable(entry.name, kMaxPackNameBytes) != entry.name) {
    refuse(entry.name_place, "the name of a " + std::string(kind) + " takes 1 to " +
                                 std::to_string(kMaxPackNameBytes) + " bytes, on one line");
  }
  if (count >= limit) {
    refuse(entry.name_place, "there is no room for the " + std::string(kind) + ' ' + entry.name +
                                 "; the limit is " + std::to_string(limit));
  }
}

void refuse_unknown(const Node& entry, std::string_view kind, std::span<const std::string> known) {
  refuse(entry.name_place,
         no_such(kind, entry.name, known) +
             (likely_meant(entry.name, known) ? "" : "; to make it, begin with version = 2"));
}

}  // namespace soi::ambient::packs
