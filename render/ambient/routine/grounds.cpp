#include "render/ambient/routine/grounds.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace soi::ambient {
namespace {

/// Between a wall and the middle of someone who walks along it.
constexpr float kElbowRoom = 0.22F;
/// Beyond that, the room in which to turn off the door's centre line.
constexpr float kRoomToTurn = 0.16F;

Soil soil_of(const FieldStyle* field, const glm::mat4x3& transform) {
  if (field == nullptr) return {0.0F, transform[3].y};
  return {field->soil_height * (field->rigid ? transform[1].y : 1.0F), transform[3].y,
          field->rigid ? 1.0F : 0.0F};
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

Grounds::Grounds(EntityId id, const glm::mat4x3& transform, const Layout& layout,
                 const NationKit& nation)
    : soil_(soil_of(layout.field, transform)),
      id_(id),
      layout_(&layout),
      nation_(&nation),
      origin_(flattened(transform[3])),
      along_x_(flattened(transform[0])),
      along_z_(flattened(transform[2])),
      rise_(transform[1].y),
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

Stand Grounds::spot(const NamedPoint& spot, float aside) const {
  const glm::vec2 wanted = to_world(spot.point);
  if (has_door() && porch_.carries(wanted) && aside == 0.0F) return {wanted, true};
  return {clear_of_walls(wanted, aside)};
}

glm::vec2 Grounds::clear_of_walls(glm::vec2 wanted, float aside) const {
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
  for (const glm::vec2& end : {glm::abs(start), glm::abs(goal)}) {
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

std::optional<glm::vec2> Grounds::via_for(const Stand& stand) const {
  if (!layout_->has_vias || stand.on_porch) return std::nullopt;
  // Whoever is off the way to a spot by less than this has come by it.
  float nearest = 1.2F;
  std::optional<glm::vec2> found;
  for (const NamedPoint& spot : layout_->spots) {
    if (!spot.is_stood_on) continue;
    const glm::vec2 point = to_world(spot.point);
    const glm::vec2 via = spot.via ? to_world(*spot.via) : point;
    const float share = spot.via ? share_along(via, point, stand.point) : 1.0F;
    const float distance = glm::distance(stand.point, glm::mix(via, point, share));
    if (share < 0.15F || distance >= nearest) continue;
    nearest = distance;
    found = spot.via ? std::optional(via) : std::nullopt;
  }
  return found;
}

std::optional<glm::vec2> Grounds::door_via_for(glm::vec2 point) const {
  std::optional<glm::vec2> nearest;
  const glm::vec2 door = porch_.at(0.0F, 0.0F);
  for (const glm::vec2& local : layout_->door_vias) {
    const glm::vec2 via = to_world(local);
    const bool is_on_the_way = glm::distance(point, door) > glm::distance(via, door) - 0.5F;
    if (is_on_the_way && (!nearest || glm::distance(point, via) < glm::distance(point, *nearest)))
      nearest = via;
  }
  return nearest;
}

void Grounds::route_on_porch(const Stand& from, const Stand& to, Waypoints& points) const {
  constexpr float kClearOfJambs = 0.4F;
  const auto is_indoors = [&](glm::vec2 point) { return porch_.out_of(point) < 0.1F; };
  const bool aside = across_of(from) != 0.0F || across_of(to) != 0.0F;
  if (aside && (is_indoors(from.point) || is_indoors(to.point))) {
    points.push_back({porch_.at(0.0F, kClearOfJambs), true});
  }
  points.push_back({to.point, true});
}

float Grounds::across_of(const Stand& stand) const {
  const float across = glm::dot(stand.point - porch_.at(0.0F, 0.0F), right_of(porch_.outward()));
  return std::abs(across) > 0.1F ? across : 0.0F;
}

void Grounds::route(const Stand& from, const Stand& to, float fork, Waypoints& points) const {
  if (from.on_porch && to.on_porch) return route_on_porch(from, to, points);
  std::optional<glm::vec2> leaves_by = via_for(from);
  std::optional<glm::vec2> comes_by = via_for(to);
  if (to.on_porch && !leaves_by) leaves_by = door_via_for(from.point);
  if (from.on_porch && !comes_by) comes_by = door_via_for(to.point);
  if (leaves_by == comes_by) leaves_by = comes_by = std::nullopt;
  glm::vec2 start = leaves_by.value_or(from.point);
  glm::vec2 goal = comes_by.value_or(to.point);
  if (from.on_porch || to.on_porch) {
    // To turn back along the wall takes more room than to bear left or right.
    constexpr float kRoomToTurnBack = 0.12F;
    const bool turns_back = porch_.out_of(from.on_porch ? goal : start) < fork - kSamePlace;
    (from.on_porch ? start : goal) =
        porch_.at(across_of(from.on_porch ? from : to), turns_back ? fork + kRoomToTurnBack : fork);
  }
  if (from.on_porch || leaves_by) points.push_back({start, from.on_porch});
  std::array<Waypoint, 2> corners{};
  const std::size_t count = round_walls(start, goal, corners);
  for (std::size_t i = 0; i < count; ++i) points.push_back(corners[i]);
  if (to.on_porch || comes_by) points.push_back({goal});
  points.push_back({to.point, to.on_porch});
}

Path Grounds::path(const Stand& from, const Stand& to, float fork) const {
  Waypoints points;
  points.push_back({from.point});
  route(from, to, fork, points);
  return Path(points.items());
}

std::optional<glm::vec2> Grounds::beside(const NamedPoint& seat, float gap, bool in_front) const {
  if (spot(seat).on_porch) return std::nullopt;
  const auto place = [&](const NamedPoint& of, glm::vec2 offset) {
    const glm::vec2 point = spot(of).point;
    const glm::vec2 ahead =
        level_direction(raised(to_world(of.look.value_or(glm::vec2(0.0F))) - point));
    return point + (right_of(ahead) * offset.x + ahead * offset.y) * gap;
  };
  const float least = std::max(0.35F, 0.6F * gap);
  const auto has_room = [&](glm::vec2 offset, const NamedPoint& of) {
    const glm::vec2 point = place(of, offset);
    return glm::distance(point, clear_of_walls(point, 0.0F)) < kSamePlace &&
           std::none_of(layout_->spots.begin(), layout_->spots.end(), [&](const NamedPoint& other) {
             if (&other == &of || !other.is_stood_on) return false;
             return glm::distance(point, to_world(other.point)) < least ||
                    (other.family == of.family &&
                     glm::distance(point, place(other, offset)) < least);
           });
  };
  // Every seat of the family has its second place on the same side.
  for (const glm::vec2& offset :
       {glm::vec2(0.0F, 1.0F), {1.0F, 0.0F}, {-1.0F, 0.0F}, {0.3F, -0.95F}}) {
    if (offset.y > 0.0F && !in_front) continue;
    if (has_room(offset, seat) &&
        std::all_of(layout_->spots.begin(), layout_->spots.end(), [&](const NamedPoint& other) {
          return other.family != seat.family || has_room(offset, other);
        })) {
      return place(seat, offset);
    }
  }
  return std::nullopt;
}

Soil Grounds::soil_of_field(glm::vec2 point) const {
  const FieldStyle* field = layout_->field;
  float height = soil_.height;
  if (has_a_bed()) {
    constexpr float kEdgeOfBed = 0.5F;
    const glm::vec2 offset = point - origin_;
    const glm::vec2 scale{glm::length(along_x_), glm::length(along_z_)};
    const glm::vec2 local =
        glm::vec2(glm::dot(offset, along_x_), glm::dot(offset, along_z_)) / (scale * scale);
    const glm::vec2 off_the_bed = glm::max(field->bed.min - local, local - field->bed.max) * scale;
    height = mix(height, field->headland_height * (field->rigid ? rise_ : 1.0F),
                 ease_over(std::max(off_the_bed.x, off_the_bed.y) + 0.5F * kEdgeOfBed, kEdgeOfBed));
  }
  constexpr float kBank = 0.8F;
  const glm::vec2 beyond = glm::abs(in_walls(point)) - walls_half_ - 2.0F * kElbowRoom;
  // With no size stated, it is taken to reach as far as the corners of a square through its gate.
  const float corner = std::numbers::sqrt2_v<float> * glm::distance(porch_.at(0.0F, 0.0F), origin_);
  const float outside =
      layout_->walls_stated ? std::max(beyond.x, beyond.y) : glm::distance(point, origin_) - corner;
  const float within = 1.0F - ease_over(outside, kBank);
  return {height * within, soil_.fallback_ground, soil_.level * within};
}

Porch Grounds::hut(const Host& host) const {
  const glm::vec2 door = to_world(flattened(layout_->hut.threshold));
  const float ground = ground_at(host, door, soil_.fallback_ground);
  const float floor = soil_at(door).over(ground);
  const glm::mat4x3 draped(raised(along_x_), glm::vec3(0.0F, 1.0F, 0.0F), raised(along_z_),
                           raised(origin_, floor));
  return {draped, layout_->hut, floor - ground};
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
