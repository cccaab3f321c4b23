#pragma once

// A link as one person walks it. Points are world (x, z), and `along` counts world units from the
// link's start.

#include <span>

#include "render/ambient/routine/grounds.h"

namespace soi::ambient {

struct LinkPoint {
  glm::vec2 point{0.0F};
  glm::vec2 right{0.0F};  ///< Unit vector, for someone who walks away from the start.
  float room = 0.0F;      ///< To either side.
  float bend = 0.0F;      ///< Positive where the link turns to that right.
  float along = 0.0F;
};

/// The point of a link that is nearest to some other.
struct OnLink {
  float along = 0.0F;
  float distance = 0.0F;
  float room = 0.0F;
};

struct Journey {
  const Grounds* home = nullptr;  ///< At the link's start.
  std::span<const LinkPoint> points{};
  float keep = 0.5F;   ///< The share of the room by which this person keeps to the right.
  float aside = 0.0F;  ///< World units to the left of that.

  [[nodiscard]] float length() const { return points.back().along; }
  [[nodiscard]] glm::vec2 end() const { return points.back().point; }
  [[nodiscard]] glm::vec2 at(float along) const;
  /// The same, a little to the right of the way that one is going, where one joins or leaves it.
  [[nodiscard]] glm::vec2 junction(float along, bool onward) const;
  /// Looks only at what lies beyond `from`.
  [[nodiscard]] OnLink nearest(glm::vec2 point, float from = 0.0F) const;
  /// How much of the link between two places lies in a circle.
  [[nodiscard]] float length_within(float from, float to, glm::vec2 middle, float radius) const;

  // Each of these adds to a way that has been begun. `reversed` says that it will be walked from
  // its other end, and so must keep to the other side.

  /// From a place at the building at the link's end, up to the link. Returns where it meets it.
  float lead_out(const Grounds& site, const Stand& from, bool reversed, Waypoints& way) const;
  /// Along the link.
  void follow(float from, float to, bool reversed, Waypoints& way) const;
  /// Along the link, and into the dark of the home's doorway.
  void lead_home(float from, bool reversed, Waypoints& way) const;
};

/// Journey::keep for one person. People fall into files, so that one who overtakes seldom touches.
[[nodiscard]] inline float roll_keep(Seed seed, bool leads_a_pair) {
  constexpr std::array kFiles{0.97F, 0.7F, 0.42F, 0.14F};
  return kFiles[roll_index(seed, "file", leads_a_pair ? 2 : kFiles.size())] +
         roll(seed, "keeps right", -0.02F, 0.02F);
}

/// From a place in a field's rows to its headland, so as not to cross the crop.
void leave_the_rows(const Grounds& field, glm::vec2 from, glm::vec2 toward, Waypoints& way);

}  // namespace soi::ambient
