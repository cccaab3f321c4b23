#include "render/links/plane.h"

namespace soi::ambient {

Footprint Footprint::disc(glm::vec2 center, float radius) {
  return {.center = center, .radius = radius};
}

Footprint Footprint::strip(glm::vec2 from, glm::vec2 to, float width) {
  const float length = glm::distance(from, to);
  return {(from + to) / 2.0F,
          length > 0.0F ? (to - from) / length : glm::vec2(0.0F, 1.0F),
          {0.0F, length / 2.0F},
          width / 2.0F};
}

float Footprint::distance_to(glm::vec2 point) const {
  return glm::length(glm::max(glm::abs(links::into(*this, point)) - half_size, 0.0F)) - radius;
}

float Footprint::distance_to(glm::vec2 from, glm::vec2 to) const {
  if (half_size == glm::vec2(0.0F)) return links::distance_from_walk(from, to, center) - radius;
  const glm::vec2 start = links::into(*this, from);
  const glm::vec2 end = links::into(*this, to);
  if (links::shares_within(half_size, start, end)) return -radius;
  float nearest = std::min(glm::length(glm::max(glm::abs(start) - half_size, 0.0F)),
                           glm::length(glm::max(glm::abs(end) - half_size, 0.0F)));
  for (const float x : {-half_size.x, half_size.x}) {
    for (const float z : {-half_size.y, half_size.y})
      nearest = std::min(nearest, links::distance_from_walk(start, end, {x, z}));
  }
  return nearest - radius;
}

namespace links {

std::optional<glm::vec2> shares_within(glm::vec2 half_size, glm::vec2 from, glm::vec2 to) {
  glm::vec2 shares{0.0F, 1.0F};
  for (int axis = 0; axis < 2; ++axis) {
    const float run = to[axis] - from[axis];
    if (run == 0.0F) {
      if (std::abs(from[axis]) > half_size[axis]) return std::nullopt;
      continue;
    }
    const float low = (-half_size[axis] - from[axis]) / run;
    const float high = (half_size[axis] - from[axis]) / run;
    shares = {std::max(shares.x, std::min(low, high)), std::min(shares.y, std::max(low, high))};
  }
  if (shares.x > shares.y) return std::nullopt;
  return shares;
}

bool is_acceptable(glm::vec2 point) {
  return std::abs(point.x) <= kFurthestLinkShape && std::abs(point.y) <= kFurthestLinkShape;
}

bool is_acceptable(const Footprint& shape) {
  const auto fits = [&](float half) {
    return half >= 0.0F && shape.radius >= 0.0F && half + shape.radius <= kLargestLinkShape / 2.0F;
  };
  return is_acceptable(shape.center) && fits(shape.half_size.x) && fits(shape.half_size.y) &&
         std::abs(glm::length(shape.forward) - 1.0F) < 1e-3F;
}

}  // namespace links
}  // namespace soi::ambient
