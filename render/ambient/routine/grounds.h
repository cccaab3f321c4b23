#pragma once

// Where people can be at one building, and the ways between those places. Points are world (x, z).

#include <optional>
#include <vector>

#include "render/ambient/motion/ground.h"
#include "render/ambient/motion/path.h"
#include "render/ambient/motion/porch.h"
#include "render/ambient/routine/nation_kit.h"

namespace soi::ambient {

/// What a style of either kind has for routines, in its local units.
struct Layout {
  Layout() = default;
  /// The styles have been mended. A field's must outlive this.
  explicit Layout(const HomeStyle& style);
  explicit Layout(const FieldStyle& style);

  const FieldStyle* field = nullptr;
  Doorway door{};  ///< With a width of 0, people fade in and out before it instead.
  glm::vec2 walls_min{0.0F};
  glm::vec2 walls_max{0.0F};
  bool walls_stated =
      false;  ///< Otherwise they are a guess, and any spot is trusted to be outside.
  std::vector<NamedPoint> spots{};

  /// The style's spot of that name, or else the program's.
  [[nodiscard]] std::optional<glm::vec2> find(std::uint64_t spot, const Program& program) const;
};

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
  [[nodiscard]] const Layout& layout() const { return *layout_; }
  [[nodiscard]] const Porch& porch() const { return porch_; }
  [[nodiscard]] const Soil& soil() const { return soil_; }
  [[nodiscard]] bool has_door() const { return layout_->door.width > 0.0F; }

  /// All that never changes about someone who lives or works here.
  [[nodiscard]] ActorRequest person(Seed seed, const MotionStyle& style, Role role,
                                    std::uint8_t slot) const {
    return {.owner = id_,
            .scale = style.scale,
            .seed = static_cast<std::uint32_t>(seed.value >> 32U),
            .nation = nation_->id,
            .role = style.animal ? Role::Animal : role,
            .slot = slot,
            .body = style.body};
  }

  [[nodiscard]] glm::vec2 to_world(glm::vec2 local) const {
    return origin_ + along_x_ * local.x + along_z_ * local.y;
  }
  /// Where one can stand for a spot, which is clear of stated walls.
  [[nodiscard]] glm::vec2 spot(std::uint64_t name, const Program& program,
                               float aside = 0.0F) const;

  /// How far out from the door people may leave its centre line.
  [[nodiscard]] float fork() const { return fork_; }
  /// Where a run begins and ends: in the dark behind the door, or in the open if there is none.
  [[nodiscard]] Stand entrance() const;

  /// Along the centre line as far as `fork`, and round the walls.
  [[nodiscard]] Path path(const Stand& from, const Stand& to, float fork) const;

  /// Whether the ground at the foot of the steps is within reach, and nothing stands there.
  [[nodiscard]] bool is_door_free(const Host& host) const;

 private:
  /// The corners of the walls that lie on the shortest way round them.
  std::size_t round_walls(glm::vec2 from, glm::vec2 to, std::span<Waypoint> corners) const;
  [[nodiscard]] glm::vec2 in_walls(glm::vec2 point) const;
  [[nodiscard]] glm::vec2 from_walls(glm::vec2 point) const;

  Soil soil_{};
  EntityId id_ = 0;
  const Layout* layout_ = nullptr;
  const NationKit* nation_ = nullptr;
  glm::vec2 origin_{0.0F};
  glm::vec2 along_x_{1.0F, 0.0F};
  glm::vec2 along_z_{0.0F, 1.0F};
  Porch porch_{};
  float fork_ = 0.0F;
  glm::vec2 walls_middle_{0.0F};
  glm::vec2 walls_axis_{1.0F, 0.0F};
  glm::vec2 walls_half_{0.0F};  ///< Along the axis and across it, with room for a body.
};

}  // namespace soi::ambient
