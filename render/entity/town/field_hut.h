#pragma once

#include "render/entity/town/blueprint.h"

namespace soi::render {

/// Where a field's hands sleep. `door` is on the ground, in the middle of a doorway that faces +Z.
void add_field_hut(MeshBuilder& builder, glm::vec3 door, Look look, Form form);

}  // namespace soi::render
