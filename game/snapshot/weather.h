#pragma once

#include <limits>

#include "game/snapshot/geometry.h"

namespace soi::game {

/// Alarms and showers stay in snapshots for this long after they end, while people come back.
inline constexpr double kAftermathSeconds = 600.0;

/// From this intensity up, people shelter.
inline constexpr float kShelterIntensity = 0.25F;

struct Precipitation {
  float intensity = 0.0F;  ///< 0-1.
  bool is_snow = false;
};

struct Spell {
  double since = 0.0;
  double until = std::numeric_limits<double>::infinity();
};

struct Danger {
  Circle circle{};
  Spell spell{};  ///< It starts when the player first sees the middle of the circle.
};

}  // namespace soi::game
