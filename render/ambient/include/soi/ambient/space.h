#pragma once

// The host's unit and axes.
//
// The library's own space has Y up, is right-handed, and has a unit of 2 metres, so that a person
// is 0.9 tall. A Catalog, the knobs and the Output are in it, and Output::to_host leads out of it.
// All that a host says of its world is in the host's own space: Frame, Home, Field, Link, Alarm and
// the questions of Host. Where those speak of (x, z), a host with Z up gives (x, y).

#include <cstdint>
#include <glm/mat4x3.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace soi::ambient {

struct ActorRequest;
struct FieldStyle;
struct HomeStyle;
struct Rig;

enum class UpAxis : std::uint8_t { Y, Z };

/// A building with the identity for its transform stands upright at its natural size. Its front,
/// +Z in the library, is the host's +Z with Y up and -Y with Z up, and the opposite if left-handed.
struct HostSpace {
  float units_per_metre = 0.5F;  ///< 1 for metres, 100 for centimetres. From 0.0001 to 10,000.
  UpAxis up = UpAxis::Y;
  bool left_handed = false;
  bool operator==(const HostSpace&) const = default;

  /// The host's units in one of the library's.
  [[nodiscard]] float scale() const { return 2.0F * units_per_metre; }
  [[nodiscard]] glm::mat4 to_host() const;

  /// Points in space, and points on the ground.
  [[nodiscard]] glm::vec3 to_host(glm::vec3 point) const;
  [[nodiscard]] glm::vec2 to_host(glm::vec2 point) const;
  [[nodiscard]] glm::vec3 from_host(glm::vec3 point) const;
  [[nodiscard]] glm::vec2 from_host(glm::vec2 point) const;

  /// A transform from a model to the world, with both in the one space, as it is in the other.
  [[nodiscard]] glm::mat4x3 to_host(const glm::mat4x3& transform) const;
  [[nodiscard]] glm::mat4x3 from_host(const glm::mat4x3& transform) const;

  /// For a Catalog, from what was measured on the host's own models. Give every length: a default
  /// that is left in is taken for the host's too. `size` stays width, height and depth.
  [[nodiscard]] HomeStyle from_host(HomeStyle style) const;
  [[nodiscard]] FieldStyle from_host(FieldStyle style) const;
  [[nodiscard]] Rig from_host(Rig rig) const;

  /// Places the host's own model of a person, which faces as a building's front does: turned,
  /// scaled, and sheared to the slope.
  [[nodiscard]] glm::mat4x3 transform_of(const ActorRequest& actor) const;
};

}  // namespace soi::ambient
