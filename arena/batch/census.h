#pragma once

#include <cstdint>

#include "render/renderer.h"

namespace soi::arena {

/// What stood within the picture, summed over a run's steps. Someone behind a house counts.
struct Census {
  std::int64_t homes = 0;    ///< Those that are alive.
  std::int64_t people = 0;   ///< Ambient ones, more than half faded in.
  std::int64_t walking = 0;  ///< Of those, the ones who play a gait.
  std::int64_t animals = 0;
  std::int64_t deserted = 0;  ///< Steps with no people.

  /// Counts the renderer's last frame.
  void add(const render::Renderer& renderer);
};

}  // namespace soi::arena
