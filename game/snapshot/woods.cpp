#include "game/snapshot/woods.h"

#include <array>
#include <optional>
#include <unordered_set>

namespace soi::game {
namespace {

constexpr float kWoodCell = 4.0F;
constexpr float kAvenueSpacing = 2.9F;
constexpr float kHedgeReach = 2.2F;

template <typename Visit>
void for_each_cell(const Area& area, float cell_size, std::uint32_t stream, Visit visit) {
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
  Woods(const Area& area, const Surroundings& around) : around_(around), area_(area) {}

  std::vector<Plant> take() {
    for (const Tree& tree : around_.planted_trees) add_planted(tree);
    for (const Way& road : around_.paved_roads) add_avenue(road);
    for_each_cell(area_, kWoodCell, 71,
                  [&](glm::vec2 corner, CellDice& dice) { add_wild(corner, dice); });
    return std::move(plants_);
  }

 private:
  void add_planted(const Tree& tree) {
    const Species species = tree.kind == TreeKind::Olive     ? Species::Olive
                            : tree.kind == TreeKind::Cypress ? Species::Cypress
                                                             : Species::Pine;
    const float trunk = solid_radius(species, tree.scale);
    if (!area_.grown(trunk).contains(tree.position) || around_.from_grounds(tree.position) < trunk)
      return;
    if (around_.from_water(tree.position) < trunk) return;
    plants_.push_back(
        {tree.position, tree.scale, species, CellDice(floor_to_int(tree.position * 8.0F), 72)});
  }

  /// Here and there a row of cypresses follows a road. However many roads share a verge, each
  /// square unit of it is tried once.
  void add_avenue(const Way& road) {
    const float offset = road.half_width + 1.3F;
    const Area near = area_.grown(offset + 1.0F);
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
        if (!avenue_squares_.insert(key_of(floor_to_int(point))).second) continue;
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
    if (around_.from_water(point) < 1.0F) return;
    for (const Tree& tree : around_.planted_trees) {
      if (glm::distance(tree.position, point) < 1.4F + natural.radius) return;
    }
    plants_.push_back({point, scale, species, dice});
  }

  const Surroundings& around_;
  Area area_;
  std::vector<Plant> plants_;
  std::unordered_set<std::uint64_t> avenue_squares_;
};

}  // namespace

SpeciesSize size_of(Species species) {
  constexpr std::array<SpeciesSize, kSpeciesCount> kSizes{{{2.7F, 1.5F, 0.4F},
                                                           {4.3F, 0.5F, 0.45F},
                                                           {4.6F, 2.1F, 0.2F},
                                                           {0.6F, 0.55F, 0.52F},
                                                           {0.4F, 0.5F, 0.5F},
                                                           {0.2F, 0.2F},
                                                           {0.24F, 0.25F},
                                                           {0.08F, 0.1F}}};
  return kSizes[static_cast<std::size_t>(species)];
}

float solid_radius(Species species, float scale) {
  // Nobody fits under the crown of a tree that is lower than this.
  constexpr float kLowestTreeOverhead = 1.6F;
  const SpeciesSize size = size_of(species);
  const bool low_tree = species <= Species::Pine && size.height * scale < kLowestTreeOverhead;
  return (low_tree ? size.radius : size.solid_radius) * scale;
}

std::vector<Plant> woods_in(const Area& area, const Surroundings& surroundings) {
  return Woods(area, surroundings).take();
}

}  // namespace soi::game
