#pragma once

// What stands in a yard. Each thing stands on its placement, with its front toward +Z.

#include "render/draw/shapes.h"
#include "render/entity/town/blueprint.h"

namespace soi::render {

inline constexpr float kGardenWallTop = 0.42F;

/// Rails for Rome and reed hurdles for Carthage, through these (x, z).
void add_fence(MeshBuilder& builder, const std::vector<glm::vec2>& line, Look look, Detail detail);
void add_garden_wall(MeshBuilder& builder, const std::vector<glm::vec2>& line, Look look,
                     Detail detail);

/// A hutch on legs, 0.8 by 0.6, with a ramp that reaches 0.75 ahead.
void add_coop(MeshBuilder& builder, const Placement& placement, Detail detail);
void add_kennel(MeshBuilder& builder, const Placement& placement, Detail detail);
/// A stake with a coil of rope, and a pail.
void add_tether(MeshBuilder& builder, const Placement& placement, Detail detail);

/// Logs with their cut ends toward +Z, stacked `length` along X.
void add_woodpile(MeshBuilder& builder, const Placement& placement, float length, Detail detail);
void add_chopping_block(MeshBuilder& builder, const Placement& placement, Detail detail);
void add_vegetable_bed(MeshBuilder& builder, const Plot& bed, glm::vec3 leaf, Detail detail);
void add_quern(MeshBuilder& builder, const Placement& placement, Detail detail);
/// An upright loom 0.8 wide, with a basket of wool.
void add_loom(MeshBuilder& builder, const Placement& placement, Detail detail);
/// A lemon tree for Rome, and a palm for Carthage.
void add_yard_tree(MeshBuilder& builder, glm::vec3 foot, Look look, Detail detail);

}  // namespace soi::render
