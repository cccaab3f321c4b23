#include "game/obstacles.h"

#include <algorithm>
#include <glm/geometric.hpp>

#include "game/snapshot/woods.h"

namespace soi::game {
namespace {

constexpr float kPlantSquare = 16.0F;

/// The plant, cut down if need be to leave someone who stands at `point` his clearance.
Obstacle leaving_room(Obstacle plant, glm::vec2 point) {
  constexpr float kSpare = 0.02F;
  const glm::vec2 away = glm::abs(point - plant.placement.position);
  const float room = std::max(away.x, away.y) - kWalkerClearance - kSpare;
  if (room < plant.area.max.x) plant.area = Area::around({}, room);
  return plant;
}

/// Squares along the water's edge, and the parapets of bridges.
void add_banks(const Terrain& terrain, const Area& square, std::vector<Obstacle>& obstacles) {
  constexpr float kBank = 1.0F;
  if (!terrain.waters().bears_on(square)) return;
  const glm::ivec2 first = cell_of(square.min, kBank) - 1;
  const glm::ivec2 last = cell_of(square.max, kBank);
  for (int z = first.y; z <= last.y; ++z) {
    for (int x = first.x; x <= last.x; ++x) {
      const glm::vec2 middle = (glm::vec2(x, z) + 0.5F) * kBank;
      if (terrain.is_wet(middle, 0.7F) && !terrain.is_wet(middle, -0.8F))
        obstacles.push_back({{middle}, Area::around({}, kBank / 2.0F)});
    }
  }
  for (const Deck& deck : terrain.decks()) {
    if (!deck.bounds().grown(kWalkerClearance).overlaps(square)) continue;
    const glm::vec2 half = deck.half_size;
    obstacles.push_back({deck.placement, {-half, {kParapetWidth - half.x, half.y}}});
    obstacles.push_back({deck.placement, {{half.x - kParapetWidth, -half.y}, half}});
  }
}

}  // namespace

std::vector<Obstacle> Obstacles::plants_near(const Area& area) const {
  const Area near = area.grown(kWalkerClearance + kWidestWildSolid);
  std::vector<Site> sites;
  collect_sites(*buildings_, near, sites);
  std::vector<Obstacle> plants;
  for (const Plant& plant : woods_in(near, Surroundings(near, *terrain_, sites))) {
    plants.push_back(
        {{plant.position}, Area::around({}, solid_radius(plant.species, plant.scale))});
  }
  return plants;
}

template <typename Visit>
void Obstacles::for_each_plant_along(glm::vec2 from, glm::vec2 to, Visit visit) {
  const glm::ivec2 first = cell_of(glm::min(from, to), kPlantSquare);
  const glm::ivec2 last = cell_of(glm::max(from, to), kPlantSquare);
  for (int z = first.y; z <= last.y; ++z) {
    for (int x = first.x; x <= last.x; ++x) {
      const Area square{glm::vec2(x, z) * kPlantSquare, glm::vec2(x + 1, z + 1) * kPlantSquare};
      if (!square.entered_at(from, to)) continue;
      const auto [plants, is_new] = plants_by_square_.try_emplace(key_of({x, z}));
      if (is_new) {
        plants->second = plants_near(square);
        add_banks(*terrain_, square, plants->second);
      }
      for (const Obstacle& plant : plants->second) visit(plant);
    }
  }
}

std::optional<Obstacle> Obstacles::first_in_the_way(glm::vec2 from, glm::vec2 to,
                                                    std::optional<EntityId> except) {
  constexpr float kStretch = 32.0F;
  const float reach = buildings_->reach() + 2.0F * kWalkerClearance;
  const int stretches = 1 + static_cast<int>(glm::distance(from, to) / kStretch);
  const auto share = [&](int stretch) {
    return static_cast<float>(stretch) / static_cast<float>(stretches);
  };
  std::optional<Obstacle> first;
  float first_at = 2.0F;
  const auto consider = [&](const Obstacle& obstacle) {
    const std::optional<float> at = obstacle.met_at(from, to, kWalkerClearance);
    if (!at || *at >= first_at) return;
    first = obstacle;
    first_at = *at;
  };
  for (int stretch = 0; stretch < stretches && first_at > share(stretch); ++stretch) {
    const glm::vec2 start = glm::mix(from, to, share(stretch));
    const glm::vec2 end = glm::mix(from, to, share(stretch + 1));
    buildings_->for_each_in(Area::spanning(start, end).grown(reach), [&](const Building& building) {
      if (!building.is_solid() || building.id == except ||
          !building.met_at(from, to, kWalkerClearance)) {
        return;
      }
      for (const Area& solid : building.solids()) consider({building.placement, solid});
    });
    for_each_plant_along(start, end, [&](const Obstacle& plant) {
      const bool is_square = plant.area == Area::around({}, plant.area.max.x);
      const Obstacle left = start_ && is_square ? leaving_room(plant, *start_) : plant;
      if (!is_square || left.area.max.x > -kWalkerClearance) consider(left);
    });
  }
  return first;
}

}  // namespace soi::game
