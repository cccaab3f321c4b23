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
  ClothWaves cloth_waves{};
  HearthLight light{};  ///< In the current frame.
};

/// In the order in which a frame reads it. What a steady frame far from the house never reads is
/// last.
struct Household {
  static constexpr std::uint32_t kNoParty = 0xffffffffU;

  const HomeHabits* habits = nullptr;
  float roam = 0.0F;               ///< No resident gets further than this from the origin.
  std::uint32_t party = kNoParty;  ///< Where Residents keeps the beats of the outing under way.

  float plume_size = 0.0F;  ///< 0: no hearth.
  glm::vec3 outlet{0.0F};
  HearthCharacter hearth{};

  LampCharacter lamp{};
  glm::vec3 flame{0.0F};
  std::array<Decal, 2> pools{};  ///< On the threshold and on the street, at full flame.

  bool has_dressing = false;
  bool has_cloth = false;
  float dressed_for = 0.0F;  ///< The night factor for which `dressing` stands.
  Dressing dressing{};       ///< In a calm.
  ClothCharacter cloth{};
  glm::vec2 cloth_facing{0.0F};
  glm::vec2 washing_facing{0.0F};
  WashingCharacter washing{};

  ShutterCharacter shutters{};
  glm::vec3 light{0.0F};  ///< Just outside the door, so that it also falls on the front wall.
  glm::vec2 door_facing{0.0F, 1.0F};
  bool spill_staged = false;  ///< The spill that it plays was laid out for this placement.
  const HomeStyle* style = nullptr;
  Seed seed{};
  DoorstepPlan doorstep{};  ///< The turn that was last asked about.

  /// Sets the shutters and washing of `dressing`.
  void dress_for(float night);
};

/// `style` and `habits` must outlive the result.
[[nodiscard]] Household roll_household(const Home& home, const HomeStyle& style,
                                       const HomeHabits& habits);

/// How far from the threshold a resident or a pool of lamplight may reach, treads aside.
[[nodiscard]] float doorstep_reach(const HomeKnobs& knobs);

/// The radius, in local units about the origin, that holds the style's anchors, smoke and shadows.
[[nodiscard]] float home_local_radius(const HomeStyle& style, const HomeKnobs& knobs);

}  // namespace soi::ambient
