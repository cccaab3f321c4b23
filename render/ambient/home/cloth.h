#pragma once

// The curtain or valance: five strips of two links, and a gust that travels along them.

#include <array>
#include <cmath>
#include <glm/geometric.hpp>

#include "render/ambient/core/knob_sets.h"
#include "render/ambient/home/rhythm.h"
#include "soi/ambient/output.h"

namespace soi::ambient {

/// The frame's wind as hanging cloth answers to it: a breeze is 1, and a gale no more than 1.5.
struct Breeze {
  glm::vec2 toward{0.0F};
  float speed = 0.0F;

  [[nodiscard]] static Breeze of(glm::vec2 wind) {
    const float speed = glm::length(wind);
    const float easing = 2.0F / (1.0F + speed);
    return {wind * easing, speed * easing};
  }
};

/// A swing as a steady lean and the reach of each gust about it.
struct Sway {
  float lean = 0.0F;
  float reach = 0.0F;

  /// For cloth that swings by about `radians` in a breeze. A positive swing is toward `facing`.
  [[nodiscard]] static Sway in(const Breeze& breeze, glm::vec2 facing, float radians) {
    return {0.55F * radians * glm::dot(breeze.toward, facing), 0.6F * radians * breeze.speed};
  }
};

struct ClothCharacter {
  Rhythm gust{};
  Rhythm flutter{};
  float exposure = 1.0F;  ///< The share of the wind that this house feels.
};

[[nodiscard]] ClothCharacter cloth_character(EntityId id, const HomeKnobs& knobs);

/// Every link follows the same two waves, each a fixed lag behind. So its swing is a weighted sum
/// of their sines and cosines, and a house needs four of those rather than fifteen.
struct ClothWaves {
  /// In vectors of four: the first four upper links, their tails, and the fifth strip's two links.
  using Weights = std::array<float, 12>;
  alignas(16) Weights lean{};
  Weights gust_sine{};
  Weights gust_cosine{};
  Weights flutter_sine{};
  Weights flutter_cosine{};
};

[[nodiscard]] ClothWaves cloth_waves(const HomeKnobs& knobs);

/// Writes the swing of every link. The wind sets how far they swing, never how fast.
inline void swing_cloth(const ClothCharacter& cloth, Instant now, Sway sway,
                        const ClothWaves& waves, Dressing& dressing) {
  const float gust_sine = sway.reach * cloth.gust.sine(now);
  const float gust_cosine = sway.reach * cloth.gust.sine(now, 0.25F);
  const float flutter_sine = sway.reach * cloth.flutter.sine(now);
  const float flutter_cosine = sway.reach * cloth.flutter.sine(now, 0.25F);
  ClothWaves::Weights swings{};
  for (std::size_t i = 0; i < swings.size(); ++i) {
    swings[i] = sway.lean * waves.lean[i] +
                (gust_sine * waves.gust_sine[i] + gust_cosine * waves.gust_cosine[i]) +
                (flutter_sine * waves.flutter_sine[i] + flutter_cosine * waves.flutter_cosine[i]);
  }
  dressing.cloth_upper = {swings[0], swings[1], swings[2], swings[3], swings[8]};
  dressing.cloth_tail = {swings[4], swings[5], swings[6], swings[7], swings[9]};
}

/// How far a door curtain is pushed aside, 0-1, by someone `out` units beyond it (negative
/// indoors), who will be gone at `depth` units inside.
[[nodiscard]] float curtain_parting(float out, float depth, const HomeKnobs& knobs);

}  // namespace soi::ambient
