#include "game/design_book.h"

#include <algorithm>

namespace soi::game {

DesignBook::DesignBook(std::span<const Design> designs) {
  for (const Design& design : designs) designs_.push_back(std::make_shared<const Design>(design));
  for (const Handle& design : designs_) {
    by_name_.emplace(design->name, design);
    if (design->yard) with_yards_[design->without_yard].push_back(design);
  }
}

DesignBook::Handle DesignBook::find(const std::string& name) const {
  const auto found = by_name_.find(name);
  return found != by_name_.end() ? found->second : nullptr;
}

std::span<const DesignBook::Handle> DesignBook::with_yards(const std::string& name) const {
  const auto found = with_yards_.find(name);
  return found != with_yards_.end() ? found->second : std::span<const Handle>();
}

std::vector<DesignBook::Handle> DesignBook::open_to(std::string_view site,
                                                    std::string_view nation) const {
  std::vector<Handle> open;
  for (const Handle& design : designs_) {
    if (design->site == site) open.push_back(design);
  }
  const auto is_own = [&](const Handle& design) { return design->nation == nation; };
  if (!open.empty() && std::ranges::none_of(open, is_own)) nation = open.front()->nation;
  std::erase_if(open, [&](const Handle& design) { return !is_own(design); });
  return open;
}

}  // namespace soi::game
