#include "game/design_book.h"

#include <algorithm>

namespace soi::game {

DesignBook::DesignBook(std::span<const Design> designs) {
  for (const Design& design : designs) designs_.push_back(std::make_shared<const Design>(design));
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
