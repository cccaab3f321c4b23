#pragma once

// All that is rolled or placed once for a house in view.

#include <array>

#include "render/ambient/home/cloth.h"
#include "render/ambient/home/doorstep.h"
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
  static constexpr std::uint32_t kNoParty = 0xffffffffU;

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

  bool spill_staged = false;       ///< The spill that it plays was laid out for this placement.
  float roam = 0.0F;               ///< No resident gets further than this from the origin.
  std::uint32_t party = kNoParty;  ///< Where Residents keeps the beats of the outing under way.
  Seed seed{};
  DoorstepPlan doorstep{};  ///< The turn that was last asked about.

  [[nodiscard]] bool has_dressing() const {
    return window_count > 0 || has_cloth || washing.count > 0;
  }
};

/// `style` and `habits` must outlive the result.
[[nodiscard]] Household roll_household(const Home& home, const HomeStyle& style,
                                       const HomeHabits& habits);

/// How far from the threshold a resident or a pool of lamplight may reach, treads aside.
[[nodiscard]] float doorstep_reach(const HomeKnobs& knobs);

/// The radius, in local units about the origin, that holds the style's anchors, smoke and shadows.
[[nodiscard]] float home_local_radius(const HomeStyle& style, const HomeKnobs& knobs);

}  // namespace soi::ambient
