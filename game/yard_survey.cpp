#include "game/yard_survey.h"

#include <algorithm>
#include <array>

#include "game/snapshot/digest.h"

namespace soi::game {
namespace {

constexpr float kRoadSquare = 64.0F;
constexpr float kYardMargin = 0.15F;
constexpr float kDoorstepRoom = 2.2F;
/// Within its own width, so that a house leaves room for the yards of the one across the street.
constexpr float kHalfHomeFront = 1.9F;
constexpr float kMostFallAcrossYard = 0.8F;

std::array<glm::vec2, 4> corners_in_world(const Placement& placement, const Area& area) {
  return {placement.to_world(area.min), placement.to_world({area.max.x, area.min.y}),
          placement.to_world(area.max), placement.to_world({area.min.x, area.max.y})};
}

/// Whether, seen along the axes of the first, the second reaches into it.
bool shadows(const Placement& place, const Area& area, const Placement& other_place,
             const Area& other) {
  const std::array corners = corners_in_world(other_place, other);
  Area bounds = Area::around(place.to_local(corners[0]), 0.0F);
  for (const glm::vec2 corner : corners) {
    bounds = {glm::min(bounds.min, place.to_local(corner)),
              glm::max(bounds.max, place.to_local(corner))};
  }
  return area.overlaps(bounds);
}

bool is_in_way_of(const Placement& place, const Area& yard, const Building& other) {
  if (other.type == BuildingType::Wall) {
    return shadows(place, yard, other.placement, other.grounds()) &&
           shadows(other.placement, other.grounds(), place, yard);
  }
  const SiteLayout layout = layout_of(Site{other.placement, other.type, other.design});
  const Area doorstep = other.type == BuildingType::Home && layout.outward == glm::vec2(0.0F, 1.0F)
                            ? Area{layout.entrance * glm::vec2(0.0F, 1.0F) - kHalfHomeFront,
                                   {kHalfHomeFront, layout.entrance.y + kDoorstepRoom}}
                            : Area::around(layout.entrance, kDoorstepRoom);
  return std::ranges::any_of(std::array{other.grounds(), doorstep}, [&](const Area& taken) {
    return shadows(place, yard, other.placement, taken) &&
           shadows(other.placement, taken, place, yard);
  });
}

}  // namespace

const std::vector<Way>& YardSurvey::roads_near(glm::vec2 point) {
  const glm::ivec2 square = cell_of(point, kRoadSquare);
  const auto [entry, is_new] = roads_.try_emplace(key_of(square));
  if (!is_new) return entry->second;
  const Area near = Area::around((glm::vec2(square) + 0.5F) * kRoadSquare, kRoadSquare);
  for (const Road& road : world_.terrain->features().roads) {
    for (std::size_t i = 1; i < road.waypoints.size(); ++i) {
      const Way way{road.waypoints[i - 1], road.waypoints[i], road.width / 2.0F};
      if (near.grown(way.half_width).entered_at(way.from, way.to)) entry->second.push_back(way);
    }
  }
  return entry->second;
}

bool YardSurvey::fits(const Building& house, const Area& yard) {
  const Placement& place = house.placement;
  const Terrain& terrain = *world_.terrain;
  const float floor = terrain.height(place.position);
  for (const glm::vec2 corner : corners_in_world(place, yard)) {
    if (std::abs(terrain.height(corner) - floor) > kMostFallAcrossYard ||
        terrain.is_wet(corner, 1.0F))
      return false;
  }
  const Area room = yard.grown(kYardMargin);
  const glm::vec2 middle = place.to_world((yard.min + yard.max) / 2.0F);
  const float reach = glm::distance(room.min, room.max) + world_.buildings.reach() + kDoorstepRoom;
  bool taken = false;
  world_.buildings.for_each_in(Area::around(middle, reach), [&](const Building& other) {
    taken = taken || (other.id != house.id && other.is_solid() && is_in_way_of(place, room, other));
  });
  return !taken && std::ranges::none_of(roads_near(middle), [&](const Way& way) {
    return room.grown(way.half_width)
        .entered_at(place.to_local(way.from), place.to_local(way.to))
        .has_value();
  });
}

DesignBook::Handle YardSurvey::choose(const Building& house) {
  const DesignBook& book = *world_.designs;
  if (!book.has_yards()) return nullptr;
  DesignBook::Handle bare = house.design;
  if (!bare) {
    const auto open = book.open_to("home", world_.nations->at(house.nation));
    const auto ordinary = std::ranges::find_if(open, [](const auto& one) { return one->ordinary; });
    if (ordinary == open.end()) return nullptr;
    bare = *ordinary;
  }
  // Many yards take the same ground.
  std::vector<std::pair<Area, bool>> surveyed;
  std::vector<DesignBook::Handle> choices{nullptr};
  for (const DesignBook::Handle& design : book.with_yards(bare->name)) {
    const Area yard = design->yard.value_or(Area{});
    auto known = std::ranges::find(surveyed, yard, &std::pair<Area, bool>::first);
    if (known == surveyed.end()) known = surveyed.emplace(known, yard, fits(house, yard));
    if (known->second) choices.push_back(design);
  }
  return choices[(Digest().add(house.id).add(house.id).value() >> 16U) % choices.size()];
}

std::vector<Building> YardSurvey::crowded_by(const Building& building) {
  std::vector<Building> crowded;
  if (!world_.designs->has_yards() || !building.is_solid()) return crowded;
  const float reach = 2.0F * world_.buildings.reach() + kDoorstepRoom;
  world_.buildings.for_each_in(
      Area::around(building.position(), reach), [&](const Building& house) {
        if (!house.design || !house.design->yard ||
            !world_.designs->find(house.design->without_yard))
          return;
        const Area& yard = *house.design->yard;
        if (house.id == building.id
                ? !fits(house, yard)
                : is_in_way_of(house.placement, yard.grown(kYardMargin), building)) {
          crowded.push_back(house);
        }
      });
  return crowded;
}

}  // namespace soi::game
