#include "render/ground/scatter.h"

#include <array>
#include <optional>

#include "render/draw/mesh_builder.h"

namespace soi::render {
namespace {

constexpr int kCoarsestWoodedLevel = 2;
constexpr float kShadeReach = 3.0F;
constexpr int kCoverCells = 40;  ///< Along a tile's side.
constexpr float kCoverCell = static_cast<float>(kGroundTileCells) / kCoverCells;

glm::vec3 tint_of(Species species, glm::vec2 point, CellDice& dice) {
  const float shade = dice.between(0.82F, 1.0F);
  if (species == Species::Flowers) {
    constexpr std::array kPetals{rgb(0xd23c26), rgb(0xf4eedb), rgb(0xd23c26), rgb(0xe9c440),
                                 rgb(0x9a7cc4)};
    return kPetals[static_cast<std::size_t>(CellDice(floor_to_int(point / 6.0F), 70).next() *
                                            5.0F)];
  }
  if (species == Species::Boulder || species == Species::Pebble) return glm::vec3(shade);
  return shade *
         glm::mix(glm::vec3(0.93F, 1.0F, 0.97F), glm::vec3(1.0F, 0.97F, 0.86F), dice.next());
}

Growth grow(Species species, glm::vec2 point, float scale, const HeightLattice& lattice,
            CellDice& dice) {
  const glm::vec2 facing = dice.direction() * scale;
  const float depth = dice.between(0.88F, 1.1F);
  const float height = scale * dice.between(0.88F, 1.12F);
  Growth growth{.scale = scale, .rank = dice.next(), .species = species};
  growth.instance.transform = {glm::vec3(facing.x, 0.0F, facing.y), glm::vec3(0.0F, height, 0.0F),
                               glm::vec3(-facing.y, 0.0F, facing.x) * depth,
                               glm::vec3(point.x, lattice.height(point), point.y)};
  growth.instance.paint = pack_color(tint_of(species, point, dice));
  return growth;
}

/// Grass grows long in drifts, and along walls and verges where no foot falls.
std::optional<Species> cover_at(glm::vec2 point, const Surroundings& around, float pick) {
  constexpr float kTrodden = 0.15F;
  const float from_ways = around.from_ways(point, kTrodden);
  if (from_ways < kTrodden) return std::nullopt;
  const float from_plots = around.from_plots(point);
  if (from_plots < kTrodden) return std::nullopt;
  const float from_water = around.from_water(point);
  if (from_water < kTrodden) return std::nullopt;
  const float verge =
      ease_between(1.3F, 0.4F, std::min({from_ways, from_plots, from_water / 2.0F}));
  const float drift = ease_between(0.45F, 0.85F, value_noise(point / 3.1F, 90));
  const float bloom = ease_between(0.68F, 0.88F, value_noise(point / 4.3F, 91));
  if (pick < 0.45F * bloom + 0.07F * verge) return Species::Flowers;
  if (pick < 0.09F + 0.65F * std::max(drift, verge)) return Species::Tuft;
  if (pick > 0.98F - 0.05F * verge) return Species::Pebble;
  return std::nullopt;
}

}  // namespace

std::vector<Growth> scatter_woods(const HeightLattice& lattice, const Surroundings& surroundings) {
  if (lattice.key().level > kCoarsestWoodedLevel) return {};
  std::vector<Growth> woods;
  for (game::Plant& plant :
       game::woods_in(area_of(lattice.key()).grown(kShadeReach), surroundings)) {
    woods.push_back(grow(plant.species, plant.position, plant.scale, lattice, plant.dice));
  }
  return woods;
}

std::vector<Growth> scatter_cover(const HeightLattice& lattice, const Surroundings& surroundings) {
  const GroundTileKey key = lattice.key();
  std::vector<Growth> cover;
  for (int i = 0; i < kCoverCells * kCoverCells; ++i) {
    const glm::ivec2 cell{i % kCoverCells, i / kCoverCells};
    CellDice dice(key.index * kCoverCells + cell, 92);
    const glm::vec2 point = key.corner() + (glm::vec2(cell) + dice.in_square()) * kCoverCell;
    const std::optional<Species> species = cover_at(point, surroundings, dice.next());
    if (!species) continue;
    const float scale = dice.between(0.75F, 1.45F);
    Growth& growth = cover.emplace_back(grow(*species, point, scale, lattice, dice));
    if (*species == Species::Tuft) {
      const float green = surroundings.meadow(point, 1.0F).green + dice.between(-0.4F, 0.4F);
      growth.instance.paint =
          pack_color(glm::mix(rgb(0xeed48e), rgb(0x96a255), ease_between(0.3F, 0.55F, green)));
    }
  }
  std::stable_sort(cover.begin(), cover.end(),
                   [](const Growth& a, const Growth& b) { return a.rank < b.rank; });
  return cover;
}

}  // namespace soi::render
