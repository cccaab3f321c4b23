#include "render/ambient/routine/journey.h"

#include <glm/common.hpp>

namespace soi::ambient {
namespace {

/// A corner that is nearer than this to the last would be too tight to walk round.
constexpr float kShortestLeg = 0.35F;

void add_if_apart(const Waypoint& next, Waypoints& way) {
  if (glm::distance(way.back().point, next.point) >= kShortestLeg) way.push_back(next);
}

}  // namespace

glm::vec2 Journey::at(float along) const {
  const auto next = std::find_if(points.begin() + 1, points.end() - 1,
                                 [&](const LinkPoint& point) { return point.along >= along; });
  const LinkPoint& last = next[-1];
  return glm::mix(last.point, next->point,
                  saturate((along - last.along) / (next->along - last.along)));
}

glm::vec2 Journey::junction(float along, bool onward) const {
  constexpr float kNearby = 0.2F;
  const glm::vec2 course = level_direction(raised(at(along + kNearby) - at(along - kNearby)));
  const float right = 0.12F + 0.3F * keep - 0.8F * aside;
  return at(along) + glm::vec2(-course.y, course.x) * (onward ? right : -right);
}

OnLink Journey::nearest(glm::vec2 point, float from) const {
  OnLink best{.distance = std::numeric_limits<float>::infinity()};
  for (std::size_t i = 1; i < points.size(); ++i) {
    const LinkPoint& a = points[i - 1];
    const LinkPoint& b = points[i];
    if (b.along < from) continue;
    const float share =
        std::max(share_along(a.point, b.point, point), (from - a.along) / (b.along - a.along));
    const float distance = glm::distance(point, glm::mix(a.point, b.point, share));
    if (distance < best.distance)
      best = {mix(a.along, b.along, share), distance, std::max(a.room, b.room)};
  }
  return best;
}

float Journey::length_within(float from, float to, glm::vec2 middle, float radius) const {
  float length = 0.0F;
  for (std::size_t i = 1; i < points.size(); ++i) {
    const LinkPoint& a = points[i - 1];
    const LinkPoint& b = points[i];
    const glm::vec2 offset = middle - a.point;
    const float abeam = glm::dot(offset, b.point - a.point) / (b.along - a.along);
    const float squared = radius * radius - (glm::dot(offset, offset) - abeam * abeam);
    if (squared <= 0.0F) continue;
    const float enters =
        std::max({a.along + abeam - std::sqrt(squared), a.along, std::min(from, to)});
    const float leaves =
        std::min({a.along + abeam + std::sqrt(squared), b.along, std::max(from, to)});
    length += std::max(leaves - enters, 0.0F);
  }
  return length;
}

float Journey::lead_out(const Grounds& site, const Stand& from, bool reversed,
                        Waypoints& way) const {
  if (site.layout().field != nullptr) {
    const glm::vec2 gate = site.porch().at(0.0F, 0.0F);
    if (glm::distance(from.point, end()) > glm::distance(gate, end()) + kShortestLeg) {
      leave_the_rows(site, from.point, gate, way);
      add_if_apart({gate}, way);
    }
    add_if_apart({end()}, way);
    return length();
  }
  site.route(from, {end()}, site.fork(), way);
  way.pop_back();
  // Nobody walks up to the entrance only to turn back past where they stood.
  constexpr float kLastStretch = 7.0F;
  constexpr float kInReach = 1.2F;
  constexpr float kSlant = 0.9F;
  const OnLink near = nearest(way.back().point, std::max(length() - kLastStretch, 0.5F * length()));
  const float joins = near.distance < kInReach ? std::max(near.along - kSlant, 0.0F) : length();
  add_if_apart({junction(joins, reversed), false, 0.6F}, way);
  return joins;
}

void Journey::follow(float from, float to, bool reversed, Waypoints& way) const {
  const bool onward = to > from;
  for (std::size_t step = 0; step < points.size(); ++step) {
    const LinkPoint& next = points[onward ? step : points.size() - 1 - step];
    if (next.along <= std::min(from, to) + 2.0F * kShortestLeg ||
        next.along >= std::max(from, to) - 2.0F * kShortestLeg) {
      continue;
    }
    const float own_right = std::clamp(next.room * keep - aside, -next.room, next.room);
    const float right = onward != reversed ? own_right : -own_right;
    // A bend cuts the corner, by up to 0.4 of its radius at a right angle.
    const float inside = next.room - (next.bend > 0.0F ? right : -right);
    add_if_apart({next.point + next.right * right, false, std::clamp(2.0F * inside, 0.45F, 1.6F)},
                 way);
  }
  add_if_apart({junction(to, onward != reversed), false, 0.5F}, way);
}

void Journey::lead_home(float from, bool reversed, Waypoints& way) const {
  follow(from, 0.0F, reversed, way);
  const glm::vec2 foot = home->porch().at(0.0F, home->fork());
  if (way.size() > 1 && glm::distance(way.back().point, foot) < kShortestLeg) way.pop_back();
  home->route({way.back().point}, home->entrance(), home->fork(), way);
}

void leave_the_rows(const Grounds& field, glm::vec2 from, glm::vec2 toward, Waypoints& way) {
  constexpr float kInALane = 0.9F;
  const FieldStyle& style = *field.layout().field;
  for (const Lane& lane : style.lanes) {
    const glm::vec2 one = field.to_world(lane.from);
    const glm::vec2 other = field.to_world(lane.to);
    if (distance_to_way(one, other, from) > kInALane) continue;
    const glm::vec2 end = glm::distance(one, toward) < glm::distance(other, toward) ? one : other;
    const glm::vec2 far = field.to_world(style.headland.from);
    const glm::vec2 near = field.to_world(style.headland.to);
    add_if_apart({end}, way);
    add_if_apart({glm::mix(far, near, share_along(far, near, end))}, way);
    return;
  }
}

}  // namespace soi::ambient
