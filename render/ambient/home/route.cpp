#include "render/ambient/home/route.h"

#include <algorithm>
#include <glm/geometric.hpp>

namespace soi::ambient {
namespace {

constexpr float kForkPastTreads = 0.08F;
constexpr float kBendRadius = 0.3F;

}  // namespace

float Route::length() const {
  float total = 0.0F;
  for (const Stretch& stretch : path()) total += stretch.length;
  return total;
}

Route Route::mirrored() const {
  Route twin = *this;
  for (Stretch& stretch : twin.stretches) stretch.bend = -stretch.bend;
  twin.spot.x = -spot.x;
  return twin;
}

Route Route::reversed() const {
  Route back{.count = count, .spot = spot, .footfall = length() - footfall};
  for (std::size_t i = 0; i < count; ++i) {
    back.stretches[count - 1 - i] = {stretches[i].length, -stretches[i].bend};
  }
  return back;
}

float nearest_spot(const Porch& porch) {
  return porch.reach() + kForkPastTreads + kBendRadius;
}

Route straight_route(const Porch& porch, float out) {
  const float mid_tread = porch.reach() - Porch::kHalfRamp;
  return {{{{porch.depth() + out}}}, 1, {0.0F, out}, porch.depth() + std::min(out, mid_tread)};
}

Route bent_route(const Porch& porch, glm::vec2 spot, float step) {
  const float fork = porch.reach() + kForkPastTreads;
  const glm::vec2 goal{std::abs(spot.x), std::max(spot.y - fork, kBendRadius)};
  Route route = straight_route(porch, fork);

  // A bend and its tangent, unless the tangent would be too short to stop on.
  constexpr float kShortestTangent = 0.3F;
  const glm::vec2 from_center = goal - glm::vec2(kBendRadius, 0.0F);
  const float tangent =
      std::sqrt(std::max(glm::dot(from_center, from_center) - kBendRadius * kBendRadius, 0.0F));
  if (tangent >= kShortestTangent) {
    const float bend = yaw_of(from_center) + yaw_of({kBendRadius, tangent});
    route.stretches[route.count++] = {kBendRadius * bend, bend};
    route.stretches[route.count++] = {tangent};
  } else {
    const float half_bend = yaw_of(goal);
    route.stretches[route.count++] = {glm::dot(goal, goal) * half_bend / goal.x, 2.0F * half_bend};
  }

  const float past_last_tread = route.length() - route.footfall;
  const float extra = step * phase_of(static_cast<double>(-past_last_tread / step));
  route.stretches[0].length += extra;
  route.spot = {goal.x, fork + goal.y + extra};
  return spot.x < 0.0F ? route.mirrored() : route;
}

}  // namespace soi::ambient
