#pragma once

#include <glm/mat4x3.hpp>

#include "render/draw/mesh.h"
#include "soi/ambient/output.h"

namespace soi::render {

/// The mesh of one kind of prop, in the Paint tint. Its x runs 0-1 across the panel, its y 0-1
/// down it, and its z through it in world units. Draw it two-sided.
[[nodiscard]] Mesh build_panel(ambient::PropKind kind);

/// A plain sheet of the same outline, for distant panels and for shadows.
[[nodiscard]] Mesh build_plain_panel();

/// Carries that mesh onto the prop.
[[nodiscard]] glm::mat4x3 panel_transform(const ambient::Prop& prop);

}  // namespace soi::render
