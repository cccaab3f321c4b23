#include "render/ambient/routine/grounds.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace soi::ambient {
namespace {

/// Between a wall and the middle of someone who walks along it.
constexpr float kElbowRoom = 0.22F;
/// Beyond that, the room in which to turn off the door's centre line.
constexpr float kRoomToTurn = 0.16F;

std::vector<NamedPoint> named_points(const std::vector<Spot>& spots) {
  std::vector<NamedPoint> points;
  points.reserve(spots.size());
  for (const Spot& spot : spots)
    points.push_back({Salt::of(spot.name).value, flattened(spot.position)});
  return points;
}

glm::vec2 right_of(glm::vec2 direction) {
  return {direction.y, -direction.x};
}

/// How far along `course` a point inside a box about the origin leaves it.
float exit_distance(glm::vec2 point, glm::vec2 course, glm::vec2 half) {
  const auto along = [&](int axis) {
    const float ahead = half[axis] - (course[axis] < 0.0F ? -point[axis] : point[axis]);
    return ahead / std::max(std::abs(course[axis]), 1e-6F);
  };
  return std::max(std::min(along(0), along(1)), 0.0F);
}

/// Whether a straight way passes through the inside of a box about the origin.
bool crosses(glm::vec2 from, glm::vec2 to, glm::vec2 half) {
  const glm::vec2 box = half * 0.999F;
  const glm::vec2 middle = 0.5F * (from + to);
  const glm::vec2 reach = glm::abs(to - middle);
  const float off_line = std::abs(glm::dot(middle, right_of(to - middle)));
  return std::abs(middle.x) < box.x + reach.x && std::abs(middle.y) < box.y + reach.y &&
         off_line < box.x * reach.y + box.y * reach.x;
}

}  // namespace

