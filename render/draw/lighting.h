#pragma once

#include <glm/vec3.hpp>

namespace soi::render {

/// Lighting::color_loss in the dead of night.
inline constexpr float kMoonColorLoss = 0.58F;

/// The light of one moment of the day. Colours are linear.
struct Lighting {
  glm::vec3 to_light{0.0F, 1.0F, 0.0F};  ///< Unit vector toward the sun or moon.
  glm::vec3 primary_color{1.0F};         ///< The night factor is measured from this and the next.
  float primary_intensity = 1.0F;
  glm::vec3 sky_color{0.3F};
  glm::vec3 bounce_color{0.2F};
  glm::vec3 haze_color{0.7F};
  float exposure = 1.0F;
  float color_loss = 0.0F;  ///< 0-1: how far surfaces turn grey under this light, as by the moon.
};

/// The `mediterranean_summer` day at this hour, 0-24.
[[nodiscard]] Lighting mediterranean_summer(double hour);

/// The same light under rain of this intensity, 0-1: greyer, and with fainter shadows.
[[nodiscard]] Lighting clouded(Lighting light, float rain);

}  // namespace soi::render
