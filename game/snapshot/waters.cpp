#include "game/snapshot/waters.h"

#include <glm/trigonometric.hpp>

#include "game/snapshot/noise.h"
#include "game/snapshot/sites.h"

namespace soi::game {
namespace {

constexpr float kBankTop = 1.8F;
constexpr float kBankFoot = -2.2F;

/// Nearly exact close to the ellipse that a reach was drawn round, and never less than the
/// distance to the reach itself.
float from_lake(const Waters::Reach& reach, glm::vec2 point, float from_reach) {
  const float half = glm::distance(reach.from, reach.to) / 2.0F;
  if (half < 1e-3F) return from_reach;
  const glm::vec2 along = (reach.to - reach.from) / (2.0F * half);
  const glm::vec2 offset = point - (reach.from + reach.to) / 2.0F;
  const glm::vec2 radii{half + reach.radius, reach.radius};
  const glm::vec2 unit =
      glm::vec2(glm::dot(offset, along), offset.x * along.y - offset.y * along.x) / radii;
  const float out = glm::length(unit);
  return std::max(out * (out - 1.0F) / (glm::length(unit / radii) + 1e-9F) -
                      (out < 1e-3F ? reach.radius : 0.0F),
                  from_reach);
}

}  // namespace

Waters::Waters(std::span<const River> rivers, std::span<const Lake> lakes) {
  std::vector<Area> valleys;
  const auto add = [&](glm::vec2 from, glm::vec2 to, float radius, bool is_lake) {
    if (!std::isfinite(from.x + from.y + to.x + to.y + radius) || radius <= 0.0F) return;
    valleys.push_back(Area::spanning(from, to).grown(radius + kValleyWidth));
    reaches_.push_back({from, to, radius, is_lake, valleys.back()});
  };
  for (const River& river : rivers) {
    for (std::size_t i = 1; i < river.waypoints.size(); ++i)
      add(river.waypoints[i - 1], river.waypoints[i], river.width / 2.0F, false);
  }
  for (const Lake& lake : lakes) {
    const float angle =
        glm::radians(lake.rotation_deg + (lake.radii.x < lake.radii.y ? 90.0F : 0.0F));
    const glm::vec2 half =
        glm::vec2(std::cos(angle), std::sin(angle)) * std::abs(lake.radii.x - lake.radii.y);
    add(lake.center - half, lake.center + half, std::min(lake.radii.x, lake.radii.y), true);
  }
  index_ = AreaIndex(valleys);
}

float Waters::from_shore(glm::vec2 point) const {
  float nearest = kValleyWidth;
  for (const std::uint32_t index : index_.near(point)) {
    const Reach& reach = reaches_[index];
    const float distance =
        glm::distance(point, nearest_on_segment(reach.from, reach.to, point)) - reach.radius;
    nearest = std::min(nearest, reach.is_lake ? from_lake(reach, point, distance) : distance);
  }
  return nearest;
}

float Waters::carve(glm::vec2 point, float natural) const {
  const float shore = from_shore(point);
  if (shore >= kValleyWidth) return natural;
  // The bank wanders into the water and never out of it, so all that from_shore() calls land is
  // dry.
  const float wandering = shore + 0.7F * value_noise(askew(point) / 3.7F, 58);
  return natural * ease_between(kBankTop, kValleyWidth, shore) +
         kWaterBed * ease_between(kBankTop, kBankFoot, wandering);
}

bool Waters::bears_on(const Area& area) const {
  return std::ranges::any_of(reaches_, [&](const Reach& reach) {
    return reach.valley.overlaps(area) &&
           area.grown(reach.radius + kValleyWidth).entered_at(reach.from, reach.to);
  });
}

}  // namespace soi::game
