#include "render/ground/scatter.h"

#include <array>
#include <optional>
#include <unordered_set>

#include "render/draw/mesh_builder.h"

namespace soi::render {
namespace {

constexpr int kCoarsestWoodedLevel = 2;
constexpr float kWoodCell = 4.0F;
constexpr float kShadeReach = 3.0F;
constexpr float kAvenueSpacing = 2.9F;
constexpr float kHedgeReach = 2.2F;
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

template <typename Visit>
void for_each_cell(const game::Area& area, float cell_size, std::uint32_t stream, Visit visit) {
  const glm::ivec2 first = floor_to_int(area.min / cell_size) - 1;
  const glm::ivec2 last = floor_to_int(area.max / cell_size) + 1;
  for (int z = first.y; z <= last.y; ++z) {
    for (int x = first.x; x <= last.x; ++x) {
      CellDice dice({x, z}, stream);
      visit(glm::vec2(x, z) * cell_size, dice);
    }
  }
}

class Woods {
 public:
  Woods(const HeightLattice& lattice, const Surroundings& around)
      : lattice_(lattice), around_(around), area_(area_of(lattice.key()).grown(kShadeReach)) {}

  std::vector<Growth> take() {
    for (const game::Tree& tree : around_.planted_trees) add_planted(tree);
    for (const Way& road : around_.paved_roads) add_avenue(road);
    for_each_cell(area_, kWoodCell, 71,
                  [&](glm::vec2 corner, CellDice& dice) { add_wild(corner, dice); });
    return std::move(growths_);
  }

 private:
  void add_planted(const game::Tree& tree) {
    if (!area_.contains(tree.position) || around_.from_walls(tree.position) < 0.0F) return;
    const Species species = tree.kind == game::TreeKind::Olive     ? Species::Olive
                            : tree.kind == game::TreeKind::Cypress ? Species::Cypress
                                                                   : Species::Pine;
    CellDice dice(floor_to_int(tree.position * 8.0F), 72);
    growths_.push_back(grow(species, tree.position, tree.scale, lattice_, dice));
  }

  /// Here and there a row of cypresses follows a road. However many roads share a verge, each
  /// square unit of it is tried once.
  void add_avenue(const Way& road) {
    const float offset = road.half_width + 1.3F;
    const game::Area near = area_.grown(offset + 1.0F);
    const std::optional<float> before = near.entered_at(road.from, road.to);
    const std::optional<float> after = near.entered_at(road.to, road.from);
    if (!before || !after) return;
    const float length = glm::distance(road.from, road.to);
    const int places = static_cast<int>(length / kAvenueSpacing);
    const auto places_in = [&](float share) {
      return static_cast<int>(share * static_cast<float>(places));
    };
    for (int place = places_in(*before); place < places - places_in(*after); ++place) {
      const glm::vec2 along = (road.to - road.from) / length;
      const float share = (static_cast<float>(place) + 0.5F) / static_cast<float>(places);
      for (const float side : {-1.0F, 1.0F}) {
        const glm::vec2 point =
            road.from + along * (length * share) + glm::vec2(-along.y, along.x) * (side * offset);
        if (!area_.contains(point) || value_noise(point / 19.0F, side > 0.0F ? 73 : 74) < 0.76F)
          continue;
        if (!avenue_squares_.insert(game::key_of(floor_to_int(point))).second) continue;
        CellDice dice(floor_to_int(point), 75);
        add_if_clear(Species::Cypress, point, 1.0F, dice);
      }
    }
  }

