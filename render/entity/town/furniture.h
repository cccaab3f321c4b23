#pragma once

// Things that stand about a town's buildings.

#include "render/draw/shapes.h"
#include "render/entity/town/blueprint.h"

namespace soi::render {

/// A bronze bowl of coals on a tripod that stands at height `floor`. `coals` is the flame's foot.
void add_fire_bowl(MeshBuilder& builder, glm::vec3 coals, float floor, Detail detail);

/// The crossbar from which a banner hangs. With `floor`, also a pole from there that holds it.
void add_banner_staff(MeshBuilder& builder, const ambient::ClothAnchor& banner,
                      std::optional<float> floor, Detail detail);

/// Striped cloth from the edge `front` + `across` back along `back`, with a scalloped valance.
struct Canopy {
  glm::vec3 front{0.0F};
  glm::vec3 across{1.0F, 0.0F, 0.0F};
  glm::vec3 back{0.0F, 0.0F, -1.0F};
  glm::vec3 dye{1.0F};
};
void add_canopy(MeshBuilder& builder, const Canopy& canopy, Detail detail);

/// A plank table whose top is the box's, on trestles that stand on y = 0.
void add_table(MeshBuilder& builder, glm::vec3 min, glm::vec3 max, Detail detail);

/// A stone trough of water, standing on y = 0.
void add_trough(MeshBuilder& builder, const Placement& placement, glm::vec3 size, Look look,
                Detail detail);

/// A disc on the plane z = 0, in the builder's material.
void add_roundel(MeshBuilder& builder, glm::vec3 center, float radius, Detail detail);

/// Figs drying on a mat about 0.9 by 0.6, with a jar beside it.
void add_drying_mat(MeshBuilder& builder, const Placement& placement, glm::vec3 fruit,
                    Detail detail);

/// A date palm about 2.6 tall.
void add_palm(MeshBuilder& builder, const Placement& placement, Detail detail);

inline constexpr Material kStillWater{rgb(0x4f7a80)};
inline constexpr Material kIron{rgb(0x45474d)};
inline constexpr Material kGilding{rgb(0xd2a64e)};

}  // namespace soi::render
