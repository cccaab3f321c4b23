#include "render/ambient/home/cloth.h"

namespace soi::ambient {

ClothCharacter cloth_character(EntityId id, const HomeKnobs& knobs) {
  const Seed seed = Seed::of(id);
  return {.gust = {roll(seed, "cloth gust", knobs.cloth_gust_hz_min, knobs.cloth_gust_hz_max),
                   roll(seed, "cloth gust offset")},
          .flutter = {roll(seed, "cloth flutter", knobs.cloth_flutter_hz_min,
                           knobs.cloth_flutter_hz_max),
                      roll(seed, "cloth flutter offset")},
          .exposure = roll(seed, "cloth breeze", knobs.cloth_breeze_min, knobs.cloth_breeze_max)};
}

ClothWaves cloth_waves(const HomeKnobs& knobs) {
  constexpr float kFlutterLag = 0.23F;
  ClothWaves waves;
  for (std::size_t link = 0; link < 2 * kClothStrips; ++link) {
    const bool tail = link < 8 ? link >= 4 : link == 9;
    const auto strip = static_cast<float>(link < 8 ? link % 4 : 4);
    const float gain = tail ? knobs.cloth_tail_gain : 1.0F;
    const float gust_lag = strip * knobs.cloth_strip_lag + (tail ? knobs.cloth_tail_lag : 0.0F);
    const glm::vec2 gust = gain * heading(-kTau * gust_lag);
    const glm::vec2 flutter =
        (tail ? gain * knobs.cloth_flutter_share : 0.0F) * heading(-kTau * strip * kFlutterLag);
    waves.lean[link] = gain;
    waves.gust_sine[link] = gust.y;
    waves.gust_cosine[link] = gust.x;
    waves.flutter_sine[link] = flutter.y;
    waves.flutter_cosine[link] = flutter.x;
  }
  return waves;
}

float curtain_parting(float out, float depth, const HomeKnobs& knobs) {
  const float reach = knobs.curtain_open_within + knobs.curtain_ease;
  // Behind a shallow door the curtain must still have fallen by the time the person is gone.
  const float away = out < 0.0F ? -out * std::max(1.0F, reach / std::max(depth, 1e-3F)) : out;
  return ease_over(reach - away, knobs.curtain_ease);
}

}  // namespace soi::ambient
