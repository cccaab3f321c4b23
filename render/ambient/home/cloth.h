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

/// Writes the swing of every link. The wind sets how far they swing, never how fast.
void swing_cloth(const ClothCharacter& cloth, Instant now, Sway sway, const HomeKnobs& knobs,
                 Dressing& dressing);

/// How far a door curtain is pushed aside, 0-1, by someone `out` units beyond it (negative
/// indoors), who will be gone at `depth` units inside.
[[nodiscard]] float curtain_parting(float out, float depth, const HomeKnobs& knobs);

}  // namespace soi::ambient
