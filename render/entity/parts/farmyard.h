#pragma once

// The parts of a farm that both nations build. A farm is draped, so long things come in lengths.

#include <algorithm>
#include <optional>

#include "render/draw/shapes.h"
#include "render/entity/architecture.h"

namespace soi::render {

/// Furrows under the crop, level where people walk, and trodden earth around them.
void add_soil(MeshBuilder& builder, const ambient::FieldStyle& style, Form form);

/// The middle of the doorway, which faces +Z, of the hut that the style's spot "hut" is inside.
[[nodiscard]] inline std::optional<glm::vec3> hut_door(const ambient::FieldStyle& style) {
  const auto spot = std::ranges::find(style.spots, "hut", &ambient::Spot::name);
  if (spot == style.spots.end()) return std::nullopt;
  return glm::vec3(spot->position.x, 0.0F, spot->position.z + 0.85F);
}

/// A farm's second variant has its yard the other way round, unless a hut must stay where it is.
[[nodiscard]] inline Placement yard_layout(const ambient::FieldStyle& style, Form form) {
  return {.scale = {form.variant == 0 || hut_door(style) ? 1.0F : -1.0F, 1.0F, 1.0F}};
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
