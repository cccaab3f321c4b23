#include "render/ambient/motion/path.h"

#include <glm/geometric.hpp>

namespace soi::ambient {
namespace {

/// At the briskest walk, a tighter bend would swing the body round too fast.
constexpr float kTightestBend = 0.14F;

struct Leg {
  Waypoint end{};
  glm::vec2 course{0.0F};
  float length = 0.0F;
  float yaw = 0.0F;
};

}  // namespace

void reverse(Waypoints& waypoints) {
  for (std::size_t i = 0; i + 1 < waypoints.size(); ++i) {
    waypoints[i].on_porch = waypoints[i + 1].on_porch;
  }
  std::reverse(waypoints.begin(), waypoints.end());
}

[[gnu::flatten]] Path::Path(std::span<const Waypoint> waypoints) {
  InplaceVector<Leg, kMostWaypoints> legs;
  glm::vec2 from = waypoints.front().point;
  for (const Waypoint& next : waypoints.subspan(1)) {
    const float length = glm::distance(from, next.point);
    if (!(length >= kSamePlace)) continue;
    legs.push_back({next, (next.point - from) / length, length, yaw_of(next.point - from)});
    from = next.point;
  }

  const std::size_t count = legs.size();
  float cut_before = 0.0F;
  bool halted = false;
  for (std::size_t i = 0; i < count; ++i) {
    const Leg& leg = legs[i];
    const Leg& next = legs[std::min(i + 1, count - 1)];
    const float bend = wrap_angle(next.yaw - leg.yaw);
    float cut = 0.0F;
    float radius = leg.end.radius;
    if (std::abs(bend) > 0.01F) {
      // A leg with a bend at each end must have room for both.
      const float room = std::min({radius, leg.length * (i == 0 ? 0.7F : 0.45F),
                                   next.length * (i + 2 == count ? 0.7F : 0.45F)});
      const float sine = std::abs(leg.course.x * next.course.y - leg.course.y * next.course.x);
      const float half_tangent =
          std::max(sine, 1e-3F) / std::max(1.0F + glm::dot(leg.course, next.course), 1e-6F);
      radius = std::min(radius, room / half_tangent);
      cut = radius >= kTightestBend ? radius * half_tangent : 0.0F;
    }
    add({leg.length - cut_before - cut, 0.0F, leg.end.point - leg.course * cut, leg.yaw,
         leg.end.on_porch, halted});
    if (cut > 0.0F) {
      add({radius * std::abs(bend), bend, {}, leg.yaw, leg.end.on_porch || next.end.on_porch});
    }
    halted = radius < kTightestBend;
    cut_before = cut;
  }
}

float Path::shorten(float length) {
  if (stretches_.empty()) return 0.0F;
  Stretch& last = stretches_.back();
  const float cut = std::clamp(length, 0.0F, 0.5F * last.length);
  last.length -= cut;
  last.to -= heading(last.yaw) * cut;
  return cut;
}

float Path::length() const {
  float total = 0.0F;
  for (const Stretch& stretch : stretches()) total += stretch.length;
  return total;
}

}  // namespace soi::ambient
