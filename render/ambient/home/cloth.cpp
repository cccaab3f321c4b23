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

void swing_cloth(const ClothCharacter& cloth, Instant now, Sway sway, const HomeKnobs& knobs,
                 Dressing& dressing) {
  // Eight lanes for five strips: a loop of whole vectors is what compilers vectorise at -O2.
  constexpr std::size_t kLanes = 8;
  static constexpr std::array<float, kLanes> kStrip{0.0F, 1.0F, 2.0F, 3.0F, 4.0F};
  constexpr float kFlutterLag = 0.23F;
  const float gust = cloth.gust.phase(now);
  const float flutter = cloth.flutter.phase(now);
  std::array<float, kLanes> upper{};
  std::array<float, kLanes> tail{};
  for (std::size_t i = 0; i < kLanes; ++i) {
    const float arrived = gust - kStrip[i] * knobs.cloth_strip_lag;
    const float tail_wave =
        sin_turns(arrived - knobs.cloth_tail_lag) +
        knobs.cloth_flutter_share * sin_turns(flutter - kStrip[i] * kFlutterLag);
    upper[i] = sway.lean + sway.reach * sin_turns(arrived);
    tail[i] = knobs.cloth_tail_gain * (sway.lean + sway.reach * tail_wave);
  }
  std::copy_n(upper.begin(), kClothStrips, dressing.cloth_upper.begin());
  std::copy_n(tail.begin(), kClothStrips, dressing.cloth_tail.begin());
}

float curtain_parting(float out, float depth, const HomeKnobs& knobs) {
  const float reach = knobs.curtain_open_within + knobs.curtain_ease;
  // Behind a shallow door the curtain must still have fallen by the time the person is gone.
  const float away = out < 0.0F ? -out * std::max(1.0F, reach / std::max(depth, 1e-3F)) : out;
  return ease_over(reach - away, knobs.curtain_ease);
}

}  // namespace soi::ambient