  void add_wild(glm::vec2 corner, CellDice& dice) {
    const glm::vec2 point = corner + (0.16F + 0.68F * dice.in_square()) * kWoodCell;
    const float grove =
        0.65F * value_noise(point / 31.0F, 76) + 0.35F * value_noise(point / 11.0F, 77);
    const float wooded =
        std::max(0.5F * ease_between(0.6F, 0.76F, grove), 0.72F * around_.forest(point));
    const float pick = dice.next();
    if (pick < wooded + 0.007F) {
      const float kind = 0.7F * value_noise(point / 17.0F, 78) + 0.3F * dice.next();
      const Species species = kind < 0.27F   ? Species::Cypress
                              : kind > 0.72F ? Species::Pine
                                             : Species::Olive;
      add_if_clear(species, point, 2.4F, dice);
    } else if (pick < wooded + 0.05F + 0.2F * ease_between(0.48F, 0.66F, grove) ||
               (pick < 0.4F && around_.from_ways(point, kHedgeReach) < kHedgeReach)) {
      add_group(Species::Shrub, point, dice);
    } else if (pick > 0.99F - 0.2F * ease_between(0.7F, 0.9F, value_noise(point / 23.0F, 79))) {
      add_group(Species::Boulder, point, dice);
    }
  }

  /// One large and up to three smaller ones beside it.
  void add_group(Species species, glm::vec2 point, CellDice& dice) {
    const int count = 1 + static_cast<int>(dice.next() * 4.0F);
    for (int i = 0; i < count; ++i) {
      CellDice own(floor_to_int(point), 80 + static_cast<std::uint32_t>(i));
      const glm::vec2 offset = own.direction() * (i == 0 ? 0.0F : 1.35F * size_of(species).radius);
      add_if_clear(species, point + offset, 0.7F, own, i == 0 ? 1.0F : own.between(0.45F, 0.75F));
    }
  }

  /// Seen from 45 degrees a thing hides as much ground as it is tall, so it stands that far back.
  void add_if_clear(Species species, glm::vec2 point, float verge, CellDice& dice,
                    float size = 1.0F) {
    if (!area_.contains(point)) return;
    const float scale = size * dice.between(0.8F, 1.2F);
    const SpeciesSize natural = size_of(species);
    const float berth = std::min((natural.height + natural.radius * 0.5F) * scale, 5.5F);
    if (around_.from_plots(point) < berth || around_.from_ways(point, verge) < verge) return;
    for (const game::Tree& tree : around_.planted_trees) {
      if (glm::distance(tree.position, point) < 1.4F + natural.radius) return;
    }
    growths_.push_back(grow(species, point, scale, lattice_, dice));
  }

  const HeightLattice& lattice_;
  const Surroundings& around_;
  game::Area area_;
  std::vector<Growth> growths_;
  std::unordered_set<std::uint64_t> avenue_squares_;
};

/// Grass grows long in drifts, and along walls and verges where no foot falls.
std::optional<Species> cover_at(glm::vec2 point, const Surroundings& around, float pick) {
  constexpr float kTrodden = 0.15F;
  const float from_ways = around.from_ways(point, kTrodden);
  if (from_ways < kTrodden) return std::nullopt;
  const float from_plots = around.from_plots(point);
  if (from_plots < kTrodden) return std::nullopt;
  const float verge = ease_between(1.3F, 0.4F, std::min(from_ways, from_plots));
  const float drift = ease_between(0.45F, 0.85F, value_noise(point / 3.1F, 90));
  const float bloom = ease_between(0.68F, 0.88F, value_noise(point / 4.3F, 91));
  if (pick < 0.45F * bloom + 0.07F * verge) return Species::Flowers;
  if (pick < 0.09F + 0.65F * std::max(drift, verge)) return Species::Tuft;
  if (pick > 0.98F - 0.05F * verge) return Species::Pebble;
  return std::nullopt;
}

}  // namespace

SpeciesSize size_of(Species species) {
  constexpr std::array<SpeciesSize, kSpeciesCount> kSizes{{{2.7F, 1.5F},
                                                           {4.3F, 0.5F},
                                                           {4.6F, 2.1F},
                                                           {0.6F, 0.55F},
                                                           {0.4F, 0.5F},
                                                           {0.2F, 0.2F},
                                                           {0.24F, 0.25F},
                                                           {0.08F, 0.1F}}};
  return kSizes[static_cast<std::size_t>(species)];
}

std::vector<Growth> scatter_woods(const HeightLattice& lattice, const Surroundings& surroundings) {
  if (lattice.key().level > kCoarsestWoodedLevel) return {};
  return Woods(lattice, surroundings).take();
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
