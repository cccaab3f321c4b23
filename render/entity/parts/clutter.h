#pragma once

// Small things that people leave about. Each stands on its placement.

#include "render/draw/shapes.h"
#include "render/entity/parts/detail.h"

namespace soi::render {

/// In the builder's material. An amphora is 0.56 tall and a jar 0.42.
void add_amphora(MeshBuilder& builder, const Placement& placement, Detail detail);
void add_jar(MeshBuilder& builder, const Placement& placement, Detail detail);

void add_basket(MeshBuilder& builder, const Placement& placement, glm::vec3 produce, Detail detail);
void add_sack(MeshBuilder& builder, const Placement& placement, Detail detail);
void add_crate(MeshBuilder& builder, const Placement& placement, Detail detail);

/// A mass of leaves, dotted with flowers or fruit of one colour.
struct Greenery {
  glm::vec3 center{0.0F};
  glm::vec3 radii{0.2F};
  glm::vec3 blossom{1.0F};
  int blossoms = 0;
};
void add_greenery(MeshBuilder& builder, const Greenery& greenery, Detail detail, Dice& dice);

/// A plant trained about 1.4 up a wall whose face is z = 0, from a root at the placement.
void add_climber(MeshBuilder& builder, const Placement& placement, glm::vec3 blossom,
                 Detail detail);

/// A household's things, in groups that fit against a wall: each lies within kClutterHalfSize of
/// the origin, stands on y = 0 and stays below the windows.
enum class Clutter : std::uint8_t { Amphorae, Firewood, FlowerPots, Bench, Stores, Oleander };
inline constexpr std::size_t kClutterKinds = static_cast<std::size_t>(Clutter::Oleander) + 1;
inline constexpr glm::vec2 kClutterHalfSize{0.45F, 0.18F};
void add_clutter(MeshBuilder& builder, Clutter kind, Detail detail);

}  // namespace soi::render
