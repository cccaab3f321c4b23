#pragma once

// The parts of a farm that both nations build. A farm is draped, so long things come in lengths.

#include "render/draw/shapes.h"
#include "render/entity/architecture.h"

namespace soi::render {

/// Furrows under the crop, level where people walk, and trodden earth around them.
void add_soil(MeshBuilder& builder, const ambient::FieldStyle& style, Form form);

/// A farm's second variant has its yard the other way round.
[[nodiscard]] inline Placement yard_layout(Form form) {
  return {.scale = {form.variant == 0 ? 1.0F : -1.0F, 1.0F, 1.0F}};
}

struct FarmWall {
  Material body{};
  Material coping{};
  bool rounded = false;  ///< A coping of mud rather than of flat stones.
};

/// The boundary, with its gate standing open on +X. A ruin's is breached.
void add_farm_wall(MeshBuilder& builder, const FarmWall& wall, Form form);

/// Unit height and radius.
void add_haystack(MeshBuilder& builder, const Placement& placement, Detail detail);

/// A handcart about 1.3 long, resting on its shafts, which point along +Z.
void add_cart(MeshBuilder& builder, const Placement& placement, Detail detail);

}  // namespace soi::render
