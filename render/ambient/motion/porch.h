#pragma once

#include <span>

#include "render/ambient/core/placement.h"
#include "soi/ambient/input.h"

namespace soi::ambient {

struct Underfoot {
  float height = 0.0F;
  glm::vec2 slope{0.0F};  ///< Rise per unit of x and of z.
};

/// A house's doorway and treads in the world. Places on it are `across` the door's centre line and
/// `out` from the threshold, in world units.
///
/// A body does not jump at an edge: it follows a ramp through the middles of the treads, so that a
/// foot which is planted in the middle of one stays on it.
class Porch {
 public:
  /// A ramp begins this far before its edge, and ends as far after it, if the treads have room.
  static constexpr float kHalfRamp = 0.17F;

  /// People come and go this far before a door that has no room behind it.
  static constexpr float kBeforeASolidDoor = 0.02F;

  Porch() = default;
  /// `door` must outlive this. `soil` is the height above the ground of what it leads down to.
  Porch(const glm::mat4x3& transform, const Doorway& door, float soil = 0.0F);

  /// Shortens the last ramp so that someone `out` units from the door stands on the ground.
  void land_by(float out) { landing_ = out; }

  [[nodiscard]] glm::vec2 at(float across, float out) const {
    return flattened(threshold_) + outward_ * out + glm::vec2(outward_.y, -outward_.x) * across;
  }
  [[nodiscard]] float out_of(glm::vec2 point) const {
    const glm::vec2 offset = point - flattened(threshold_);
    return offset.x * outward_.x + offset.y * outward_.y;
  }

  [[nodiscard]] glm::vec2 outward() const { return outward_; }
  /// Below 0 for a solid door.
  [[nodiscard]] float depth() const { return depth_; }
  /// How far out the threshold's own level reaches, and the last tread.
  [[nodiscard]] float terrace() const;
  [[nodiscard]] float reach() const;
  [[nodiscard]] float last_height() const;

  /// Whether a point lies on one of the treads.
  [[nodiscard]] bool carries(glm::vec2 point) const;
  /// For a point on them, or on the way straight up them.
  [[nodiscard]] Underfoot underfoot(glm::vec2 point, const Host& host) const;

  /// The greatest rise per unit of the ramps, for those who keep this near to the centre line.
  [[nodiscard]] float steepness(const Host& host, float across = 0.0F) const;
  /// How far a point on the treads is from the centre line. 0 for any other point.
  [[nodiscard]] float off_centre(glm::vec2 point) const {
    const float across = glm::distance(point, at(0.0F, out_of(point)));
    return across > 0.1F && carries(point) ? across : 0.0F;
  }
  [[nodiscard]] bool has_treads() const { return !treads_.empty(); }

 private:
  struct Ramp {
    float begins = 0.0F;
    float ends = 0.0F;
    float rise = 0.0F;
  };

  [[nodiscard]] Underfoot ground(glm::vec2 point, const Host& host) const;
  [[nodiscard]] float height_of(const Tread& tread) const {
    return threshold_.y + (tread.height - local_floor_) * vertical_scale_;
  }
  /// From the door outward, ending with the ramp down to ground of this height. None overlap.
  template <class Visit>
  void for_each_ramp(float ground, Visit visit) const;

  std::span<const Tread> treads_;
  glm::vec3 threshold_{0.0F};
  glm::vec2 outward_{0.0F, 1.0F};
  float depth_ = 0.0F;
  float level_scale_ = 1.0F;
  float vertical_scale_ = 1.0F;
  float local_floor_ = 0.0F;
  float landing_ = 1e30F;
  float soil_ = 0.0F;
};

}  // namespace soi::ambient
