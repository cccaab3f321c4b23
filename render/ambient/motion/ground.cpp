#include "render/ambient/motion/ground.h"

#include <glm/geometric.hpp>

namespace soi::ambient {
namespace {

/// Over cells of this size along the way, each reaching as far to either side.
[[gnu::flatten]] float steepest_cell(const Host& host, glm::vec2 from, glm::vec2 to, float cell,
                                     float fallback) {
  constexpr float kMostCells = 512.0F;
  const float length = glm::distance(from, to);
  const glm::vec2 course = length > 1e-6F ? (to - from) / length : glm::vec2(0.0F, 1.0F);
  const int cells = static_cast<int>(std::min(length / cell, kMostCells)) + 1;
  const float pitch = std::max(length / static_cast<float>(cells), 0.5F * cell);
  const glm::vec2 aside = glm::vec2(course.y, -course.x) * cell;
  float steepest = 0.0F;
  float behind = ground_at(host, from, fallback);
  for (int i = 1; i <= cells; ++i) {
    const glm::vec2 point = from + course * (pitch * static_cast<float>(i));
    const float height = ground_at(host, point, fallback);
    const float along = (height - behind) / pitch;
    const float across =
        (ground_at(host, point + (i % 2 == 0 ? aside : -aside), fallback) - height) / cell;
    steepest = std::max(steepest, along * along + across * across);
    behind = height;
  }
  return std::sqrt(steepest);
}

}  // namespace

float steepness_along(const Host& host, glm::vec2 from, glm::vec2 to, float half_width,
                      float fallback) {
  // Gentle ground slows nobody, so it needs no closer look.
  constexpr float kGentle = 0.2F;
  constexpr float kFineCell = 0.06F;
  const float roughly = steepest_cell(host, from, to, 0.6F, fallback);
  if (roughly < kGentle) return roughly;
  float steepest = steepest_cell(host, from, to, kFineCell, fallback);
  const float length = glm::distance(from, to);
  if (half_width <= 0.0F || length <= 1e-6F) return steepest;
  const glm::vec2 aside = glm::vec2(to.y - from.y, from.x - to.x) * (half_width / length);
  for (const glm::vec2& shift : {aside, -aside}) {
    steepest =
        std::max(steepest, steepest_cell(host, from + shift, to + shift, kFineCell, fallback));
  }
  return steepest;
}

}  // namespace soi::ambient
