#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <optional>
#include <span>

#include "render/ambient/core/inplace_vector.h"
#include "render/ambient/motion/beat.h"

namespace soi::ambient {

/// Nobody who walks round a bend turns faster than this, in radians a second.
inline constexpr float kFastestSwing = 480.0F * kDegree;

/// A straight piece of a path, or an arc.
struct Stretch {
  float length = 0.0F;
  float bend = 0.0F;
  glm::vec2 to{0.0F};  ///< Where a straight piece ends. An arc is always followed by one.
  float yaw = 0.0F;    ///< At its start.
  bool on_porch = false;
  bool after_halt = false;  ///< The corner before it is too sharp to walk round.
};

/// How tightly people round a corner by a building.
inline constexpr float kBendRadius = 0.3F;

struct Waypoint {
  glm::vec2 point{0.0F};
  bool on_porch = false;       ///< Of the way from the waypoint before.
  float radius = kBendRadius;  ///< Of the bend here, which also begins no further from the corner.
};

/// The corners of a link, and the ways to it through the grounds at both ends.
inline constexpr std::size_t kMostWaypoints = 80;
using Waypoints = InplaceVector<Waypoint, kMostWaypoints>;

/// Makes it the same way, from its other end.
void reverse(Waypoints& waypoints);

class Path {
 public:
  // NOLINTNEXTLINE(modernize-use-equals-default): `Path{}` must not clear the room for stretches
  Path() {}
  /// Through at most kMostWaypoints, rounding the corners.
  explicit Path(std::span<const Waypoint> waypoints);
  Path(glm::vec2 from, glm::vec2 to) : Path(std::array{Waypoint{from}, Waypoint{to}}) {}

  void add(const Stretch& stretch) { stretches_.push_back(stretch); }
  /// Takes up to this much off its end, and returns how much it took.
  float shorten(float length);

  [[nodiscard]] std::span<const Stretch> stretches() const { return stretches_.items(); }
  [[nodiscard]] float length() const;

  /// How far along it a foot must land right under the body, such as on a step. Without one, the
  /// walk starts and stops with the feet nearly together.
  std::optional<float> footfall{};

 private:
  InplaceVector<Stretch, 2 * kMostWaypoints> stretches_;
};

}  // namespace soi::ambient
