#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "game/snapshot/building_table.h"
#include "game/snapshot/terrain.h"
#include "soi/ambient/link_maker.h"

namespace soi::render {

/// Tells a LinkMaker of the roads, bridges, water and woods within walking reach of the buildings.
/// The land has no edge, so it goes square by square.
class LinkLand {
 public:
  /// Notes that people may set out from here.
  void open_around(glm::vec2 entrance);

  /// Notes that the building has come or gone, and the woods around it with it.
  void disturb(const game::Building& building);

  /// Passes on what has been noted. `known` are the buildings that the woods keep clear of.
  void tell(ambient::LinkMaker& maker, const game::Terrain& terrain,
            const game::BuildingTable& known);

 private:
  struct Trunk {
    ambient::Footprint footprint{};
    ambient::LinkMaker::Handle handle{};
  };
  struct Square {
    glm::ivec2 index{0};
    bool is_told = false;
    std::vector<Trunk> trunks{};
  };

  std::map<std::uint64_t, Square> squares_;
  std::set<std::uint64_t> pending_;
  std::set<std::size_t> told_decks_;
};

}  // namespace soi::render
