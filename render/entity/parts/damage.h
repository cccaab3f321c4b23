#pragma once

// What shows on any building that is damaged or being taken down. It works on the finished model,
// so a model need know nothing of it.

#include "render/draw/mesh_builder.h"
#include "render/entity/architecture.h"

namespace soi::render {

/// Scorches all that has been built, burns holes in its roof and strews rubble before `walls`.
void add_damage(MeshBuilder& builder, const SolidWall& walls, Detail detail);

/// Strips half of the roof to its rafters, and stands a scaffold round `walls`.
void add_dismantling(MeshBuilder& builder, const SolidWall& walls, Detail detail);

}  // namespace soi::render
