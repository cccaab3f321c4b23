#include "render/links/link_shape.h"

namespace soi::ambient::links {
namespace {

constexpr float kLongestWayOut = 12.0F;
constexpr float kRoomInTheOpen = 0.9F;
constexpr float kMostRoom = 1.4F;
constexpr float kRoomStep = 0.1F;
constexpr float kLongestMeasuredPiece = 4.0F;

/// Leaves out the bends that follow a straight road, and those off the road that can be cut.
std::vector<glm::vec2> straightened(const std::vector<Bend>& way, const Land& land) {
  const auto can_skip_to = [&](std::size_t first, std::size_t last) {
    constexpr float kOnTheLine = 0.15F;
    constexpr float kAcrossTheRoad = 0.9F;
    for (std::size_t i = first + 1; i < last; ++i) {
      const bool along_road = way[i].on_road && (way[i - 1].on_road || way[i + 1].on_road);
      const float off = distance_from_walk(way[first].point, way[last].point, way[i].point);
      const bool both_on_road = way[first].on_road && way[last].on_road;
      if (along_road && off > (both_on_road ? kOnTheLine : kAcrossTheRoad)) return false;
    }
    return land.clearance(way[first].point, way[last].point, kLinkClearance) >= kLinkClearance;
  };
  std::vector<glm::vec2> points{way.front().point};
  for (std::size_t first = 0; first + 1 < way.size();) {
    std::size_t last = first + 1;
    while (last + 1 < way.size() && can_skip_to(first, last + 1)) ++last;
    if (way[last].point != points.back()) points.push_back(way[last].point);
    first = last;
  }
  return points;
}

float room_beside(glm::vec2 from, glm::vec2 to, const Land& land) {
  constexpr float kVerge = 0.3F;
  const float wanted =
      std::clamp(land.depth_in_road((from + to) / 2.0F) - kVerge, kRoomInTheOpen, kMostRoom);
  const float room = land.clearance(from, to, wanted + kWalkerHalfWidth) - kWalkerHalfWidth;
  return kRoomStep * std::floor(std::max(room, 0.0F) / kRoomStep + 1e-3F);
}

/// Appends a straight leg, with a further point wherever its room changes. No point has more room
/// than the pieces on either side of it, so any blend between two points is safe.
void append_leg(Link& link, glm::vec2 to, const Land& land) {
  const glm::vec2 from = link.points.back();
  const std::size_t first = link.points.size() - 1;
  const int pieces = pieces_in(glm::distance(from, to), kLongestMeasuredPiece);
  for (int piece = 1; piece <= pieces; ++piece) {
    const glm::vec2 end = piece_end(from, to, piece, pieces);
    const float room = room_beside(piece_end(from, to, piece - 1, pieces), end, land);
    link.room.back() = std::min(link.room.back(), room);
    link.points.push_back(end);
    link.room.push_back(room);
  }
  std::size_t kept = first + 1;
  for (std::size_t i = first + 1; i < link.points.size(); ++i) {
    // The last point's room may yet shrink, so the one before it stays.
    const bool needless = i + 2 < link.points.size() && link.room[i] == link.room[kept - 1] &&
                          link.room[i] == link.room[i + 1];
    if (needless) continue;
    link.points[kept] = link.points[i];
    link.room[kept++] = link.room[i];
  }
  link.points.resize(kept);
  link.room.resize(kept);
}

}  // namespace

std::optional<glm::vec2> doorway_of(const LinkSite& site, const Land& land) {
  constexpr float kStep = 0.25F;
  std::optional<glm::vec2> tight;
  for (int step = 0; static_cast<float>(step) * kStep <= kLongestWayOut; ++step) {
    const glm::vec2 point = site.entrance + site.outward * (static_cast<float>(step) * kStep);
    if (land.clearance(site.entrance, point, kLinkClearance, site.id) < kLeastLinkClearance) break;
    float from_own = kLinkClearance;
    for (const Footprint& solid : site.solids)
      from_own = std::min(from_own, solid.distance_to(point));
    if (from_own >= kLinkClearance) return point;
    if (!tight && from_own >= kLeastLinkClearance) tight = point;
  }
  return tight;
}

Link link_along(const std::vector<Bend>& way, const LinkSite& from, const LinkSite& to,
                const Land& land) {
  Link link{.from = from.id, .to = to.id, .points = {from.entrance}, .room = {kMostRoom}};
  std::vector<glm::vec2> points = straightened(way, land);
  points.push_back(to.entrance);
  for (const glm::vec2& point : points) {
    if (point != link.points.back()) append_leg(link, point, land);
  }
  return link;
}

std::optional<glm::vec2> blocked_stretch(const Link& link, const Bounds& changed,
                                         const Land& land) {
  constexpr float kPiece = 0.5F;
  constexpr float kRounding = 0.02F;
  std::optional<glm::vec2> blocked;
  float walked = 0.0F;
  for (std::size_t i = 1; i < link.points.size(); ++i) {
    const glm::vec2 from = link.points[i - 1];
    const glm::vec2 to = link.points[i];
    const float length = glm::distance(from, to);
    const float needed = std::max(link.room[i - 1], link.room[i]) + kWalkerHalfWidth - kRounding;
    // The way out of an entrance may lie within the site's own solids.
    const auto own_at = [&](glm::vec2 point) -> std::optional<EntityId> {
      const float from_start = glm::distance(point, link.points.front());
      const float from_end = glm::distance(point, link.points.back());
      if (link.room[i - 1] > 0.0F && link.room[i] > 0.0F) return std::nullopt;
      return from_start < from_end ? link.from : link.to;
    };
    const int pieces =
        changed.overlaps(Bounds::spanning(from, to).grown(needed)) ? pieces_in(length, kPiece) : 0;
    for (int piece = 0; piece < pieces; ++piece) {
      const glm::vec2 start = piece_end(from, to, piece, pieces);
      const glm::vec2 end = piece_end(from, to, piece + 1, pieces);
      if (!changed.overlaps(Bounds::spanning(start, end).grown(needed)) ||
          land.clearance(start, end, needed, own_at(start)) >= needed) {
        continue;
      }
      blocked = glm::vec2(blocked ? blocked->x : walked + glm::distance(from, start),
                          walked + glm::distance(from, end));
    }
    walked += length;
  }
  return blocked;
}

}  // namespace soi::ambient::links
