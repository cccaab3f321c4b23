#include "arena/playback/layout_notes.h"

#include <algorithm>
#include <limits>

namespace soi::arena {
namespace {

constexpr std::size_t kMostNamed = 5;

/// Without its steps and yard, and a little less, so that neighbours may share a wall.
game::Area body_of(const game::Building& building) {
  constexpr float kTolerance = 0.15F;
  const bool has_walls = building.design && building.type != game::BuildingType::Wall;
  game::Area area = has_walls ? building.design->walls : building.footprint();
  if (building.type == game::BuildingType::Home && !has_walls) area.max.y = -area.min.y;
  return {glm::min(area.min + kTolerance, 0.0F), glm::max(area.max - kTolerance, 0.0F)};
}

/// Whether neither of `own`'s axes parts the two.
bool reaches_into(const game::Building& other, const game::Building& own) {
  const game::Area area = body_of(other);
  constexpr float kFar = std::numeric_limits<float>::max();
  game::Area seen{glm::vec2(kFar), glm::vec2(-kFar)};
  for (const glm::vec2 corner :
       {area.min, area.max, glm::vec2(area.min.x, area.max.y), glm::vec2(area.max.x, area.min.y)}) {
    const glm::vec2 local = own.placement.to_local(other.placement.to_world(corner));
    seen = {glm::min(seen.min, local), glm::max(seen.max, local)};
  }
  return seen.overlaps(body_of(own));
}

/// Walls are meant to run into each other, and into towers and gates.
bool is_fortification(const game::Building& building) {
  return building.type == game::BuildingType::Wall ||
         (building.design &&
          (building.design->site == "defense_tower" || building.design->site == "wall_gate"));
}

std::string kind_and_id(const game::Building& building) {
  const std::string kind = building.type == game::BuildingType::Home       ? "house"
                           : building.type == game::BuildingType::Farm     ? "field"
                           : building.type == game::BuildingType::Barracks ? "barracks"
                                                                           : building.design->site;
  return kind + ' ' + std::to_string(building.id);
}

std::string first_few(const std::vector<std::string>& names, const char* separator) {
  std::string text;
  for (std::size_t i = 0; i < std::min(names.size(), kMostNamed); ++i)
    text += (i > 0 ? separator : "") + names[i];
  return names.size() > kMostNamed ? text + separator + "and more" : text;
}

}  // namespace

std::vector<std::string> layout_notes(const Playback& playback) {
  const game::SnapshotHandle start = playback.world_at_start().snapshot();
  std::vector<std::string> pairs;
  std::vector<std::string> dead;
  for (const game::BuildingSpec& spec : playback.scenario().world.buildings) {
    const game::Building* own = start->buildings.find(spec.id);
    if (own == nullptr || !own->is_solid()) continue;
    if (dead.size() <= kMostNamed && own->owner == game::kNeutralPlayer && own->is_working() &&
        (own->type == game::BuildingType::Home || own->type == game::BuildingType::Farm)) {
      dead.push_back(kind_and_id(*own));
    }
    if (pairs.size() > kMostNamed) continue;
    // The larger of two finds the smaller, so that one long wall widens nobody else's search.
    const auto rank = [](const game::Building& one) { return std::pair(one.reach(), ~one.id); };
    start->buildings.for_each_in(
        game::Area::around(own->position(), 2.0F * own->reach()), [&](const game::Building& other) {
          if (rank(other) < rank(*own) && other.is_solid() &&
              !(is_fortification(*own) && is_fortification(other)) && reaches_into(other, *own) &&
              reaches_into(*own, other)) {
            pairs.push_back(kind_and_id(*own) + " and " + kind_and_id(other));
          }
        });
  }

  std::vector<std::string> notes;
  if (!pairs.empty()) notes.push_back("These buildings overlap: " + first_few(pairs, "; "));
  // Behind a line-up, a dead house is a backdrop.
  if (!dead.empty() && playback.scenario().lineup.empty()) {
    notes.push_back("Nobody lives or works at what is neutral, with no player_id: " +
                    first_few(dead, ", "));
  }
  return notes;
}

}  // namespace soi::arena
