#include "render/draw/lighting.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

namespace soi::render {
namespace {

struct DayKey {
  float hour = 0.0F;
  float azimuth_deg = 0.0F;  ///< 0 is +Z, which doors face; 90 is +X, where the sun rises.
  float elevation_deg = 0.0F;
  glm::vec3 primary{1.0F};
  float intensity = 1.0F;
  glm::vec3 sky{0.0F};
  glm::vec3 bounce{0.0F};
  glm::vec3 haze{0.0F};
  float exposure = 1.0F;
};

// One key light serves as sun and moon. It never sets: at dusk it turns blue where the sun went
// down, and crosses back over the sky by night, so no shadow ever jumps.
// clang-format off
constexpr std::array<DayKey, 15> kSummerDay{{
  // hour   azimuth elevation  primary             intensity  sky                      bounce                     haze                       exposure
  { 0.00F, -20.0F, 48.0F, {0.34F, 0.48F, 0.86F}, 0.37F, {0.042F, 0.070F, 0.160F}, {0.028F, 0.040F, 0.085F}, {0.012F, 0.022F, 0.055F}, 1.15F},
  { 4.30F,  58.0F, 30.0F, {0.36F, 0.49F, 0.86F}, 0.38F, {0.048F, 0.076F, 0.165F}, {0.030F, 0.043F, 0.088F}, {0.016F, 0.028F, 0.065F}, 1.15F},
  { 5.40F,  68.0F, 18.0F, {0.80F, 0.50F, 0.52F}, 0.42F, {0.120F, 0.135F, 0.250F}, {0.085F, 0.075F, 0.110F}, {0.170F, 0.140F, 0.220F}, 1.45F},
  { 6.30F,  70.0F, 20.0F, {1.00F, 0.72F, 0.48F}, 0.58F, {0.100F, 0.128F, 0.215F}, {0.100F, 0.088F, 0.090F}, {0.680F, 0.540F, 0.470F}, 2.35F},
  { 7.00F,  68.0F, 23.0F, {1.00F, 0.79F, 0.55F}, 0.80F, {0.135F, 0.175F, 0.280F}, {0.140F, 0.122F, 0.110F}, {0.720F, 0.630F, 0.540F}, 1.70F},
  { 9.50F,  56.0F, 38.0F, {1.00F, 0.91F, 0.76F}, 1.00F, {0.215F, 0.275F, 0.410F}, {0.265F, 0.225F, 0.180F}, {0.660F, 0.680F, 0.680F}, 1.00F},
  {11.00F, -10.0F, 54.0F, {1.00F, 0.94F, 0.82F}, 1.05F, {0.235F, 0.300F, 0.440F}, {0.300F, 0.255F, 0.200F}, {0.680F, 0.700F, 0.700F}, 0.86F},
  {12.00F, -52.0F, 48.0F, {1.00F, 0.93F, 0.80F}, 1.05F, {0.235F, 0.300F, 0.440F}, {0.300F, 0.255F, 0.200F}, {0.680F, 0.700F, 0.700F}, 0.90F},
  {14.00F, -57.0F, 42.0F, {1.00F, 0.91F, 0.76F}, 1.05F, {0.225F, 0.285F, 0.425F}, {0.290F, 0.245F, 0.190F}, {0.700F, 0.700F, 0.670F}, 0.95F},
  {16.50F, -64.0F, 30.0F, {1.00F, 0.83F, 0.58F}, 1.00F, {0.175F, 0.220F, 0.350F}, {0.215F, 0.175F, 0.140F}, {0.740F, 0.660F, 0.540F}, 1.26F},
  {18.00F, -70.0F, 21.0F, {1.00F, 0.71F, 0.37F}, 0.90F, {0.105F, 0.130F, 0.240F}, {0.125F, 0.098F, 0.090F}, {0.800F, 0.590F, 0.360F}, 1.95F},
  {18.83F, -72.0F, 17.0F, {1.00F, 0.57F, 0.25F}, 0.70F, {0.070F, 0.086F, 0.175F}, {0.080F, 0.062F, 0.068F}, {0.680F, 0.400F, 0.250F}, 2.50F},
  {19.80F, -69.0F, 19.0F, {0.86F, 0.54F, 0.52F}, 0.52F, {0.080F, 0.098F, 0.215F}, {0.060F, 0.055F, 0.095F}, {0.170F, 0.120F, 0.210F}, 1.35F},
  {21.00F, -54.0F, 38.0F, {0.42F, 0.565F, 0.93F}, 0.44F, {0.046F, 0.078F, 0.185F}, {0.032F, 0.046F, 0.100F}, {0.020F, 0.036F, 0.085F}, 1.16F},
  {24.00F, -20.0F, 48.0F, {0.34F, 0.48F, 0.86F}, 0.37F, {0.042F, 0.070F, 0.160F}, {0.028F, 0.040F, 0.085F}, {0.012F, 0.022F, 0.055F}, 1.15F},
}};
// clang-format on

}  // namespace

Lighting clouded(Lighting light, float rain) {
  if (rain <= 0.0F) return light;
  const float cloud = glm::smoothstep(0.0F, 0.6F, rain);
  const auto greyed = [cloud](glm::vec3 color, float gain) {
    const float grey = (color.r + color.g + color.b) / 3.0F;
    return glm::mix(color, glm::mix(color, grey * glm::vec3(0.92F, 1.0F, 1.1F), 0.7F) * gain,
                    cloud);
  };
  light.primary_color = greyed(light.primary_color, 0.28F);
  light.sky_color = greyed(light.sky_color, 1.45F);
  light.bounce_color = greyed(light.bounce_color, 1.0F);
  light.haze_color = greyed(light.haze_color, 0.75F);
  light.color_loss = std::max(light.color_loss, 0.18F * cloud);
  return light;
}

Lighting mediterranean_summer(double hour) {
  const auto now =
      static_cast<float>(std::isfinite(hour) ? hour - 24.0 * std::floor(hour / 24.0) : 12.0);
  const auto next = std::find_if(kSummerDay.begin() + 1, kSummerDay.end() - 1,
                                 [&](const DayKey& key) { return key.hour > now; });
  const DayKey& from = *(next - 1);
  const float share = (now - from.hour) / (next->hour - from.hour);
  const auto blend = [&](auto member) { return glm::mix(from.*member, (*next).*member, share); };

  const float azimuth = glm::radians(blend(&DayKey::azimuth_deg));
  const float elevation = glm::radians(blend(&DayKey::elevation_deg));
  const glm::vec3 primary = blend(&DayKey::primary);
  return {
      .to_light = {std::sin(azimuth) * std::cos(elevation), std::sin(elevation),
                   std::cos(azimuth) * std::cos(elevation)},
      .primary_color = primary,
      .primary_intensity = blend(&DayKey::intensity),
      .sky_color = blend(&DayKey::sky),
      .bounce_color = blend(&DayKey::bounce),
      .haze_color = blend(&DayKey::haze),
      .exposure = blend(&DayKey::exposure),
      .color_loss = kMoonColorLoss * glm::smoothstep(0.45F, 0.9F, primary.b) *
                    glm::smoothstep(0.95F, 0.45F, primary.r),
  };
}

}  // namespace soi::render
