#include "render/ambient/routine/layout.h"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/ambient/core/placement.h"

namespace soi::ambient {
namespace {

std::size_t seats_among(const std::vector<NamedPoint>& spots, std::uint64_t name) {
  std::size_t seats = 0;
  for (const NamedPoint& spot : spots) {
    if (spot.name == name) return 1;
    seats += spot.family == name ? 1U : 0U;
  }
  return seats;
}

}  // namespace

Layout::Layout(const HomeStyle& style)
    : door(style.door),
      walls_stated(style.size.x > 0.0F && style.size.z > 0.0F),
      spots(named_points(style.spots)) {
  has_vias =
      std::any_of(spots.begin(), spots.end(), [](const NamedPoint& spot) { return spot.via; });
  for (const Spot& spot : style.spots) {
    if (spot.name.ends_with("_via") &&
        family_of(std::string_view(spot.name).substr(0, spot.name.size() - 4)) == "door") {
      door_vias.push_back(flattened(spot.position));
    }
  }
  const glm::vec2 outward = level_direction(door.outward);
  const Tread last = door.treads.empty() ? Tread{} : door.treads.back();
  const glm::vec2 front = flattened(door.threshold) + outward * std::max(last.reach, 0.0F);
  walls_max = walls_stated ? 0.5F * flattened(style.size)
                           : glm::vec2(std::max(std::abs(front.x), std::abs(front.y)));
  walls_min = -walls_max;
  if (door.treads.empty()) return;
  walls_min = glm::min(walls_min, front);
  walls_max = glm::max(walls_max, front);
}

Layout::Layout(const FieldStyle& style)
    : field(&style),
      door{.threshold = raised(style.gate),
           .outward = raised(level_direction(raised(-style.gate)))},
      walls_min(-0.5F * flattened(style.size)),
      walls_max(-walls_min),
      walls_stated(style.size.x > 0.0F && style.size.z > 0.0F),
      spots(named_points(style.spots)) {
  has_a_bed = style.bed.min.x < style.bed.max.x && style.bed.min.y < style.bed.max.y;
  const NamedPoint* inside = find(Salt("hut").value, {});
  if (inside == nullptr || !inside->via) return;
  const glm::vec2 way_out = *inside->via - inside->point;
  hut = {.threshold = raised(inside->point + 0.5F * way_out),
         .outward = raised(level_direction(raised(way_out))),
         .width = 1.0F,
         .depth = 0.5F * glm::length(way_out)};
}

const NamedPoint* Layout::find(std::uint64_t spot, const Program& program, std::size_t seat) const {
  for (const std::vector<NamedPoint>* list : {&spots, &program.spots}) {
    const std::size_t count = seats_among(*list, spot);
    if (count == 0) continue;
    seat %= count;
    // A spot of that very name is shorter than any seat's, and so comes first.
    for (const NamedPoint& named : *list) {
      if ((named.name == spot || named.family == spot) && seat-- == 0) return &named;
    }
  }
  return nullptr;
}

std::size_t Layout::seats(std::uint64_t spot, const Program& program) const {
  const std::size_t own = seats_among(spots, spot);
  return own > 0 ? own : seats_among(program.spots, spot);
}

}  // namespace soi::ambient
