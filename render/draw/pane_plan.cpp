#include "render/draw/pane_plan.h"

#include <algorithm>

namespace soi::render {

OpeningTable::OpeningTable(const ambient::Catalog& catalog) {
  std::vector<std::vector<ambient::Opening>> by_style(catalog.home_styles.size());
  for (std::size_t style = 0; style < by_style.size(); ++style) {
    append_openings({.style = static_cast<ambient::HomeStyleId>(style)}, catalog, by_style[style]);
    per_style = std::max(per_style, by_style[style].size());
  }
  for (const std::vector<ambient::Opening>& own : by_style) {
    for (const ambient::Opening& opening : own) {
      openings.push_back(
          {{opening.center, opening.is_door ? 0.7F : 0.85F}, {opening.across, opening.up.y}});
    }
    openings.resize(openings.size() + per_style - own.size());
  }
}

}  // namespace soi::render
