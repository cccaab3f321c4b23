#include "soi/ambient/space.h"

#include <glm/common.hpp>

#include "render/ambient/core/curves.h"
#include "render/ambient/core/placement.h"
#include "soi/ambient/output.h"

namespace soi::ambient {
namespace {

/// What becomes of the library's z.
float depth_sign(const HostSpace& space) {
  return (space.up == UpAxis::Z) != space.left_handed ? -1.0F : 1.0F;
}

glm::vec3 turned_to_host(glm::vec3 v, const HostSpace& space) {
  const float depth = depth_sign(space) * v.z;
  return space.up == UpAxis::Z ? glm::vec3(v.x, depth, v.y) : glm::vec3(v.x, v.y, depth);
}

glm::vec3 turned_from_host(glm::vec3 v, const HostSpace& space) {
  const bool z_up = space.up == UpAxis::Z;
  return {v.x, z_up ? v.z : v.y, depth_sign(space) * (z_up ? v.y : v.z)};
}

/// `there` turns a vector into the other space, and `back` out of it.
template <class There, class Back>
glm::mat4x3 seen_from_the_other_space(const glm::mat4x3& transform, glm::vec3 origin, There there,
                                      Back back) {
  const auto axis = [&](glm::vec3 unit) { return there(world_direction(transform, back(unit))); };
  return {axis({1.0F, 0.0F, 0.0F}), axis({0.0F, 1.0F, 0.0F}), axis({0.0F, 0.0F, 1.0F}), origin};
}

void plot_from_host(Plot& plot, const HostSpace& space) {
  const glm::vec2 one = space.from_host(plot.min);
  const glm::vec2 other = space.from_host(plot.max);
  plot = {glm::min(one, other), glm::max(one, other)};
}

}  // namespace

glm::mat4 HostSpace::to_host() const {
  const auto axis = [this](glm::vec3 unit) { return glm::vec4(to_host(unit), 0.0F); };
  return {axis({1.0F, 0.0F, 0.0F}), axis({0.0F, 1.0F, 0.0F}), axis({0.0F, 0.0F, 1.0F}),
          glm::vec4(0.0F, 0.0F, 0.0F, 1.0F)};
}

glm::vec3 HostSpace::to_host(glm::vec3 point) const {
  return turned_to_host(point, *this) * scale();
}
glm::vec2 HostSpace::to_host(glm::vec2 point) const {
  return glm::vec2(point.x, depth_sign(*this) * point.y) * scale();
}
glm::vec3 HostSpace::from_host(glm::vec3 point) const {
  return turned_from_host(point, *this) / scale();
}
glm::vec2 HostSpace::from_host(glm::vec2 point) const {
  return glm::vec2(point.x, depth_sign(*this) * point.y) / scale();
}

glm::mat4x3 HostSpace::to_host(const glm::mat4x3& transform) const {
  return seen_from_the_other_space(
      transform, to_host(transform[3]), [this](glm::vec3 v) { return turned_to_host(v, *this); },
      [this](glm::vec3 v) { return turned_from_host(v, *this); });
}

glm::mat4x3 HostSpace::from_host(const glm::mat4x3& transform) const {
  return seen_from_the_other_space(
      transform, from_host(transform[3]),
      [this](glm::vec3 v) { return turned_from_host(v, *this); },
      [this](glm::vec3 v) { return turned_to_host(v, *this); });
}

HomeStyle HostSpace::from_host(HomeStyle style) const {
  std::vector<glm::vec3*> points{&style.smoke.position, &style.door.threshold, &style.door.outward,
                                 &style.lamp,           &style.cloth.from,     &style.cloth.to,
                                 &style.washing.from,   &style.washing.to};
  std::vector<float*> lengths{&style.smoke.scale, &style.door.width, &style.door.depth,
                              &style.door.height, &style.cloth.drop, &style.washing.drop};
  for (Tread& tread : style.door.treads)
    lengths.insert(lengths.end(), {&tread.reach, &tread.half_width, &tread.height});
  for (Window& window : style.windows) {
    points.insert(points.end(), {&window.center, &window.outward});
    lengths.insert(lengths.end(), {&window.width, &window.height});
    window.outward *= scale();
  }
  for (FireAnchor& fire : style.fires) {
    points.push_back(&fire.position);
    lengths.push_back(&fire.size);
  }
  for (Spot& spot : style.spots) points.push_back(&spot.position);
  style.door.outward *= scale();
  for (glm::vec3* point : points) *point = from_host(*point);
  for (float* length : lengths) *length /= scale();
  style.size /= scale();
  plot_from_host(style.plot, *this);
  return style;
}

FieldStyle HostSpace::from_host(FieldStyle style) const {
  for (Lane* lane : {&style.lanes.front(), &style.lanes.back(), &style.headland})
    *lane = {from_host(lane->from), from_host(lane->to)};
  for (Spot& spot : style.spots) spot.position = from_host(spot.position);
  style.stook = from_host(style.stook);
  style.gate = from_host(style.gate);
  for (float* length : {&style.soil_height, &style.lane_half_width, &style.headland_height})
    *length /= scale();
  style.size /= scale();
  plot_from_host(style.bed, *this);
  return style;
}

Rig HostSpace::from_host(Rig rig) const {
  rig.height /= scale();
  rig.seat_back /= scale();
  for (ClipTiming& clip : rig.clips) clip.stride /= scale();
  for (ClipTiming& clip : rig.more_clips) clip.stride /= scale();
  return rig;
}

glm::mat4x3 HostSpace::transform_of(const ActorRequest& actor) const {
  const glm::vec2 ahead = glm::normalize(heading(actor.yaw));
  const auto axis = [&](glm::vec2 level) {
    return raised(level, glm::dot(level, actor.slope)) * actor.scale;
  };
  return to_host(glm::mat4x3(axis({ahead.y, -ahead.x}), glm::vec3(0.0F, actor.scale, 0.0F),
                             axis(ahead), actor.position));
}

}  // namespace soi::ambient
