#include "render/link_land.h"

#include <algorithm>
#include <optional>

#include "game/snapshot/woods.h"

namespace soi::render {
namespace {

constexpr float kLinkSquare = 32.0F;

template <typename Visit>
void for_link_squares(const game::Area& area, Visit visit) {
  const glm::ivec2 first = game::cell_of(area.min, kLinkSquare);
  const glm::ivec2 last = game::cell_of(area.max, kLinkSquare);
  for (int z = first.y; z <= last.y; ++z) {
    for (int x = first.x; x <= last.x; ++x) visit(glm::ivec2(x, z));
  }
}

/// The part of a straight way whose middle line is in the area.
std::optional<game::Way> part_within(const game::Area& area, const game::Way& way) {
  const std::optional<float> before = area.entered_at(way.from, way.to);
  const std::optional<float> after = area.entered_at(way.to, way.from);
  if (!before || !after) return std::nullopt;
  return game::Way{glm::mix(way.from, way.to, *before), glm::mix(way.to, way.from, *after),
                   way.half_width};
}

void tell_of_ways(ambient::LinkMaker& maker, const game::Area& area, const game::Terrain& terrain,
                  const game::Surroundings& around) {
  for (const std::vector<game::Way>* ways : {&around.paved_roads, &around.lanes}) {
    for (const game::Way& way : *ways) {
      if (const auto part = part_within(area, way))
        maker.add_road({part->from, part->to, 2.0F * way.half_width});
    }
  }
  for (const game::Waters::Reach& reach : terrain.waters().reaches()) {
    const auto part = part_within(area.grown(reach.radius), {reach.from, reach.to});
    if (part)
      maker.add_barrier({ambient::Footprint::strip(part->from, part->to, 2 * reach.radius), true});
  }
}

}  // namespace

void LinkLand::open_around(glm::vec2 entrance) {
  constexpr float kMargin = 4.0F;
  for_link_squares(game::Area::around(entrance, ambient::kLinkReach + kMargin),
                   [&](glm::ivec2 index) {
                     if (squares_.try_emplace(game::key_of(index), Square{index}).second)
                       pending_.insert(game::key_of(index));
                   });
}

void LinkLand::disturb(const game::Building& building) {
  constexpr float kBerthAndPath = 11.0F;
  for_link_squares(game::Area::around(building.position(), building.reach() + kBerthAndPath),
                   [&](glm::ivec2 index) {
                     if (squares_.contains(game::key_of(index)))
                       pending_.insert(game::key_of(index));
                   });
}

void LinkLand::tell(ambient::LinkMaker& maker, const game::Terrain& terrain,
                    const game::BuildingTable& known) {
  std::vector<game::Site> sites;
  std::vector<ambient::Footprint> growing;
  for (const std::uint64_t key : pending_) {
    Square& square = squares_.at(key);
    const game::Area area{glm::vec2(square.index) * kLinkSquare,
                          glm::vec2(square.index + 1) * kLinkSquare};
    game::collect_sites(known, area, sites);
    const game::Surroundings around(area, terrain, sites);
    if (!std::exchange(square.is_told, true)) {
      tell_of_ways(maker, area, terrain, around);
      for (std::size_t i = 0; i < terrain.decks().size(); ++i) {
        const game::Deck& deck = terrain.decks()[i];
        if (!deck.bounds().overlaps(area) || !told_decks_.insert(i).second) continue;
        maker.add_road({deck.end(-1.0F), deck.end(1.0F),
                        2.0F * (deck.half_size.x - game::kParapetWidth), true});
      }
    }

    growing.clear();
    for (const game::Plant& plant : game::woods_in(area, around)) {
      if (game::cell_of(plant.position, kLinkSquare) != square.index) continue;
      growing.push_back(
          ambient::Footprint::disc(plant.position, solid_radius(plant.species, plant.scale)));
    }
    std::erase_if(square.trunks, [&](const Trunk& trunk) {
      const bool is_felled = std::erase(growing, trunk.footprint) == 0;
      if (is_felled) maker.remove(trunk.handle);
      return is_felled;
    });
    for (const ambient::Footprint& footprint : growing) {
      if (const auto handle = maker.add_barrier({footprint}))
        square.trunks.push_back({footprint, *handle});
    }
  }
  pending_.clear();
}

}  // namespace soi::render
