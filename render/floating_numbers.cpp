#include "render/floating_numbers.h"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <string>

namespace soi::render {
namespace {

constexpr float kNumberStartHeight = 1.0F;
constexpr float kSlowestNumberRise = 0.55F;  // Units a second.
/// The least room between two numbers of one yard, as a share of the picture's height.
constexpr float kNumberLineShare = 0.034F;

/// Text keeps its size on screen, so from afar or from above it must rise faster to clear the next.
float number_rise_speed(const View& view, glm::vec3 point) {
  const glm::vec3 sight = glm::normalize(point - view.eye);
  const float upright = std::max(glm::length(level(sight)), 0.3F);
  const float line =
      kNumberLineShare * static_cast<float>(view.size.y) / (view.pixels_per_unit(point) * upright);
  return std::max(line / static_cast<float>(game::Delivery::kSpacingSeconds), kSlowestNumberRise);
}

}  // namespace

void plan_floating_numbers(const Scene& scene, std::vector<FloatingNumber>& numbers) {
  numbers.clear();
  for (const game::Delivery& delivery : scene.snapshot->deliveries) {
    const glm::vec2 spot = delivery.drop_point;
    glm::vec3 position{spot.x, scene.ground.base_height(spot) + kNumberStartHeight, spot.y};
    const auto age = static_cast<float>(scene.snapshot->time - delivery.shown_from);
    const auto life = static_cast<float>(game::Delivery::kSeconds);
    position.y += age * number_rise_speed(scene.view, position);
    if (!scene.view.sees(position, 2.0F)) continue;
    numbers.push_back(
        {"+" + std::to_string(delivery.load.amount) + " " +
             std::string(game::resource_name(delivery.load.resource)),
         position, glm::smoothstep(-0.05F, 0.15F, age) * glm::smoothstep(0.0F, 0.7F, life - age)});
  }
}

}  // namespace soi::render
