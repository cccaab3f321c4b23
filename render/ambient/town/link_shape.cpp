#include "render/ambient/town/link_shape.h"

#include <glm/common.hpp>

namespace soi::ambient {
namespace {

/// With room for one more by each end.
using LinkCorners = InplaceVector<LinkPoint, kMaxLinkCorners + 3>;

constexpr float kUsualRoom = 0.5F;
/// Nobody keeps further from the middle, however wide the way.
constexpr float kWidestRoom = 1.1F;

bool has_sound_numbers(const Link& link) {
  const auto is_near = [](glm::vec2 point) { return glm::dot(point, point) < 1e18F; };
  const auto is_room = [](float room) { return room >= 0.0F && std::isfinite(room); };
  return link.since <= kMaxTime && !std::isnan(link.until) && !std::isnan(link.cut_from) &&
         !std::isnan(link.cut_to) && link.points.size() >= 2 &&
         (link.room.empty() || link.room.size() == link.points.size()) &&
         std::all_of(link.points.begin(), link.points.end(), is_near) &&
         std::all_of(link.room.begin(), link.room.end(), is_room);
}

/// Leaves out the points that lie on the way from one corner to the next, with as much room.
void gather_corners(const Link& link, LinkCorners& corners) {
  constexpr float kOffTheLine = 0.03F;
  constexpr float kSameRoom = 0.3F;
  const auto room_at = [&](std::size_t i) {
    return std::min(link.room.empty() ? kUsualRoom : link.room[i], kWidestRoom);
  };
  corners.push_back({.point = link.points[0], .room = room_at(0)});
  glm::vec2 sets_out = link.points[1];
  for (std::size_t i = 1; i < link.points.size(); ++i) {
    const glm::vec2 point = link.points[i];
    LinkPoint& last = corners.back();
    if (i + 1 < link.points.size()) {
      const glm::vec2 next = link.points[i + 1];
      if (glm::distance(last.point, sets_out) < 0.1F) sets_out = point;
      const float off_the_line = std::max(distance_to_way(last.point, next, point),
                                          distance_to_way(last.point, next, sets_out));
      const bool same_room = room_at(i) >= std::max(last.room, room_at(i + 1)) &&
                             room_at(i) - std::min(last.room, room_at(i + 1)) < kSameRoom;
      if (off_the_line < kOffTheLine && same_room) continue;
      sets_out = next;
    }
    if (glm::distance(last.point, point) >= 0.1F)
      corners.push_back({.point = point, .room = room_at(i)});
  }
}

/// Everyone is on the middle line at an end, and has moved to their own side a few steps from it.
void add_lead_in(LinkCorners& corners) {
  constexpr float kLeadIn = 1.6F;
  const LinkPoint end = corners.back();
  const LinkPoint& before = corners[corners.size() - 2];
  const float length = glm::distance(before.point, end.point);
  if (length < 2.0F * kLeadIn) return;
  const float share = kLeadIn / length;
  corners.back() = {.point = glm::mix(end.point, before.point, share),
                    .room = mix(end.room, before.room, share)};
  corners.push_back(end);
}

void measure_corners(LinkCorners& corners) {
  for (std::size_t i = 1; i < corners.size(); ++i) {
    LinkPoint& corner = corners[i];
    const float before = glm::distance(corners[i - 1].point, corner.point);
    corner.along = corners[i - 1].along + before;
    if (i + 1 == corners.size()) break;
    const float beyond = glm::distance(corner.point, corners[i + 1].point);
    const glm::vec2 in = (corner.point - corners[i - 1].point) / before;
    const glm::vec2 out = (corners[i + 1].point - corner.point) / beyond;
    const glm::vec2 onward = level_direction(raised(in + out));
    corner.right = {-onward.y, onward.x};
    corner.bend = glm::dot(out - in, corner.right);
    // Further to the inside of a bend, the way would double back on itself.
    corner.room = std::min(
        corner.room, 0.6F * std::min(before, beyond) / std::max(std::abs(corner.bend), 1e-3F));
  }
}

}  // namespace

bool append_link_points(const Link& link, std::vector<LinkPoint>& points) {
  if (!has_sound_numbers(link)) return false;
  LinkCorners corners;
  gather_corners(link, corners);
  if (corners.size() < 2 || corners.size() > kMaxLinkCorners) return false;
  for (int end = 0; end < 2; ++end) {
    add_lead_in(corners);
    std::reverse(corners.begin(), corners.end());
  }
  measure_corners(corners);
  if (corners.back().along > kMaxLinkLength) return false;
  points.insert(points.end(), corners.begin(), corners.end());
  return true;
}

}  // namespace soi::ambient
