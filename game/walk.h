#pragma once

#include <glm/vec2.hpp>
#include <span>
#include <vector>

#include "game/obstacles.h"

namespace soi::game {

inline constexpr double kWalkSpeed = 1.0;  ///< Units a second.

/// Where someone is, and how far they have come.
struct Whereabouts {
  glm::vec2 position{0.0F};
  float yaw = 0.0F;  ///< Radians; at 0 they face +Z.
  double distance = 0.0;
};

/// A walk as a function of time. It gathers speed and loses it, always faces the way it goes,
/// rounds its corners, and slows for the tight ones.
class Walk {
 public:
  /// From `start` through the points. With none, it stays there. `rolling` starts at full speed.
  Walk(const Whereabouts& start, std::span<const glm::vec2> points, bool rolling);

  [[nodiscard]] double seconds() const;
  [[nodiscard]] Whereabouts at(double elapsed) const;

  [[nodiscard]] Area bounds() const;

  /// Whether what is left after `elapsed` brushes the obstacle.
  [[nodiscard]] bool runs_into(const Obstacle& obstacle, double elapsed) const;

 private:
  struct Mark {
    glm::dvec2 position{0.0};
    double yaw = 0.0;  ///< Not wrapped, so that neighbours can be mixed.
    double distance = 0.0;
    double clock = 0.0;  ///< Seconds from the start, without the easing at both ends.
  };
  void step_to(glm::dvec2 position, double yaw);
  void swing_toward(glm::dvec2 target);
  void round_corner(glm::dvec2 corner, glm::dvec2 next);
  [[nodiscard]] double clock_at(double elapsed) const;

  std::vector<Mark> marks_;
  double ease_in_ = 0.0;
  double ease_out_ = 0.0;
};

}  // namespace soi::game