Layout::Layout(const HomeStyle& style)
    : door(style.door),
      walls_stated(style.size.x > 0.0F && style.size.z > 0.0F),
      spots(named_points(style.spots)) {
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
      spots(named_points(style.spots)) {}

std::optional<glm::vec2> Layout::find(std::uint64_t spot, const Program& program) const {
  for (const std::vector<NamedPoint>* list : {&spots, &program.spots}) {
    for (const NamedPoint& named : *list) {
      if (named.name == spot) return named.point;
    }
  }
  return std::nullopt;
}

Grounds::Grounds(EntityId id, const glm::mat4x3& transform, const Layout& layout,
                 const NationKit& nation)
    : soil_{layout.field != nullptr ? layout.field->soil_height : 0.0F, transform[3].y},
      id_(id),
      layout_(&layout),
      nation_(&nation),
      origin_(flattened(transform[3])),
      along_x_(flattened(transform[0])),
      along_z_(flattened(transform[2])),
      porch_(transform, layout.door),
      walls_middle_(to_world(0.5F * (layout.walls_min + layout.walls_max))),
      walls_axis_(level_direction(transform[0])) {
  const glm::vec2 half = 0.5F * (layout.walls_max - layout.walls_min);
  const auto extent = [&](glm::vec2 axis) {
    return std::abs(glm::dot(along_x_, axis)) * half.x +
           std::abs(glm::dot(along_z_, axis)) * half.y;
  };
  walls_half_ = {extent(walls_axis_), extent(right_of(walls_axis_))};
  if (layout.field != nullptr) {
    walls_half_ = glm::max(walls_half_ - 2.0F * kElbowRoom, 0.0F);
    return;
  }
  walls_half_ += kElbowRoom;
  const glm::vec2 door = in_walls(porch_.at(0.0F, 0.0F));
  const glm::vec2 course{glm::dot(porch_.outward(), walls_axis_),
                         glm::dot(porch_.outward(), right_of(walls_axis_))};
  fork_ =
      std::max(porch_.reach() + kElbowRoom, exit_distance(door, course, walls_half_)) + kRoomToTurn;
}

glm::vec2 Grounds::in_walls(glm::vec2 point) const {
  return {glm::dot(point - walls_middle_, walls_axis_),
          glm::dot(point - walls_middle_, right_of(walls_axis_))};
}

glm::vec2 Grounds::from_walls(glm::vec2 point) const {
  return walls_middle_ + walls_axis_ * point.x + right_of(walls_axis_) * point.y;
}

glm::vec2 Grounds::spot(std::uint64_t name, const Program& program, float aside) const {
  const glm::vec2 local = layout_->find(name, program).value_or(glm::vec2(0.0F));
  const glm::vec2 wanted = to_world(local);
  glm::vec2 point = in_walls(wanted);
  if (layout_->field != nullptr) {
    point.x -= point.x < 0.0F ? -aside : aside;
    if (layout_->walls_stated) point = glm::clamp(point, -walls_half_, walls_half_);
    return from_walls(point);
  }
  const glm::vec2 depth = walls_half_ - glm::abs(point);
  const int nearest = depth.x < depth.y ? 0 : 1;
  if (depth[nearest] <= 0.0F && aside == 0.0F) return wanted;
  if (depth[nearest] > 0.0F && layout_->walls_stated) {
    point[nearest] = std::copysign(walls_half_[nearest], point[nearest]);
  }
  // Along the nearest wall, and away from its middle, where a door would be.
  point[1 - nearest] += std::copysign(aside, point[1 - nearest]);
  return from_walls(point);
}

Stand Grounds::entrance() const {
  return {porch_.at(0.0F, has_door() ? -porch_.depth() : fork_), has_door()};
}

std::size_t Grounds::round_walls(glm::vec2 from, glm::vec2 to, std::span<Waypoint> corners) const {
  if (layout_->field != nullptr) return 0;
  const glm::vec2 start = in_walls(from);
  const glm::vec2 goal = in_walls(to);
  // Guessed walls give way to a spot that lies inside them, on its own side only.
  glm::vec2 half = walls_half_;
  for (const glm::vec2 end : {glm::abs(start), glm::abs(goal)}) {
    const int nearest = half.x - end.x < half.y - end.y ? 0 : 1;
    half[nearest] = std::min(half[nearest], end[nearest]);
  }
  if (!crosses(start, goal, half)) return 0;

  const std::array<glm::vec2, 4> all{half, {half.x, -half.y}, -half, {-half.x, half.y}};
  float shortest = std::numeric_limits<float>::infinity();
  std::size_t count = 0;
  for (std::size_t first = 0; first < all.size(); ++first) {
    for (const std::size_t last : {first, (first + 1) % 4, (first + 3) % 4}) {
      const float length = glm::distance(start, all[first]) + glm::distance(all[first], all[last]) +
                           glm::distance(all[last], goal);
      if (length >= shortest || crosses(start, all[first], half) ||
          crosses(all[last], goal, half)) {
        continue;
      }
      shortest = length;
      count = first == last ? 1 : 2;
      corners[0] = {from_walls(all[first])};
      corners[1] = {from_walls(all[last])};
    }
  }
  return count;
}

Path Grounds::path(const Stand& from, const Stand& to, float fork) const {
  std::array<Waypoint, kMostWaypoints> points{Waypoint{from.point}};
  std::size_t count = 1;
  if (!from.on_porch || !to.on_porch) {
    // To turn back along the wall takes more room than to bear left or right.
    constexpr float kRoomToTurnBack = 0.12F;
    const bool turns_back =
        porch_.out_of(from.on_porch ? to.point : from.point) < fork - kSamePlace;
    const glm::vec2 foot = porch_.at(0.0F, turns_back ? fork + kRoomToTurnBack : fork);
    if (from.on_porch) points[count++] = {foot, true};
    count += round_walls(from.on_porch ? foot : from.point, to.on_porch ? foot : to.point,
                         std::span(points).subspan(count));
    if (to.on_porch) points[count++] = {foot};
  }
  points[count++] = {to.point, to.on_porch};
  return Path(std::span(points).first(count));
}

bool Grounds::is_door_free(const Host& host) const {
  if (!has_door()) return true;
  const HomeKnobs& knobs = nation_->knobs.home;
  const glm::vec2 foot = porch_.at(0.0F, porch_.reach() + Porch::kHalfRamp);
  const float drop = porch_.last_height() - ground_at(host, foot, soil_.fallback_ground);
  return std::abs(drop) <= knobs.step_height_max &&
         !host.path_blocked(id_, porch_.at(0.0F, 0.0F), porch_.at(0.0F, fork_), knobs.clearance);
}

}  // namespace soi::ambient
