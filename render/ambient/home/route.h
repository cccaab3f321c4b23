#pragma once

// The way from the dark of a doorway to a resident's spot.

#include <array>
#include <span>

#include "render/ambient/home/part.h"
#include "render/ambient/home/porch.h"

namespace soi::ambient {

struct Route {
  std::array<Stretch, 3> stretches{};
  std::size_t count = 0;
  glm::vec2 spot{0.0F};   ///< Where it ends, as (across, out).
  float footfall = 0.0F;  ///< How far along it a foot lands: on the last tread, or else at the end.

  [[nodiscard]] std::span<const Stretch> path() const { return {stretches.data(), count}; }
  [[nodiscard]] float length() const;
  /// The same path, for the walk home.
  [[nodiscard]] Route reversed() const;
  /// Its twin on the other side of the door.
  [[nodiscard]] Route mirrored() const;
};

/// The least distance from the door of a spot that is off the centre line.
[[nodiscard]] float nearest_spot(const Porch& porch);

/// To a place on the centre line.
[[nodiscard]] Route straight_route(const Porch& porch, float out);

/// Down the centre line until past the treads, then round to `spot`. The spot moves outward by up
/// to one `step`, so that feet which land in the middle of the last tread also arrive together.
[[nodiscard]] Route bent_route(const Porch& porch, glm::vec2 spot, float step);

}  // namespace soi::ambient
