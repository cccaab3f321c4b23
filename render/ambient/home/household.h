#pragma once

// All that is rolled or placed once for a house in view.

#include <array>

#include "render/ambient/home/cloth.h"
#include "render/ambient/home/hearth.h"
#include "render/ambient/home/lamp.h"
#include "render/ambient/home/shutters.h"
#include "render/ambient/home/washing.h"

namespace soi::ambient {

/// What a nation's houses share.
struct HomeHabits {
  HomeKnobs knobs{};
  CommonKnobs common{};
  Rig rig{};
  HearthLight light{};  ///< In the current frame.
};

/// A disc of lamplight.
struct LampPool {
  glm::vec3 center{0.0F};
  float radius = 0.0F;
};

struct Household {
  const HomeStyle* style = nullptr;
  const HomeHabits* habits = nullptr;

  HearthCharacter hearth{};
  glm::vec3 outlet{0.0F};
  float plume_size = 0.0F;  ///< 0: no hearth.

  LampCharacter lamp{};
  glm::vec3 flame{0.0F};
  glm::vec3 light{0.0F};  ///< Just outside the door, so that it also falls on the front wall.
  glm::vec2 door_facing{0.0F, 1.0F};
  LampPool threshold_pool{};
  LampPool street_pool{};

  ClothCharacter cloth{};
  glm::vec2 cloth_facing{0.0F};
  glm::vec2 washing_facing{0.0F};
  WashingCharacter washing{};
  ShutterCharacter shutters{};
  std::uint8_t window_count = 0;
  bool has_cloth = false;

  [[nodiscard]] bool has_dressing() const {
    return window_count > 0 || has_cloth || washing.count > 0;
  }
};

/// `style` and `habits` must outlive the result.
[[nodiscard]] Household roll_household(const Home& home, const HomeStyle& style,
                                       const HomeHabits& habits);

/// The radius, in local units about the origin, that holds the style's anchors, smoke and shadows.
[[nodiscard]] float home_local_radius(const HomeStyle& style, const HomeKnobs& knobs);

}  // namespace soi::ambient
