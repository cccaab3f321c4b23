#pragma once

// Where people can be at one building, and the ways between those places. Points are world (x, z).

#include <optional>
#include <vector>

#include "render/ambient/motion/ground.h"
#include "render/ambient/motion/path.h"
#include "render/ambient/motion/porch.h"
#include "render/ambient/routine/layout.h"
#include "render/ambient/routine/nation_kit.h"

namespace soi::ambient {

/// The ActorRequest::seed of the person with this seed.
[[nodiscard]] inline std::uint32_t looks_of(Seed person, Who who) {
  auto looks = static_cast<std::uint32_t>(person.value >> 32U);
  while (who != Who::Anyone && is_woman(looks) != (who == Who::Woman)) ++looks;
  return looks;
}

/// One end of a walk.
struct Stand {
  glm::vec2 point{0.0F};
  bool on_porch = false;
};

/// A Layout, placed in the world.
class Grounds {
 public:
  Grounds() = default;
  /// `layout` and `nation` must outlive this.
  Grounds(EntityId id, const glm::mat4x3& transform, const Layout& layout, const NationKit& nation);

  [[nodiscard]] EntityId id() const { return id_; }
  [[nodiscard]] const NationKit& nation() const { return *nation_; }
  [[nodiscard]] Store* store() const { return nation_->store; }
  [[nodiscard]] const Layout& layout() const { return *layout_; }
  [[nodiscard]] const Porch& porch() const { return porch_; }
  [[nodiscard]] const Soil& soil() const { return soil_; }
  [[nodiscard]] bool has_door() const { return layout_->door.width > 0.0F; }

  /// All that never changes about someone who lives or works here.
  [[nodiscard]] ActorRequest person(Seed seed, const MotionStyle& style, Role role,
                                    std::uint8_t slot) const {
    return {.owner = id_,
            .scale = style.scale,
            .seed = looks_of(seed, style.who),
            .nation = nation_->id,
            .role = style.animal ? Role::Animal : role,
            .slot = slot,
            .body = style.body};
  }

  [[nodiscard]] glm::vec2 to_world(glm::vec2 local) const {
    return origin_ + along_x_ * local.x + along_z_ * local.y;
  }
  /// Where one can stand for a spot: on a tread, or else clear of stated walls.
  [[nodiscard]] Stand spot(const NamedPoint& spot, float aside = 0.0F) const;
  /// How high a spot is above the building's ground.
  [[nodiscard]] float altitude_of(const NamedPoint& spot) const {
    return spot.is_stood_on ? 0.0F : std::max(spot.height * rise_, 0.0F);
  }
  /// Where a second person can stand, `gap` from a seat, and in the way of no other.
  [[nodiscard]] std::optional<glm::vec2> beside(const NamedPoint& seat, float gap,
                                                bool in_front) const;
  [[nodiscard]] glm::vec2 clear_of_walls(glm::vec2 wanted, float aside) const;
  /// How far the walls reach from the origin, or on a field the fence.
  [[nodiscard]] float radius() const { return glm::length(walls_half_); }
  /// Whether soil() does not hold for the whole of a field.
  [[nodiscard]] bool has_a_bed() const { return layout_->has_a_bed; }
  /// soil(), or off a field's bed its headland. It slopes down to the ground outside.
  [[nodiscard]] Soil soil_at(glm::vec2 point) const {
    return layout_->field == nullptr ? soil_ : soil_of_field(point);
  }
  [[nodiscard]] bool has_hut() const { return layout_->hut.width > 0.0F; }
  [[nodiscard]] Porch hut(const Host& host) const;

  /// How far out from the door people may leave its centre line.
  [[nodiscard]] float fork() const { return fork_; }
  /// Where a run begins and ends: in the dark behind the door, or in the open if there is none.
  [[nodiscard]] Stand entrance() const;

  /// Straight down the steps as far as `fork`, by the spots' vias and round the walls. It adds what
  /// comes after `from`.
  void route(const Stand& from, const Stand& to, float fork, Waypoints& points) const;
  [[nodiscard]] Path path(const Stand& from, const Stand& to, float fork) const;

  /// Whether the ground at the foot of the steps is within reach, and nothing stands there.
  [[nodiscard]] bool is_door_free(const Host& host) const;

 private:
  [[nodiscard, gnu::noinline]] Soil soil_of_field(glm::vec2 point) const;
  /// The corners of the walls that lie on the shortest way round them.
  std::size_t round_walls(glm::vec2 from, glm::vec2 to, std::span<Waypoint> corners) const;
  void route_on_porch(const Stand& from, const Stand& to, Waypoints& points) const;
  [[nodiscard]] float across_of(const Stand& stand) const;
  [[nodiscard]] std::optional<glm::vec2> via_for(const Stand& stand) const;
  [[nodiscard]] std::optional<glm::vec2> door_via_for(glm::vec2 point) const;
  [[nodiscard]] glm::vec2 in_walls(glm::vec2 point) const;
  [[nodiscard]] glm::vec2 from_walls(glm::vec2 point) const;

  Soil soil_{};
  EntityId id_ = 0;
  const Layout* layout_ = nullptr;
  const NationKit* nation_ = nullptr;
  glm::vec2 origin_{0.0F};
  glm::vec2 along_x_{1.0F, 0.0F};
  glm::vec2 along_z_{0.0F, 1.0F};
  float rise_ = 1.0F;  ///< World units to a local one, upward.
  Porch porch_{};
  float fork_ = 0.0F;
  glm::vec2 walls_middle_{0.0F};
  glm::vec2 walls_axis_{1.0F, 0.0F};
  glm::vec2 walls_half_{0.0F};  ///< Along the axis and across it, with room for a body.
};

}  // namespace soi::ambient
