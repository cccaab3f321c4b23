#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <optional>
#include <span>

#include "render/ambient/core/curves.h"

namespace soi::ambient {

/// Nobody who walks round a bend turns faster than this, in radians a second.
inline constexpr float kFastestSwing = 480.0F * kDegree;

/// Points that are nearer than this are one place.
inline constexpr float kSamePlace = 5e-3F;

/// A straight piece of a path, or an arc.
struct Stretch {
  float length = 0.0F;
  float bend = 0.0F;
  glm::vec2 to{0.0F};  ///< Where a straight piece ends. An arc is always followed by one.
  float yaw = 0.0F;    ///< At its start.
  bool on_porch = false;
  bool after_halt = false;  ///< The corner before it is too sharp to walk round.
};

struct Waypoint {
  glm::vec2 point{0.0F};
  bool on_porch = false;  ///< Of the way from the waypoint before.
};

/// The dark of a doorway, the foot of its steps, two corners of the building and a spot, and spare.
inline constexpr std::size_t kMostWaypoints = 6;

class Path {
 public:
  Path() = default;
  /// Through at most kMostWaypoints, rounding the corners.
  explicit Path(std::span<const Waypoint> waypoints);
  Path(glm::vec2 from, glm::vec2 to) : Path(std::array{Waypoint{from}, Waypoint{to}}) {}

  void add(const Stretch& stretch) { stretches_[count_++] = stretch; }
  /// Takes up to this much off its end, and returns how much it took.
  float shorten(float length);

  [[nodiscard]] std::span<const Stretch> stretches() const { return {stretches_.data(), count_}; }
  [[nodiscard]] float length() const;

  /// How far along it a foot must land right under the body, such as on a step. Without one, the
  /// walk starts and stops with the feet nearly together.
  std::optional<float> footfall{};

 private:
  std::array<Stretch, 2 * kMostWaypoints - 3> stretches_{};
  std::size_t count_ = 0;
};

}  // namespace soi::ambient
